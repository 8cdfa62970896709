"""What replaying the ledger writes down."""

from collections import defaultdict
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from criptofolio_desktop.portfolio.values import ZERO, Amount, Flag, Kind, Transaction
from criptofolio_desktop.portfolio.views.tax import Key

# Splitting a lot leaves noise in the last digits, which must not turn a zero into a loss.
NOISE = Decimal("1e-40")


class Issue(NamedTuple):
    flag: Flag
    asset: str
    transaction_id: int | None


# A figure, or the reason why it is unknown.
Worth = Decimal | Issue


@dataclass(slots=True)
class Lot:
    transaction: Transaction
    quantity: Decimal
    cost: Worth
    remaining: Decimal
    remaining_cost: Worth


class Piece(NamedTuple):
    """The part of one lot that a disposal took."""

    lot: Lot
    quantity: Decimal
    cost: Worth


class Disposal(NamedTuple):
    """Coins that were given up or, with no units, the result of a contract."""

    transaction: Transaction
    kind: Kind
    coins: Amount
    key: Key
    proceeds: Worth
    known_cost: Decimal
    unknown_costs: tuple[Issue, ...]
    is_loss: bool
    pieces: tuple[Piece, ...] = ()  # only in a replay that was asked to itemise


class Entry(NamedTuple):
    """Income or an expense."""

    transaction: Transaction
    kind: Kind
    amount: Amount
    worth: Worth


class Settlement(NamedTuple):
    """A contract's result or funding, negative if it was paid, and the fees on that row."""

    transaction: Transaction
    asset: str
    result: Worth
    fees: Worth


@dataclass(slots=True)
class Books:
    """One replay, in one currency. Every collection is in the order of events."""

    lots: dict[str, list[Lot]] = field(default_factory=dict)
    disposals: list[Disposal] = field(default_factory=list)
    income: list[Entry] = field(default_factory=list)
    gifts_received: list[Entry] = field(default_factory=list)
    expenses: list[Entry] = field(default_factory=list)
    settlements: list[Settlement] = field(default_factory=list)
    issues: dict[Issue, Transaction] = field(default_factory=dict)
    # For units of unknown cost: how many there were, and what they were disposed of for.
    units: defaultdict[Issue, Decimal] = field(default_factory=lambda: defaultdict(Decimal))
    sold_for: defaultdict[Issue, Decimal] = field(default_factory=lambda: defaultdict(Decimal))
    # Units that left with no disposal, less those disposed of that no lot had.
    adjustments: list[tuple[int, Amount]] = field(default_factory=list)
    # A coin's cost is in doubt from its first row that we could not classify.
    doubts: dict[str, Issue] = field(default_factory=dict)
    conversions: list[int] = field(default_factory=list)  # when an exchange rate was used
    invested: Decimal = ZERO
    withdrawn: Decimal = ZERO

    def flag(self, flag: Flag, asset: str, transaction: Transaction) -> Issue:
        issue = Issue(flag, asset, transaction.id)
        self.issues[issue] = transaction
        return issue


def known(worth: Worth) -> Decimal:
    """For a sum that is shown as partial when any of its terms is unknown."""
    return worth if isinstance(worth, Decimal) else ZERO


def negated(worth: Worth) -> Worth:
    return -worth if isinstance(worth, Decimal) else worth
