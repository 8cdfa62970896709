"""What became of a file and its rows."""

from dataclasses import dataclass
from datetime import datetime

from criptofolio_desktop.language import Text


@dataclass(frozen=True, slots=True)
class RowNote:
    line: int
    reason: Text


@dataclass(frozen=True, slots=True)
class ImportReport:
    """`rows_read == imported + already_present + len(skipped)`, all counted in rows of the file."""

    batch_id: int | None  # None if nothing was new
    source: str
    account: str
    rows_read: int
    imported: int
    already_present: int
    skipped: tuple[RowNote, ...]
    flagged: tuple[RowNote, ...]  # imported, but worth a look
    main_currency: str | None
    balance_agrees: bool | None  # None if the file states no running balance
    balance_notes: tuple[RowNote, ...]  # where it does not


@dataclass(frozen=True, slots=True)
class ImportBatch:
    id: int
    imported_at: datetime
    source: str
    file_name: str | None  # None for typed holdings and the demo
    accounts: tuple[str, ...]
    transaction_count: int
