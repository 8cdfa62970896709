"""Replays the whole ledger into lots, disposals and income. `docs/taxes.md` states the rules."""

import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import cache
from typing import ClassVar

from criptofolio_desktop.portfolio.accounting.bookkeeper import Bookkeeper, Fees
from criptofolio_desktop.portfolio.accounting.order import in_workable_order
from criptofolio_desktop.portfolio.accounting.records import (
    Books,
    Disposal,
    Entry,
    Issue,
    Settlement,
    Worth,
    known,
    negated,
)
from criptofolio_desktop.portfolio.accounting.valuation import Market, Valuer, share
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.values import ZERO, Amount, Flag, Kind, Transaction
from criptofolio_desktop.portfolio.views.tax import Key

_TRADE = Kind.TRADE  # an enum's members are slow to look up
_NFT = re.compile(r"NFT[\d\W_].*|.+#\s*\d+")  # NFT7, NFT:APE or PUNK #42; NFT alone is a coin


def replay(
    transactions: Sequence[Transaction],
    untracked: Mapping[int, Decimal],
    market: Market,
    currency: str,
    *,
    itemised: bool = False,
) -> Books:
    """If `itemised`, each disposal lists the lots that it took."""
    keeper = Bookkeeper(itemised=itemised)
    book = _Rules(keeper, untracked, market, currency).book
    for transaction in in_workable_order(transactions, keeper.held):
        book(transaction)
    return keeper.closed()


@cache
def is_nft(asset: str) -> bool:
    return bool(_NFT.fullmatch(asset))


