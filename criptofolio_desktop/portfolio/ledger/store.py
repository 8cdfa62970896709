"""Reads and writes `portfolio.db`."""

import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime
from decimal import Decimal

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.ledger import rows
from criptofolio_desktop.portfolio.ledger.batch import KEY_BYTES, Batch
from criptofolio_desktop.portfolio.ledger.schema import MIGRATIONS
from criptofolio_desktop.portfolio.values import (
    Amount,
    Price,
    PriceSource,
    Statement,
    Transaction,
    instant_of,
    moment_of,
)
from criptofolio_desktop.portfolio.views.imports import ImportBatch
from criptofolio_desktop.storage.database import DatabaseFile, transaction

_LONGEST_NAME = 64
_BAD_NAME = Text(
    "An account's name must have from 1 to {longest} printable characters.",
    "El nombre de una cuenta debe tener entre 1 y {longest} caracteres imprimibles.",
)
_NO_SUCH_BATCH = Text(
    "There is no import number {number}. It may have been undone already.",
    "No existe la importación número {number}. Puede que ya se haya deshecho.",
)

# A transaction that a later file held too passes to that file's batch.
_UNDO = """
UPDATE transactions SET batch_id = (SELECT min(batch_id) FROM repeats WHERE transaction_id = id)
WHERE batch_id = :batch AND id IN (SELECT transaction_id FROM repeats);
DELETE FROM repeats WHERE batch_id = (SELECT batch_id FROM transactions WHERE id = transaction_id);
DELETE FROM batches WHERE id = :batch;
UPDATE batches SET transaction_count = counted.n
FROM (SELECT batch_id, count(*) AS n FROM transactions GROUP BY batch_id) AS counted
WHERE counted.batch_id = batches.id;
DELETE FROM accounts
WHERE id NOT IN (SELECT account_id FROM batch_accounts UNION SELECT account_id FROM transactions);
"""
_NEXT_REVISION = """
UPDATE ledger SET
    revision = hex(randomblob(16)),
    transaction_count = (SELECT coalesce(sum(transaction_count), 0) FROM batches)
"""


@dataclass(frozen=True, slots=True)
class Snapshot:
    revision: str
    transactions: list[Transaction]  # oldest first
    statements: list[Statement]
    prices: list[Price]


