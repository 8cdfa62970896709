"""What the ledger alone says about the tax years. It is cached; the user's answers come on top."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import ZERO, Amount, Price
from criptofolio_desktop.portfolio.views.common import Completeness
from criptofolio_desktop.portfolio.views.filings import TaxFigure
from criptofolio_desktop.portfolio.views.quality import ProblemGroup
from criptofolio_desktop.portfolio.views.tax import RowKey


class RowSum(NamedTuple):
    """Not rounded."""

    proceeds: Decimal = ZERO
    cost: Decimal = ZERO
    disposal_count: int = 0


@dataclass(frozen=True, slots=True)
class Tally:
    """One year, before any offset."""

    year: int
    rows: Mapping[RowKey, RowSum] = field(default_factory=dict)
    figures: Mapping[TaxFigure, Decimal] = field(default_factory=dict)  # to the cent; absent is 0
    disposal_count: int = 0
    completeness: Completeness = Completeness.COMPLETE
    # The most by which what is unknown could lower the net gain; `None` if there is no bound.
    hidden_loss: Decimal | None = ZERO
    reasons: tuple[ProblemGroup, ...] = ()
    unvalued: tuple[Amount, ...] = ()
    assumptions: tuple[Text, ...] = ()
    last_rows: Mapping[str, int] = field(default_factory=dict)  # each account's, of this year


class Exit(NamedTuple):
    """The last time in a year that a coin was sold, swapped or sent out of an account."""

    day: date
    transaction_id: int
    balance: Decimal  # just before
    price: Price | None  # of that day; looked up only if none is left at the year's end


@dataclass(frozen=True, slots=True)
class YearEnd:
    """Coins only, and no zeros. What belongs to an account goes by account and coin."""

    held: Mapping[str, Decimal] = field(default_factory=dict)
    balances: Mapping[tuple[str, str], Decimal] = field(default_factory=dict)
    exits: Mapping[tuple[str, str], Exit] = field(default_factory=dict)
    imbalanced: frozenset[tuple[str, str]] = frozenset()
    prices: Mapping[str, Price] = field(default_factory=dict)
    undated: frozenset[str] = frozenset()  # accounts with coins typed in later, with no date


class Stretch(NamedTuple):
    """Consecutive open lots, taken together."""

    quantity: Decimal = ZERO
    known_cost: Decimal = ZERO
    unknown_cost_quantity: Decimal = ZERO


@dataclass(frozen=True, slots=True)
class OpenLots:
    """Enough of a coin's queue to try a sale without reading all of it."""

    chunks: tuple[Stretch, ...]  # from the first lot to the end of each cached chunk
    # The lots up to the first of unknown cost, joined until each stretch costs less per unit than
    # the one before. At any price, the greatest loss is that of the stretches that cost more.
    descent: tuple[Stretch, ...]
    in_doubt: bool  # a row that we could not classify moved this coin
