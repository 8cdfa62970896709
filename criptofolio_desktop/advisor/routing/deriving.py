"""Between what a question names and what tools take: a period is days to one, dates to another."""

from collections.abc import Sequence, Set
from datetime import date

from criptofolio_desktop.advisor.routing.mentions import Mention
from criptofolio_desktop.advisor.tools.arguments import Slot

TIMES = frozenset((Slot.YEAR, Slot.PERIOD, Slot.DATES))
# The values that a follow-up replaces when it names one of a kind.
REPLACED_BY = {
    Slot.COIN: {Slot.COIN, Slot.PRICE, Slot.CURRENCY, Slot.QUANTITY},
    **{time: {*TIMES, Slot.DAYS, Slot.FIRST_DAY, Slot.LAST_DAY} for time in TIMES},
}


def derived(named: Sequence[Mention], wanted: Set[Slot]) -> list[Mention]:
    """The mentions as the slots that are wanted."""
    found = [*named, *(Mention(Slot.CURRENCY, m.currency) for m in named if m.currency)]
    times = [mention for mention in named if mention.slot in TIMES]
    if Slot.FIRST_DAY in wanted and times:
        firsts, lasts = zip(*map(_span, times), strict=True)
        for slot, days, widest in ((Slot.FIRST_DAY, firsts, min), (Slot.LAST_DAY, lasts, max)):
            found += [Mention(slot, widest(days).isoformat())] if all(days) else []
    elif Slot.DAYS in wanted:
        found = [Mention(Slot.DAYS, m.days) if m.days else m for m in found]
    else:
        found += (Mention(Slot.YEAR, m.span[1].year) for m in times if m.span and m.span[1])
    if Slot.SHOCK in wanted and any(mention.slot is Slot.COIN for mention in named):
        return _shocks(named)
    return found


def _span(time: Mention) -> tuple[date | None, date | None]:
    return time.span or (date(int(time.value), 1, 1), date(int(time.value), 12, 31))


def _shocks(named: Sequence[Mention]) -> list[Mention]:
    """Each coin takes the next change or, where changes come first, the one before it."""
    moves = [mention for mention in named if mention.slot in (Slot.COIN, Slot.CHANGE)]
    if moves[0].slot is Slot.COIN:
        moves.reverse()
    shocks, change, is_used = [], None, True
    for mention in moves:
        if mention.slot is Slot.COIN and change is not None:
            shocks.append(Mention(Slot.SHOCK, f"{mention.value}:{change}"))
            is_used = True
        elif mention.slot is Slot.CHANGE and is_used:
            change, is_used = str(mention.value).lstrip("+"), False
        else:
            return []  # a coin with no change, or a change with no coin
    in_order = shocks if moves[0] in named[:1] else shocks[::-1]
    return in_order if is_used else []


def as_named(slot: Slot, value: object) -> list[Mention]:
    """The reverse, for an earlier call's argument. A model may have sent anything."""
    if slot is Slot.SHOCK:
        coin, _, change = str(value).rpartition(":")
        return [Mention(Slot.COIN, coin), Mention(Slot.CHANGE, change)]
    if slot in (Slot.YEAR, Slot.DAYS):
        digits = str(value).removesuffix(".0")
        return [Mention(slot, int(digits))] if digits.isdecimal() and len(digits) <= 4 else []
    return [Mention(slot, value)] if isinstance(value, str) else []
