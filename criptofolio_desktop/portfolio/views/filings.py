"""What the user tells us about their tax years, beyond the transactions."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from enum import StrEnum

from criptofolio_desktop.portfolio.values import TAX_ZONE


class TaxZone(StrEnum):
    MADRID = TAX_ZONE
    CANARY = "Atlantic/Canary"


@dataclass(frozen=True, slots=True)
class TaxOptions:
    zone: TaxZone = TaxZone.MADRID  # whose midnight ends the year
    deduct_funding: bool = False  # funding paid on perpetual contracts, which is disputed


class TaxFigure(StrEnum):
    """Each value is the name of a field of `TaxYear`."""

    PROCEEDS = "proceeds"
    COST = "cost"
    GAINS = "gains"
    LOSSES = "losses"
    NET_GAIN = "net_gain"
    CAPITAL_INCOME = "capital_income"
    GENERAL_INCOME = "general_income"
    SAVINGS_BASE = "savings_base"
    SAVINGS_TAX = "savings_tax"
    CARRIED_TOTAL = "carried_total"
    EARNINGS = "earnings"
    GIFTS_RECEIVED = "gifts_received"
    LOST_AT_COST = "lost_at_cost"
    INTEREST_PAID = "interest_paid"
    FUNDING_PAID = "funding_paid"
    REPURCHASE_LOSS = "repurchase_loss"


@dataclass(frozen=True, slots=True)
class Filing:
    """A return as it was filed."""

    recorded_on: date
    typed: bool  # from a return made elsewhere, and not our own figures of that day
    figures: Mapping[TaxFigure, Decimal]


@dataclass(frozen=True, slots=True)
class Change:
    figure: TaxFigure
    filed: Decimal
    now: Decimal
    difference: Decimal  # now less filed


@dataclass(frozen=True, slots=True)
class Reach:
    """How far one account's rows go, for the user to judge whether they cover a year."""

    account: str
    last_at: datetime  # of its last row up to the year's end
    confirmed: bool  # the user said that its files reach the year's end


class Place(StrEnum):
    """Who held an account's keys in a year. The contracting company decides, not the brand."""

    ABROAD = "abroad"  # a custodian that is neither resident nor established in Spain
    SPAIN = "spain"
    SELF = "self"


@dataclass(frozen=True, slots=True)
class Custodian:
    place: Place
    name: str = ""
    tax_number: str = ""
    country: str = ""
    address: str = ""  # or its website


@dataclass(frozen=True, slots=True)
class ForeignFiling:
    """What the user said of one year's Modelo 721."""

    total: Decimal | None  # the joint value declared; None if they did not file it
    units: Mapping[str, Decimal] | None = None  # of each coin, if our own records were filed
