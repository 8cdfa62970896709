"""The values that every part of the portfolio shares. Unknown is `None`, never zero."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from enum import StrEnum
from typing import NamedTuple

# The default 28 digits lose an 18-decimal quantity. Every job runs in this context.
EXACT = Context(prec=80)
PRICE_DIGITS = Context(prec=10)  # for a price on a form or in a report
ZERO = Decimal(0)
CENT = Decimal("0.01")
TAX_CURRENCY = "EUR"
TAX_ZONE = "Europe/Madrid"
FIRST_YEAR, LAST_YEAR = 2009, 2099  # a date outside these is a mistake
SECOND = 1_000_000  # in the microseconds that transactions are timed in
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
# Three thirds of half a cent add up to 0.00499...9. Dropping the last digits mends that.
_SETTLED = Context(prec=60)


def instant_of(moment: datetime) -> int:
    return (moment - _EPOCH) // _MICROSECOND


def moment_of(instant: int) -> datetime:
    return _EPOCH + instant * _MICROSECOND


def to_cents(amount: Decimal) -> Decimal:
    """Half a cent rounds away from zero, and nothing rounds to minus zero."""
    return EXACT.plus(_SETTLED.plus(amount).quantize(CENT, ROUND_HALF_UP, EXACT))


def is_sane(number: Decimal) -> bool:
    """Within these bounds, sums of quantities are exact and no product outgrows `EXACT`."""
    if not number.is_finite():
        return False
    return not number or (-30 <= number.adjusted() < 20 and int(number.as_tuple().exponent) >= -50)


def plain(number: Decimal) -> str:
    """Every digit, with no exponent and no trailing zeros."""
    return f"{number.normalize(EXACT):f}" if number else "0"


class Kind(StrEnum):
    """What a transaction is. The values are stored, so they never change."""

    TRADE = "trade"
    DEPOSIT = "deposit"
    WITHDRAWAL = "withdrawal"
    INTERNAL = "internal"  # between the wallets of one account: only its fee counts
    HOLDING = "holding"  # typed in by the user; its value is its cost
    REWARD = "reward"  # staking, lending and the like
    AIRDROP = "airdrop"  # also forks, referrals, bonuses and cashback
    EARNINGS = "earnings"  # mining and wages: listed, but taxed elsewhere
    FEE = "fee"
    PAYMENT = "payment"  # for goods or services, by card or not; its value is the price paid
    GIFT = "gift"
    GIFT_RECEIVED = "gift_received"
    LOST = "lost"
    LOAN = "loan"  # borrowed if received, repaid if sent
    INTEREST_PAID = "interest_paid"
    DERIVATIVE = "derivative"  # a settled result: a gain if received, a loss if sent
    FUNDING = "funding"  # of a perpetual contract, received or paid
    UNKNOWN = "unknown"


class Flag(StrEnum):
    """A problem with the data. `accounting/quality.py` says what each means and how to mend it."""

    MISSING_PRICE = "MISSING_PRICE"
    MISSING_FX_RATE = "MISSING_FX_RATE"
    CURRENCY_MISMATCH = "CURRENCY_MISMATCH"
    NEGATIVE_COST_BASIS = "NEGATIVE_COST_BASIS"
    UNTRACKED_INFLOW = "UNTRACKED_INFLOW"
    INSUFFICIENT_LOTS = "INSUFFICIENT_LOTS"
    UNKNOWN_TX_TYPE = "UNKNOWN_TX_TYPE"
    CUSTODY_IMBALANCE = "CUSTODY_IMBALANCE"
    CUSTODY_RESIDUAL = "CUSTODY_RESIDUAL"
    DUPLICATE_ID = "DUPLICATE_ID"
    ESTIMATED_PRICE = "ESTIMATED_PRICE"
    REPURCHASE = "REPURCHASE"


class TransferStatus(StrEnum):
    MATCHED = "matched"  # by its quantities and times, beyond reasonable doubt
    CONFIRMED = "confirmed"  # by the user
    DOUBTFUL = "doubtful"  # changes no figure until the user confirms it
    REJECTED = "rejected"  # by the user


class PriceSource(StrEnum):
    OWN_ROWS = "own_rows"  # implied by one of the user's transactions
    PEG = "peg"  # a stablecoin that a transaction gave no other price
    TYPED = "typed"
    SYNTHETIC = "synthetic"  # invented for the demo
    IMPORTED = "imported"
    BITVAVO = "bitvavo"
    BINANCE = "binance"
    DEFILLAMA = "defillama"
    KRAKEN = "kraken"
    COINGECKO = "coingecko"
    ECB = "ecb"


class Amount(NamedTuple):
    quantity: Decimal
    asset: str


class Transaction(NamedTuple):
    """One event. It moves its account's balances by `received - sent - fees`."""

    at: int  # microseconds since 1970, UTC
    kind: Kind
    sent: Amount | None = None
    received: Amount | None = None
    fees: tuple[Amount, ...] = ()  # a negative fee is a rebate
    value: Amount | None = None  # what the export says it was worth, before fees
    flag: Flag | None = None  # a doubt raised on import
    account: str = ""
    id: int = 0
    own_value: bool = False  # the user gave `value`; on a deposit, it is what the coins cost
    contract: str = ""  # of a derivative, such as BTCUSDT


class AccountProfile(NamedTuple):
    id: int
    name: str
    custodial: bool | None  # whether someone else holds the keys; `None` until that is known
    source: str  # of its first import


class Pairing(NamedTuple):
    """The user's word on whether a withdrawal and a deposit are one transfer."""

    withdrawal_id: int
    deposit_id: int
    is_transfer: bool


class Statement(NamedTuple):
    """What an export's own running balance says that an account held."""

    at: int
    account: str
    balance: Amount
    line: int


@dataclass(frozen=True, slots=True)
class Price:
    symbol: str
    price: Decimal  # of one unit
    currency: str
    day: date
    source: PriceSource
    at: int | None = None  # the instant of a live or hourly price; a daily close has none
    market: str = ""  # the source's own name for what it quoted, such as BTC-EUR
    rate: Decimal | None = None  # what the quoted price was divided by to give this currency
    approximate: bool = False
    stale: bool = False  # from an earlier day than the one asked for


@dataclass(frozen=True, slots=True)
class TypedHolding:
    coin: str  # a ticker or a name: "btc", "Bitcoin"
    quantity: Decimal
    cost: Decimal | None = None  # of the whole quantity
    currency: str = TAX_CURRENCY  # of `cost` and `price`
    acquired_on: date | None = None
    account: str | None = None
    price: Decimal | None = None  # what one unit is worth today, if the user knows


@dataclass(frozen=True, slots=True)
class Notation:
    """How a file writes dates and numbers. `None` leaves it to the file's own evidence."""

    day_first: bool | None = None
    decimal_comma: bool | None = None
