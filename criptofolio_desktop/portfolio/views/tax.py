"""A year's tax, in euros to the cent."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import ZERO, Amount, Kind
from criptofolio_desktop.portfolio.views.common import Completeness
from criptofolio_desktop.portfolio.views.quality import ProblemGroup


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


class PendingLoss(NamedTuple):
    source: TaxClass
    year: int  # in which it arose
    amount: Decimal  # positive


@dataclass(frozen=True, slots=True)
class Outside:
    """A year's figures that the ledger does not hold."""

    net_gain: Decimal = ZERO  # on shares, funds or property; a loss is negative
    capital_income: Decimal = ZERO  # interest and dividends; it may be negative
    claimed_loss: Decimal = ZERO  # a proven theft or a written-off debt, for the general base
    # Unused when the year began, besides those that we carry. They carry on by themselves.
    pending: tuple[PendingLoss, ...] = ()


class Key(StrEnum):
    """What was received for the coins, in the letters of the form's box 1803."""

    FIAT = "F"
    COINS = "N"
    VIRTUAL_ASSET = "O"
    GOODS = "B"
    NONE = ""  # a gift, a contract or an NFT, which go with "other assets"


class RowKey(NamedTuple):
    """The disposals that share a row of the form."""

    name: str
    key: Key
    is_loss: bool


@dataclass(frozen=True, slots=True)
class Bracket:
    up_to: Decimal | None
    rate: Decimal


@dataclass(frozen=True, slots=True)
class TaxYear:
    """The offsets, the base and the tax include `outside`. Every other figure is the ledger's."""

    year: int
    proceeds: Decimal
    cost: Decimal
    gains: Decimal
    losses: Decimal  # positive
    net_gain: Decimal
    capital_income: Decimal
    general_income: Decimal  # taxed on top, at a rate that depends on the salary
    earnings: Decimal  # mining and wages: listed, in no total
    gifts_received: Decimal  # listed: they pay gift tax instead
    lost_at_cost: Decimal  # lost or stolen coins: listed, in no total
    interest_paid: Decimal  # listed, not deducted
    funding_paid: Decimal  # listed; among the losses only if the user chose to deduct it
    repurchase_loss: Decimal  # the part of the losses that a repurchase puts at stake
    outside: Outside
    brought_losses: tuple[CarriedLoss, ...]  # what the year began with, oldest first
    offset_share: Decimal  # how much of one class the other's losses may cancel
    offsets: tuple[Offset, ...]
    offset_total: Decimal
    carried_losses: tuple[CarriedLoss, ...]  # what the next year can use
    carried_total: Decimal
    lapsed_total: Decimal  # losses whose last year this was, and that went unused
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
    key: Key
    proceeds: Decimal | None
    cost: Decimal | None
    gain: Decimal | None
