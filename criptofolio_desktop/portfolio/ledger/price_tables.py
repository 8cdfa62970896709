"""The tables of market prices.

A stored price is never rewritten. What a download adds belongs to the next edition, and stays out
of every figure until that edition is published, so the figures move once and all together.
"""

import json
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from datetime import date
from decimal import Decimal

import apsw

from criptofolio_desktop.portfolio.ledger import feed_tables
from criptofolio_desktop.portfolio.prices.series import Run, Step
from criptofolio_desktop.portfolio.values import DAY, Price, PriceSource

TABLES = f"""
CREATE TABLE price_edition (
    edition INTEGER NOT NULL,
    revision TEXT NOT NULL  -- random, and new whenever a historical price may have changed
) STRICT;
INSERT INTO price_edition VALUES (0, '');

CREATE TABLE price_runs (
    symbol TEXT NOT NULL,
    step INTEGER NOT NULL,
    edition INTEGER NOT NULL,
    source TEXT NOT NULL,
    market TEXT NOT NULL,
    currency TEXT NOT NULL,
    prices TEXT NOT NULL,  -- JSON, by the number of the hour or day
    rates TEXT NOT NULL,
    approximate INTEGER NOT NULL,
    first INTEGER NOT NULL,
    last INTEGER NOT NULL
) STRICT;
CREATE INDEX price_runs_by_coin ON price_runs (symbol, step, last, first);
CREATE INDEX price_runs_by_edition ON price_runs (edition);

-- Each coin's newest market price: a live one, or else its last close.
CREATE TABLE quotes (
    symbol TEXT PRIMARY KEY,
    price TEXT NOT NULL,
    currency TEXT NOT NULL,
    day TEXT NOT NULL,
    source TEXT NOT NULL,
    at INTEGER,
    market TEXT NOT NULL,
    rate TEXT,
    approximate INTEGER NOT NULL
) STRICT;

-- Typed or imported by the user.
CREATE TABLE own_prices (
    symbol TEXT NOT NULL,
    price TEXT NOT NULL,
    currency TEXT NOT NULL,
    day TEXT NOT NULL,
    source TEXT NOT NULL,
    PRIMARY KEY (symbol, day)
) STRICT, WITHOUT ROWID;
{feed_tables.TABLES}"""

_EVER = range(2**62)
_KEEP_NEWER = f"""
INSERT INTO quotes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
    (price, currency, day, source, at, market, rate, approximate) = (
        excluded.price, excluded.currency, excluded.day, excluded.source,
        excluded.at, excluded.market, excluded.rate, excluded.approximate
    )
WHERE (excluded.day, coalesce(excluded.at % {DAY}, {DAY})) >= (day, coalesce(at % {DAY}, {DAY}))
"""


