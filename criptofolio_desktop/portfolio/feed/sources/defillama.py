"""DefiLlama: dollar prices of coins that are named by their id or their contract."""

from collections.abc import Collection, Mapping
from decimal import Decimal
from functools import partial
from typing import Any, ClassVar

from criptofolio_desktop.portfolio.feed.line import Answer
from criptofolio_desktop.portfolio.feed.sources.base import (
    Source,
    batches_of,
    from_instants,
    price_of,
)
from criptofolio_desktop.portfolio.prices.series import Run, Step
from criptofolio_desktop.portfolio.values import SECOND, Price

_PERIODS = {Step.DAILY: "1d", Step.HOURLY: "1h"}
_LEAST_CONFIDENCE = Decimal("0.8")


class DefiLlama(Source):
    page_size: ClassVar[Mapping[Step, int]] = {Step.DAILY: 500, Step.HOURLY: 20 * 24}

    async def quotes(self, names: Collection[str]) -> Mapping[str, Price]:
        quotes: dict[str, Price] = {}
        for batch in batches_of(names):
            quotes |= await self.line.get(f"/prices/current/{batch}", {}, self._current)
        return quotes

    async def history(self, name: str, step: Step, page: range) -> list[Run]:
        first = page.start + (step is Step.DAILY)  # a day closes as the next one starts
        query = {"start": first * step // SECOND, "span": len(page), "period": _PERIODS[step]}
        prices = await self.line.get(f"/chart/{name}", query, partial(_chart, name, step))
        return [Run(name, step, self.line.source, name, "USD", prices)]

    def _current(self, answer: Answer) -> dict[str, Price]:
        return {
            name: self._quote(name, name, price, "USD", int(coin["timestamp"]) * SECOND)
            for name, coin in _trusted(answer).items()
            if (price := price_of(coin.get("price")))
        }


def _trusted(answer: Answer) -> dict[str, Any]:
    """A coin that it does not know, or has no price for in those dates, is simply absent."""
    return {
        name: coin
        for name, coin in answer.json()["coins"].items()
        if coin.get("confidence") is None or Decimal(coin["confidence"]) >= _LEAST_CONFIDENCE
    }


def _chart(name: str, step: Step, answer: Answer) -> dict[int, str]:
    points = _trusted(answer).get(name, {}).get("prices", ())
    return from_instants(((int(p["timestamp"]) * SECOND, p.get("price")) for p in points), step)
