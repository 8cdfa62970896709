"""What a dialect is given, and what it must read back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from itertools import groupby
from operator import itemgetter
from typing import Any

from criptofolio_desktop.llm.faults import Mend
from criptofolio_desktop.llm.framing import Framer
from criptofolio_desktop.llm.messages import ChatRequest, ToolCall, ToolSpec, Usage
from criptofolio_desktop.llm.providers import Provider
from criptofolio_desktop.llm.wire_json import Json, as_count


@dataclass(frozen=True, slots=True)
class Prompt:
    """A request made ready for one model: a turn has an `origin` only if this model wrote it."""

    provider: Provider
    model: str
    request: ChatRequest
    temperature: float | None = None
    context_window: int | None = None  # set for a local Ollama model, and only then
    mends: frozenset[Mend] = frozenset()


class Reader(ABC):
    """Gathers one reply from its events. Raises `Fault` for a refusal or a failure."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt
        self.is_complete = False  # the dialect's terminal marker has come
        self.cut_short = False
        self.usage: Usage | None = None

    @abstractmethod
    def read(self, event: Json) -> str:
        """The answer text that this event adds."""

    @abstractmethod
    def calls(self) -> list[ToolCall]: ...

    @abstractmethod
    def state(self) -> Any:
        """What this model wants back with the turn: its reasoning, its signatures."""

    def held_text(self) -> str:
        """Text that was held back in case it began a reasoning block."""
        return ""


@dataclass(frozen=True, slots=True)
class Wire:
    path: Callable[[Prompt], str]
    body: Callable[[Prompt], Json]
    framer: Callable[[], Framer]
    reader: Callable[[Prompt], Reader]
    is_silent_while_calling: bool = False  # calls come whole, after a pause


def function_tool(tool: ToolSpec) -> Json:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
    return {"type": "function", "function": function}


def object_arguments(call: ToolCall) -> Json:
    """Servers parse the history, so a call with broken arguments is replayed with none."""
    return call.parsed_arguments() or {}


def text_arguments(call: ToolCall) -> str:
    return call.arguments if call.parsed_arguments() else "{}"


def counted_usage(
    input_tokens: object, output_tokens: object, cache_read_tokens: object = None
) -> Usage | None:
    read, written = as_count(input_tokens), as_count(output_tokens)
    if read is None or written is None:
        return None
    return Usage(read, written, as_count(cache_read_tokens) or 0)


def stated_cost(value: object) -> Decimal | None:
    try:
        cost = Decimal(str(value))
    except InvalidOperation:
        return None
    return cost if cost.is_finite() and 0 <= cost < 1_000_000 else None


def without_none(fields: Json) -> Json:
    return {key: value for key, value in fields.items() if value is not None}


def joined_turns(turns: Iterable[tuple[str, list[Json]]], parts_key: str) -> list[Json]:
    """Where roles must alternate, a step's results and the text after them are one turn."""
    return [
        {"role": role, parts_key: [part for _, parts in same_role for part in parts]}
        for role, same_role in groupby((turn for turn in turns if turn[1]), itemgetter(0))
    ]
