"""The rate at which the user's own payments grew."""

from collections.abc import Callable, Mapping
from datetime import date
from decimal import Decimal
from itertools import pairwise
from math import asinh, exp, expm1, sinh

from criptofolio_desktop.portfolio.analytics.formulas import YEAR, annualised, as_decimal
from criptofolio_desktop.portfolio.views.analytics import MoneyWeighted, Unavailable

# Values of ln(1 + return) from -20 to 20, closest together where real returns lie.
_SCAN = [sinh(asinh(20) * step / 100) for step in range(-100, 101)]
_HALVINGS = 44


def money_weighted(cash: Mapping[date, Decimal], end: date) -> MoneyWeighted | Unavailable:
    """What the user paid is negative. What they got back, or still have at `end`, is positive."""
    flows = {day: float(amount) for day, amount in cash.items() if amount}
    if not flows:
        return Unavailable.UNDEFINED
    first = min(flows)
    if max(flows.values()) < 0:
        return _result(-1, (end - first).days, ambiguous=False)
    days = (max(flows) - first).days
    if not days:
        return Unavailable.UNDEFINED
    timed = [((first - day).days / days, amount) for day, amount in flows.items()]

    def present_value(log_growth: float) -> float:
        return sum([amount * exp(log_growth * when) for when, amount in timed])

    signs = [(each, present_value(each) > 0) for each in _SCAN]
    roots = [
        expm1(_root(present_value, low, high))
        for (low, is_above), (high, is_next_above) in pairwise(signs)
        if is_above != is_next_above
    ]
    if not roots:
        return Unavailable.UNDEFINED
    return _result(min(roots, key=abs), days, ambiguous=len(roots) > 1)


def _root(function: Callable[[float], float], low: float, high: float) -> float:
    starts_above = function(low) > 0
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if (function(middle) > 0) == starts_above else (low, middle)
    return (low + high) / 2


def _result(period: float, days: int, *, ambiguous: bool) -> MoneyWeighted:
    annual = as_decimal(annualised(period, days)) if days >= YEAR else None
    return MoneyWeighted(as_decimal(period), days, annual, ambiguous)
