"""CoinGecko: euro prices of the last year, by a coin's id."""

from collections.abc import Collection, Mapping
from functools import partial
from http import HTTPStatus
from typing import ClassVar

from criptofolio_desktop.portfolio.feed.faults import NotListed
from criptofolio_desktop.portfolio.feed.line import Answer
from criptofolio_desktop.portfolio.feed.sources.base import (
    MILLISECOND,
    Source,
    batches_of,
    from_instants,
    price_of,
    rows_of,
)
from criptofolio_desktop.portfolio.prices.series import Run, Step
from criptofolio_desktop.portfolio.values import DAY, SECOND, Price

_OUT_OF_RANGE = 10012


class CoinGecko(Source):
    # Its points are hourly up to 90 days, and daily beyond.
    page_size: ClassVar[Mapping[Step, int]] = {Step.DAILY: 365, Step.HOURLY: 89 * 24}
    has_only_latest = True

    async def quotes(self, names: Collection[str]) -> Mapping[str, Price]:
        quotes: dict[str, Price] = {}
        for batch in batches_of(names):
            query = {"ids": batch, "vs_currencies": "eur", "include_last_updated_at": "true"}
            quotes |= await self.line.get("/simple/price", query, self._current)
        return quotes

    async def history(self, name: str, step: Step, page: range) -> list[Run]:
        query = {"vs_currency": "eur", "days": len(page) * step // DAY}
        prices = await self.line.get(f"/coins/{name}/market_chart", query, partial(_chart, step))
        return [Run(name, step, self.line.source, name, "EUR", prices)]

    def _current(self, answer: Answer) -> dict[str, Price]:
        return {
            name: self._quote(
                name, name, price, "EUR", int(coin.get("last_updated_at") or 0) * SECOND
            )
            for name, coin in answer.json().items()
            if (price := price_of(coin.get("eur")))
        }


def _chart(step: Step, answer: Answer) -> dict[int, str]:
    if answer.is_refusal:
        error = answer.error()["error"]
        if answer.status == HTTPStatus.NOT_FOUND:
            raise NotListed
        if error["status"]["error_code"] == _OUT_OF_RANGE:
            return {}
    *points, _now = rows_of(answer.json()["prices"]) or [None]
    return from_instants(((int(at) * MILLISECOND, price) for at, price in points), step)
