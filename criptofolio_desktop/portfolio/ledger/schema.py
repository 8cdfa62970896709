"""The format of `portfolio.db`. A released migration never changes: add another."""

from criptofolio_desktop.portfolio.ledger import filing_tables, price_tables

# Why a transaction does not count: the bits of `aside`.
DELETED, COPY = 1, 2

# What the user can change. Amounts are text, because SQLite would make floats of numbers.
_STATE = """
    account_id INTEGER NOT NULL REFERENCES accounts,
    at INTEGER NOT NULL,  -- microseconds since 1970, UTC
    kind TEXT NOT NULL,
    sent_quantity TEXT,
    sent_asset TEXT,
    received_quantity TEXT,
    received_asset TEXT,
    value_quantity TEXT,
    value_asset TEXT,
    fees TEXT,  -- a line of "quantity asset" for each
    flag TEXT,
    own_value INTEGER NOT NULL,
    note TEXT NOT NULL,
    edited INTEGER NOT NULL DEFAULT 0,
    aside INTEGER NOT NULL DEFAULT 0"""

_FIRST = f"""
CREATE TABLE ledger (
    revision TEXT NOT NULL  -- random, so that a restored copy never repeats another's revision
) STRICT;
INSERT INTO ledger VALUES (hex(randomblob(16)));

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    first_name TEXT NOT NULL,  -- later files still find it by this one
    source TEXT NOT NULL,
    custodial INTEGER,
    transaction_count INTEGER NOT NULL DEFAULT 0  -- of those that count
) STRICT;

CREATE TABLE batches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    imported_at INTEGER NOT NULL,
    source TEXT NOT NULL,
    route TEXT NOT NULL,  -- which of the source's exports; empty if there was no file
    file_name TEXT,
    separate INTEGER NOT NULL,  -- the user says that no other import holds its activity
    transaction_count INTEGER NOT NULL,  -- of those that count
    copy_count INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The accounts that a batch filled, and the period that its file spans.
CREATE TABLE batch_accounts (
    batch_id INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
    account_id INTEGER NOT NULL REFERENCES accounts,
    first_at INTEGER NOT NULL,
    last_at INTEGER NOT NULL,
    longest_pause INTEGER NOT NULL,
    PRIMARY KEY (batch_id, account_id)
) STRICT;

-- Each as it is now. Ids are never reused.
CREATE TABLE transactions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    batch_id INTEGER REFERENCES batches ON DELETE CASCADE,  -- null if it was added by hand
    {_STATE},
    contract TEXT NOT NULL,
    sequence INTEGER NOT NULL,  -- among its file's transactions of that instant
    row_keys BLOB NOT NULL,  -- the identities of the file's rows that made it, end to end
    line INTEGER NOT NULL,
    label TEXT NOT NULL,  -- the source's own word for the kind
    reference TEXT NOT NULL  -- the source's id or the hash on the chain
) STRICT;
CREATE INDEX transactions_by_time ON transactions (aside, at);
CREATE INDEX transactions_by_hand ON transactions (at) WHERE batch_id IS NULL;

-- Inserts and deletes come by the million, so they are counted without a trigger.
CREATE TRIGGER recount AFTER UPDATE OF aside, account_id ON transactions
WHEN old.aside != new.aside OR old.account_id != new.account_id BEGIN
    UPDATE accounts SET transaction_count = transaction_count
        + (id = new.account_id AND NOT new.aside) - (id = old.account_id AND NOT old.aside)
    WHERE id IN (old.account_id, new.account_id);
    UPDATE batches SET
        transaction_count = transaction_count + (NOT new.aside) - (NOT old.aside),
        copy_count = copy_count + (new.aside & {COPY} > 0) - (old.aside & {COPY} > 0)
    WHERE id = new.batch_id;
END;

CREATE TABLE changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    made_at INTEGER NOT NULL,
    action TEXT NOT NULL,
    batch_id INTEGER  -- the import that made it, if one did
) STRICT;

-- Each transaction as it was before a change. Its earliest row here is the original.
CREATE TABLE history (
    transaction_id INTEGER NOT NULL REFERENCES transactions ON DELETE CASCADE,
    change_id INTEGER NOT NULL REFERENCES changes ON DELETE CASCADE,
    {_STATE},
    PRIMARY KEY (transaction_id, change_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX history_by_change ON history (change_id);

-- Transactions that a later file held too. They stay until that import is undone as well.
CREATE TABLE repeats (
    transaction_id INTEGER NOT NULL,
    batch_id INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
    line INTEGER NOT NULL,
    PRIMARY KEY (transaction_id, batch_id)
) STRICT, WITHOUT ROWID;

-- The same activity by two routes. The copy is set aside for as long as the other is there.
CREATE TABLE copies (
    copy_id INTEGER NOT NULL,
    kept_id INTEGER NOT NULL,
    PRIMARY KEY (copy_id, kept_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX copies_by_kept ON copies (kept_id);

CREATE TABLE pairings (
    withdrawal_id INTEGER NOT NULL REFERENCES transactions ON DELETE CASCADE,
    deposit_id INTEGER NOT NULL REFERENCES transactions ON DELETE CASCADE,
    is_transfer INTEGER NOT NULL,
    PRIMARY KEY (withdrawal_id, deposit_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX pairings_by_deposit ON pairings (deposit_id);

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

-- How the user mapped the columns of a table that no source recognises.
CREATE TABLE mappings (
    header_key TEXT PRIMARY KEY,
    mapping TEXT NOT NULL
) STRICT;
"""

MIGRATIONS = (_FIRST + price_tables.TABLES + filing_tables.TABLES,)
