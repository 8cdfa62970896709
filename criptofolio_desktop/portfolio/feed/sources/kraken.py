"""Kraken: markets in euros or dollars, and only their latest 720 candles."""

from collections.abc import Mapping
from functools import partial
from typing import Any, ClassVar

from criptofolio_desktop.portfolio.feed.faults import Down, Limited, NotListed
from criptofolio_desktop.portfolio.feed.line import Answer
from criptofolio_desktop.portfolio.feed.sources.base import (
    Exchange,
    from_candles,
    price_of,
    rows_of,
)
from criptofolio_desktop.portfolio.prices.series import Run, Step
from criptofolio_desktop.portfolio.values import MINUTE, SECOND, Price

_OWN_SPELLINGS = {"BTC": "XBT", "DOGE": "XDG"}
_TOO_MANY_REQUESTS = ("EGeneral:Too many requests", "EAPI:Rate limit", "EService:Throttled")
_TRADE_COUNT = 7


class Kraken(Exchange):
    page_size: ClassVar[Mapping[Step, int]] = dict.fromkeys(Step, 720)
    has_only_latest = True

    async def history(self, name: str, step: Step, page: range) -> list[Run]:
        if (quote := (await self.market()).get(name)) is None:
            raise NotListed
        query = {
            "pair": _OWN_SPELLINGS.get(name, name) + quote.currency,
            "interval": step // MINUTE,
        }
        prices = await self.line.get("/OHLC", query, partial(_candles, step))
        return [Run(name, step, self.line.source, quote.market, quote.currency, prices)]

    async def _whole_market(self) -> Mapping[str, Price]:
        prices = await self.line.get("/Ticker", {"assetVersion": 1}, _ticker)
        return {
            (name := market.partition("/")[0]): self._quote(name, market, price, currency)
            for currency in ("USD", "EUR")  # the later one wins
            for market, price in prices.items()
            if price and market.endswith(f"/{currency}")
        }


def _result(answer: Answer) -> Any:
    """Errors come with status 200. An entry that starts with W is only a warning."""
    document = answer.json()
    for error in document["error"]:
        if error.startswith(_TOO_MANY_REQUESTS):
            raise Limited
        if error.startswith("EQuery:Unknown asset pair"):
            raise NotListed
        if not error.startswith("W"):
            raise Down
    return document["result"]


def _ticker(answer: Answer) -> dict[str, str | None]:
    """A pair with no trade in 24 hours has a price of 0."""
    prices = {market: price_of(row["c"][0]) for market, row in _result(answer).items()}
    if not prices:
        raise Down
    return prices


def _candles(step: Step, answer: Answer) -> dict[int, str]:
    (rows,) = (rows for key, rows in _result(answer).items() if key != "last")
    return from_candles((row for row in rows_of(rows) if int(row[_TRADE_COUNT])), step, SECOND)
