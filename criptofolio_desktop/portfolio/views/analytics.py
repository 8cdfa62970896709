"""Returns, risk and scenarios. Ratios are fractions: 0.05 is 5 %."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

# The fewest daily returns that each kind of figure needs.
LEAST_FOR_A_CELL = 20
LEAST_FOR_RISK = 30
LEAST_FOR_THE_TAIL = 100


class Unavailable(StrEnum):
    NO_PRICE = "no_price"  # coins were held, but there are no daily prices for them
    TOO_FEW_DAYS = "too_few_days"
    UNDEFINED = "undefined"  # the formula has no answer, such as Sortino with no losing day


# A figure, or the reason why there is none.
Measure = Decimal | Unavailable


def known(measure: Measure) -> Decimal | None:
    return None if isinstance(measure, Unavailable) else measure


@dataclass(frozen=True, slots=True)
class Window:
    """The finished UTC days behind a statistic."""

    first: date | None  # the first and last that have a return
    last: date | None
    days: int  # how many have one
    left_out: tuple[str, ...]  # coins that had no price on some day of the period


class Point(NamedTuple):
    day: date
    value: Decimal | None  # None if coins were held and none had a price
    net_invested: Decimal | None  # all inflows less all outflows since the beginning
    twr: Decimal | None  # since the period began; None for today
    drawdown: Decimal | None  # None for today
    unpriced: tuple[str, ...]


class High(NamedTuple):
    day: date
    value: Decimal


@dataclass(frozen=True, slots=True)
class Change:
    """One day's result, with deposits and withdrawals taken out."""

    day: date
    gain: Decimal
    ratio: Decimal


@dataclass(frozen=True, slots=True)
class Drawdown:
    depth: Decimal  # the deepest: zero or negative
    peak: date | None  # None if it never fell
    trough: date | None
    recovered: date | None
    current: Decimal


@dataclass(frozen=True, slots=True)
class MoneyWeighted:
    period: Decimal  # from the first cash flow to the last
    days: int
    annual: Decimal | None  # XIRR; None under a year, where it would mislead
    ambiguous: bool  # other rates solve it too

    @property
    def shown(self) -> Decimal:
        return self.period if self.annual is None else self.annual


@dataclass(frozen=True, slots=True)
class Performance:
    """The points and the amounts run to now; the returns to the last close."""

    currency: str
    window: Window
    points: tuple[Point, ...]  # from the close before the period; empty if no day has a value
    opening_value: Decimal | None
    closing_value: Decimal | None
    inflow: Decimal
    outflow: Decimal
    gain: Measure  # closing value + outflow - inflow - opening value
    twr: Measure
    annualised_twr: Measure
    mwr: MoneyWeighted | Unavailable
    bitcoin_return: Measure  # over the same days
    drawdown: Drawdown | Unavailable
    high: High | Unavailable  # of the value, so deposits count

    @property
    def lack(self) -> Unavailable | None:
        """Why there is no line to draw, if there is none."""
        if len(self.points) > 1:
            return None
        return self.twr if isinstance(self.twr, Unavailable) else Unavailable.TOO_FEW_DAYS


@dataclass(frozen=True, slots=True)
class Risk:
    currency: str
    window: Window
    risk_free_rate: Decimal
    volatility: Measure  # annualised, like Sharpe, Sortino and alpha
    sharpe: Measure
    sortino: Measure
    drawdown: Drawdown | Unavailable
    var: Measure  # one day, 95 %; negative is a loss
    var_amount: Measure  # on today's value
    cvar: Measure
    cvar_amount: Measure
    beta: Measure  # against bitcoin, like correlation and alpha
    correlation: Measure
    alpha: Measure


@dataclass(frozen=True, slots=True)
class Heatmap:
    year: int
    window: Window
    days: dict[date, Decimal]  # the volatility of the 30 days that end on each
    months: tuple[Measure, ...]  # twelve, each from its own returns
    highest: tuple[tuple[date, Decimal], ...]  # five days at most
    years: tuple[int, ...]  # those in which any day has a return


@dataclass(frozen=True, slots=True)
class Spread:
    largest: str
    count: int
    top1_weight: Decimal
    top3_weight: Decimal
    hhi: Decimal  # from 1/count to 1
    effective_holdings: Decimal


@dataclass(frozen=True, slots=True)
class Concentration:
    all: Spread | None  # None if nothing is valued
    without_stablecoins: Spread | None
    stablecoin_weight: Decimal | None
    unvalued: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Shocked:
    symbol: str
    ratio: Decimal  # by which its price moves
    before: Decimal
    after: Decimal
    change: Decimal


@dataclass(frozen=True, slots=True)
class Shock:
    """Arithmetic, not a forecast, and before tax."""

    currency: str
    holdings: tuple[Shocked, ...]  # every valued one, the largest change first
    before: Decimal
    after: Decimal
    change: Decimal
    change_ratio: Decimal | None
    spared: tuple[str, ...]  # stablecoins, which a uniform shock leaves alone
    unvalued: tuple[str, ...]
    not_held: tuple[str, ...]
