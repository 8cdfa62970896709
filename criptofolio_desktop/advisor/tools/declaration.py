"""What a tool is, what it is given and what it gives back."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from criptofolio_desktop.advisor.tools.arguments import Arguments
from criptofolio_desktop.language import Language, Text

if TYPE_CHECKING:
    from criptofolio_desktop.portfolio.service import Portfolio


class Tier(StrEnum):
    CORE = "core"
    EXTENDED = "extended"


class Tone(StrEnum):
    GOOD = "good"
    BAD = "bad"
    NEUTRAL = "neutral"
    WARNING = "warning"


@dataclass(frozen=True, slots=True)
class Table:
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class FactCard:
    """A result in words written by code. Every string is plain text, ready to be shown."""

    title: str
    verdict: str
    tone: Tone
    facts: tuple[tuple[str, str], ...] = ()  # label and value
    table: Table | None = None
    footnote: str | None = None


@dataclass(frozen=True, slots=True)
class Finding:
    payload: Mapping[str, object]  # holds figures; `to_json` makes it plain
    prose: str  # Markdown
    card: FactCard | None = None
    incomplete: bool = False
    next_questions: tuple[str, ...] = ()


async def _fetch_nothing(symbols: Sequence[str]) -> None:
    pass


@dataclass(frozen=True, slots=True)
class ToolContext:
    portfolio: "Portfolio"
    language: Language
    currency: str
    today: date
    spanish_tax: bool
    top_n_holdings: int
    lots_page_size: int
    rows_page_size: int
    # Fetches live prices of what is held and of these coins, if the user allows it.
    refresh_prices: Callable[[Sequence[str]], Awaitable[None]] = _fetch_nothing


class InvalidArguments(Exception):
    """Its message, in English, tells a model how to correct its call."""


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    description: str  # for the model
    title: Text  # for the activity line
    arguments: type[Arguments]
    tier: Tier
    default_budget: int
    handler: Callable[[ToolContext, Any], Awaitable[Finding]]
    question: Text | None = None  # offered as a button, with slots such as {coin} filled in
    pages: bool = False

    def json_schema(self) -> dict[str, Any]:
        """Flat, with limits in the descriptions: Ollama silently drops every other keyword."""
        schema = self.arguments.model_json_schema()
        properties = {name: _flat(field) for name, field in schema["properties"].items()}
        return {"type": "object", "properties": properties, "required": schema.get("required", [])}

    def parse_arguments(self, given: Mapping[str, object]) -> Arguments:
        try:
            # Models send null for an argument that they mean to leave out.
            return self.arguments.model_validate({k: v for k, v in given.items() if v is not None})
        except ValidationError as error:
            faults = "; ".join(
                f"{'.'.join(map(str, fault['loc']))[:40] or 'arguments'}: "
                + fault["msg"].removeprefix("Value error, ")
                for fault in error.errors()[:5]
            )
            raise InvalidArguments(f"{faults}. {self._usage()}") from None

    def _usage(self) -> str:
        fields = self.json_schema()["properties"].items()
        taken = ", ".join(f"{name} ({field['description']})" for name, field in fields)
        return f"{self.name} takes {taken or 'no arguments'}."


def _flat(field: dict[str, Any]) -> dict[str, Any]:
    merged = {**field.get("anyOf", [{}])[0], **field}
    flat = {key: merged[key] for key in ("type", "enum", "description") if key in merged}
    if "items" in merged:
        flat["items"] = _flat(merged["items"])
    return flat
