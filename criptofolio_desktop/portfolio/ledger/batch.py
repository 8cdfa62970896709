"""What one import adds to the ledger."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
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
    custodial: bool | None = None  # as far as the source tells
    longest_pause: int = 0  # between two rows of the file


@dataclass(frozen=True, slots=True)
class Batch:
    source: str
    file_name: str | None
    accounts: Sequence[AccountRecords]
    # The ids of the file's transactions that we already had, with their lines in it.
    repeats: Mapping[int, int] = field(default_factory=dict)
    statements: Sequence[Statement] = ()
    prices: Sequence[Price] = ()
    route: str = ""
    separate: bool = False
