"""Where the coins are. This never changes the order in which lots are sold."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from criptofolio_desktop.portfolio.accounting.records import Issue
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.values import (
    CENT,
    DAY,
    ZERO,
    Amount,
    Flag,
    Kind,
    Statement,
    Transaction,
)

_COIN_ROUNDING = Decimal("1e-8")


@dataclass(frozen=True, slots=True)
class Custody:
    balances: dict[str, dict[str, Decimal]]  # by account and asset; zeros too
    own_wallet: dict[str, Decimal]  # withdrawn and not deposited again
    untracked: dict[int, Decimal]  # by deposit: the part that no withdrawal explains
    disagreements: list[tuple[Statement, Decimal]]  # each with our balance
    issues: list[Issue]


@dataclass(slots=True)
class _OwnWallet:
    """Unlabelled withdrawals of one coin go in here, and unlabelled deposits come out."""

    balance: Decimal = ZERO
    last_withdrawal: int = 0
    untracked: dict[int, Decimal] = field(default_factory=dict)
    early: deque[Transaction] = field(default_factory=deque)  # deposits of the last day
    early_total: Decimal = ZERO

    def deposit(self, transaction: Transaction, quantity: Decimal) -> None:
        covered = min(quantity, self.balance)
        self.balance -= covered
        if covered < quantity:
            self.untracked[transaction.id] = quantity - covered
            self.early.append(transaction)
            self.early_total += quantity - covered

    def withdraw(self, transaction: Transaction, quantity: Decimal, left: Decimal) -> None:
        """Clocks differ, so this may be the source of a deposit made up to a day earlier.

        It cannot be if it needs that very deposit: `left` is what the accounts still hold.
        """
        while self.early and self.early[0].at < transaction.at - DAY:
            self.early_total -= self.untracked[self.early.popleft().id]
        while quantity and self.early and left >= self.early_total:
            deposit = self.early[0].id
            matched = min(quantity, self.untracked[deposit])
            quantity -= matched
            self.early_total -= matched
            self.untracked[deposit] -= matched
            if not self.untracked[deposit]:
                del self.untracked[self.early.popleft().id]
        self.balance += quantity
        self.last_withdrawal = transaction.id


def follow_custody(transactions: Sequence[Transaction], statements: Sequence[Statement]) -> Custody:
    tracker = _Tracker(statements)
    now = 0
    for transaction in transactions:
        if transaction.at != now:
            now = transaction.at
            if tracker.dipped or tracker.due:
                tracker.check(before=now)
        tracker.move(transaction)
    tracker.check(before=float("inf"))
    return tracker.result()


class _Tracker:
    def __init__(self, statements: Sequence[Statement]) -> None:
        self.due = deque(sorted(statements))
        self.dipped: dict[tuple[str, str], int] = {}
        self._balances: defaultdict[str, defaultdict[str, Decimal]] = defaultdict(
            lambda: defaultdict(Decimal)
        )
        self._wallets: defaultdict[str, _OwnWallet] = defaultdict(_OwnWallet)
        self._moved_inside: set[tuple[str, str]] = set()
        self._negative: dict[tuple[str, str], int] = {}
        self._disagreements: list[tuple[Statement, Decimal]] = []

    def move(self, transaction: Transaction) -> None:
        _, kind, sent, received, fees, _, _, account, identifier, _, _ = transaction
        balances = self._balances[account]
        if received:
            balances[received.asset] += received.quantity
        for quantity, asset in (sent, *fees) if sent else fees:
            balances[asset] = left = balances[asset] - quantity
            if left < ZERO:
                self.dipped.setdefault((account, asset), identifier)
        if kind is Kind.DEPOSIT and received and received.asset not in FIAT:
            self._wallets[received.asset].deposit(transaction, received.quantity)
        elif kind is Kind.WITHDRAWAL and sent and sent.asset not in FIAT:
            left = sum((held.get(sent.asset, ZERO) for held in self._balances.values()), ZERO)
            self._wallets[sent.asset].withdraw(transaction, sent.quantity, left)
        elif kind is Kind.INTERNAL and sent:
            self._moved_inside.add((account, sent.asset))

    def check(self, before: float) -> None:
        """Balances are judged between instants, because rows of one instant come in any order."""
        for (account, asset), identifier in self.dipped.items():
            if self._balances[account][asset] < ZERO:
                self._negative.setdefault((account, asset), identifier)
        self.dipped.clear()
        while self.due and self.due[0].at < before:
            statement = self.due.popleft()
            account, asset = statement.account, statement.balance.asset
            ours = self._balances[account].get(asset, ZERO)
            if _differs(ours, statement.balance, (account, asset) in self._moved_inside):
                self._disagreements.append((statement, ours))

    def result(self) -> Custody:
        wallets = self._wallets
        return Custody(
            balances={account: dict(held) for account, held in self._balances.items()},
            own_wallet={asset: w.balance for asset, w in wallets.items() if w.balance},
            untracked={i: q for w in wallets.values() for i, q in w.untracked.items()},
            disagreements=self._disagreements,
            issues=list(self._issues()),
        )

    def _issues(self) -> Iterator[Issue]:
        stated = {(s.account, s.balance.asset): None for s, _ in self._disagreements}
        for (_, asset), identifier in (stated | self._negative).items():
            yield Issue(Flag.CUSTODY_IMBALANCE, asset, identifier)
        for asset, wallet in self._wallets.items():
            if wallet.balance:
                yield Issue(Flag.CUSTODY_RESIDUAL, asset, wallet.last_withdrawal)


def _differs(ours: Decimal, stated: Amount, moved_inside: bool) -> bool:
    rounding = CENT if stated.asset in FIAT else _COIN_ROUNDING
    excess = ours - stated.quantity
    # What was moved to a futures or staking wallet is still there, though the file may not show it.
    return excess < -rounding or (excess > rounding and not moved_inside)
