"""The tables of what the user told us about their tax years.

None of it changes a lot or a disposal, so writing here leaves the ledger's revision alone.
"""

import json
from collections.abc import Iterator, Mapping
from datetime import date
from decimal import Decimal
from typing import Any

import apsw

from criptofolio_desktop.portfolio.views.filings import (
    Custodian,
    Filing,
    ForeignFiling,
    Place,
    TaxFigure,
    TaxOptions,
    TaxZone,
)
from criptofolio_desktop.portfolio.views.tax import Outside, PendingLoss, TaxClass

TABLES = """
CREATE TABLE tax_options (zone TEXT NOT NULL, deduct_funding INTEGER NOT NULL) STRICT;
INSERT INTO tax_options VALUES ('Europe/Madrid', 0);

CREATE TABLE outside_figures (
    year INTEGER PRIMARY KEY,
    net_gain TEXT NOT NULL,
    capital_income TEXT NOT NULL,
    claimed_loss TEXT NOT NULL,
    pending TEXT NOT NULL  -- JSON: [[class, year, amount], ...]
) STRICT;

-- The user's word that an account's files reach the end of a year.
CREATE TABLE confirmations (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    year INTEGER NOT NULL,
    last_at INTEGER NOT NULL,  -- of its last row by then; their word lapses if that row goes
    PRIMARY KEY (account_id, year)
) STRICT;

CREATE TABLE filings (
    year INTEGER PRIMARY KEY,
    recorded_on TEXT NOT NULL,
    typed INTEGER NOT NULL,
    figures TEXT NOT NULL  -- JSON: {figure: amount}
) STRICT;

CREATE TABLE custodians (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    year INTEGER NOT NULL,
    place TEXT NOT NULL,
    custodian TEXT NOT NULL,
    tax_number TEXT NOT NULL,
    country TEXT NOT NULL,
    address TEXT NOT NULL,
    PRIMARY KEY (account_id, year)
) STRICT;

CREATE TABLE foreign_filings (
    year INTEGER PRIMARY KEY,
    total TEXT,  -- null: the user says that they did not file
    units TEXT  -- JSON: {coin: units}
) STRICT;

CREATE TABLE acknowledged_problems (key TEXT PRIMARY KEY, state TEXT NOT NULL) STRICT;
"""


class FilingTables:
    """Change them while the ledger is `writing`. To set something to `None` forgets it."""

    def __init__(self, db: apsw.Connection) -> None:
        self._db = db

    def options(self) -> TaxOptions:
        ((zone, deduct_funding),) = self._run("SELECT zone, deduct_funding FROM tax_options")
        return TaxOptions(TaxZone(zone), bool(deduct_funding))

    def set_options(self, options: TaxOptions) -> None:
        update = "UPDATE tax_options SET zone = ?, deduct_funding = ?"
        self._run(update, options.zone, options.deduct_funding)

    def outside(self) -> dict[int, Outside]:
        return {
            year: Outside(
                Decimal(gain),
                Decimal(income),
                Decimal(claimed),
                tuple(PendingLoss(TaxClass(c), y, Decimal(a)) for c, y, a in json.loads(pending)),
            )
            for year, gain, income, claimed, pending in self._run("SELECT * FROM outside_figures")
        }

    def set_outside(self, year: int, outside: Outside) -> None:
        amounts = map(str, (outside.net_gain, outside.capital_income, outside.claimed_loss))
        row = None if outside == Outside() else (*amounts, _json(outside.pending))
        self._set_year("outside_figures", year, row)

    def confirmations(self) -> list[tuple[str, int, int]]:
        """The account, the year and the time of its last row."""
        joined = "confirmations JOIN accounts ON id = account_id"
        return list(self._run(f"SELECT name, year, last_at FROM {joined}"))

    def confirm(self, year: int, last_rows: Mapping[str, int]) -> None:
        self._db.executemany(
            "REPLACE INTO confirmations SELECT id, ?, ? FROM accounts WHERE name = ?",
            [(year, at, account) for account, at in last_rows.items()],
        )

    def unconfirm(self, from_year: int) -> None:
        self._run("DELETE FROM confirmations WHERE year >= ?", from_year)

    def filings(self) -> dict[int, Filing]:
        return {
            year: Filing(
                date.fromisoformat(day),
                bool(typed),
                {TaxFigure(name): amount for name, amount in _amounts(figures).items()},
            )
            for year, day, typed, figures in self._run("SELECT * FROM filings")
        }

    def set_filing(self, year: int, filing: Filing | None) -> None:
        row = (str(filing.recorded_on), filing.typed, _json(filing.figures)) if filing else None
        self._set_year("filings", year, row)

    def custodians(self) -> dict[tuple[str, int], Custodian]:
        """By account and year."""
        return {
            (account, year): Custodian(Place(place), *details)
            for account, year, place, *details in self._run(
                "SELECT name, year, place, custodian, tax_number, country, address"
                " FROM custodians JOIN accounts ON id = account_id"
            )
        }

    def set_custodian(self, account_id: int, year: int, custodian: Custodian | None) -> None:
        self._run("DELETE FROM custodians WHERE account_id = ? AND year = ?", account_id, year)
        if custodian:
            details = custodian.name, custodian.tax_number, custodian.country, custodian.address
            insert = "INSERT INTO custodians VALUES (?, ?, ?, ?, ?, ?, ?)"
            self._run(insert, account_id, year, custodian.place, *details)

    def foreign_filings(self) -> dict[int, ForeignFiling]:
        return {
            year: ForeignFiling(total and Decimal(total), units and _amounts(units))
            for year, total, units in self._run("SELECT * FROM foreign_filings")
        }

    def set_foreign_filing(self, year: int, filing: ForeignFiling | None) -> None:
        row = None
        if filing:
            total = None if filing.total is None else str(filing.total)
            row = total, None if filing.units is None else _json(filing.units)
        self._set_year("foreign_filings", year, row)

    def acknowledged(self) -> dict[str, str]:
        """For each problem's key, the state in which the user saw it."""
        return dict(self._run("SELECT key, state FROM acknowledged_problems"))

    def acknowledge(self, key: str, state: str | None) -> None:
        self._run("DELETE FROM acknowledged_problems WHERE key = ?", key)
        if state is not None:
            self._run("INSERT INTO acknowledged_problems VALUES (?, ?)", key, state)

    def _set_year(self, table: str, year: int, row: tuple[Any, ...] | None) -> None:
        self._run(f"DELETE FROM {table} WHERE year = ?", year)
        if row:
            self._run(f"INSERT INTO {table} VALUES (?{', ?' * len(row)})", year, *row)

    def _run(self, statement: str, *bindings: Any) -> Iterator[Any]:
        return self._db.execute(statement, bindings)


def _json(value: object) -> str:
    return json.dumps(value, default=str)


def _amounts(text: str) -> dict[str, Decimal]:
    return {name: Decimal(amount) for name, amount in json.loads(text).items()}
