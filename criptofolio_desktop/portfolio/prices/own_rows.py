"""The prices that the user's own transactions imply."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from criptofolio_desktop.portfolio.assets import FIAT, PEGS
from criptofolio_desktop.portfolio.prices.series import day_of
from criptofolio_desktop.portfolio.values import DAY, Amount, Kind, Price, PriceSource, Transaction


class Implied(NamedTuple):
    coins: Amount
    worth: Amount
    source: PriceSource

    def price(self, day: int) -> Price:
        (quantity, symbol), (money, currency) = self.coins, self.worth
        return Price(symbol, money / quantity, currency, day_of(day), self.source)

    def worth_of(self, quantity: Decimal) -> Amount:
        """Dividing last keeps the result exact wherever it can be."""
        return Amount(self.worth.quantity * quantity / self.coins.quantity, self.worth.asset)


class OwnRows:
    def __init__(self, transactions: Sequence[Transaction]) -> None:
        self._transactions = transactions

    def latest(self) -> Iterator[Price]:
        found = set(FIAT)
        for transaction in reversed(self._transactions):
            sent, received = transaction.sent, transaction.received
            if (sent and sent.asset not in found) or (received and received.asset not in found):
                for implied in _implied(transaction):
                    if implied.coins.asset not in found:
                        found.add(implied.coins.asset)
                        yield implied.price(transaction.at // DAY)

    @cached_property
    def by_day(self) -> dict[tuple[str, int], Implied]:
        """The last of each UTC day, by coin and the day's number."""
        return {
            (implied.coins.asset, transaction.at // DAY): implied
            for transaction in self._transactions
            for implied in _implied(transaction)
        }


def _implied(transaction: Transaction) -> Iterator[Implied]:
    """Each quantity of coins that the transaction puts a fiat value on."""
    # A typed cost says nothing about the market, and a doubtful row is no evidence.
    if transaction.kind is Kind.HOLDING or transaction.flag:
        return
    sides = [side for side in (transaction.sent, transaction.received) if side]
    traded = sides if transaction.kind is Kind.TRADE else []
    stated = None if transaction.own_value else transaction.value
    worth = next((a for a in (*traded, stated) if a and a.asset in FIAT), None)
    pegged = None if worth else next((side for side in traded if side.asset in PEGS), None)
    if pegged:
        worth = Amount(pegged.quantity, PEGS[pegged.asset])
    if worth and worth.quantity > 0:
        for side in sides:
            if side.quantity and side.asset not in FIAT:
                yield Implied(
                    side, worth, PriceSource.PEG if side is pegged else PriceSource.OWN_ROWS
                )
