"""Every historical price that the calculations may ask for. Live prices are no part of it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import cache
from zoneinfo import ZoneInfo

from criptofolio_desktop.portfolio.assets import PEGS
from criptofolio_desktop.portfolio.prices.ecb import LONGEST_STRETCH_DAYS, Rate
from criptofolio_desktop.portfolio.prices.market import CARRY_DAYS, MarketData
from criptofolio_desktop.portfolio.prices.own_rows import OwnRows
from criptofolio_desktop.portfolio.prices.series import Run, Step, day_of, number_of
from criptofolio_desktop.portfolio.values import (
    TAX_ZONE,
    Amount,
    Price,
    PriceSource,
    Transaction,
    moment_of,
)
from criptofolio_desktop.portfolio.views.prices import Closes, Unvalued

_HOURS_A_DAY = Step.DAILY // Step.HOURLY


class PriceBook:
    def __init__(
        self, transactions: Sequence[Transaction], stored: Sequence[Price], market: MarketData
    ) -> None:
        """`stored` are the prices that came with typed holdings."""
        self.market = market
        self.own_rows = OwnRows(transactions)
        # Each coin and hour that a transaction needed a price for, with what it was given.
        self.asked: dict[tuple[str, int], Price | None] = {}
        self._stored = stored
        self._zone = ZoneInfo(TAX_ZONE)
        self._series = cache(market.series)
        self._typed: dict[str, dict[int, Price]] = {}
        self._rates: dict[tuple[str, str, int], Rate | None] = {}

    def rate(self, source: str, target: str, at: int) -> Rate | None:
        """The ECB's, for the day that the instant falls on in Spain."""
        key = source, target, at // Step.HOURLY
        if key not in self._rates:
            self._rates[key] = self.market.rates().rate(source, target, self._day_in_spain(at))
        return self._rates[key]

    def convert(self, money: Amount, currency: str, at: int) -> Decimal | None:
        if money.asset == currency:
            return money.quantity
        rate = self.rate(money.asset, currency, at)
        return None if rate is None else rate.apply(money.quantity)

    def estimate(self, coins: Amount, at: int) -> Amount | None:
        """Their worth at `price_at`, in that price's own currency."""
        if (price := self.price_at(coins.asset, at)) is None:
            return None
        if price.source is PriceSource.OWN_ROWS:
            return self.own_rows.by_day[coins.asset, at // Step.DAILY].worth_of(coins.quantity)
        return Amount(coins.quantity * price.price, price.currency)

    def price_at(self, symbol: str, at: int) -> Price | None:
        """The price for a transaction that states no value, in the currency it was quoted in."""
        key = symbol, at // Step.HOURLY
        if key not in self.asked:
            self.asked[key] = self._of_hour(*key)
        return self.asked[key]

    def close_on(self, symbol: str, day: date, currency: str) -> Price | Unvalued:
        """That day's close; else the best stand-in, marked approximate or stale."""
        number = number_of(day)
        price = self._close(symbol, number) or self._stand_in(symbol, number)
        if price is None:
            return Unvalued.NO_PRICE
        return self.market.in_currency(price, currency) or Unvalued.NO_RATE

    def closes(self, symbol: str, currency: str) -> Closes:
        """Every real close that is known, each converted at the rate of its own day."""
        fetched, typed = self._series(symbol, Step.DAILY), self._typed_for(symbol)
        rates = self.market.rates()
        by_day, approximate, sources = {}, set(), set()
        for number in sorted(fetched.keys() | typed.keys()):
            day = day_of(number)
            origin: Price | Run = typed.get(number) or fetched[number]
            close = origin.price if isinstance(origin, Price) else origin.amount(number)
            if origin.currency != currency:
                if not (rate := rates.rate(origin.currency, currency, day, LONGEST_STRETCH_DAYS)):
                    continue
                close = rate.apply(close)
                if rate.provisional:
                    approximate.add(day)
            if origin.approximate:
                approximate.add(day)
            by_day[day] = close
            sources.add(origin.source)
        return Closes(by_day, frozenset(approximate), frozenset(sources))

    def unpriced_hours(self) -> dict[str, set[int]]:
        """By coin, those for which a transaction has had to make do with less than their price."""
        hours: dict[str, set[int]] = {}
        for (symbol, hour), price in self.asked.items():
            if price is None or price.approximate or price.stale:
                hours.setdefault(symbol, set()).add(hour)
        return hours

    def own_latest(self) -> list[Price]:
        """The last prices that the ledger itself gives, for when no market has a later one."""
        return [*self.own_rows.latest(), *self._stored]

    def _of_hour(self, symbol: str, hour: int) -> Price | None:
        day = hour // _HOURS_A_DAY
        if own := self._typed_for(symbol):
            # Just after midnight, the day that the user sees and types is not yet the UTC day.
            seen = own.get(number_of(self._day_in_spain(hour * Step.HOURLY)))
            if typed := seen if seen and seen.source is PriceSource.TYPED else own.get(day):
                return typed
        if run := self._series(symbol, Step.HOURLY).get(hour):
            return run.price(hour)
        if close := self._close(symbol, day):
            return replace(close, approximate=True)
        return self._stand_in(symbol, day)

    def _close(self, symbol: str, day: int) -> Price | None:
        if typed := self._typed_for(symbol).get(day):
            return typed
        run = self._series(symbol, Step.DAILY).get(day)
        return run.price(day) if run else None

    def _stand_in(self, symbol: str, day: int) -> Price | None:
        implied = self.own_rows.by_day.get((symbol, day))
        if implied and implied.source is PriceSource.OWN_ROWS:
            return replace(implied.price(day), approximate=True)
        for earlier in range(day - 1, day - 1 - CARRY_DAYS, -1):
            if close := self._close(symbol, earlier):
                return replace(close, stale=True)
        if peg := PEGS.get(symbol):
            return Price(symbol, Decimal(1), peg, day_of(day), PriceSource.PEG, approximate=True)
        return None

    def _day_in_spain(self, at: int) -> date:
        return moment_of(at).astimezone(self._zone).date()

    def _typed_for(self, symbol: str) -> dict[int, Price]:
        if symbol not in self._typed:
            with_holdings = {
                number_of(price.day): price
                for price in self._stored
                if price.symbol == symbol and price.source is PriceSource.TYPED
            }
            self._typed[symbol] = with_holdings | self.market.own(symbol)
        return self._typed[symbol]
