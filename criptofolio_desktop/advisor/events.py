"""What a run tells whoever is watching. Stored conversations are made of the same events."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, PlainSerializer, TypeAdapter
from pydantic.alias_generators import to_camel

from criptofolio_desktop.advisor.figures import Chart
from criptofolio_desktop.advisor.profiles import ProfileName
from criptofolio_desktop.advisor.provenance import CardSources, Quote
from criptofolio_desktop.advisor.tools.declaration import FactCard
from criptofolio_desktop.llm.failures import FailureCode, Remedy
from criptofolio_desktop.llm.providers import ModelClass

_UNLESS_EMPTY = Field(exclude_if=lambda value: not value)
Dollars = Annotated[Decimal, PlainSerializer(lambda amount: f"{amount:f}")]


@dataclass(frozen=True, slots=True)
class SkippedEntry:
    """An entry that was dropped or failed, in our own words: never the provider's."""

    kind: str
    provider_id: str
    model_id: str
    message: str
    remedy: Remedy


@dataclass(frozen=True, slots=True)
class Cause:
    kind: str
    provider_id: str
    model_id: str


@dataclass(frozen=True, slots=True)
class SentResult:
    tool: str
    text: str


@dataclass(frozen=True, slots=True)
class ReceiptLine:
    """All that one entry was sent in a run, besides the question and our instructions."""

    provider_id: str
    model_id: str
    recipient: str | None  # None if it stayed on this machine
    requests: int
    earlier_messages: int
    results: tuple[SentResult, ...]
    input_tokens: int | None  # as far as the server stated them
    output_tokens: int | None
    cost_usd: Dollars | None  # None if that of any request is unknown


Receipt = tuple[ReceiptLine, ...]


@dataclass(frozen=True, slots=True)
class Attempt:
    provider_id: str
    model_id: str
    number: int
    wait_seconds: float  # before this try begins
    skipped: tuple[SkippedEntry, ...]
    is_after_a_miss: bool = False  # the figure check stopped the last answer
    kind: Literal["attempt"] = "attempt"


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    quotes: Annotated[tuple[Quote, ...], _UNLESS_EMPTY] = ()  # placed in the whole text so far
    kind: Literal["token"] = "token"


@dataclass(frozen=True, slots=True)
class Retract:
    """None of the text so far is part of the answer."""

    kind: Literal["retract"] = "retract"


@dataclass(frozen=True, slots=True)
class ToolStart:
    call_id: int
    tool: str
    arguments: dict[str, Any]
    kind: Literal["tool-start"] = "tool-start"


@dataclass(frozen=True, slots=True)
class ToolResult:
    call_id: int
    tool: str
    truncated: bool
    card: FactCard | None
    sources: CardSources | None = None
    charts: tuple[Chart, ...] = ()
    kind: Literal["tool-result"] = "tool-result"


@dataclass(frozen=True, slots=True)
class ToolError:
    call_id: int
    tool: str
    code: Literal["UNKNOWN_TOOL", "INVALID_TOOL_INPUT", "USE_CASE_FAILED", "DECLINED"]
    kind: Literal["tool-error"] = "tool-error"


@dataclass(frozen=True, slots=True)
class Confirm:
    """The run waits to hear whether data may go to `recipient`: a provider, or a plugin's tool."""

    reason: Literal["private-history", "environment", "plugin"]
    recipient: str
    model_id: str
    fallbacks: tuple[str, ...] = ()  # who else in the chain the same answer would let it go to
    arguments: dict[str, Any] | None = None  # of the call to the plugin
    kind: Literal["confirm"] = "confirm"


@dataclass(frozen=True, slots=True)
class Done:
    text: str
    provider_id: str
    model_id: str
    model_class: ModelClass
    execution_profile: ProfileName
    skipped: tuple[SkippedEntry, ...]
    steps_used: int
    max_steps: int
    figures_incomplete: bool
    notes: tuple[str, ...]  # added by code, outside the model's control
    next_questions: tuple[str, ...]
    receipt: Receipt
    quotes: tuple[Quote, ...] = ()
    misses: int = 0  # the tries that the figure check stopped
    kind: Literal["done"] = "done"


@dataclass(frozen=True, slots=True)
class Refused:
    text: str
    kind: Literal["refused"] = "refused"


@dataclass(frozen=True, slots=True)
class Failed:
    code: FailureCode
    message: str
    remedy: Remedy
    cause: Annotated[Cause | None, _UNLESS_EMPTY] = None
    skipped: tuple[SkippedEntry, ...] = ()
    receipt: Receipt = ()
    kind: Literal["failed"] = "failed"


@dataclass(frozen=True, slots=True)
class Cancelled:
    receipt: Receipt = ()
    kind: Literal["cancelled"] = "cancelled"


Ending = Done | Refused | Failed | Cancelled
Event = Attempt | Token | Retract | ToolStart | ToolResult | ToolError | Confirm | Ending


@cache
def _codec() -> TypeAdapter[Event]:
    return TypeAdapter(
        Annotated[Event, Field(discriminator="kind")],
        config=ConfigDict(alias_generator=to_camel, serialize_by_alias=True),
    )


def dump_event(event: Event) -> str:
    """One line of JSON."""
    return _codec().dump_json(event).decode()


def read_event(line: str) -> Event:
    return _codec().validate_json(line)