class _Rules:
    def __init__(
        self, keeper: Bookkeeper, untracked: Mapping[int, Decimal], market: Market, currency: str
    ) -> None:
        self._keeper = keeper
        self._books = keeper.books
        self._currency = currency
        self._valuer = Valuer(market, currency, keeper.books)
        self._untracked = untracked

    def book(self, tx: Transaction) -> None:
        _, kind, sent, received, fees, _, flag, _, _, own_value, _ = tx
        if flag:
            self._note(tx, flag)
        if sent and received:
            if kind is _TRADE:
                # Most rows are purchases in one currency, in which there is nothing to value.
                cost, currency = sent
                for fee, paid_in in fees:
                    cost, currency = cost + fee, currency if paid_in == currency else ""
                if currency == self._currency and received.asset not in FIAT and not own_value:
                    self._keeper.open(tx, received, cost)
                    self._books.invested += cost
                else:
                    self._trade(tx, sent, received)
            elif kind is Kind.INTERNAL and sent == received:
                self._transfer(tx, sent)
            else:
                self._unknown(tx)
        elif received and kind in self._RECEIVING:
            self._RECEIVING[kind](self, tx, received)
        elif sent and kind in self._SENDING:
            self._SENDING[kind](self, tx, sent)
        elif sent or received or kind is Kind.UNKNOWN:
            self._unknown(tx)
        elif fees:
            self._fees_alone(tx, fees[0])

    def _note(self, tx: Transaction, flag: Flag) -> None:
        if flag is Flag.UNKNOWN_TX_TYPE:
            self._keeper.doubt(tx)
        elif tx.own_value and flag is Flag.ESTIMATED_PRICE:
            return
        elif amounts := [amount for amount in (tx.received, tx.sent, *tx.fees) if amount]:
            self._books.flag(flag, amounts[0].asset, tx)

    def _trade(self, tx: Transaction, sent: Amount, received: Amount) -> None:
        keeper, fees = self._keeper, tx.fees
        buying, selling = sent.asset in FIAT, received.asset in FIAT
        if buying and selling:
            self._transfer(tx, sent)
            return
        if sent.asset == received.asset and received.quantity <= sent.quantity:
            # A bridge, or a mere change of ticker. What did not arrive is its fee.
            lost = Amount(sent.quantity - received.quantity, sent.asset)
            self._transfer(tx._replace(fees=(*fees, lost)) if lost.quantity else tx, sent)
            return
        worth = self._valuer.of_row(tx, sent, received)
        kept, cash_fee = received, ZERO
        if fees and not selling:
            kept, fees = _net_of_fees(received, fees)
        valued = self._valued(tx, fees, worth, sent, received) if fees else ()
        cost_of_fees: Worth = ZERO
        for amount, each in valued:
            cost_of_fees = _plus(cost_of_fees, each)
            if amount.asset in FIAT:
                cash_fee += known(each)
        if buying:
            keeper.open(tx, kept, _plus(worth, cost_of_fees))
            self._books.invested += known(worth) + cash_fee
        elif selling:
            keeper.dispose(tx, Kind.TRADE, sent, _key(sent, Key.FIAT), worth, cost_of_fees)
            self._books.withdrawn += known(worth) - cash_fee
        else:
            key = _key(sent, Key.VIRTUAL_ASSET if is_nft(received.asset) else Key.COINS)
            keeper.dispose(tx, Kind.TRADE, sent, key, worth, cost_of_fees)
            keeper.open(tx, kept, worth)
            self._books.invested += cash_fee
        if valued:
            keeper.pay(tx, valued)

    def _payment(self, tx: Transaction, paid: Amount) -> None:
        if paid.asset in FIAT:
            self._transfer(tx, paid)
            return
        worth = self._valuer.of_row(tx, paid)
        fees = self._valued(tx, tx.fees, worth, paid)
        self._keeper.dispose(tx, tx.kind, paid, _key(paid, Key.GOODS), worth, _total(fees))
        self._keeper.pay(tx, fees)

    def _deposit(self, tx: Transaction, coins: Amount) -> None:
        if excess := self._untracked.get(tx.id):
            self._bring_in(tx, coins, excess, tx.value if tx.own_value else None)
        # The user's figure for a deposit is what it once cost, and no price for its fee.
        self._transfer(tx._replace(value=None, own_value=False) if tx.own_value else tx, coins)

    def _holding(self, tx: Transaction, coins: Amount) -> None:
        if coins.asset not in FIAT:
            self._bring_in(tx, coins, coins.quantity, tx.value)
        self._transfer(tx._replace(value=None, own_value=False), coins)

    def _bring_in(self, tx: Transaction, coins: Amount, new: Decimal, cost: Amount | None) -> None:
        """Coins acquired outside the ledger. `cost` is of all `coins`, though not all are `new`."""
        if cost is None:
            self._keeper.open_untracked(tx, Amount(new, coins.asset))
            return
        worth = self._valuer.of_amount(cost, tx)
        if new != coins.quantity:
            worth = share(worth, new, coins.quantity)
        self._keeper.open(tx, Amount(new, coins.asset), worth)
        self._books.invested += known(worth)

    def _transfer(self, tx: Transaction, moved: Amount) -> None:
        # A bank's fee for moving fiat has nothing to do with the coins.
        fees = [fee for fee in tx.fees if fee.asset not in FIAT or moved.asset not in FIAT]
        if not fees:
            return
        if tx.value and moved.quantity and any(fee.asset == moved.asset for fee in fees):
            self._keeper.spend(tx, self._valued(tx, fees, self._valuer.of_row(tx, moved), moved))
        else:
            self._keeper.spend(tx, self._valued(tx, fees))

    def _receipt(self, tx: Transaction, received: Amount) -> None:
        worth = gross = self._valuer.of_row(tx, received)
        kept, fees = _net_of_fees(received, tx.fees) if tx.fees else (received, ())
        if kept is not received:
            worth = share(gross, kept.quantity, received.quantity)
        entries = (
            self._books.gifts_received if tx.kind is Kind.GIFT_RECEIVED else self._books.income
        )
        entries.append(Entry(tx, tx.kind, kept, worth))
        self._keeper.open(tx, kept, worth)
        if fees:
            self._keeper.spend(tx, self._valued(tx, fees, gross, received))

    def _cost(self, tx: Transaction, paid: Amount) -> None:
        worth = self._valuer.of_row(tx, paid)
        fees = self._valued(tx, tx.fees, worth, paid)
        self._keeper.spend(tx, [(paid, worth), *fees], tx.kind)
        if tx.kind is Kind.FUNDING:
            self._books.settlements.append(Settlement(tx, paid.asset, negated(worth), _total(fees)))

    def _fees_alone(self, tx: Transaction, first: Amount) -> None:
        if tx.kind is Kind.DERIVATIVE:
            self._settle(tx, first.asset, ZERO, self._valued(tx, tx.fees))
        elif tx.kind is Kind.FUNDING and first.quantity < ZERO:
            rest = tx._replace(received=Amount(-first.quantity, first.asset), fees=tx.fees[1:])
            self.book(rest)
        elif tx.kind in (Kind.FEE, Kind.INTEREST_PAID, Kind.FUNDING) and first.quantity > ZERO:
            self._cost(tx._replace(fees=tx.fees[1:]), first)
        else:
            self._keeper.spend(tx, self._valued(tx, tx.fees))

    def _gift(self, tx: Transaction, given: Amount) -> None:
        if given.asset not in FIAT:
            self._keeper.dispose(tx, tx.kind, given, Key.NONE, self._valuer.of_row(tx, given))
        self._transfer(tx, given)

    def _loss(self, tx: Transaction, lost: Amount) -> None:
        if lost.asset not in FIAT:
            self._keeper.write_off(tx, lost)
        self._transfer(tx, lost)

    def _borrow(self, tx: Transaction, loan: Amount) -> None:
        self._keeper.borrowed[loan.asset] += loan.quantity
        self._transfer(tx, loan)

    def _repay(self, tx: Transaction, loan: Amount) -> None:
        keeper, (quantity, asset) = self._keeper, loan
        if asset not in FIAT:
            returned = min(quantity, keeper.borrowed[asset])
            keeper.borrowed[asset] -= returned
            if returned < quantity:
                excess = Amount(quantity - returned, asset)
                keeper.dispose(tx, Kind.UNKNOWN, excess, Key.NONE, keeper.doubt(tx))
        self._transfer(tx, loan)

    def _derivative(self, tx: Transaction, settled: Amount) -> None:
        worth = self._valuer.of_row(tx, settled)
        if tx.received:
            self._keeper.open(tx, settled, worth)
        else:
            self._keeper.pay(tx, [(settled, worth)])
        result = worth if tx.received else negated(worth)
        self._settle(tx, settled.asset, result, self._valued(tx, tx.fees, worth, settled))

    def _settle(self, tx: Transaction, asset: str, result: Worth, fees: Fees) -> None:
        """A contract has no lots: its result, less its fees, is the whole gain or loss."""
        self._keeper.pay(tx, fees)
        self._books.settlements.append(Settlement(tx, asset, result, _total(fees)))
        unknown = tuple(fee for _, fee in fees if isinstance(fee, Issue))
        net = _plus(result, -sum((known(fee) for _, fee in fees), ZERO))
        self._books.disposals.append(contract_result(tx, asset, net, unknown))

    def _unknown(self, tx: Transaction) -> None:
        keeper = self._keeper
        unknown = keeper.doubt(tx)
        if tx.sent and tx.sent.asset not in FIAT:
            keeper.dispose(tx, Kind.UNKNOWN, tx.sent, Key.NONE, unknown)
        if tx.received:
            keeper.open(tx, tx.received, unknown)
        for moved in [amount for amount in (tx.received, tx.sent, *tx.fees) if amount][:1]:
            self._transfer(tx, moved)

    def _valued(
        self, tx: Transaction, fees: Sequence[Amount], worth: Worth = ZERO, *sides: Amount
    ) -> Fees:
        """A fee in a coin that the row itself moves takes the row's own price."""
        valued = []
        for fee in fees:
            own = fee.asset not in FIAT and next(
                (side.quantity for side in sides if side.asset == fee.asset), None
            )
            each = share(worth, fee.quantity, own) if own else self._valuer.of_amount(fee, tx)
            valued.append((fee, each))
        return valued

    _RECEIVING: ClassVar[Mapping[Kind, Callable[..., None]]] = {
        Kind.DEPOSIT: _deposit,
        Kind.INTERNAL: _transfer,
        Kind.HOLDING: _holding,
        Kind.REWARD: _receipt,
        Kind.AIRDROP: _receipt,
        Kind.EARNINGS: _receipt,
        Kind.GIFT_RECEIVED: _receipt,
        Kind.LOAN: _borrow,
        Kind.DERIVATIVE: _derivative,
        Kind.FUNDING: _derivative,
    }
    _SENDING: ClassVar[Mapping[Kind, Callable[..., None]]] = {
        Kind.WITHDRAWAL: _transfer,
        Kind.INTERNAL: _transfer,
        Kind.FEE: _cost,
        Kind.INTEREST_PAID: _cost,
        Kind.FUNDING: _cost,
        Kind.PAYMENT: _payment,
        Kind.GIFT: _gift,
        Kind.LOST: _loss,
        Kind.LOAN: _repay,
        Kind.DERIVATIVE: _derivative,
    }


