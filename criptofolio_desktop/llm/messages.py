"""The one shape that requests and replies have, whichever provider is answering."""

from collections.abc import AsyncGenerator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Protocol

from criptofolio_desktop.llm.wire_json import is_portable, parse_object


@dataclass(frozen=True, slots=True)
class ToolSpec:
    name: str
    description: str
    parameters: Mapping[str, Any]  # the JSON Schema of a flat object


@dataclass(frozen=True, slots=True)
class ToolCall:
    id: str
    name: str
    arguments: str = "{}"  # as the model wrote them, so not always JSON

    def parsed_arguments(self) -> dict[str, Any] | None:
        """`None` unless they are a JSON object. Such a call must get an error, and never run."""
        arguments = parse_object(self.arguments) if self.arguments.strip() else {}
        return arguments if is_portable(arguments) else None


@dataclass(frozen=True, slots=True)
class Origin:
    """Who wrote a turn, with the opaque reasoning state that only that model may get back."""

    author: str
    state: Any = None


@dataclass(frozen=True, slots=True)
class UserMessage:
    text: str


@dataclass(frozen=True, slots=True)
class AssistantMessage:
    """Each call needs one `ToolResult`, in call order, straight after this message."""

    text: str
    tool_calls: tuple[ToolCall, ...] = ()
    origin: Origin | None = None  # kept within a run, and never stored


@dataclass(frozen=True, slots=True)
class ToolResult:
    call_id: str
    name: str
    content: str
    is_error: bool = False


Message = UserMessage | AssistantMessage | ToolResult


@dataclass(frozen=True, slots=True)
class ChatRequest:
    """Within a run, only append to it: providers tie reasoning and caches to what came before."""

    system: str
    messages: tuple[Message, ...]
    tools: tuple[ToolSpec, ...] = ()
    may_call_tools: bool = True  # on the last step, keep `tools` and switch this off
    # What a small model gets instead, once the answer is known and needs only phrasing.
    brief: "ChatRequest | None" = None


@dataclass(frozen=True, slots=True)
class TextDelta:
    text: str


@dataclass(frozen=True, slots=True)
class Usage:
    input_tokens: int  # the cached ones included
    output_tokens: int  # reasoning included
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    billed_usd: Decimal | None = None  # where the provider states it


@dataclass(frozen=True, slots=True)
class Reply:
    """A step that ended properly. It has text, calls or both."""

    text: str
    tool_calls: tuple[ToolCall, ...] = ()
    usage: Usage | None = None
    cut_short: bool = False  # the model ran out of room; such a reply has no calls
    origin: Origin | None = None

    def as_message(self) -> AssistantMessage:
        return AssistantMessage(self.text, self.tool_calls, self.origin)


class Model(Protocol):
    def stream(self, request: ChatRequest) -> AsyncGenerator[TextDelta | Reply, None]:
        """Yield the text as it is written, and last the whole reply."""
        ...
