"""The format of `vault.db`, the one file that is readable before the vault is unlocked."""

MIGRATIONS = (
    """
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

    CREATE TABLE vault (id INTEGER PRIMARY KEY CHECK (id = 1), encrypts_files INTEGER NOT NULL)
        STRICT;

    CREATE TABLE wrapped_keys (
        slot TEXT PRIMARY KEY,
        memory_kib INTEGER NOT NULL,
        passes INTEGER NOT NULL,
        lanes INTEGER NOT NULL,
        salt BLOB NOT NULL,
        sealed BLOB NOT NULL
    ) STRICT;

    CREATE TABLE credentials (
        provider_id TEXT NOT NULL,
        address TEXT NOT NULL,
        sealed BLOB NOT NULL,
        PRIMARY KEY (provider_id, address)
    ) STRICT;

    CREATE TABLE runs (
        id TEXT PRIMARY KEY,
        started_at TEXT NOT NULL,
        milliseconds INTEGER NOT NULL,
        outcome TEXT NOT NULL,
        failure_code TEXT,
        profile TEXT,
        steps INTEGER NOT NULL,
        entries_tried TEXT NOT NULL,
        tools TEXT NOT NULL,
        input_tokens INTEGER,
        output_tokens INTEGER,
        cost_usd TEXT NOT NULL,
        unpriced_requests INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX runs_by_start ON runs (started_at);
    """,
)
