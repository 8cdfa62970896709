"""Turns the values that a question names into a tool's arguments, by the slots they declare."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_origin

from criptofolio_desktop.advisor.routing.mentions import Mention
from criptofolio_desktop.advisor.routing.plan import PlannedCall
from criptofolio_desktop.advisor.routing.vocabulary import Vocabulary
from criptofolio_desktop.advisor.tools.arguments import Slot
from criptofolio_desktop.advisor.tools.declaration import InvalidArguments, Tool
from criptofolio_desktop.advisor.tools.years import year_to_file
from criptofolio_desktop.language import Text

_MOST_CALLS = 5
_WHICH = {
    Slot.COIN: Text("Which coin do you mean?", "¿A qué moneda te refieres?"),
    Slot.ACCOUNT: Text("Which account do you mean?", "¿A qué cuenta te refieres?"),
    Slot.YEAR: Text("Which two years shall I compare?", "¿Qué dos años quieres comparar?"),
    Slot.PRICE: Text("At what price?", "¿A qué precio?"),
}
_ONE_AT_A_TIME = Text(
    "That is more than I can work out at once. Could you ask it in parts?",
    "Es más de lo que puedo calcular de una vez. ¿Puedes preguntármelo por partes?",
)
_OUT_OF_RANGE = Text(
    "I can't use that value. Could you check it?", "No puedo usar ese valor. ¿Puedes revisarlo?"
)


@dataclass(frozen=True, slots=True)
class _Parameter:
    name: str
    is_required: bool
    is_list: bool


def _parameters(tool: Tool) -> dict[Slot, list[_Parameter]]:
    found: dict[Slot, list[_Parameter]] = {}
    for name, field in tool.arguments.model_fields.items():
        for slot in (mark for mark in field.metadata if isinstance(mark, Slot)):
            is_list = get_origin(field.annotation) is list
            parameter = _Parameter(field.alias or name, field.is_required(), is_list)
            found.setdefault(slot, []).append(parameter)
    return found


def slots_of(tool: Tool) -> set[Slot]:
    return set(_parameters(tool))


def mentions_in(call: PlannedCall, tool: Tool) -> list[Mention]:
    """The values of an earlier call, for a follow-up to build on."""
    mentions = []
    for slot, parameters in _parameters(tool).items():
        for parameter in parameters:
            given = call.arguments.get(parameter.name)
            for value in given if isinstance(given, list) else [given]:
                # A model made some of these calls, and may have sent anything.
                if slot is not Slot.YEAR and isinstance(value, str):
                    mentions.append(Mention(slot, value))
                elif slot is Slot.YEAR and (year := re.fullmatch(r"(\d{4})(\.0)?", str(value))):
                    mentions.append(Mention(slot, int(year[1])))
    return mentions


def fill(
    tool: Tool, named: Sequence[Mention], earlier: Sequence[Mention], vocabulary: Vocabulary
) -> list[PlannedCall] | Text:
    """The calls, one for each value where several are named; or else what to ask the user."""
    if doubt := next((mention.doubt for mention in named if mention.doubt), None):
        return doubt
    named = [*named, *(Mention(Slot.CURRENCY, m.currency) for m in named if m.currency)]
    calls: list[dict[str, object]] = [{}]
    for slot, parameters in _parameters(tool).items():
        values = _values(slot, named)
        if len(values) < len(parameters) and parameters[0].is_required:
            values = _completed(values, slot, len(parameters), earlier, vocabulary)
            if len(values) < len(parameters):
                return _WHICH.get(slot, _ONE_AT_A_TIME)
        if not values:
            continue
        options = _options(parameters, values)
        if not options or (len(options) > 1 and len(calls) > 1) or len(options) > _MOST_CALLS:
            return _ONE_AT_A_TIME
        # One price cannot be meant for several coins.
        if slot is Slot.PRICE and len(calls) > 1:
            return _ONE_AT_A_TIME
        calls = [call | option for call in calls for option in options]
    try:
        for call in calls:
            tool.parse_arguments(call)
    except InvalidArguments:
        return _OUT_OF_RANGE
    return [PlannedCall(tool.name, call) for call in calls]


def _values(slot: Slot, mentions: Sequence[Mention]) -> list[str | int]:
    return list(dict.fromkeys(mention.value for mention in mentions if mention.slot is slot))


def _completed(
    values: list[str | int], slot: Slot, needed: int, earlier: Sequence[Mention], known: Vocabulary
) -> list[str | int]:
    if slot is Slot.YEAR and not values:
        last = year_to_file(known.today)
        return list(range(last - needed + 1, last + 1))
    # A price that was tried for one coin says nothing about another.
    carried = [] if slot is Slot.PRICE else [v for v in _values(slot, earlier) if v not in values]
    return values + carried[-1:] if values else carried


def _options(parameters: list[_Parameter], values: list[str | int]) -> list[dict[str, object]]:
    first = parameters[0]
    if first.is_list:
        return [{first.name: values}]
    if len(parameters) == 1:
        return [{first.name: value} for value in values]
    if len(values) > len(parameters):
        return []
    return [{p.name: value for p, value in zip(parameters, sorted(values), strict=False)}]
