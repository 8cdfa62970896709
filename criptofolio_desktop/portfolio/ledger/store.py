"""Opens `portfolio.db`, and reads what the calculations need from it."""

import json
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import islice
from typing import Any

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.ledger import rows
from criptofolio_desktop.portfolio.ledger.batch import Record
from criptofolio_desktop.portfolio.ledger.schema import MIGRATIONS
from criptofolio_desktop.portfolio.values import (
    AccountProfile,
    Amount,
    Kind,
    Pairing,
    Price,
    PriceSource,
    Statement,
    Transaction,
)
from criptofolio_desktop.storage.database import DatabaseFile, transaction

ROWS_AT_ONCE = 20_000
AMONG = "IN (SELECT value FROM json_each(?))"  # binds `listed(ids)`, of any length
# Nothing in this order depends on which file was imported first.
_IN_ORDER = """
FROM transactions CROSS JOIN accounts ON accounts.id = account_id
WHERE {only}
ORDER BY at, name, sequence, row_keys, transactions.id
"""
# A file's balances cannot be checked if some of its activity is counted in another account.
_CHECKABLE = """accounts.id NOT IN (
    SELECT copy.account_id FROM copies
    JOIN transactions AS copy ON copy.id = copy_id JOIN transactions AS kept ON kept.id = kept_id
    WHERE copy.aside AND copy.account_id != kept.account_id
)"""
_STATEMENTS = f"""
SELECT at, name, quantity, asset, line FROM statements JOIN accounts ON id = account_id
WHERE {_CHECKABLE}
"""


@dataclass(frozen=True, slots=True)
class Snapshot:
    revision: str
    transactions: list[Transaction]  # oldest first
    statements: list[Statement]
    prices: list[Price]
    pairings: list[Pairing]
    accounts: tuple[AccountProfile, ...]


class _Rehearsed(Exception):
    pass


def listed(ids: Iterable[int]) -> str:
    return json.dumps(list(ids))


class Ledger:
    def __init__(self, file: DatabaseFile, before_saving: Callable[[], None]) -> None:
        self._before_saving = before_saving
        self._last_ids: tuple[object, Sequence[int]] = None, ()
        self.db = file.open(MIGRATIONS)

    def close(self) -> None:
        self.db.close()

    def select(self, query: str, *bindings: Any) -> Iterator[Any]:
        return self.db.execute(query, bindings)

    def revision(self) -> str:
        return str(self.db.execute("SELECT revision FROM ledger").get)

    def revise(self) -> None:
        """Call it while `writing`, after any change that a derived figure depends on."""
        self.db.execute("UPDATE ledger SET revision = hex(randomblob(16))")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Holds the write lock, so that what was read to decide on a change is still true."""
        with transaction(self.db):
            yield
            self._before_saving()

    @contextmanager
    def rehearsing(self) -> Iterator[None]:
        """As `writing`, but nothing is kept and nobody else ever sees it."""
        with suppress(_Rehearsed), transaction(self.db):
            yield
            raise _Rehearsed

    @contextmanager
    def attempting(self) -> Iterator[None]:
        """A step of `writing` that the user's error takes back, leaving the earlier steps."""
        self.db.execute("SAVEPOINT attempt")
        try:
            yield
        except UserError:
            self.db.execute("ROLLBACK TO attempt; RELEASE attempt")
            raise
        self.db.execute("RELEASE attempt")

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Every query within sees one revision, whatever another process is writing."""
        with self.db:
            yield

    def transaction_count(self) -> int:
        return int(self.db.execute("SELECT total(transaction_count) FROM accounts").get)

    def snapshot(self) -> Snapshot:
        with self.reading():
            return Snapshot(
                self.revision(),
                self.transactions(None),
                self.statements(),
                self.prices(),
                self.pairings(),
                self.accounts(),
            )

    def transactions(self, account: str | None) -> list[Transaction]:
        return self.in_order("aside = 0 AND (?1 IS NULL OR name = ?1)", account)

    def transfer_ends(self) -> list[Transaction]:
        return self.in_order("aside = 0 AND kind IN (?, ?)", Kind.DEPOSIT, Kind.WITHDRAWAL)

    def in_order(self, only: str, *bindings: Any) -> list[Transaction]:
        query = f"SELECT {rows.VALUES}, {rows.IDENTITY} {_IN_ORDER.format(only=only)}"
        return self.read(query, *bindings)

    def records(self) -> Iterator[Record]:
        """Those that count, in order, with where each came from."""
        names = self.account_names()
        origin = "row_keys, line, label, reference, note"
        found = self.select(
            f"SELECT {origin}, {rows.VALUES}, {rows.IDENTITY} {_IN_ORDER.format(only='aside = 0')}"
        )
        while some := list(islice(found, ROWS_AT_ONCE)):
            transactions = rows.from_rows([row[5:] for row in some], names)
            yield from (Record(t, *row[:5]) for t, row in zip(transactions, some, strict=True))

    def account_names(self) -> dict[int, str]:
        return dict(self.select("SELECT id, name FROM accounts"))

    def read(self, query: str, *bindings: Any) -> list[Transaction]:
        """The query selects `rows.VALUES` and `rows.IDENTITY`."""
        return rows.from_rows(self.select(query, *bindings), self.account_names())

    def ids(self, query: str, *bindings: Any) -> Sequence[int]:
        """The last answer is kept, since a long list is asked for again with each of its pages."""
        question = self.revision(), query, bindings
        if self._last_ids[0] != question:
            self._last_ids = question, array("q", [i for (i,) in self.select(query, *bindings)])
        return self._last_ids[1]

    def accounts(self) -> tuple[AccountProfile, ...]:
        """Those in which any transaction counts."""
        found = self.select(
            "SELECT id, name, custodial, source FROM accounts WHERE transaction_count ORDER BY name"
        )
        return tuple(
            AccountProfile(key, name, None if custodial is None else bool(custodial), source)
            for key, name, custodial, source in found
        )

    def is_checkable(self, account: str) -> bool:
        query = f"SELECT count(*) FROM accounts WHERE name = ? AND {_CHECKABLE}"
        return bool(self.db.execute(query, (account,)).get)

    def statements(self) -> list[Statement]:
        return [
            Statement(at, name, Amount(Decimal(quantity), asset), line)
            for at, name, quantity, asset, line in self.select(_STATEMENTS)
        ]

    def pairings(self) -> list[Pairing]:
        found = self.select("SELECT withdrawal_id, deposit_id, is_transfer FROM pairings")
        return [Pairing(first, second, bool(same)) for first, second, same in found]

    def prices(self) -> list[Price]:
        found = self.select(
            "SELECT symbol, price, currency, day, source FROM prices ORDER BY rowid"
        )
        return [
            Price(symbol, Decimal(price), currency, date.fromisoformat(day), PriceSource(source))
            for symbol, price, currency, day, source in found
        ]
