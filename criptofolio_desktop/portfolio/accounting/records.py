"""What replaying the ledger writes down."""

from collections import defaultdict
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from criptofolio_desktop.portfolio.values import ZERO, Amount, Flag, Kind, Transaction

# Splitting a lot leaves noise in the last digits, which must not turn a zero into a loss.
_NOISE = Decimal("-1e-40")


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


class Disposal(NamedTuple):
    transaction: Transaction
    kind: Kind
    coins: Amount
    key: str
    proceeds: Worth
    known_cost: Decimal
    unknown_costs: tuple[Issue, ...]

    @property
    def is_loss(self) -> bool:
        return isinstance(self.proceeds, Decimal) and self.proceeds - self.known_cost < _NOISE


class Entry(NamedTuple):
    """Income or an expense."""

    at: int
    kind: Kind
    amount: Amount
    worth: Worth


@dataclass(slots=True)
class Books:
    """One replay, in one currency. Every list is in the order of events."""

    lots: defaultdict[str, list[Lot]] = field(default_factory=lambda: defaultdict(list))
    disposals: list[Disposal] = field(default_factory=list)
    income: list[Entry] = field(default_factory=list)
    expenses: list[Entry] = field(default_factory=list)
    issues: dict[Issue, int] = field(default_factory=dict)  # each with its time
    conversions: list[int] = field(default_factory=list)  # when an exchange rate was used
    invested: Decimal = ZERO
    withdrawn: Decimal = ZERO

    def flag(self, flag: Flag, asset: str, transaction: Transaction) -> Issue:
        issue = Issue(flag, asset, transaction.id)
        self.issues[issue] = transaction.at
        return issue
