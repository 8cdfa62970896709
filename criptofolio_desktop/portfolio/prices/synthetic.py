"""Invents daily prices for the demo, passing through the prices of its own transactions."""

import csv
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date
from decimal import Context
from importlib.resources import files
from itertools import accumulate, pairwise
from random import Random

from criptofolio_desktop.portfolio.assets import FIAT, PEGS
from criptofolio_desktop.portfolio.prices.book import PriceBook
from criptofolio_desktop.portfolio.prices.ecb import column_of, shipped_table
from criptofolio_desktop.portfolio.prices.series import Run, Step, number_of
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, PriceSource

_LAST_PRICES = files("criptofolio_desktop.resources") / "demo" / "synthetic-prices.csv"
_FIVE_DIGITS = Context(prec=5)
_MARKET_SWING = 0.021  # the daily standard deviation that all coins share
# How strongly a coin follows the market, and how much it moves on its own.
_TEMPERS = {"BTC": (1, 0.006), "ETH": (1.2, 0.014)}
_LIVELY, _STABLE = (1.35, 0.024), (0, 0.002)


def invent(prices: PriceBook, today: date) -> Iterator[Run]:
    """Today's prices are always the listed ones, so the demo's figures are the same every day."""
    anchors: defaultdict[str, dict[int, float]] = defaultdict(dict)
    for (symbol, day), implied in prices.own_rows.by_day.items():
        if price := prices.market.in_currency(implied.price(day), TAX_CURRENCY):
            anchors[symbol][day] = float(price.price)
    recent = {"today": number_of(today), "yesterday": number_of(today) - 1}
    for row in csv.DictReader(_LAST_PRICES.read_text("utf-8").splitlines()):
        day = recent.get(row["day"]) or number_of(date.fromisoformat(row["day"]))
        anchors[row["symbol"]][day] = float(row["price"])
    days = range(min(map(min, anchors.values())) - 1, max(map(max, anchors.values())) + 1)
    market = _swings("market", _MARKET_SWING, len(days))
    for symbol, known in anchors.items():
        follows, own = _STABLE if symbol in PEGS else _TEMPERS.get(symbol, _LIVELY)
        steps = (
            follows * m + o for m, o in zip(market, _swings(symbol, own, len(days)), strict=True)
        )
        closes = _through(known, dict(zip(days, accumulate(steps), strict=True)), days[-1])
        yield Run(symbol, Step.DAILY, PriceSource.SYNTHETIC, "", TAX_CURRENCY, closes)
    yield from _later_rates(days[-1] + 1)


def _swings(seed: str, size: float, count: int) -> list[float]:
    """Mostly calm, now and then wild, like a real market."""
    chance = Random(seed)
    return [chance.gauss(0, size) * (2.4 if chance.random() < 0.07 else 0.8) for _ in range(count)]


def _through(known: Mapping[int, float], walk: Mapping[int, float], last: int) -> dict[int, str]:
    """The walk, bent so that it meets every known price."""
    bends = {day: math.log(price) - walk[day] for day, price in sorted(known.items())}
    first = min(bends)
    bends = {first - 1: bends[first]} | bends
    bends.setdefault(last, bends[max(bends)])
    closes = {}
    for (start, before), (end, after) in pairwise(bends.items()):
        for day in range(start, end + 1):
            close = math.exp(walk[day] + before + (after - before) * (day - start) / (end - start))
            closes[day] = f"{_FIVE_DIGITS.create_decimal_from_float(close).normalize():f}"
    return closes


def _later_rates(until: int) -> Iterator[Run]:
    """The last real exchange rates, held still, so that the demo works in any currency."""
    for currency in FIAT:
        for day, rate in column_of(shipped_table()[:2], currency).items():
            rates = dict.fromkeys(range(number_of(day) + 1, until + 1), rate)
            yield Run(currency, Step.DAILY, PriceSource.SYNTHETIC, "", currency, rates)
