"""Bitvavo: markets in euros."""

from collections.abc import Mapping
from functools import partial

from criptofolio_desktop.portfolio.feed.faults import NotListed
from criptofolio_desktop.portfolio.feed.line import Answer
from criptofolio_desktop.portfolio.feed.sources.base import (
    MILLISECOND,
    Exchange,
    from_candles,
    price_of,
    rows_of,
)
from criptofolio_desktop.portfolio.prices.series import Run, Step
from criptofolio_desktop.portfolio.values import HOUR, Price

_INTERVALS = {Step.DAILY: "1d", Step.HOURLY: "1h"}
_UNKNOWN_OR_DELISTED_OR_HALTED = (205, 219, 431)


class Bitvavo(Exchange):
    _markets: tuple[int, Mapping[str, bool]] = 0, {}

    async def history(self, name: str, step: Step, page: range) -> list[Run]:
        if (market := f"{name}-EUR") not in await self._is_trading():
            raise NotListed
        # Whether the bounds are included is not documented, so the request overlaps its neighbours.
        start, end = (period * step // MILLISECOND for period in (page.start - 1, page.stop))
        query = {"interval": _INTERVALS[step], "start": start, "end": end, "limit": 1440}
        prices = await self.line.get(f"/{market}/candles", query, partial(_candles, step))
        return [Run(name, step, self.line.source, market, "EUR", prices)]

    async def _whole_market(self) -> Mapping[str, Price]:
        trading = await self._is_trading()
        # A halted market keeps showing its last price.
        return {
            (name := market.removesuffix("-EUR")): self._quote(name, market, price, "EUR")
            for market, price in (await self.line.get("/ticker/price", {}, _ticker)).items()
            if price and trading.get(market)
        }

    async def _is_trading(self) -> Mapping[str, bool]:
        if self.line.now() - self._markets[0] >= HOUR:
            self._markets = self.line.now(), await self.line.get("/markets", {}, _markets)
        return self._markets[1]


def _markets(answer: Answer) -> dict[str, bool]:
    rows = rows_of(answer.json(), at_least=1)
    return {row["market"]: row["status"] == "trading" for row in rows if row["quote"] == "EUR"}


def _ticker(answer: Answer) -> dict[str, str | None]:
    found = answer.json()
    rows = [found] if isinstance(found, dict) else rows_of(found)
    return {row["market"]: price_of(row.get("price")) for row in rows}


def _candles(step: Step, answer: Answer) -> dict[int, str]:
    if answer.is_refusal and answer.error()["errorCode"] in _UNKNOWN_OR_DELISTED_OR_HALTED:
        raise NotListed
    return from_candles(rows_of(answer.json()), step, MILLISECOND)
