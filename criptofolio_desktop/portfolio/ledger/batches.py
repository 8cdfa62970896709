"""Adds an import to the ledger, and takes it out again."""

import json
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from itertools import islice
from typing import NamedTuple

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.ledger import accounts, copies, rows
from criptofolio_desktop.portfolio.ledger.batch import KEY_BYTES, Batch
from criptofolio_desktop.portfolio.ledger.schema import COPY, DELETED
from criptofolio_desktop.portfolio.ledger.store import AMONG, ROWS_AT_ONCE, Ledger, listed
from criptofolio_desktop.portfolio.values import Kind, instant_of, moment_of
from criptofolio_desktop.portfolio.views.imports import ImportBatch

_NO_SUCH_BATCH = Text(
    "There is no import number {number}. It may have been undone already.",
    "No existe la importación número {number}. Puede que ya se haya deshecho.",
)

# An edit may have moved a transaction to another time or account than its row's.
_KNOWN = f"""
SELECT id, account_id, row_keys, edited OR aside & {DELETED}, kind, value_quantity
FROM transactions
WHERE aside IN (0, 1, 2, 3) AND at BETWEEN ?1 AND ?2
UNION ALL
SELECT id, history.account_id, row_keys, 1, history.kind, history.value_quantity
FROM history JOIN transactions ON id = transaction_id
WHERE history.at BETWEEN ?1 AND ?2
"""
# A transaction that a later file held too passes to that file's batch.
_HAND_OVER = """
UPDATE transactions SET (batch_id, line) = (
    SELECT batch_id, line FROM repeats WHERE transaction_id = id ORDER BY batch_id LIMIT 1
) WHERE batch_id = :batch AND id IN (SELECT transaction_id FROM repeats);
DELETE FROM repeats WHERE batch_id = (SELECT batch_id FROM transactions WHERE id = transaction_id);
"""
_REMOVE = f"""
DELETE FROM batches WHERE id = :batch;
DELETE FROM changes WHERE id NOT IN (SELECT change_id FROM history);
UPDATE batches SET transaction_count = counted, copy_count = copied FROM (
    SELECT batch_id, sum(aside = 0) AS counted, sum(aside & {COPY} > 0) AS copied
    FROM transactions GROUP BY batch_id
) WHERE batch_id = batches.id;
UPDATE accounts SET transaction_count = 0;
UPDATE accounts SET transaction_count = counted FROM (
    SELECT account_id, sum(aside = 0) AS counted FROM transactions GROUP BY account_id
) WHERE account_id = accounts.id;
"""


class KnownRow(NamedTuple):
    id: int
    account: str
    keys: bytes
    changed: bool  # by the user
    kind: str
    value: str | None


def list_batches(ledger: Ledger) -> tuple[ImportBatch, ...]:
    """Newest first."""
    found = ledger.select(
        "SELECT batches.id, imported_at, batches.source, file_name,"
        " json_group_array(name ORDER BY name), batches.transaction_count, copy_count"
        " FROM batches JOIN batch_accounts ON batch_id = batches.id"
        " JOIN accounts ON accounts.id = account_id GROUP BY batches.id ORDER BY batches.id DESC"
    )
    return tuple(
        ImportBatch(batch, moment_of(at), source, file_name, tuple(json.loads(names)), *counts)
        for batch, at, source, file_name, names, *counts in found
    )


def batch_numbered(ledger: Ledger, batch_id: int) -> ImportBatch:
    for batch in list_batches(ledger):
        if batch.id == batch_id:
            return batch
    raise UserError(_NO_SUCH_BATCH.fill(number=batch_id))


def split_keys(keys: bytes) -> Iterator[bytes]:
    return (keys[start : start + KEY_BYTES] for start in range(0, len(keys), KEY_BYTES))


def known_rows(ledger: Ledger, first_at: int, last_at: int) -> dict[bytes, list[KnownRow]]:
    """The transactions that each row already imported for that period went into."""
    names = ledger.account_names()
    known: dict[bytes, list[KnownRow]] = {}
    for identifier, account_id, keys, *state in ledger.select(_KNOWN, first_at, last_at):
        row = KnownRow(identifier, names[account_id], keys, *state)
        for key in (keys,) if len(keys) == KEY_BYTES else split_keys(keys):
            known.setdefault(key, []).append(row)
    return known


def origins(ledger: Ledger, ids: Iterable[int]) -> list[tuple[int, int, bytes]]:
    """Each transaction's id, line and row keys."""
    query = f"SELECT id, line, row_keys FROM transactions WHERE id {AMONG}"
    return list(ledger.select(query, listed(ids)))


def ids_by_line(ledger: Ledger, batch_id: int) -> dict[int, int]:
    query = (
        "SELECT line, id FROM transactions WHERE batch_id = ?1"
        " UNION ALL SELECT line, transaction_id FROM repeats WHERE batch_id = ?1"
    )
    return dict(ledger.select(query, batch_id))


def typed_coins(ledger: Ledger) -> set[str]:
    found = ledger.select(
        "SELECT received_asset FROM batches"
        " CROSS JOIN batch_accounts AS span ON span.batch_id = batches.id"
        " CROSS JOIN transactions ON aside = 0 AND at BETWEEN first_at AND last_at"
        " WHERE route = '' AND transactions.batch_id = batches.id AND kind = ?",
        Kind.HOLDING,
    )
    return {asset for (asset,) in found}


def add(ledger: Ledger, batch: Batch, advance: Callable[[float], None] | None = None) -> int:
    db = ledger.db
    total, done = sum(len(part.records) for part in batch.accounts), 0
    now = instant_of(datetime.now(UTC))
    db.execute(
        "INSERT INTO batches VALUES (NULL, ?, ?, ?, ?, ?, ?, 0)",
        (now, batch.source, batch.route, batch.file_name, batch.separate, total),
    )
    batch_id, ids = db.last_insert_rowid(), {}
    for part in batch.accounts:
        ids[part.account] = owner = accounts.opened(
            ledger, part.account, batch.source, part.custodial
        )
        db.execute(
            "INSERT INTO batch_accounts VALUES (?, ?, ?, ?, ?)",
            (batch_id, owner, part.first_at, part.last_at, part.longest_pause),
        )
        waiting = rows.to_rows(part.records, batch_id, owner)
        while some := list(islice(waiting, ROWS_AT_ONCE)):
            db.executemany(rows.INSERT, some)
            done += len(some)
            if advance:
                advance(done / total)
        accounts.recount(ledger, owner, len(part.records))
    db.executemany(
        "INSERT INTO repeats VALUES (?, ?, ?)",
        ((i, batch_id, line) for i, line in batch.repeats.items()),
    )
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
    ledger.revise()
    return batch_id


def undo(ledger: Ledger, batch_id: int) -> list[int]:
    """Returns the batches whose copies of its transactions now count again."""
    batch_numbered(ledger, batch_id)
    ledger.db.execute(_HAND_OVER, {"batch": batch_id})
    revived = copies.involving(ledger, batch_id)
    copies.release(ledger, revived)
    ledger.db.execute(_REMOVE, {"batch": batch_id})
    accounts.drop_unused(ledger)
    ledger.revise()
    query = f"SELECT DISTINCT batch_id FROM transactions WHERE batch_id AND id {AMONG} ORDER BY 1"
    return [found for (found,) in ledger.select(query, listed(revived))]
