"""What a source declares, and what it makes of one row."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.values import Transaction


class RunningBalance(NamedTuple):
    asset: str
    wallet: str  # the balance runs apart for each of these
    before: Decimal
    after: Decimal


class Entry(NamedTuple):
    """One row of a file: a whole transaction, or a leg of one."""

    transaction: Transaction
    label: str = ""  # the source's own word for the kind
    reference: str = ""
    note: str = ""
    doubt: Text | None = None  # why the user should look at it
    row_id: str = ""  # only if the source never repeats it
    group: str = ""  # shared by the legs of one event
    balance: RunningBalance | None = None


@dataclass(frozen=True, slots=True)
class Source:
    """Column names are in lower case."""

    name: str  # also the account's, unless the user gives another
    export: Text  # what the user should download
    required: frozenset[str]
    date_column: str
    number_columns: tuple[str, ...]
    asset_columns: tuple[str, ...]
    always_utc: bool  # otherwise the user's zone applies to times that state none
    read: Callable[[Row], Entry | Text]  # a `Text` is the reason to skip the row
    excluded: frozenset[str] = frozenset()  # these mark a different export with similar columns

    def resembles(self, header: list[str]) -> bool:
        """One missing column is tolerated here, so that the error can name it."""
        return len(self.required.difference(header)) <= 1 and self.excluded.isdisjoint(header)
