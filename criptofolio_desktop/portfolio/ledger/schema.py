"""The format of `portfolio.db`. A released migration never changes: add another."""

from criptofolio_desktop.portfolio.ledger import filing_tables, price_tables

# Rows of `transactions` are the user's originals and are never updated, except to hand one over
# to another batch. Corrections belong in a table that refers to them, so ids are never reused.
# Amounts are text, because SQLite would make floats of numbers.
_FIRST = """
CREATE TABLE ledger (
    revision TEXT NOT NULL,  -- random, so that a restored copy never repeats another's revision
    transaction_count INTEGER NOT NULL
) STRICT;
INSERT INTO ledger VALUES (hex(randomblob(16)), 0);

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE batches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    imported_at INTEGER NOT NULL,
    source TEXT NOT NULL,
    file_name TEXT,
    transaction_count INTEGER NOT NULL
) STRICT;

-- The accounts that a batch filled, and the period that its file spans.
CREATE TABLE batch_accounts (
    batch_id INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
    account_id INTEGER NOT NULL REFERENCES accounts,
    first_at INTEGER NOT NULL,
    last_at INTEGER NOT NULL,
    PRIMARY KEY (batch_id, account_id)
) STRICT;

CREATE TABLE transactions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    batch_id INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
    account_id INTEGER NOT NULL REFERENCES accounts,
    at INTEGER NOT NULL,  -- microseconds since 1970, UTC
    sequence INTEGER NOT NULL,  -- among its file's transactions of that instant
    kind TEXT NOT NULL,
    sent_quantity TEXT,
    sent_asset TEXT,
    received_quantity TEXT,
    received_asset TEXT,
    value_quantity TEXT,
    value_asset TEXT,
    fees TEXT,  -- a line of "quantity asset" for each
    flag TEXT,
    row_keys BLOB NOT NULL,  -- the identities of the file's rows that made it, end to end
    line INTEGER NOT NULL,
    label TEXT NOT NULL,  -- the source's own word for the kind
    reference TEXT NOT NULL,  -- the source's id or the hash on the chain
    note TEXT NOT NULL
) STRICT;
CREATE INDEX transactions_by_time ON transactions (at);

-- Transactions that a later file held too. They stay until that import is undone as well.
CREATE TABLE repeats (
    transaction_id INTEGER NOT NULL,
    batch_id INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
    PRIMARY KEY (transaction_id, batch_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE statements (
    batch_id INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
    account_id INTEGER NOT NULL REFERENCES accounts,
    at INTEGER NOT NULL,
    quantity TEXT NOT NULL,
    asset TEXT NOT NULL,
    line INTEGER NOT NULL
) STRICT;

CREATE TABLE prices (
    batch_id INTEGER REFERENCES batches ON DELETE CASCADE,
    symbol TEXT NOT NULL,
    price TEXT NOT NULL,
    currency TEXT NOT NULL,
    day TEXT NOT NULL,
    source TEXT NOT NULL
) STRICT;
"""

MIGRATIONS = (_FIRST + price_tables.TABLES + filing_tables.TABLES,)
