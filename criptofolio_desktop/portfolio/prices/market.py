"""What is stored about prices and exchange rates, as of one edition."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import Protocol

from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.prices.ecb import LONGEST_STRETCH_DAYS, EcbRates, shipped_rates
from criptofolio_desktop.portfolio.prices.series import Run, Step, day_of, number_of
from criptofolio_desktop.portfolio.values import DAY, Price, PriceSource
from criptofolio_desktop.portfolio.views.prices import Unvalued

CARRY_DAYS = 3  # how long a close stands in for the days after it
_USERS_OWN = (PriceSource.TYPED, PriceSource.IMPORTED)


class Stored(Protocol):
    def runs(self, symbol: str, step: Step, edition: int) -> Iterable[Run]: ...

    def own_prices(self, symbol: str) -> list[Price]: ...


class MarketData:
    def __init__(self, stored: Stored, edition: int) -> None:
        self._stored = stored
        self.edition = edition

    def series(self, symbol: str, step: Step) -> dict[int, Run]:
        """The run that holds each period."""
        series: dict[int, Run] = {}
        for run in self._stored.runs(symbol, step, self.edition):
            series |= dict.fromkeys(run.prices, run)
        return series

    def own(self, symbol: str) -> dict[int, Price]:
        """What the user typed or imported, by the day's number."""
        return {number_of(price.day): price for price in self._stored.own_prices(symbol)}

    def rates(self) -> EcbRates:
        return self._rates

    def in_currency(self, price: Price, currency: str) -> Price | None:
        """At the rate of the price's own day or, marked approximate, the last one that we have."""
        if price.currency == currency:
            return price
        rate = self._rates.rate(price.currency, currency, price.day, LONGEST_STRETCH_DAYS)
        return rate and replace(
            price,
            price=rate.apply(price.price),
            currency=currency,
            rate=(price.rate or 1) * rate.divisor / rate.multiplier,
            approximate=price.approximate or rate.provisional,
        )

    def newest(
        self, symbols: Iterable[str], prices: Iterable[Price], currency: str, today: date
    ) -> dict[str, Price | Unvalued]:
        found: dict[str, Price | Unvalued] = dict.fromkeys(symbols, Unvalued.NO_PRICE)
        wanted = (price for price in prices if price.symbol in found)
        for symbol, price in {p.symbol: p for p in sorted(wanted, key=_precedence)}.items():
            if (today - price.day).days > CARRY_DAYS:
                price = replace(price, stale=True)
            found[symbol] = self.in_currency(price, currency) or Unvalued.NO_RATE
        return found

    @cached_property
    def _rates(self) -> EcbRates:
        return EcbRates(self._per_euro)

    def _per_euro(self, currency: str) -> Mapping[date, str]:
        """A rate is kept as the price of the euro, in a run named after the other currency."""
        if currency not in FIAT:
            return {}
        fetched = self.series(currency, Step.DAILY)
        return (
            {day_of(day): run.prices[day] for day, run in fetched.items()}
            | shipped_rates(currency)
            | {price.day: str(1 / price.price) for price in self.own(currency).values()}
        )


def _precedence(price: Price) -> tuple[date, bool, bool, int]:
    """The later day wins. Within a day: the user's word, then a market, then the user's rows."""
    implied = price.source in (PriceSource.OWN_ROWS, PriceSource.PEG)
    at = (number_of(price.day) + 1) * DAY if price.at is None else price.at
    return price.day, price.source in _USERS_OWN, not implied, at
