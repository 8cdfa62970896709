"""What fetching prices must remember: what was asked of whom, and what may not be asked."""

from datetime import date
from decimal import Decimal

import apsw

from criptofolio_desktop.portfolio.prices.needs import Asked
from criptofolio_desktop.portfolio.prices.series import Step
from criptofolio_desktop.portfolio.values import DAY, PriceSource, moment_of
from criptofolio_desktop.portfolio.views.prices import (
    CoinChoice,
    Lookup,
    Mismatch,
    PriceRequest,
    Reply,
)

_REMEMBERED = 7 * DAY
_REQUESTS_KEPT = 2000

TABLES = """
CREATE TABLE price_requests (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    source TEXT NOT NULL,
    address TEXT NOT NULL,
    reply TEXT NOT NULL
) STRICT;

-- Sources that said we ask too often.
CREATE TABLE price_pauses (source TEXT PRIMARY KEY, until INTEGER NOT NULL) STRICT;

-- Periods that a source has answered for, with prices or without.
CREATE TABLE price_answers (
    symbol TEXT NOT NULL,
    source TEXT NOT NULL,
    name TEXT NOT NULL,
    step INTEGER NOT NULL,
    start INTEGER NOT NULL,
    stop INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (symbol, source, name, step, start)
) STRICT, WITHOUT ROWID;

CREATE TABLE coin_choices (
    symbol TEXT PRIMARY KEY,
    lookup TEXT NOT NULL,
    name TEXT NOT NULL,
    disputed_day TEXT,
    own_price TEXT,
    fetched_price TEXT
) STRICT;
"""


class FeedTables:
    """Write only while holding the ledger's write lock."""

    def __init__(self, db: apsw.Connection) -> None:
        self._db = db

    def log(self, at: int, source: PriceSource, address: str) -> int:
        self._db.execute(
            "INSERT INTO price_requests VALUES (NULL, ?, ?, ?, ?)",
            (at, source, address, Reply.NONE),
        )
        number = self._db.last_insert_rowid()
        self._db.execute("DELETE FROM price_requests WHERE id <= ?", (number - _REQUESTS_KEPT,))
        return number

    def log_reply(self, number: int, reply: Reply) -> None:
        self._db.execute("UPDATE price_requests SET reply = ? WHERE id = ?", (reply, number))

    def requests(self) -> list[PriceRequest]:
        return [
            PriceRequest(moment_of(at), PriceSource(source), address, Reply(reply))
            for at, source, address, reply in self._db.execute(
                "SELECT at, source, address, reply FROM price_requests ORDER BY id DESC"
            )
        ]

    def pause(self, source: PriceSource, until: int) -> None:
        self._db.execute("INSERT OR REPLACE INTO price_pauses VALUES (?, ?)", (source, until))

    def paused_until(self, source: PriceSource) -> int:
        found = self._db.execute("SELECT until FROM price_pauses WHERE source = ?", (source,))
        return found.get or 0

    def remember(self, symbol: str, asked: Asked, at: int) -> None:
        source, name, step, periods = asked
        self._db.execute(
            "DELETE FROM price_answers WHERE symbol = ? AND at <= ?", (symbol, at - _REMEMBERED)
        )
        self._db.execute(
            "INSERT OR REPLACE INTO price_answers VALUES (?, ?, ?, ?, ?, ?, ?)",
            (symbol, source, name, step, periods.start, periods.stop, at),
        )

    def answered(self, symbol: str, now: int) -> tuple[Asked, ...]:
        """Within the last week. After that a source may have listed the coin, or mended a hole."""
        return tuple(
            Asked(PriceSource(source), name, Step(step), range(start, stop))
            for source, name, step, start, stop in self._db.execute(
                "SELECT source, name, step, start, stop FROM price_answers"
                " WHERE symbol = ? AND at > ?",
                (symbol, now - _REMEMBERED),
            )
        )

    def choose(self, symbol: str, choice: CoinChoice, dispute: Mismatch | None = None) -> None:
        evidence = map(str, dispute) if dispute else (None, None, None)
        self._db.execute(
            "INSERT OR REPLACE INTO coin_choices VALUES (?, ?, ?, ?, ?, ?)",
            (symbol, *choice, *evidence),
        )
        self._db.execute("DELETE FROM price_answers WHERE symbol = ?", (symbol,))

    def choices(self) -> dict[str, CoinChoice]:
        found = self._db.execute("SELECT symbol, lookup, name FROM coin_choices")
        return {symbol: CoinChoice(Lookup(lookup), name) for symbol, lookup, name in found}

    def disputes(self) -> dict[str, Mismatch]:
        return {
            symbol: Mismatch(date.fromisoformat(day), Decimal(own), Decimal(fetched))
            for symbol, day, own, fetched in self._db.execute(
                "SELECT symbol, disputed_day, own_price, fetched_price FROM coin_choices"
                " WHERE disputed_day IS NOT NULL ORDER BY symbol"
            )
        }
