"""What became, or would become, of a file and its rows."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text


@dataclass(frozen=True, slots=True)
class RowNote:
    line: int
    reason: Text
    table: str = ""  # the member or sheet, if the file holds several


@dataclass(frozen=True, slots=True)
class ImportReport:
    """`rows_read == imported + already_present + len(skipped)`, all counted in rows of the file."""

    file_name: str
    source: str
    accounts: tuple[str, ...]
    batch_ids: tuple[int, ...]  # one for each of its tables that held something new
    first_at: datetime | None
    last_at: datetime | None
    assumed_zone: str | None  # of its times, if the file does not settle it and the user may
    rows_read: int
    imported: int
    already_present: int
    copies: int  # the part of `already_present` that had come by another route
    replaced: int  # earlier transactions set aside, because this file tells them better
    skipped: tuple[RowNote, ...]
    flagged: tuple[RowNote, ...]  # imported, but worth a look
    notes: tuple[Text, ...]  # about the whole file
    main_currency: str | None
    balance_agrees: bool | None  # None if the file states no running balance
    balance_notes: tuple[RowNote, ...]  # where it does not

    @property
    def account(self) -> str:
        return ", ".join(self.accounts)


@dataclass(frozen=True, slots=True)
class BalanceChange:
    account: str
    asset: str
    before: Decimal
    after: Decimal


@dataclass(frozen=True, slots=True)
class YearFigures:
    net_gain: Decimal
    capital_income: Decimal
    general_income: Decimal
    savings_tax: Decimal | None
    complete: bool


@dataclass(frozen=True, slots=True)
class TaxChange:
    """A year that has ended and that the ledger already reached. In euros."""

    year: int
    before: YearFigures
    after: YearFigures
    filed: bool  # the user has recorded that year's return


@dataclass(frozen=True, slots=True)
class ImportPreview:
    """What importing the files together would do. The ones with an error are left out of it."""

    files: tuple[ImportReport | UserError, ...]  # in the order asked for
    balances: tuple[BalanceChange, ...]  # every asset of each account that they touch
    tax_changes: tuple[TaxChange, ...]


@dataclass(frozen=True, slots=True)
class ImportBatch:
    id: int
    imported_at: datetime
    source: str
    file_name: str | None  # None for typed holdings and the demo
    accounts: tuple[str, ...]
    transaction_count: int  # of those that count
    copy_count: int  # set aside, because another import holds the same activity
