"""What an event was worth, from the best evidence that there is."""

from decimal import Decimal
from typing import Protocol

from criptofolio_desktop.portfolio.accounting.records import Books, Issue, Worth
from criptofolio_desktop.portfolio.assets import FIAT, PEGS
from criptofolio_desktop.portfolio.values import Amount, Flag, Kind, Transaction


class ExchangeRate(Protocol):
    @property
    def provisional(self) -> bool: ...

    def apply(self, amount: Decimal) -> Decimal: ...


class Market(Protocol):
    def rate(self, source: str, target: str, at: int) -> ExchangeRate | None: ...

    def estimate(self, coins: Amount, at: int) -> Amount | None: ...


def share(worth: Worth, part: Decimal, whole: Decimal) -> Worth:
    return worth * part / whole if isinstance(worth, Decimal) else worth


class Valuer:
    """Flags, in the books, whatever it has to estimate or cannot value."""

    def __init__(self, market: Market, currency: str, books: Books) -> None:
        self._market = market
        self._currency = currency
        self._books = books

    def of_row(self, transaction: Transaction, *sides: Amount) -> Worth:
        """The user's figure, a fiat side, the export's, a stablecoin side, or the greater side."""
        stated = transaction.value
        # On a deposit, the user's figure is what the coins once cost.
        is_own = transaction.own_value and transaction.kind is not Kind.DEPOSIT
        for evidence in (stated, *sides) if is_own else (*sides, stated):
            if evidence and evidence.asset in FIAT:
                return self.of_amount(evidence, transaction)
        # What a sweep of several coins brought in was shared equally, so it values none of them.
        swept = transaction.sent if transaction.flag is Flag.ESTIMATED_PRICE else None
        if swept and swept in sides and self._market.estimate(swept, transaction.at):
            return self.of_amount(swept, transaction)
        stable = [a for a in (stated, *sides) if a and a.asset in PEGS]
        estimates = [
            self.of_amount(side, transaction)
            for side in stable[:1] or sides
            if self._market.estimate(side, transaction.at)
        ]
        if known := [worth for worth in estimates if not isinstance(worth, Issue)]:
            return max(known)
        if estimates:
            return estimates[0]
        flag = Flag.CURRENCY_MISMATCH if stated else Flag.MISSING_PRICE
        return self._books.flag(flag, sides[0].asset, transaction)

    def of_amount(self, amount: Amount, transaction: Transaction) -> Worth:
        if amount.asset == self._currency:
            return amount.quantity
        if amount.asset not in FIAT:
            return self._estimated(amount, transaction)
        rate = self._market.rate(amount.asset, self._currency, transaction.at)
        if rate is None:
            return self._books.flag(Flag.MISSING_FX_RATE, amount.asset, transaction)
        if rate.provisional:
            self._books.flag(Flag.ESTIMATED_PRICE, amount.asset, transaction)
        self._books.conversions.append(transaction.at)
        return rate.apply(amount.quantity)

    def _estimated(self, coins: Amount, transaction: Transaction) -> Worth:
        money = self._market.estimate(coins, transaction.at)
        if money is None:
            return self._books.flag(Flag.MISSING_PRICE, coins.asset, transaction)
        self._books.flag(Flag.ESTIMATED_PRICE, coins.asset, transaction)
        return self.of_amount(money, transaction)
