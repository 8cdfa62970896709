"""Derives the timeline when it is first wanted, and lays today's prices over it."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from functools import partial
from typing import Any, cast

from criptofolio_desktop.portfolio.analytics.periods import Period
from criptofolio_desktop.portfolio.analytics.timeline import (
    BENCHMARK,
    timeline_of,
    unfinished_day,
    without_lone_closes,
)
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.ledger.store import Snapshot
from criptofolio_desktop.portfolio.prices.book import PriceBook
from criptofolio_desktop.portfolio.values import PriceSource
from criptofolio_desktop.portfolio.views.timeline import Timeline


def timeline_for(desk: Desk, currency: str) -> Timeline:
    return cast(Timeline, _remembered(desk, "timeline", currency))


def period_of(
    desk: Desk, currency: str, days: int | None = None, year: int | None = None
) -> Period:
    timeline = timeline_for(desk, currency)
    today = unfinished_day(timeline, desk.quotes(timeline.coins_today, currency))
    return Period.of(timeline, today, days, year)


def closes_of(desk: Desk, symbol: str, currency: str) -> dict[date, Decimal]:
    if symbol not in timeline_for(desk, currency).coins_today:
        return {}
    days, closes = _remembered(desk, f"closes/{symbol}", currency) or ((), "")
    return dict(zip(map(date.fromordinal, days), map(Decimal, closes.split()), strict=True))


def _packed(closes: Mapping[date, Decimal]) -> tuple[list[int], str]:
    """Numbers and text are cached many times faster than dates and decimals."""
    return list(map(date.toordinal, closes)), " ".join(map(str, closes.values()))


def _remembered(desk: Desk, name: str, currency: str) -> Any:
    today = desk.now().date()
    return desk.remembered(f"{today}/{name}", currency, partial(_derive, today))


def _derive(
    today: date, snapshot: Snapshot, prices: PriceBook, currency: str
) -> Mapping[str, object]:
    from criptofolio_desktop.portfolio.analytics.flows import daily_moves
    from criptofolio_desktop.portfolio.derive import replayed

    transactions, custody, _ = replayed(snapshot, prices, currency)
    moves = daily_moves(transactions, custody.untracked, prices.convert, currency, today)
    coins = {BENCHMARK}.union(*(moved.balances for moved in moves.values()))
    closes = {coin: _series(prices, coin, currency, today) for coin in coins}
    timeline = timeline_of(moves, closes, today)
    by_coin = {f"{today}/closes/{coin}": _packed(closes[coin]) for coin in timeline.coins_today}
    return {f"{today}/timeline": timeline, **by_coin}


def _series(prices: PriceBook, coin: str, currency: str, today: date) -> Mapping[date, Decimal]:
    closes = prices.closes(coin, currency)
    finished = {day: close for day, close in closes.by_day.items() if day < today}
    # A price that was typed in for one transaction is no price history.
    return without_lone_closes(finished) if PriceSource.TYPED in closes.sources else finished
