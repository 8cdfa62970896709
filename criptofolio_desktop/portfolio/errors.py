"""The portfolio's errors that a caller can do more with than show.

Each sets `args` to what pickle rebuilds it from, because it crosses from the worker.
"""

from dataclasses import dataclass

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import Notation


@dataclass(frozen=True, slots=True)
class Reading:
    label: Text
    notation: Notation  # import the file again with this


@dataclass(frozen=True, slots=True)
class TableSample:
    """The start of a table, for the user to map its columns."""

    name: str
    header: tuple[str, ...]
    rows: tuple[tuple[int, tuple[str, ...]], ...]  # each with its line
    separator: str | None  # None in a spreadsheet
    labels: tuple[tuple[str, ...], ...] = ()  # each column's different cells, up to a hundred


class AmbiguousFile(UserError):
    """The file's dates or numbers can be read in two ways, and only the user knows which."""

    def __init__(self, text: Text, readings: tuple[Reading, ...]) -> None:
        super().__init__(text)
        self.readings = readings
        self.args = (text, readings)


class ZoneNeeded(UserError):
    """The file's times are in a zone that it does not state."""

    def __init__(self, text: Text, suggested: str) -> None:
        super().__init__(text)
        self.suggested = suggested
        self.args = (text, suggested)


class CoinNeeded(UserError):
    """The file lists one coin's amounts without naming the coin."""

    def __init__(self, text: Text, suggested: str | None) -> None:
        super().__init__(text)
        self.suggested = suggested
        self.args = (text, suggested)


class UnknownTable(UserError):
    """The file holds a table that no source and no remembered mapping reads."""

    def __init__(self, text: Text, table: TableSample) -> None:
        super().__init__(text)
        self.table = table
        self.args = (text, table)