class PriceTables:
    """Write only while holding the ledger's write lock."""

    def __init__(self, db: apsw.Connection) -> None:
        self._db = db

    def edition(self) -> tuple[int, str]:
        """The number of the published one, and its revision."""
        edition, revision = self._db.execute("SELECT edition, revision FROM price_edition").get
        return edition, revision

    def unpublished(self) -> set[str]:
        """The coins and currencies whose new prices are in no figure yet."""
        found = self._db.execute(
            "SELECT symbol FROM price_runs WHERE edition > (SELECT edition FROM price_edition)"
        )
        return {symbol for (symbol,) in found}

    def publish(self) -> None:
        self._db.execute("UPDATE price_edition SET edition = edition + 1")
        self.revise()

    def revise(self) -> None:
        """Have the figures computed again, leaving what is unpublished out of them."""
        self._db.execute("UPDATE price_edition SET revision = hex(randomblob(16))")

    def runs(self, symbol: str, step: Step, edition: int, near: range = _EVER) -> Iterator[Run]:
        for source, market, currency, prices, rates, approximate in self._db.execute(
            "SELECT source, market, currency, prices, rates, approximate FROM price_runs"
            " WHERE symbol = ? AND step = ? AND last >= ? AND first < ? AND edition <= ?",
            (symbol, step, near.start, near.stop, edition),
        ):
            numbers = _by_period(prices), _by_period(rates)
            yield Run(
                symbol, step, PriceSource(source), market, currency, *numbers, bool(approximate)
            )

    def lacking(self, symbol: str, step: Step, periods: Collection[int]) -> set[int]:
        """Those that have no price, published or not."""
        near = range(min(periods, default=0), max(periods, default=-1) + 1)
        runs = self.runs(symbol, step, self.edition()[0] + 1, near)
        return set(periods).difference(*(run.prices for run in runs))

    def sources(self, symbol: str) -> set[PriceSource]:
        found = self._db.execute("SELECT source FROM price_runs WHERE symbol = ?", (symbol,))
        return {PriceSource(source) for (source,) in found}

    def add(self, run: Run) -> int:
        """Keeps the periods that had no price yet, and returns how many they were."""
        new = sorted(self.lacking(run.symbol, run.step, run.prices))
        if not new:
            return 0
        numbers = [
            json.dumps({period: column[period] for period in new} if column else {})
            for column in (run.prices, run.rates)
        ]
        origin = run.source, run.market, run.currency
        self._db.execute(
            "INSERT INTO price_runs SELECT ?, ?, edition + 1, ?, ?, ?, ?, ?, ?, ?, ?"
            " FROM price_edition",
            (run.symbol, run.step, *origin, *numbers, run.approximate, new[0], new[-1]),
        )
        if run.step is Step.DAILY and run.currency != run.symbol:
            self.quote([run.price(new[-1])])
        return len(new)

    def drop(self, symbol: str, since_edition: int = 0) -> None:
        """Forget what markets said about a coin."""
        self._db.execute(
            "DELETE FROM price_runs WHERE symbol = ? AND edition >= ?", (symbol, since_edition)
        )
        self._db.execute("DELETE FROM quotes WHERE symbol = ?", (symbol,))

    def drop_synthetic(self) -> None:
        for table in ("price_runs", "quotes"):
            self._db.execute(f"DELETE FROM {table} WHERE source = ?", (PriceSource.SYNTHETIC,))
        self.revise()

    def quote(self, prices: Iterable[Price]) -> None:
        self._db.executemany(
            _KEEP_NEWER,
            ((*_columns(p), p.at, p.market, p.rate and str(p.rate), p.approximate) for p in prices),
        )

    def newest(self) -> list[Price]:
        """Each coin's newest market price, and the newest that the user gave."""
        quoted = [
            replace(
                _price(*columns),
                at=at,
                market=market,
                rate=rate and Decimal(rate),
                approximate=bool(approximate),
            )
            for *columns, at, market, rate, approximate in self._db.execute("SELECT * FROM quotes")
        ]
        own = self._db.execute(
            "SELECT symbol, price, currency, max(day), source FROM own_prices GROUP BY symbol"
        )
        return quoted + [_price(*columns) for columns in own]

    def own_prices(self, symbol: str) -> list[Price]:
        found = self._db.execute("SELECT * FROM own_prices WHERE symbol = ?", (symbol,))
        return [_price(*columns) for columns in found]

    def all_own(self) -> list[Price]:
        return [_price(*columns) for columns in self._db.execute("SELECT * FROM own_prices")]

    def set_own(self, prices: Iterable[Price]) -> None:
        self._db.executemany(
            "INSERT OR REPLACE INTO own_prices VALUES (?, ?, ?, ?, ?)", map(_columns, prices)
        )

    def drop_own(self, symbol: str, day: date | None) -> None:
        self._db.execute(
            "DELETE FROM own_prices WHERE symbol = ?1 AND (?2 IS NULL OR day = ?2)",
            (symbol, day and day.isoformat()),
        )


def _by_period(text: str) -> dict[int, str]:
    return {int(period): number for period, number in json.loads(text).items()}


def _columns(price: Price) -> tuple[str, ...]:
    return price.symbol, str(price.price), price.currency, price.day.isoformat(), price.source


def _price(symbol: str, price: str, currency: str, day: str, source: str) -> Price:
    return Price(symbol, Decimal(price), currency, date.fromisoformat(day), PriceSource(source))
