"""Replays the whole ledger into lots, disposals and income. `docs/taxes.md` states the rules."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from typing import ClassVar

from criptofolio_desktop.portfolio.accounting.fifo import Queues
from criptofolio_desktop.portfolio.accounting.order import in_workable_order
from criptofolio_desktop.portfolio.accounting.records import (
    Books,
    Disposal,
    Entry,
    Issue,
    Lot,
    Worth,
)
from criptofolio_desktop.portfolio.accounting.valuation import Market, Valuer, share
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.values import ZERO, Amount, Flag, Kind, Transaction

# What was received for the coins, in the letters of the tax form.
FOR_FIAT, FOR_COINS, FOR_SERVICES, OTHER_ASSETS = "F", "N", "B", ""

_Fees = Sequence[tuple[Amount, Worth]]


def replay(
    transactions: Sequence[Transaction],
    untracked: Mapping[int, Decimal],
    market: Market,
    currency: str,
) -> Books:
    keeper = _Bookkeeper(untracked, market, currency)
    for transaction in in_workable_order(transactions, keeper.queues.held):
        keeper.book(transaction)
    return keeper.books


class _Bookkeeper:
    def __init__(self, untracked: Mapping[int, Decimal], market: Market, currency: str) -> None:
        self.books = Books()
        self.queues = Queues()
        self._valuer = Valuer(market, currency, self.books)
        self._untracked = untracked
        self._borrowed: defaultdict[str, Decimal] = defaultdict(Decimal)
        # An asset's cost is in doubt from its first row that we could not classify.
        self._doubts: dict[str, Issue] = {}

    def book(self, tx: Transaction) -> None:
        side = tx.received or tx.sent
        if tx.flag:
            for amount in (side,) if side else tx.fees[:1]:
                self._doubt(tx.flag, amount.asset, tx)
        if tx.kind is Kind.TRADE and tx.sent and tx.received:
            self._trade(tx, tx.sent, tx.received)
        elif side:
            self._RULES[tx.kind](self, tx, side)
        elif tx.kind is Kind.DERIVATIVE and tx.fees:
            self._settle(tx, tx.fees[0].asset, ZERO)
        else:
            self._spend(tx, self._valued(tx, tx.fees))

    def _trade(self, tx: Transaction, sent: Amount, received: Amount) -> None:
        buying, selling = sent.asset in FIAT, received.asset in FIAT
        if buying and selling:
            self._spend(tx, self._valued(tx, [fee for fee in tx.fees if fee.asset not in FIAT]))
            return
        worth = self._valuer.of_row(tx, sent, received)
        kept, other_fees = (received, tx.fees) if selling else _net_of_fees(received, tx.fees)
        fees = self._valued(tx, other_fees, worth, sent, received) if other_fees else ()
        if buying:
            self._open(tx, kept, _plus(worth, fees))
        else:
            key = FOR_FIAT if selling else FOR_COINS
            self._dispose(tx, tx.kind, sent, key, worth, _plus(ZERO, fees))
            if not selling:
                self._open(tx, kept, worth)
        cash = worth if (buying or selling) and isinstance(worth, Decimal) else ZERO
        for amount, fee in fees:
            if amount.asset not in FIAT:
                self._hand_over(tx, amount, fee)
            elif isinstance(fee, Decimal):
                cash += -fee if selling else fee
        if selling:
            self.books.withdrawn += cash
        else:
            self.books.invested += cash

    def _deposit(self, tx: Transaction, coins: Amount) -> None:
        if excess := self._untracked.get(tx.id):
            unknown = self.books.flag(Flag.UNTRACKED_INFLOW, coins.asset, tx)
            self._open(tx, Amount(excess, coins.asset), unknown)
        self._transfer(tx, coins)

    def _transfer(self, tx: Transaction, moved: Amount) -> None:
        # A bank's fee for moving fiat has nothing to do with the coins.
        fees = [fee for fee in tx.fees if fee.asset not in FIAT or moved.asset not in FIAT]
        if tx.value and any(fee.asset == moved.asset for fee in fees):
            self._spend(tx, self._valued(tx, fees, self._valuer.of_row(tx, moved), moved))
        else:
            self._spend(tx, self._valued(tx, fees))

    def _holding(self, tx: Transaction, coins: Amount) -> None:
        if tx.value is None:
            cost: Worth = self.books.flag(Flag.UNTRACKED_INFLOW, coins.asset, tx)
        else:
            cost = self._valuer.of_amount(tx.value, tx)
        self._open(tx, coins, cost)
        self.books.invested += cost if isinstance(cost, Decimal) else ZERO

    def _receipt(self, tx: Transaction, received: Amount) -> None:
        worth = gross = self._valuer.of_row(tx, received)
        kept, fees = _net_of_fees(received, tx.fees)
        if kept is not received:
            worth = share(gross, kept.quantity, received.quantity)
        if tx.kind is not Kind.GIFT_RECEIVED:
            self.books.income.append(Entry(tx.at, tx.kind, kept, worth))
        self._open(tx, kept, worth)
        if fees:
            self._spend(tx, self._valued(tx, fees, gross, received))

    def _cost(self, tx: Transaction, paid: Amount) -> None:
        worth = self._valuer.of_row(tx, paid)
        self._spend(tx, [(paid, worth), *self._valued(tx, tx.fees, worth, paid)])

    def _gift(self, tx: Transaction, given: Amount) -> None:
        if given.asset not in FIAT:
            self._dispose(tx, tx.kind, given, OTHER_ASSETS, self._valuer.of_row(tx, given))
        self._transfer(tx, given)

    def _loss(self, tx: Transaction, lost: Amount) -> None:
        if lost.asset not in FIAT:
            cost, unknown = self._take(tx, lost)
            self.books.expenses.append(Entry(tx.at, tx.kind, lost, cost))
            self.books.expenses += [Entry(tx.at, tx.kind, lost, issue) for issue in unknown[:1]]
        self._transfer(tx, lost)

    def _loan(self, tx: Transaction, loan: Amount) -> None:
        if tx.received:
            self._borrowed[loan.asset] += loan.quantity
        elif loan.asset not in FIAT:
            returned = min(loan.quantity, self._borrowed[loan.asset])
            self._borrowed[loan.asset] -= returned
            if returned < loan.quantity:
                self._leave_unexplained(tx, Amount(loan.quantity - returned, loan.asset))
        self._transfer(tx, loan)

    def _derivative(self, tx: Transaction, settled: Amount) -> None:
        worth = self._valuer.of_row(tx, settled)
        if tx.received:
            self._open(tx, settled, worth)
        elif settled.asset not in FIAT:
            self._hand_over(tx, settled, worth)
        result = -worth if tx.sent and isinstance(worth, Decimal) else worth
        self._settle(tx, settled.asset, result, worth, settled)

    def _settle(
        self, tx: Transaction, asset: str, result: Worth, worth: Worth = ZERO, *sides: Amount
    ) -> None:
        """A contract has no lots: its result, less its fees, is the whole gain or loss."""
        for amount, fee in self._valued(tx, tx.fees, worth, *sides):
            if amount.asset not in FIAT:
                self._hand_over(tx, amount, fee)
            if isinstance(result, Decimal):
                result = result - fee if isinstance(fee, Decimal) else fee
        loss = -result if isinstance(result, Decimal) and result < ZERO else ZERO
        proceeds = ZERO if loss else result
        self.books.disposals.append(
            Disposal(tx, tx.kind, Amount(ZERO, asset), OTHER_ASSETS, proceeds, loss, ())
        )

    def _unknown(self, tx: Transaction, side: Amount) -> None:
        if tx.received:
            self._open(tx, side, self._doubt(Flag.UNKNOWN_TX_TYPE, side.asset, tx))
        elif side.asset not in FIAT:
            self._leave_unexplained(tx, side)
        self._transfer(tx, side)

    def _leave_unexplained(self, tx: Transaction, coins: Amount) -> None:
        unknown = self._doubt(Flag.UNKNOWN_TX_TYPE, coins.asset, tx)
        self._dispose(tx, Kind.UNKNOWN, coins, OTHER_ASSETS, unknown)

    def _valued(
        self, tx: Transaction, fees: Sequence[Amount], worth: Worth = ZERO, *sides: Amount
    ) -> _Fees:
        """A fee in a coin that the row itself moves takes the row's own price."""
        valued = []
        for fee in fees:
            own = fee.asset not in FIAT and next((s for s in sides if s.asset == fee.asset), None)
            valued.append(
                (fee, share(worth, fee.quantity, own.quantity))
                if own
                else (fee, self._valuer.of_amount(fee, tx))
            )
        return valued

    def _spend(self, tx: Transaction, fees: _Fees) -> None:
        """Costs outside any trade. They are deducted nowhere, but their coins are disposed of."""
        kind = Kind.INTEREST_PAID if tx.kind is Kind.INTEREST_PAID else Kind.FEE
        for amount, worth in fees:
            self.books.expenses.append(Entry(tx.at, kind, amount, worth))
            if amount.asset not in FIAT:
                self._hand_over(tx, amount, worth)

    def _hand_over(self, tx: Transaction, coins: Amount, worth: Worth) -> None:
        if coins.quantity > ZERO:
            self._dispose(tx, Kind.FEE, coins, FOR_SERVICES, worth)
        else:
            rebate = Amount(-coins.quantity, coins.asset)
            self._open(tx, rebate, -worth if isinstance(worth, Decimal) else worth)

    def _open(self, tx: Transaction, coins: Amount, cost: Worth) -> None:
        quantity, asset = coins
        if asset in FIAT:
            return
        if isinstance(cost, Decimal) and cost < ZERO:
            cost = self.books.flag(Flag.NEGATIVE_COST_BASIS, asset, tx)
        lot = Lot(tx, quantity, cost, quantity, cost)
        self.books.lots[asset].append(lot)
        self.queues.add(asset, lot)

    def _dispose(
        self,
        tx: Transaction,
        kind: Kind,
        coins: Amount,
        key: str,
        worth: Worth,
        fee: Worth = ZERO,
    ) -> None:
        cost, unknown = self._take(tx, coins)
        if isinstance(fee, Issue):
            unknown += (fee,)
        elif isinstance(worth, Decimal):
            # The form takes no negative proceeds, so a fee that exceeds them goes with the cost.
            worth, cost = (worth - fee, cost) if fee <= worth else (worth, cost + fee)
        self.books.disposals.append(Disposal(tx, kind, coins, key, worth, cost, unknown))

    def _take(self, tx: Transaction, coins: Amount) -> tuple[Decimal, tuple[Issue, ...]]:
        asset = coins.asset
        cost, unknown, lacking = self.queues.take(asset, coins.quantity)
        if lacking and (borrowed := min(lacking, self._borrowed[asset])):
            self._borrowed[asset] -= borrowed
            self._doubt(Flag.UNKNOWN_TX_TYPE, asset, tx)  # selling borrowed coins is unsupported
        elif lacking:
            unknown += (self.books.flag(Flag.INSUFFICIENT_LOTS, asset, tx),)
        if asset in self._doubts:
            unknown += (self._doubts[asset],)
        return cost, unknown

    def _doubt(self, flag: Flag, asset: str, tx: Transaction) -> Issue:
        issue = self.books.flag(flag, asset, tx)
        if flag is Flag.UNKNOWN_TX_TYPE:
            self._doubts.setdefault(asset, issue)
        return issue

    _RULES: ClassVar[Mapping[Kind, Callable[..., None]]] = {
        Kind.DEPOSIT: _deposit,
        Kind.WITHDRAWAL: _transfer,
        Kind.INTERNAL: _transfer,
        Kind.HOLDING: _holding,
        Kind.REWARD: _receipt,
        Kind.AIRDROP: _receipt,
        Kind.EARNINGS: _receipt,
        Kind.GIFT_RECEIVED: _receipt,
        Kind.FEE: _cost,
        Kind.INTEREST_PAID: _cost,
        Kind.GIFT: _gift,
        Kind.LOST: _loss,
        Kind.LOAN: _loan,
        Kind.DERIVATIVE: _derivative,
        Kind.FUNDING: _derivative,
        Kind.PAYMENT: _cost,
        Kind.UNKNOWN: _unknown,
    }


def _plus(worth: Worth, fees: _Fees) -> Worth:
    for _, fee in fees:
        if isinstance(worth, Decimal):
            worth = worth + fee if isinstance(fee, Decimal) else fee
    return worth


def _net_of_fees(received: Amount, fees: tuple[Amount, ...]) -> tuple[Amount, tuple[Amount, ...]]:
    """A fee in what was received was never received. Return what is left, and the other fees."""
    for index, fee in enumerate(fees):
        if fee.asset == received.asset and fee.quantity < received.quantity:
            kept = Amount(received.quantity - fee.quantity, fee.asset)
            return kept, fees[:index] + fees[index + 1 :]
    return received, fees
