"""What the clients have in common."""

from collections.abc import Collection, Iterable, Mapping
from decimal import Decimal, InvalidOperation
from typing import Any, ClassVar

from criptofolio_desktop.portfolio.feed.faults import Down
from criptofolio_desktop.portfolio.feed.line import Line
from criptofolio_desktop.portfolio.prices.series import Run, Step, day_of
from criptofolio_desktop.portfolio.values import DAY, MINUTE, SECOND, Price, is_sane, plain

MILLISECOND = SECOND // 1000
_MOST_NAMES = 100


class Source:
    """Prices and runs come back under the source's own name for the coin."""

    # Periods are asked for in pages counted from 1970, which are the same for every user.
    page_size: ClassVar[Mapping[Step, int]] = {Step.DAILY: 1000, Step.HOURLY: 40 * 24}
    has_only_latest: ClassVar[bool] = False  # then there is one page, which ends now

    def __init__(self, line: Line) -> None:
        self.line = line

    def pages(self, step: Step, periods: Iterable[int]) -> list[range]:
        size = self.page_size[step]
        if self.has_only_latest:
            stop = self.line.now() // step + 1
            return [range(stop - size, stop)]
        return [range(n * size, (n + 1) * size) for n in sorted({p // size for p in periods})]

    def finished(self, step: Step, page: range) -> range:
        return range(page.start, min(page.stop, self.line.now() // step))

    async def quotes(self, names: Collection[str]) -> Mapping[str, Price]:
        raise NotImplementedError

    async def history(self, name: str, step: Step, page: range) -> list[Run]:
        """The better run first. They may hold unfinished periods, and others than the page's."""
        raise NotImplementedError

    def _quote(self, name: str, market: str, price: str, currency: str, at: int = 0) -> Price:
        """`at` is the price's own time, if it has one."""
        at = min(at or self.line.now(), self.line.now())
        day = day_of(at // DAY)
        return Price(name, Decimal(price), currency, day, self.line.source, at, market)


class Exchange(Source):
    """It is asked for its whole market at once, so a live price never names a coin."""

    _listed: tuple[int, Mapping[str, Price]] = 0, {}

    async def quotes(self, names: Collection[str]) -> Mapping[str, Price]:
        return await self.market(MINUTE)

    async def market(self, oldest: int = DAY) -> Mapping[str, Price]:
        if self.line.now() - self._listed[0] >= oldest:
            prices = await self._whole_market()
            self._listed = self.line.now(), prices
        return self._listed[1]

    async def _whole_market(self) -> Mapping[str, Price]:
        raise NotImplementedError


def price_of(field: object) -> str | None:
    """Zero, negative, missing or absurd is no price."""
    try:
        number = Decimal(str(field))
    except InvalidOperation:
        return None
    return plain(number) if is_sane(number) and number > 0 else None


def batches_of(names: Collection[str]) -> list[str]:
    """Joined by commas, in an order that says nothing about the holdings."""
    ordered = sorted(names)
    return [",".join(ordered[n : n + _MOST_NAMES]) for n in range(0, len(ordered), _MOST_NAMES)]


def rows_of(document: object, at_least: int = 0) -> list[Any]:
    """An error object must not pass for a list with nothing in it."""
    if not isinstance(document, list) or len(document) < at_least:
        raise Down
    return document


def from_candles(rows: Iterable[list[object]], step: Step, unit: int) -> dict[int, str]:
    """Each row begins with its opening time, in `unit`, and its open, high, low and close."""
    column = 4 if step is Step.DAILY else 1
    opened = ((divmod(int(str(row[0])) * unit, step), price_of(row[column])) for row in rows)
    return {period: price for (period, offset), price in opened if price and not offset}


def from_instants(points: Iterable[tuple[int, object]], step: Step) -> dict[int, str]:
    """They are some minutes off either way. The one at midnight closes the day before."""
    prices = {}
    for at, field in sorted(points, key=lambda point: -_off(point[0], step)):
        if (price := price_of(field)) and _off(at, step) <= step // 4:
            prices[(at + step // 2) // step - (step is Step.DAILY)] = price
    return prices


def _off(at: int, step: Step) -> int:
    return min(at % step, -at % step)
