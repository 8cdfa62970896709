"""Turns the values that a question names into a tool's arguments, by the slots they declare."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_origin

from criptofolio_desktop.advisor.routing.deriving import as_named, derived
from criptofolio_desktop.advisor.routing.mentions import Mention
from criptofolio_desktop.advisor.routing.plan import PlannedCall
from criptofolio_desktop.advisor.routing.vocabulary import Vocabulary
from criptofolio_desktop.advisor.tools.arguments import EVERYTHING, Slot
from criptofolio_desktop.advisor.tools.declaration import InvalidArguments, Tool
from criptofolio_desktop.advisor.tools.years import year_to_file
from criptofolio_desktop.language import Text

_MOST_CALLS = 5
_WHICH = {
    Slot.COIN: Text("Which coin do you mean?", "¿A qué moneda te refieres?"),
    Slot.ACCOUNT: Text("Which account do you mean?", "¿A qué cuenta te refieres?"),
    Slot.YEAR: Text("Which two years shall I compare?", "¿Qué dos años quieres comparar?"),
    Slot.PRICE: Text("At what price?", "¿A qué precio?"),
    Slot.CHANGE: Text("By what percentage?", "¿En qué porcentaje?"),
    Slot.TERM: Text("Which one do you mean?", "¿A cuál te refieres?"),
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


def mentions_in(call: PlannedCall, tool: Tool) -> list[Mention]:
    """The values of an earlier call, for a follow-up to build on."""
    mentions = []
    for slot, parameters in _parameters(tool).items():
        for parameter in parameters:
            given = call.arguments.get(parameter.name)
            for value in given if isinstance(given, list) else [given]:
                mentions += as_named(slot, value) if value is not None else []
    return mentions


def fill(
    tool: Tool, named: Sequence[Mention], earlier: Sequence[Mention], vocabulary: Vocabulary
) -> list[PlannedCall] | Text:
    """The calls, one for each value where several are named; or else what to ask the user."""
    if doubt := next((mention.doubt for mention in named if mention.doubt), None):
        return doubt
    wanted = _parameters(tool)
    named = derived(named, wanted.keys())
    if Slot.SHOCK in wanted and not (_values(Slot.SHOCK, named) or _values(Slot.CHANGE, named)):
        return _WHICH[Slot.CHANGE]
    calls: list[dict[str, object]] = [{}]
    for slot, parameters in wanted.items():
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
        # One price or quantity cannot be meant for several coins.
        if slot in (Slot.PRICE, Slot.QUANTITY) and len(calls) > 1 and values != [EVERYTHING]:
            return _ONE_AT_A_TIME
        calls = [call | option for call in calls for option in options]
    try:
        for call in calls:
            tool.parse_arguments(call)
    except InvalidArguments:
        return _OUT_OF_RANGE
    return [PlannedCall(tool.name, call) for call in calls]


def _values(slot: Slot, mentions: Sequence[Mention]) -> list[str | int]:
    values = (mention.value for mention in mentions if mention.slot is slot)
    return list(dict.fromkeys(v.lstrip("+") if isinstance(v, str) else v for v in values))


def _completed(
    values: list[str | int], slot: Slot, needed: int, earlier: Sequence[Mention], known: Vocabulary
) -> list[str | int]:
    if slot is Slot.YEAR and not values:
        last = year_to_file(known.today)
        return list(range(last - needed + 1, last + 1))
    if slot is Slot.QUANTITY:
        return [EVERYTHING]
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
