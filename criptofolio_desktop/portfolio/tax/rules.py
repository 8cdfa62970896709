"""The figures that the law sets for each year."""

from decimal import Decimal

from criptofolio_desktop.portfolio.values import ZERO, to_cents
from criptofolio_desktop.portfolio.views.tax import Bracket

FIRST_YEAR = 2015
LAST_KNOWN_YEAR = 2026
CARRY_YEARS = 4

# From each year on: (the bracket's top, its rate in percent). Ley 35/2006, arts. 66 and 76.
_SCALES = {
    2015: ((6_000, "19.5"), (50_000, "21.5"), (None, "23.5")),
    2016: ((6_000, "19"), (50_000, "21"), (None, "23")),
    2021: ((6_000, "19"), (50_000, "21"), (200_000, "23"), (None, "26")),
    2023: ((6_000, "19"), (50_000, "21"), (200_000, "23"), (300_000, "27"), (None, "28")),
    2025: ((6_000, "19"), (50_000, "21"), (200_000, "23"), (300_000, "27"), (None, "30")),
}
# How much of one class's positive balance the other's losses may cancel. Art. 49 and D.A. 12.
_EARLY_OFFSET_SHARES = {2015: "0.10", 2016: "0.15", 2017: "0.20"}
_OFFSET_SHARE = "0.25"


def scale_of(year: int) -> tuple[Bracket, ...]:
    if year < FIRST_YEAR:
        return ()
    brackets = _SCALES[max(since for since in _SCALES if since <= year)]
    return tuple(Bracket(Decimal(top) if top else None, Decimal(r) / 100) for top, r in brackets)


def offset_share(year: int) -> Decimal:
    return ZERO if year < FIRST_YEAR else Decimal(_EARLY_OFFSET_SHARES.get(year, _OFFSET_SHARE))


def savings_tax(base: Decimal, year: int) -> Decimal | None:
    if year < FIRST_YEAR:
        return None
    tax = floor = ZERO
    for bracket in scale_of(year):
        top = base if bracket.up_to is None else min(base, bracket.up_to)
        tax += (top - floor) * bracket.rate
        floor = top
    return to_cents(tax)