def contract_result(
    tx: Transaction, asset: str, net: Worth, unknown_fees: tuple[Issue, ...] = ()
) -> Disposal:
    """As the form takes it: a gain is all proceeds, and a loss all cost."""
    loss = max(-known(net), ZERO)
    proceeds, no_units = ZERO if loss else net, Amount(ZERO, asset)
    return Disposal(tx, tx.kind, no_units, Key.NONE, proceeds, loss, unknown_fees, bool(loss))


def _key(given_up: Amount, key: Key) -> Key:
    return Key.NONE if is_nft(given_up.asset) else key


def _plus(first: Worth, second: Worth) -> Worth:
    if isinstance(first, Decimal):
        return first + second if isinstance(second, Decimal) else second
    return first


def _total(fees: Fees) -> Worth:
    total: Worth = ZERO
    for _, fee in fees:
        total = _plus(total, fee)
    return total


def _net_of_fees(received: Amount, fees: tuple[Amount, ...]) -> tuple[Amount, tuple[Amount, ...]]:
    """A fee in what was received was never received. Return what is left, and the other fees."""
    others: tuple[Amount, ...] = ()
    for fee in fees:
        if fee.asset == received.asset and fee.quantity < received.quantity:
            received = Amount(received.quantity - fee.quantity, fee.asset)
        else:
            others += (fee,)
    return received, others
