"""What one import adds to the ledger."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from criptofolio_desktop.portfolio.values import Price, Statement, Transaction

KEY_BYTES = 12


class Record(NamedTuple):
    """A transaction, with where it came from."""

    transaction: Transaction
    row_keys: bytes = b""
    line: int = 0
    label: str = ""
    reference: str = ""
    note: str = ""


@dataclass(frozen=True, slots=True)
class AccountRecords:
    account: str
    records: Sequence[Record]  # oldest first
    first_at: int  # of the whole file, new rows or not
    last_at: int


@dataclass(frozen=True, slots=True)
class Batch:
    source: str
    file_name: str | None
    accounts: Sequence[AccountRecords]
    repeats: Collection[int] = ()  # the ids of the file's transactions that we already had
    statements: Sequence[Statement] = ()
    prices: Sequence[Price] = ()
