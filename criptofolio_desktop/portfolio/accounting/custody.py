"""Where the coins are. This never changes the order in which lots are sold."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from criptofolio_desktop.portfolio.accounting.records import Issue
from criptofolio_desktop.portfolio.accounting.transfers import (
    PROMPT,
    ROUNDING,
    Transfer,
    match_transfers,
    with_unstated_fee,
)
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.values import (
    CENT,
    DAY,
    ZERO,
    Amount,
    Flag,
    Kind,
    Pairing,
    Statement,
    Transaction,
    TransferStatus,
)

# Looking a member up in its enumeration is slow, and these are needed for every row.
_DEPOSIT, _WITHDRAWAL, _INTERNAL = Kind.DEPOSIT, Kind.WITHDRAWAL, Kind.INTERNAL


class Imbalance(NamedTuple):
    """An account that went below zero, or that differs from the balance in its export."""

    account: str
    asset: str
    at: int  # when it first showed
    shortfall: Decimal  # the most that was missing; negative if we hold more than the export says
    transaction_id: int | None  # `None` for a difference from the export


@dataclass(frozen=True, slots=True)
class Custody:
    balances: dict[str, dict[str, Decimal]]  # by account and asset; zeros too
    own_wallet: dict[str, Decimal]  # withdrawn and not deposited again
    untracked: dict[int, Decimal]  # by deposit: the part that no withdrawal explains
    disagreements: list[tuple[Statement, Decimal]]  # each with our balance
    imbalances: list[Imbalance]
    transfers: Sequence[Transfer]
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


def reconcile(
    transactions: Sequence[Transaction],
    statements: Sequence[Statement],
    pairings: Sequence[Pairing],
) -> tuple[Sequence[Transaction], Custody]:
    """Match the transfers. In the transactions returned, what one lost on the way is its fee."""
    transfers = match_transfers(transactions, pairings)
    mended = {
        each.withdrawal.transaction.id: with_unstated_fee(each)
        for each in transfers
        if each.counts and not ZERO <= each.shortfall <= ROUNDING
    }
    if mended:
        transactions = [mended.get(each.id, each) for each in transactions]
    return transactions, follow_custody(transactions, statements, transfers)


def follow_custody(
    transactions: Sequence[Transaction],
    statements: Sequence[Statement],
    transfers: Sequence[Transfer] = (),
) -> Custody:
    tracker = _Tracker(statements, transfers)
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
    def __init__(self, statements: Sequence[Statement], transfers: Sequence[Transfer]) -> None:
        self._transfers = transfers
        # These never pass through the own wallet, so no other deposit can take their coins.
        self._direct = {
            identifier: each.deposit.coins.quantity
            for each in transfers
            if each.status is TransferStatus.CONFIRMED or (each.counts and 0 <= each.wait <= PROMPT)
            for identifier in each.ids
        }
        self.due = deque(sorted(statements))
        self.dipped: dict[tuple[str, str], Transaction] = {}
        self._balances: defaultdict[str, defaultdict[str, Decimal]] = defaultdict(
            lambda: defaultdict(Decimal)
        )
        self._wallets: defaultdict[str, _OwnWallet] = defaultdict(_OwnWallet)
        self._moved_inside: set[tuple[str, str]] = set()
        self._negative: dict[tuple[str, str], Imbalance] = {}
        self._disagreements: list[tuple[Statement, Decimal]] = []

    def move(self, transaction: Transaction) -> None:
        _, kind, sent, received, fees, _, _, account, identifier, _, _ = transaction
        balances = self._balances[account]
        if received:
            balances[received.asset] += received.quantity
        for quantity, asset in (sent, *fees) if sent else fees:
            balances[asset] = left = balances[asset] - quantity
            if left < ZERO:
                self.dipped.setdefault((account, asset), transaction)
        if kind is _DEPOSIT and received and received.asset not in FIAT:
            if identifier not in self._direct:
                self._wallets[received.asset].deposit(transaction, received.quantity)
        elif kind is _WITHDRAWAL and sent and sent.asset not in FIAT:
            if astray := sent.quantity - self._direct.get(identifier, ZERO):
                left = sum((held.get(sent.asset, ZERO) for held in self._balances.values()), ZERO)
                self._wallets[sent.asset].withdraw(transaction, astray, left)
        elif kind is _INTERNAL and sent:
            self._moved_inside.add((account, sent.asset))

    def check(self, before: float) -> None:
        """Balances are judged between instants, because rows of one instant come in any order."""
        for (account, asset), cause in self.dipped.items():
            missing, known = -self._balances[account][asset], self._negative.get((account, asset))
            if missing > (known.shortfall if known else ZERO):
                at, identifier = (known.at, known.transaction_id) if known else (cause.at, cause.id)
                self._negative[account, asset] = Imbalance(account, asset, at, missing, identifier)
        self.dipped.clear()
        while self.due and self.due[0].at < before:
            statement = self.due.popleft()
            account, asset = statement.account, statement.balance.asset
            ours = self._balances[account].get(asset, ZERO)
            if _differs(ours, statement.balance, (account, asset) in self._moved_inside):
                self._disagreements.append((statement, ours))

    def result(self) -> Custody:
        wallets = self._wallets
        differences = [
            Imbalance(account, asset, at, stated - ours, None)
            for (at, account, (stated, asset), _), ours in self._disagreements
        ]
        imbalances = [*differences, *self._negative.values()]
        return Custody(
            balances={account: dict(held) for account, held in self._balances.items()},
            own_wallet={asset: w.balance for asset, w in wallets.items() if w.balance},
            untracked={i: q for w in wallets.values() for i, q in w.untracked.items()},
            disagreements=self._disagreements,
            imbalances=imbalances,
            transfers=self._transfers,
            issues=list(self._issues(imbalances)),
        )

    def _issues(self, imbalances: Sequence[Imbalance]) -> Iterator[Issue]:
        causes = {(each.account, each.asset): each.transaction_id for each in imbalances}
        for (_, asset), identifier in causes.items():
            yield Issue(Flag.CUSTODY_IMBALANCE, asset, identifier)
        for asset, wallet in self._wallets.items():
            if wallet.balance > ROUNDING:
                yield Issue(Flag.CUSTODY_RESIDUAL, asset, wallet.last_withdrawal)


def rounding_of(asset: str) -> Decimal:
    return CENT if asset in FIAT else ROUNDING


def _differs(ours: Decimal, stated: Amount, moved_inside: bool) -> bool:
    rounding = rounding_of(stated.asset)
    excess = ours - stated.quantity
    # What was moved to a futures or staking wallet is still there, though the file may not show it.
    return excess < -rounding or (excess > rounding and not moved_inside)
