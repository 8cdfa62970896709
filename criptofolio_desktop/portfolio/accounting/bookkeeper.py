"""Opens lots and disposes of them. `replay.py` says which event does what."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from criptofolio_desktop.portfolio.accounting.fifo import Queue
from criptofolio_desktop.portfolio.accounting.records import (
    NOISE,
    Books,
    Disposal,
    Entry,
    Issue,
    Lot,
    Piece,
    Worth,
    known,
    negated,
)
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.values import ZERO, Amount, Flag, Kind, Transaction
from criptofolio_desktop.portfolio.views.tax import Key

Fees = Sequence[tuple[Amount, Worth]]


class Bookkeeper:
    def __init__(self, *, itemised: bool) -> None:
        self.books = Books()
        self._itemised = itemised
        self._queues: defaultdict[str, Queue] = defaultdict(Queue)
        self.borrowed: defaultdict[str, Decimal] = defaultdict(Decimal)

    def held(self, asset: str) -> Decimal:
        return self._queues[asset].held()

    def closed(self) -> Books:
        self.books.lots.update((asset, q.lots) for asset, q in self._queues.items() if q.lots)
        return self.books

    def open(self, tx: Transaction, coins: Amount, cost: Worth) -> None:
        quantity, asset = coins
        if asset in FIAT or not quantity:
            return
        if isinstance(cost, Decimal) and cost < ZERO:
            cost = self.books.flag(Flag.NEGATIVE_COST_BASIS, asset, tx)
        self._queues[asset].lots.append(Lot(tx, quantity, cost, quantity, cost))

    def open_untracked(self, tx: Transaction, coins: Amount) -> None:
        issue = self.books.flag(Flag.UNTRACKED_INFLOW, coins.asset, tx)
        self.books.units[issue] = coins.quantity
        self.open(tx, coins, issue)

    def dispose(
        self, tx: Transaction, kind: Kind, coins: Amount, key: Key, worth: Worth, fee: Worth = ZERO
    ) -> None:
        quantity, asset = coins
        cost, pieces, lacking = self._queues[asset].take(quantity, self._itemised)
        unknown: tuple[Issue, ...] = ()
        if pieces or lacking or asset in self.books.doubts:
            unknown = self._unknown_costs(tx, coins, worth, pieces, lacking)
        if isinstance(fee, Issue):
            unknown += (fee,)
        elif fee and isinstance(worth, Decimal):
            # The form takes no negative proceeds, so a fee that exceeds them goes with the cost.
            worth, cost = (worth - fee, cost) if fee <= worth else (worth, cost + fee)
        is_loss = isinstance(worth, Decimal) and cost - worth > NOISE
        # `tuple.__new__` skips a named tuple's Python constructor, on a path taken by the million.
        fields = tx, kind, coins, key, worth, cost, unknown, is_loss, pieces
        self.books.disposals.append(tuple.__new__(Disposal, fields))

    def write_off(self, tx: Transaction, coins: Amount) -> None:
        cost, pieces, lacking = self._queues[coins.asset].take(coins.quantity, False)
        unknown = self._unknown_costs(tx, coins, ZERO, pieces, lacking)
        self.books.adjustments.append((tx.at, coins))
        parts: list[Worth] = [cost, *unknown[:1]]
        self.books.expenses += [Entry(tx, Kind.LOST, coins, part) for part in parts]

    def pay(self, tx: Transaction, fees: Fees) -> None:
        """Coins that pay a fee are disposed of, and those of a rebate are acquired."""
        for coins, worth in fees:
            if coins.asset in FIAT:
                continue
            if coins.quantity > ZERO:
                self.dispose(tx, Kind.FEE, coins, Key.GOODS, worth)
            else:
                self.open(tx, Amount(-coins.quantity, coins.asset), negated(worth))

    def spend(self, tx: Transaction, fees: Fees, kind: Kind = Kind.FEE) -> None:
        """Costs outside any trade, which are deducted nowhere."""
        self.books.expenses += [Entry(tx, kind, amount, worth) for amount, worth in fees]
        self.pay(tx, fees)

    def doubt(self, tx: Transaction) -> Issue:
        """Flag a row that we cannot classify, and with it the later cost of the coins it moves."""
        moved = [side.asset for side in (tx.received, tx.sent) if side]
        assets = moved or [fee.asset for fee in tx.fees]
        coins = [asset for asset in assets if asset not in FIAT]
        issue = self.books.flag(Flag.UNKNOWN_TX_TYPE, (*coins, *assets, "")[0], tx)
        for coin in coins:
            self.books.doubts.setdefault(coin, issue)
        return issue

    def _unknown_costs(
        self,
        tx: Transaction,
        coins: Amount,
        worth: Worth,
        pieces: Sequence[Piece],
        lacking: Decimal,
    ) -> tuple[Issue, ...]:
        books, (quantity, asset) = self.books, coins
        unknown = [(cost, units) for _, units, cost in pieces if isinstance(cost, Issue)]
        if lacking:
            books.adjustments.append((tx.at, Amount(-lacking, asset)))
            if borrowed := min(lacking, self.borrowed[asset]):
                self.borrowed[asset] -= borrowed
                # Selling borrowed coins is unsupported.
                issue = books.flag(Flag.UNKNOWN_TX_TYPE, asset, tx)
                books.doubts.setdefault(asset, issue)
            else:
                issue = books.flag(Flag.INSUFFICIENT_LOTS, asset, tx)
            books.units[issue] += lacking
            unknown.append((issue, lacking))
        for issue, units in unknown:
            books.sold_for[issue] += known(worth) * units / quantity
        doubt = [books.doubts[asset]] if asset in books.doubts else []
        return tuple([issue for issue, _ in unknown] + doubt)
