"""The prices that we know: those that the user's own rows imply, and those stored in the ledger."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import cached_property
from zoneinfo import ZoneInfo

from criptofolio_desktop.portfolio.assets import FIAT, PEGS
from criptofolio_desktop.portfolio.prices.ecb import EcbRates
from criptofolio_desktop.portfolio.values import (
    DAY,
    TAX_ZONE,
    Amount,
    Kind,
    Price,
    PriceSource,
    Transaction,
    moment_of,
)
from criptofolio_desktop.portfolio.views.prices import Unvalued


class PriceBook:
    def __init__(
        self, transactions: Sequence[Transaction], stored: Sequence[Price], rates: EcbRates
    ) -> None:
        self._transactions = transactions
        self._stored = stored
        self._rates = rates
        self._zone = ZoneInfo(TAX_ZONE)

    def convert(self, money: Amount, currency: str, at: int) -> Decimal | None:
        day = moment_of(at).astimezone(self._zone).date()
        return self._rates.convert(money.quantity, money.asset, currency, day)

    def estimate(self, coins: Amount, at: int) -> Amount | None:
        """Their worth at the last price of that same UTC day, or else at a stablecoin's peg."""
        if priced := self._by_day.get((coins.asset, at // DAY)):
            quantity, worth = priced
            return Amount(worth.quantity * coins.quantity / quantity, worth.asset)
        return Amount(coins.quantity, PEGS[coins.asset]) if coins.asset in PEGS else None

    def latest(self, symbols: Iterable[str], currency: str) -> dict[str, Price | Unvalued]:
        """Each coin's newest price, converted at the rate of the price's own day."""
        wanted = set(symbols)
        found: dict[str, Price | Unvalued] = dict.fromkeys(sorted(wanted), Unvalued.NO_PRICE)
        prices = [*self._last_implied(wanted), *self._stored]

        def preference(price: Price) -> tuple[date, bool]:
            return price.day, price.currency == currency

        for symbol, price in {p.symbol: p for p in sorted(prices, key=preference)}.items():
            converted = self._rates.convert(price.price, price.currency, currency, price.day)
            found[symbol] = (
                Unvalued.NO_RATE
                if converted is None
                else replace(price, price=converted, currency=currency)
            )
        return found

    def _last_implied(self, symbols: set[str]) -> Iterator[Price]:
        wanted = set(symbols)
        for transaction in reversed(self._transactions):
            for coins, worth, source in _implied(transaction):
                if coins.asset in wanted:
                    wanted.remove(coins.asset)
                    day = moment_of(transaction.at).date()
                    yield Price(
                        coins.asset, worth.quantity / coins.quantity, worth.asset, day, source
                    )
            if not wanted:
                return

    @cached_property
    def _by_day(self) -> dict[tuple[str, int], tuple[Decimal, Amount]]:
        return {
            (coins.asset, transaction.at // DAY): (coins.quantity, worth)
            for transaction in self._transactions
            for coins, worth, _ in _implied(transaction)
        }


def _implied(transaction: Transaction) -> Iterator[tuple[Amount, Amount, PriceSource]]:
    """Each quantity of coins that the transaction puts a fiat value on."""
    # A typed cost says nothing about the market, and a doubtful row is no evidence.
    if transaction.kind is Kind.HOLDING or transaction.flag:
        return
    sides = [side for side in (transaction.sent, transaction.received) if side]
    traded = sides if transaction.kind is Kind.TRADE else []
    worth = next((a for a in (*traded, transaction.value) if a and a.asset in FIAT), None)
    pegged = None if worth else next((side for side in traded if side.asset in PEGS), None)
    if pegged:
        worth = Amount(pegged.quantity, PEGS[pegged.asset])
    if worth and worth.quantity:
        for side in sides:
            if side.asset not in FIAT:
                yield side, worth, PriceSource.PEG if side is pegged else PriceSource.OWN_ROWS