class Ledger:
    def __init__(self, file: DatabaseFile, before_saving: Callable[[], None]) -> None:
        self._before_saving = before_saving
        self.db = file.open(MIGRATIONS)

    def close(self) -> None:
        self.db.close()

    def revision(self) -> str:
        return str(self.db.execute("SELECT revision FROM ledger").get)

    def transaction_count(self) -> int:
        return int(self.db.execute("SELECT transaction_count FROM ledger").get)

    def snapshot(self) -> Snapshot:
        """The whole ledger as of one revision, whatever another process is writing."""
        with self.db:
            parts = self.revision(), self.transactions(None), self._statements(), self._prices()
        return Snapshot(*parts)

    def transactions(self, account: str | None) -> list[Transaction]:
        return rows.from_rows(self.db.execute(rows.SELECT, (account,)))

    def account_named(self, name: str) -> str:
        """The name as the ledger spells it, so that "kraken" does not become a second account."""
        name = " ".join(name.split())
        if not (0 < len(name) <= _LONGEST_NAME and name.isprintable()):
            raise UserError(_BAD_NAME.fill(longest=_LONGEST_NAME))
        known = {n.casefold(): str(n) for (n,) in self.db.execute("SELECT name FROM accounts")}
        return known.get(name.casefold(), name)

    def known_rows(
        self, account: str | None, first_at: int, last_at: int
    ) -> dict[bytes, list[int]]:
        """The transactions that each row already imported for that period went into."""
        found = self.db.execute(
            "SELECT row_keys, id FROM transactions WHERE at BETWEEN ?2 AND ?3"
            " AND (?1 IS NULL OR account_id = (SELECT id FROM accounts WHERE name = ?1))",
            (account, first_at, last_at),
        )
        known: dict[bytes, list[int]] = {}
        for keys, identifier in found:
            for start in range(0, len(keys), KEY_BYTES):
                known.setdefault(keys[start : start + KEY_BYTES], []).append(identifier)
        return known

    def all_in(self, account: str, transaction_ids: Collection[int]) -> bool:
        elsewhere = self.db.execute(
            "SELECT count(*) FROM transactions JOIN accounts ON accounts.id = account_id"
            " WHERE transactions.id IN (SELECT value FROM json_each(?)) AND name != ?",
            (json.dumps(list(transaction_ids)), account),
        )
        return not elsewhere.get

    def batches(self) -> tuple[ImportBatch, ...]:
        found = self.db.execute(
            "SELECT batches.id, imported_at, source, file_name, transaction_count,"
            " json_group_array(name ORDER BY name) FROM batches"
            " JOIN batch_accounts ON batch_id = batches.id"
            " JOIN accounts ON accounts.id = account_id"
            " GROUP BY batches.id ORDER BY batches.id DESC"
        )
        return tuple(
            ImportBatch(batch, moment_of(at), source, file_name, tuple(json.loads(names)), count)
            for batch, at, source, file_name, count, names in found
        )

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Holds the write lock, so that what was read to decide on a change is still true."""
        with transaction(self.db):
            yield
            self._before_saving()

    def revise(self) -> None:
        """Call it while `writing`, after any change that a derived figure depends on."""
        self.db.execute(_NEXT_REVISION)

    def add(self, batch: Batch) -> int:
        db = self.db
        count = sum(len(part.records) for part in batch.accounts)
        db.execute(
            "INSERT INTO batches VALUES (NULL, ?, ?, ?, ?)",
            (instant_of(datetime.now(UTC)), batch.source, batch.file_name, count),
        )
        batch_id = db.last_insert_rowid()
        ids = {part.account: self._account_id(part.account) for part in batch.accounts}
        for part in batch.accounts:
            db.execute(
                "INSERT INTO batch_accounts VALUES (?, ?, ?, ?)",
                (batch_id, ids[part.account], part.first_at, part.last_at),
            )
            db.executemany(rows.INSERT, rows.to_rows(part.records, batch_id, ids[part.account]))
        db.executemany("INSERT INTO repeats VALUES (?, ?)", ((i, batch_id) for i in batch.repeats))
        db.executemany(
            "INSERT INTO statements VALUES (?, ?, ?, ?, ?, ?)",
            (
                (batch_id, ids[s.account], s.at, str(s.balance.quantity), s.balance.asset, s.line)
                for s in batch.statements
            ),
        )
        db.executemany(
            "INSERT INTO prices VALUES (?, ?, ?, ?, ?, ?)",
            (
                (batch_id, p.symbol, str(p.price), p.currency, p.day.isoformat(), p.source)
                for p in batch.prices
            ),
        )
        self.revise()
        return batch_id

    def undo(self, batch_id: int) -> None:
        if all(batch.id != batch_id for batch in self.batches()):
            raise UserError(_NO_SUCH_BATCH.fill(number=batch_id))
        self.db.execute(_UNDO, {"batch": batch_id})
        self.revise()

    def _account_id(self, name: str) -> int:
        self.db.execute("INSERT OR IGNORE INTO accounts (name) VALUES (?)", (name,))
        return int(self.db.execute("SELECT id FROM accounts WHERE name = ?", (name,)).get)

    def _statements(self) -> list[Statement]:
        found = self.db.execute(
            "SELECT at, name, quantity, asset, line FROM statements"
            " JOIN accounts ON id = account_id"
        )
        return [
            Statement(at, n, Amount(Decimal(q), asset), line) for at, n, q, asset, line in found
        ]

    def _prices(self) -> list[Price]:
        found = self.db.execute(
            "SELECT symbol, price, currency, day, source FROM prices ORDER BY rowid"
        )
        return [
            Price(symbol, Decimal(price), currency, date.fromisoformat(day), PriceSource(source))
            for symbol, price, currency, day, source in found
        ]
