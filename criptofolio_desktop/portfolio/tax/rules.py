"""The figures that the law sets for each year."""

from collections.abc import Iterator
from datetime import date, datetime
from decimal import Decimal
from typing import NamedTuple
from zoneinfo import ZoneInfo

from criptofolio_desktop.portfolio.values import ZERO, instant_of, moment_of, to_cents
from criptofolio_desktop.portfolio.views.tax import Bracket, TaxClass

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

# Modelo 721: Real Decreto 1065/2007, art. 42 quater.
FIRST_721_YEAR = 2023
THRESHOLD_721 = Decimal(50_000)
INCREASE_721 = Decimal(20_000)


class Layout(NamedTuple):
    """A year's Modelo 100, from AEAT's schemas and dictionaries."""

    coin_rows: int  # how many its section for virtual currencies takes; 0 if it has none
    other_rows: int | None  # the same for "other assets"; `None` if it was not checked

    @property
    def numbered(self) -> bool:
        return self.other_rows is not None


LAST_KNOWN_FORM = 2025
_LAYOUTS = {0: Layout(0, None), 2021: Layout(0, 80), 2022: Layout(120, 80), 2025: Layout(300, 80)}
# By the class of a loss and the class that it reduces: the boxes for one of 0 to 4 years ago.
OFFSET_BOXES: dict[tuple[TaxClass, TaxClass], dict[int, str]] = {
    (TaxClass.NET_GAIN, TaxClass.NET_GAIN): {4: "0439", 3: "0440", 2: "0441", 1: "0442"},
    (TaxClass.NET_GAIN, TaxClass.CAPITAL_INCOME): {
        0: "0446",
        4: "0453",
        3: "0454",
        2: "0455",
        1: "0448",
    },
    (TaxClass.CAPITAL_INCOME, TaxClass.NET_GAIN): {0: "0436"},
    (TaxClass.CAPITAL_INCOME, TaxClass.CAPITAL_INCOME): {},
}


def year_of(instant: int, zone: str) -> int:
    return day_of(instant, zone).year


def day_of(instant: int, zone: str) -> date:
    return moment_of(instant).astimezone(ZoneInfo(zone)).date()


def end_of(year: int, zone: str) -> int:
    """The first instant that is no longer in the year."""
    return instant_of(datetime(year + 1, 1, 1, tzinfo=ZoneInfo(zone)))


def layout_of(year: int) -> Layout:
    return _LAYOUTS[max(since for since in _LAYOUTS if since <= year)]


def scale_of(year: int) -> tuple[Bracket, ...]:
    if year < FIRST_YEAR:
        return ()
    brackets = _SCALES[max(since for since in _SCALES if since <= year)]
    return tuple(Bracket(Decimal(top) if top else None, Decimal(r) / 100) for top, r in brackets)


def offset_share(year: int) -> Decimal:
    return ZERO if year < FIRST_YEAR else Decimal(_EARLY_OFFSET_SHARES.get(year, _OFFSET_SHARE))


def slices_of(base: Decimal, year: int) -> Iterator[tuple[Decimal, Decimal]]:
    """The part of the base in each bracket that it reaches, and that bracket's rate."""
    floor = ZERO
    for bracket in scale_of(year):
        top = base if bracket.up_to is None else min(base, bracket.up_to)
        if top > floor:
            yield top - floor, bracket.rate
        floor = top


def savings_tax(base: Decimal, year: int) -> Decimal | None:
    if year < FIRST_YEAR:
        return None
    return to_cents(sum((part * rate for part, rate in slices_of(base, year)), ZERO))
