"""How the user mapped the columns of tables that no source recognises."""

from criptofolio_desktop.portfolio.ledger.store import Ledger


def stored(ledger: Ledger) -> list[str]:
    return [mapping for (mapping,) in ledger.select("SELECT mapping FROM mappings")]


def remember(ledger: Ledger, key: str, mapping: str) -> None:
    ledger.db.execute("INSERT OR REPLACE INTO mappings VALUES (?, ?)", (key, mapping))


def forget(ledger: Ledger, key: str) -> None:
    ledger.db.execute("DELETE FROM mappings WHERE header_key = ?", (key,))
