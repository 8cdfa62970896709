"""Historical prices as they are fetched and kept: in runs of whole UTC hours or days."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import IntEnum

from criptofolio_desktop.portfolio.values import DAY, Price, PriceSource

_FIRST_DAY = date(1970, 1, 1).toordinal()


class Step(IntEnum):
    """The length of a period, in microseconds. Periods are numbered from 1970."""

    HOURLY = DAY // 24  # an hour's price is its open
    DAILY = DAY  # a day's price is its close


def number_of(day: date) -> int:
    return day.toordinal() - _FIRST_DAY


def day_of(number: int) -> date:
    return date.fromordinal(number + _FIRST_DAY)


@dataclass(frozen=True, slots=True)
class Run:
    """What one market said about one coin. Numbers are text until they are needed."""

    symbol: str
    step: Step
    source: PriceSource
    market: str
    currency: str
    prices: dict[int, str]  # by period, as quoted
    rates: dict[int, str] = field(default_factory=dict)  # what to divide each by, if anything
    approximate: bool = False

    def amount(self, period: int) -> Decimal:
        quoted = Decimal(self.prices[period])
        return quoted / Decimal(self.rates[period]) if self.rates else quoted

    def price(self, period: int) -> Price:
        start = period * self.step
        return Price(
            self.symbol,
            self.amount(period),
            self.currency,
            day_of(start // DAY),
            self.source,
            at=start if self.step is Step.HOURLY else None,
            market=self.market,
            rate=Decimal(self.rates[period]) if self.rates else None,
            approximate=self.approximate,
        )
