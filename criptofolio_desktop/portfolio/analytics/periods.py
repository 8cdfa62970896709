"""A stretch of the timeline, and whether it holds enough to go on."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property

from criptofolio_desktop.portfolio.values import ZERO
from criptofolio_desktop.portfolio.views.analytics import Unavailable, Window
from criptofolio_desktop.portfolio.views.timeline import Day, Timeline


@dataclass(frozen=True)
class Period:
    earlier: Sequence[Day]
    finished: Sequence[Day]
    today: Day | None  # so far; it counts in amounts and in no statistic

    @classmethod
    def of(
        cls, timeline: Timeline, today: Day | None, days: int | None = None, year: int | None = None
    ) -> "Period":
        """A calendar year, or the last `days` finished days and today, or else everything."""
        every = timeline.days
        if year is not None:
            earlier = [each for each in every if each.day.year < year]
            within = [each for each in every if each.day.year == year]
            return cls(earlier, within, today if year == timeline.today.year else None)
        start = 0 if days is None else max(len(every) - days, 0)
        return cls(every[:start], every[start:], today)

    @property
    def days(self) -> list[Day]:
        return [*self.finished, *([self.today] if self.today else [])]

    @property
    def opening_value(self) -> Decimal:
        """Coins that had no price then enter later, as an inflow."""
        return (self.earlier[-1].value if self.earlier else None) or ZERO

    @cached_property
    def returns(self) -> dict[date, float]:
        return returns_of(self.finished)

    @cached_property
    def window(self) -> Window:
        left_out = {coin for each in self.days for coin in each.unpriced}
        first, last = min(self.returns, default=None), max(self.returns, default=None)
        return Window(first, last, len(self.returns), tuple(sorted(left_out)))

    @property
    def shortage(self) -> Unavailable:
        """Why there are too few returns."""
        is_unpriced = not self.returns and any(each.unpriced for each in self.finished)
        return Unavailable.NO_PRICE if is_unpriced else Unavailable.TOO_FEW_DAYS


def returns_of(days: Sequence[Day]) -> dict[date, float]:
    return {each.day: each.growth for each in days if each.growth is not None}
