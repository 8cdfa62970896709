"""What the portfolio answers with: finished, frozen figures.

Money is in the currency asked for and is not rounded, except tax, which is in euros to the cent.
Ratios are fractions (0.05 is 5 %). Times are UTC. `None` is unknown, never zero.
"""

from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from enum import StrEnum
from typing import Generic, TypeVar

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import Amount, Flag, Kind, Price

Item = TypeVar("Item")


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: tuple[Item, ...]
    offset: int
    total: int


class Completeness(StrEnum):
    COMPLETE = "complete"
    AT_MOST = "at_most"  # some costs are unknown and were taken as zero
    PARTIAL = "partial"  # some proceeds or income are unknown and are missing from the figure


class Unvalued(StrEnum):
    NO_PRICE = "no_price"
    NO_RATE = "no_rate"  # it has a price, but in a currency that cannot be converted that day


# Holdings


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
class Account:
    name: str
    transaction_count: int
    first_at: datetime
    last_at: datetime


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
class Symbols:
    held: tuple[str, ...]
    known: tuple[str, ...]  # every coin in the ledger, held or not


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
class Quotes:
    prices: tuple[Price, ...]
    missing: dict[str, Unvalued]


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
    # The figures that need a price for every day (all_time_high, change_24h, max_drawdown,
    # annualised_volatility, sharpe), each with the reason why it has no value.
    unavailable: dict[str, str]


# Quality


class Severity(StrEnum):
    BLOCKS = "blocks"  # makes a tax year incomplete
    WARNS = "warns"
    NOTICE = "notice"  # the figures stand


@dataclass(frozen=True, slots=True)
class ProblemGroup:
    flag: Flag
    severity: Severity
    count: int
    assets: tuple[str, ...]  # the most affected first
    transaction_ids: tuple[int, ...]  # the first few
    meaning: Text
    remedy: Text


@dataclass(frozen=True, slots=True)
class Quality:
    groups: tuple[ProblemGroup, ...]  # the most severe first, then the largest
    problem_count: int  # notices are not problems
    blocking_count: int
    incomplete_years: tuple[int, ...]


# Tax


class TaxClass(StrEnum):
    NET_GAIN = "netGain"
    CAPITAL_INCOME = "capitalIncome"


@dataclass(frozen=True, slots=True)
class Offset:
    """A loss of one class and year, used against this year's balance of a class."""

    source: TaxClass
    year: int
    against: TaxClass
    amount: Decimal


@dataclass(frozen=True, slots=True)
class CarriedLoss:
    source: TaxClass
    year: int
    amount: Decimal
    usable_until: int


@dataclass(frozen=True, slots=True)
class Bracket:
    up_to: Decimal | None
    rate: Decimal


@dataclass(frozen=True, slots=True)
class TaxYear:
    year: int
    proceeds: Decimal
    cost: Decimal
    gains: Decimal
    losses: Decimal  # positive
    net_gain: Decimal
    capital_income: Decimal
    general_income: Decimal  # taxed on top, at a rate that depends on the salary
    earnings: Decimal  # mining and wages: listed, in no total
    lost_at_cost: Decimal  # lost or stolen coins: listed, in no total
    interest_paid: Decimal  # listed, not deducted
    repurchase_loss: Decimal  # the part of the losses that a repurchase puts at stake
    offsets: tuple[Offset, ...]
    offset_total: Decimal
    carried_losses: tuple[CarriedLoss, ...]  # what the next year can use
    carried_total: Decimal
    savings_base: Decimal
    savings_tax: Decimal | None  # an estimate; None before 2015
    scale: tuple[Bracket, ...]
    scale_assumed: bool  # the year is later than the last known scale, which was used
    disposal_count: int
    completeness: Completeness
    reasons: tuple[ProblemGroup, ...]  # what makes this year incomplete
    incomplete_earlier_years: tuple[int, ...]  # those that may carry an unknown loss into it
    unvalued: tuple[Amount, ...]  # the units whose proceeds or income are missing
    assumptions: tuple[Text, ...]  # our defaults, where no official criterion was found

    @property
    def complete(self) -> bool:
        return self.completeness is Completeness.COMPLETE


@dataclass(frozen=True, slots=True)
class TaxComparison:
    """The differences are the second year's figures less the first's."""

    first: TaxYear
    second: TaxYear
    comparable: bool  # both are complete; otherwise every difference is None
    net_gain: Decimal | None
    capital_income: Decimal | None
    general_income: Decimal | None
    savings_base: Decimal | None
    savings_tax: Decimal | None


@dataclass(frozen=True, slots=True)
class Disposal:
    at: datetime
    account: str
    transaction_id: int
    kind: Kind  # FEE for the coins that paid a fee
    symbol: str
    quantity: Decimal
    key: str  # what was received: F fiat, N another coin, B goods or services, "" none of those
    proceeds: Decimal | None
    cost: Decimal | None
    gain: Decimal | None


# Imports


@dataclass(frozen=True, slots=True)
class RowNote:
    line: int
    reason: Text


@dataclass(frozen=True, slots=True)
class ImportReport:
    """`rows_read == imported + already_present + len(skipped)`, all counted in rows of the file."""

    batch_id: int | None  # None if nothing was new
    source: str
    account: str
    rows_read: int
    imported: int
    already_present: int
    skipped: tuple[RowNote, ...]
    flagged: tuple[RowNote, ...]  # imported, but worth a look
    main_currency: str | None
    balance_agrees: bool | None  # None if the file states no running balance
    balance_notes: tuple[RowNote, ...]  # where it does not


@dataclass(frozen=True, slots=True)
class ImportBatch:
    id: int
    imported_at: datetime
    source: str
    file_name: str | None  # None for typed holdings and the demo
    accounts: tuple[str, ...]
    transaction_count: int
