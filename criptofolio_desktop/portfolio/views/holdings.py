"""What is held, where, and how it has done."""

from dataclasses import dataclass, fields
from datetime import date, datetime
from decimal import Decimal

from criptofolio_desktop.portfolio.values import Amount, Kind, Price
from criptofolio_desktop.portfolio.views.accounts import Account
from criptofolio_desktop.portfolio.views.analytics import (
    Change,
    High,
    Measure,
    MoneyWeighted,
    Unavailable,
    Window,
)
from criptofolio_desktop.portfolio.views.common import Completeness
from criptofolio_desktop.portfolio.views.prices import Unvalued


@dataclass(frozen=True, slots=True)
class Location:
    account: str | None  # None: withdrawn and never deposited, so taken to be in an own wallet
    quantity: Decimal


@dataclass(frozen=True, slots=True)
class Holding:
    symbol: str
    name: str | None
    is_stablecoin: bool
    quantity: Decimal
    cost: Decimal | None  # None if the cost of any open lot is unknown
    known_cost: Decimal  # of the lots whose cost is known
    unknown_cost_quantity: Decimal
    average_cost: Decimal | None  # also the break-even price, before tax and selling fees
    price: Price | None
    value: Decimal | None
    unvalued: Unvalued | None  # why `value` is None
    unrealized: Decimal | None  # over the lots whose cost is known
    unrealized_ratio: Decimal | None
    weight: Decimal | None  # its share of the valued holdings
    change_to_break_even: Decimal | None  # the ratio by which the price would have to move
    locations: tuple[Location, ...]


@dataclass(frozen=True, slots=True)
class Totals:
    value: Decimal | None  # of the valued holdings; None if coins are held and none has a price
    cost: Decimal | None  # of the lots whose cost is known, valued or not; None if none is
    unrealized: Decimal | None  # over the lots that have both a value and a cost
    unrealized_ratio: Decimal | None
    realized: Decimal
    realized_completeness: Completeness
    income: Decimal  # rewards, airdrops and earnings, at their value on receipt
    expenses: Decimal  # fees that belong to no trade, interest paid, and the cost of lost coins
    total_pnl: Decimal | None  # realized + unrealized + income - expenses
    prices_incomplete: bool  # a holding or an event has no price
    rates_incomplete: bool  # an amount could not be converted
    costs_incomplete: bool  # a lot, open or sold, has no known cost

    @property
    def incomplete(self) -> bool:
        unsure = self.realized_completeness is not Completeness.COMPLETE
        return unsure or self.prices_incomplete or self.rates_incomplete or self.costs_incomplete


@dataclass(frozen=True, slots=True)
class Overview:
    currency: str
    totals: Totals
    holdings: tuple[Holding, ...]  # the valued ones, largest first
    unvalued: tuple[Holding, ...]  # in no total of value and in no weight
    fiat: tuple[Amount, ...]  # cash on the accounts, outside every total
    stablecoin_weight: Decimal | None
    oldest_price: date | None  # of the prices behind `totals.value`
    newest_price: date | None
    synthetic_prices: bool

    def holding(self, symbol: str) -> Holding | None:
        return next((h for h in self.holdings + self.unvalued if h.symbol == symbol), None)


@dataclass(frozen=True, slots=True)
class AccountHoldings:
    """Lots belong to no account, so the costs here are the portfolio's average, pro rata."""

    account: Account
    currency: str
    value: Decimal | None
    cost: Decimal | None
    unrealized: Decimal | None
    holdings: tuple[Holding, ...]  # weighted within the account
    unvalued: tuple[Holding, ...]
    fiat: tuple[Amount, ...]
    negative: tuple[Amount, ...]  # coin balances below zero: history is missing


@dataclass(frozen=True, slots=True)
class Lot:
    acquired_at: datetime
    account: str  # where it was acquired
    transaction_id: int
    kind: Kind
    quantity: Decimal
    cost: Decimal | None
    unit_cost: Decimal | None
    remaining: Decimal  # zero once the lot is used up
    remaining_cost: Decimal | None


@dataclass(frozen=True, slots=True)
class Scenario:
    """One holding at a hypothetical price. Arithmetic, not a forecast, and before tax."""

    holding: Holding
    currency: str
    price: Decimal  # in `currency`
    position_value: Decimal
    change: Decimal | None  # against its value now
    change_ratio: Decimal | None
    unrealized: Decimal | None
    portfolio_value: Decimal
    weight: Decimal | None  # against `portfolio_value`


@dataclass(frozen=True, slots=True)
class Kpis:
    currency: str
    totals: Totals
    invested: Decimal  # paid for coins with fiat, fees included, and the cost of typed holdings
    withdrawn: Decimal  # received in fiat for coins, after fees
    return_on_invested: Decimal | None  # total P&L / invested; None if the totals are incomplete
    transaction_count: int
    trade_count: int
    winning_sales: int  # of the sales and swaps whose result is known
    losing_sales: int
    win_rate: Decimal | None
    best: Holding | None  # by unrealized ratio
    worst: Holding | None
    # These come from the daily prices, over all time.
    window: Window
    all_time_high: High | Unavailable
    change_24h: Change | Unavailable  # the last finished UTC day
    change_today: Change | Unavailable  # since then
    twr: Measure
    mwr: MoneyWeighted | Unavailable
    max_drawdown: Measure
    annualised_volatility: Measure
    sharpe: Measure

    @property
    def unavailable(self) -> dict[str, Unavailable]:
        figures = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: why for name, why in figures.items() if isinstance(why, Unavailable)}
