"""The stored limits of the two execution profiles: reading is lenient and saving is strict."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.llm import wire_json

LIMITS_SETTING = "ai_advisor_execution_profiles"
_BUDGETS = "toolBudgets"


class Limit(StrEnum):
    """The values are the keys of the stored JSON."""

    MAX_STEPS = "maxSteps"
    LAST_MESSAGES = "lastMessages"
    TOP_N_HOLDINGS = "topNHoldings"
    LOTS_PAGE_SIZE = "lotsPageSize"
    ROWS_PAGE_SIZE = "rowsPageSize"


CEILINGS: Mapping[str, int] = {
    Limit.MAX_STEPS: 30,
    Limit.LAST_MESSAGES: 200,
    Limit.LOTS_PAGE_SIZE: 200,
    Limit.ROWS_PAGE_SIZE: 200,
}


@dataclass(frozen=True, slots=True)
class Limits:
    metered: Mapping[str, int]
    local: Mapping[str, int]
    tool_budgets: Mapping[str, int]  # the metered profile's; local budgets are never stored


@cache
def default_limits() -> Limits:
    # Every command reads the settings, and few of them need the tools, which are slow to load.
    from criptofolio_desktop.advisor.tools.registry import TOOLS

    return Limits(
        metered=dict(zip(Limit, (5, 20, 15, 20, 25), strict=True)),
        local=dict(zip(Limit, (15, 50, 50, 100, 100), strict=True)),
        tool_budgets={tool.name: tool.default_budget for tool in TOOLS},
    )


_UP_TO = Text(
    "Enter a whole number from 1 to {ceiling}.", "Escribe un número entero entre 1 y {ceiling}."
)
_POSITIVE = Text("Enter a whole number above 0.", "Escribe un número entero mayor que 0.")
_AT = Text("{place}: {problem}", "{place}: {problem}")
_SHAPE = Text(
    "{place} must be a JSON object with exactly these keys: {keys}.",
    "{place} debe ser un objeto JSON con exactamente estas claves: {keys}.",
)


def problem_with(name: str, value: object) -> Text | None:
    """What is wrong with a value for a limit or a tool's budget. The form and the save share it."""
    ceiling = CEILINGS.get(name)
    if type(value) is int and value >= 1 and (ceiling is None or value <= ceiling):
        return None
    return _POSITIVE if ceiling is None else _UP_TO.fill(ceiling=ceiling)


def read_limits(stored: str | None) -> Limits | None:
    """The defaults if nothing is stored; `None` if what is stored is corrupt."""
    try:
        return default_limits() if stored is None else _parse(stored, lenient=True)
    except UserError:
        return None


def parse_limits(written: str) -> Limits:
    return _parse(written, lenient=False)


def dump_limits(limits: Limits) -> str:
    """The JSON to store. Raises `UserError` rather than write what could not be read back."""
    metered = {**limits.metered, _BUDGETS: dict(limits.tool_budgets)}
    written = json.dumps({"metered": metered, "local": dict(limits.local)})
    parse_limits(written)
    return written


def _parse(text: str, *, lenient: bool) -> Limits:
    whole = _with_keys(wire_json.parse_object(text), LIMITS_SETTING, ["metered", "local"])
    metered = whole["metered"]
    budgets = metered.pop(_BUDGETS, {}) if isinstance(metered, dict) else {}
    defaults = default_limits().tool_budgets
    if lenient and isinstance(budgets, dict):
        # So a tool that is newer than the stored setting gets its default.
        budgets = {name: budgets.get(name, default) for name, default in defaults.items()}
    return Limits(
        metered=_numbers(metered, "metered", list(Limit)),
        local=_numbers(whole["local"], "local", list(Limit)),
        tool_budgets=_numbers(budgets, f"metered.{_BUDGETS}", list(defaults)),
    )


def _with_keys(found: object, place: str, keys: list[str]) -> dict[str, Any]:
    if not isinstance(found, dict) or found.keys() != set(keys):
        raise UserError(_SHAPE.fill(place=place, keys=", ".join(keys)))
    return found


def _numbers(found: object, place: str, keys: list[str]) -> dict[str, int]:
    numbers = _with_keys(found, place, keys)
    for name, value in numbers.items():
        if problem := problem_with(name, value):
            raise UserError(_AT.fill(place=f"{place}.{name}", problem=problem))
    return numbers
