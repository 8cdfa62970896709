"""What was held on 31 December, for wealth tax and Modelo 721. Values are euros to the cent."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import Amount, Price
from criptofolio_desktop.portfolio.views.filings import Custodian, ForeignFiling


@dataclass(frozen=True, slots=True)
class HeldCoin:
    symbol: str
    quantity: Decimal
    price: Price | None
    value: Decimal | None


@dataclass(frozen=True, slots=True)
class YearEndHoldings:
    """Every coin, self-custody included."""

    year: int
    year_open: bool  # then these are today's holdings at the latest prices
    coins: tuple[HeldCoin, ...]  # largest first, and then those with no price
    total: Decimal  # of those with a price
    unvalued: tuple[str, ...]
    complete: bool  # every coin has a price, and no balance is in doubt
    notices: tuple[Text, ...]


class Verdict(StrEnum):
    REQUIRED = "required"
    NOT_NEEDED = "not_needed"
    UNKNOWN = "unknown"  # the doubts say why
    YEAR_OPEN = "year_open"  # the figures are today's
    NO_FORM = "no_form"  # before 2023


class Ground(StrEnum):
    """Why the form is required."""

    THRESHOLD = "threshold"
    INCREASE = "increase"  # over the last filing
    DISPOSED = "disposed"  # a declared holding was sold, swapped or withdrawn


class Doubt(StrEnum):
    CUSTODIAN = "custodian"  # see `Modelo721.accounts`
    PRICE = "price"  # see `Modelo721.unvalued`
    BALANCE = "balance"  # see `ForeignAccount.imbalanced`
    UNDATED = "undated"  # coins typed in later with no date may have been held by then
    EARLIER_FILING = "earlier_filing"  # see `Modelo721.unreported_years`
    FILES = "files"  # not confirmed to reach the year's end


@dataclass(frozen=True, slots=True)
class ForeignAccount:
    account: str
    custodian: Custodian | None  # None until the user answers for this year
    suggestion: Custodian | None  # their answer for the nearest other year
    value: Decimal  # of its coins that have a price
    unvalued: bool  # some have none
    imbalanced: bool


@dataclass(frozen=True, slots=True)
class ForeignRecord:
    account: str
    custodian: Custodian
    symbol: str
    name: str
    units: Decimal  # to 6 decimals
    price: Price | None  # with its source
    balance: Decimal | None
    origin: str  # A first declared, M declared before, C ceased
    ceased_on: date | None  # then units, price and balance are that day's
    transaction_id: int | None  # the year's last sale, swap or withdrawal of it


@dataclass(frozen=True, slots=True)
class Modelo721:
    year: int
    verdict: Verdict
    grounds: tuple[Ground, ...]
    doubts: tuple[Doubt, ...]  # with REQUIRED, what keeps the records from being final
    explanation: tuple[Text, ...]  # the verdict, then each ground and doubt, in words
    opens: date
    deadline: date
    days_left: int  # negative once it has passed
    threshold: Decimal
    increase_threshold: Decimal
    total: Decimal  # with custodians abroad, of the coins that have a price
    unanswered_total: Decimal  # what the accounts with no answer could add
    unvalued: tuple[Amount, ...]
    accounts: tuple[ForeignAccount, ...]  # those that matter this year
    records: tuple[ForeignRecord, ...]
    last_filed_year: int | None
    last_filed_total: Decimal | None
    unreported_years: tuple[int, ...]  # it was due, and we were not told whether it was filed
    filing: ForeignFiling | None
    change: Decimal | None  # the total now less the total filed, if anything filed has changed
    notices: tuple[Text, ...]
