import csv
from datetime import UTC, date, datetime, time
from decimal import Decimal
from pathlib import Path

import pytest

from criptofolio_desktop.portfolio.jobs.prices import store_quotes, store_runs
from criptofolio_desktop.portfolio.prices.series import Run, Step, number_of
from criptofolio_desktop.portfolio.values import Price, PriceSource, instant_of

REAL_PRICES = Path(__file__).parents[4] / "shared" / "samples" / "prices"


class Market:
    """Sets the date and the prices that a portfolio sees."""

    def __init__(self, portfolio):
        self._portfolio = portfolio

    def today_is(self, day):
        self._now = datetime.combine(date.fromisoformat(day), time(12), UTC)
        self._portfolio.peek(lambda desk: setattr(desk, "now", lambda: self._now))

    def closes(self, symbol, first_day, *closes, currency="EUR"):
        """`None` is a day without a price."""
        first = number_of(date.fromisoformat(first_day))
        prices = {n: str(close) for n, close in enumerate(closes, first) if close is not None}
        run = Run(symbol, Step.DAILY, PriceSource.BITVAVO, symbol, currency, prices)
        self._portfolio.peek(store_runs, [run])

    def real_closes(self, symbol):
        """In USDT, which stands for the dollar."""
        if not REAL_PRICES.is_dir():
            pytest.skip("real prices are other people's data, and are not in the repository")
        with (REAL_PRICES / f"{symbol}-USDT.csv").open(encoding="utf-8") as file:
            closes = {row["date"]: Decimal(row["close"]) for row in csv.DictReader(file)}
        closes = {day: close for day, close in closes.items() if day < str(self._now.date())}
        self.closes(symbol, min(closes), *closes.values(), currency="USD")
        return closes

    def quote(self, symbol, price):
        day, at = self._now.date(), instant_of(self._now)
        quote = Price(symbol, Decimal(price), "EUR", day, PriceSource.BITVAVO, at=at)
        self._portfolio.peek(store_quotes, [quote])


@pytest.fixture
def market(portfolio):
    return Market(portfolio)
