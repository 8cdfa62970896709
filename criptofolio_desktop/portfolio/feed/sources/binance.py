"""Binance: a coin's euro market if it has one, and else its market in USDT, which is not USD."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from functools import partial

from criptofolio_desktop.portfolio.feed.faults import NotListed
from criptofolio_desktop.portfolio.feed.line import Answer, Line
from criptofolio_desktop.portfolio.feed.sources.base import (
    MILLISECOND,
    Exchange,
    from_candles,
    price_of,
    rows_of,
)
from criptofolio_desktop.portfolio.prices.series import Run, Step
from criptofolio_desktop.portfolio.values import EXACT, Price

_INTERVALS = {Step.DAILY: "1d", Step.HOURLY: "1h"}
_INVALID_SYMBOL = -1121
_TETHER, _EURO_IN_TETHER = "USDT", "EURUSDT"


class Binance(Exchange):
    def __init__(self, line: Line) -> None:
        super().__init__(line)
        self._euro_pages: dict[tuple[Step, range], dict[int, str]] = {}

    async def history(self, name: str, step: Step, page: range) -> list[Run]:
        run = partial(Run, name, step, self.line.source)
        if name == _TETHER:
            rates = await self._euro(step, page)
            return [run(_EURO_IN_TETHER, "EUR", dict.fromkeys(rates, "1"), rates)]
        runs = []
        if (quote := (await self.market()).get(name)) and quote.market == f"{name}EUR":
            runs.append(run(quote.market, "EUR", await self._klines(quote.market, step, page)))
            if runs[0].prices.keys() >= set(self.finished(step, page)):
                return runs
        try:
            prices = await self._klines(market := name + _TETHER, step, page)
        except NotListed:
            if runs:
                return runs
            raise
        rates = await self._euro(step, page) if prices else {}
        converted = {period: price for period, price in prices.items() if period in rates}
        return [
            *runs,
            run(market, "EUR", converted, rates),
            run(market, "USD", prices, approximate=True),
        ]

    async def _whole_market(self) -> Mapping[str, Price]:
        prices = await self.line.get("/ticker/price", {"symbolStatus": "TRADING"}, _ticker)
        rate = prices.get(_EURO_IN_TETHER)
        quotes = {}
        for market, price in prices.items():
            if (name := market.removesuffix("EUR")) != market:
                quotes[name] = self._quote(name, market, price, "EUR")
            elif (name := market.removesuffix(_TETHER)) != market:
                quotes.setdefault(name, self._via_tether(name, market, price, rate))
        if rate:
            quotes[_TETHER] = self._via_tether(_TETHER, _EURO_IN_TETHER, "1", rate)
        return quotes

    def _via_tether(self, name: str, market: str, price: str, rate: str | None) -> Price:
        if rate is None:
            return replace(self._quote(name, market, price, "USD"), approximate=True)
        quote = self._quote(name, market, price, "EUR")
        return replace(quote, price=EXACT.divide(quote.price, Decimal(rate)), rate=Decimal(rate))

    async def _euro(self, step: Step, page: range) -> dict[int, str]:
        key = step, self.finished(step, page)
        if key not in self._euro_pages:
            rates = {}
            with suppress(NotListed):
                rates = await self._klines(_EURO_IN_TETHER, step, page)
            self._euro_pages[key] = rates
        return self._euro_pages[key]

    async def _klines(self, market: str, step: Step, page: range) -> dict[int, str]:
        query = {
            "symbol": market,
            "interval": _INTERVALS[step],
            "startTime": page.start * step // MILLISECOND,
            "endTime": page.stop * step // MILLISECOND - 1,
            "limit": 1000,
        }
        return await self.line.get("/klines", query, partial(_candles, step))


def _ticker(answer: Answer) -> dict[str, str]:
    rows = rows_of(answer.json(), at_least=1)
    return {str(row["symbol"]): price for row in rows if (price := price_of(row.get("price")))}


def _candles(step: Step, answer: Answer) -> dict[int, str]:
    if answer.is_refusal and answer.error()["code"] == _INVALID_SYMBOL:
        raise NotListed
    return from_candles(rows_of(answer.json()), step, MILLISECOND)
