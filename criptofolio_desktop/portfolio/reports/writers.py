"""Writes sheets as plain text for a printed page, as CSV, or as a workbook."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from decimal import Decimal
from itertools import chain, islice
from pathlib import Path
from typing import Any

from criptofolio_desktop.language import Language, Text
from criptofolio_desktop.portfolio.reports.sheets import UNKNOWN_WORD, Cell, Euros, Sheet, Unknown
from criptofolio_desktop.portfolio.values import EXACT, plain
from criptofolio_desktop.portfolio.views.report import Column, Section, Table
from criptofolio_desktop.storage.saving import inert

_SPANISH_MARKS = str.maketrans(",.", ".,")
_SPREADSHEET_DIGITS = 15
_ROWS_A_TAB = 1_000_000  # a tab holds 1,048,576
_LONGEST_TAB_NAME = 27  # of 31, leaving room for a number


def section_of(sheet: Sheet, language: Language) -> Section:
    columns = tuple(Column(title[language], numeric) for title, numeric in sheet.headings)
    rows = tuple(tuple(_printed(cell, language) for cell in row) for row in sheet.rows)
    paragraphs = tuple(each[language] for each in sheet.paragraphs)
    return Section(sheet.title[language], paragraphs, Table(columns, rows) if rows else None)


def write_csv(path: Path, sheet: Sheet, language: Language) -> None:
    """As a spreadsheet in that language expects it: in Spanish, semicolons and decimal commas."""
    separator, point = (";", ",") if language is Language.ES else (",", ".")

    def written(cell: Cell) -> str:
        if isinstance(cell, Decimal):
            return plain(cell).replace(".", point)
        if isinstance(cell, datetime):
            return f"{cell:%Y-%m-%d %H:%M:%S}"
        return inert(_words(cell, language))

    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        writer.writerow(heading.title[language] for heading in sheet.headings)
        writer.writerows(map(written, row) for row in sheet.rows)


def write_workbook(
    path: Path, summary: Sequence[Sheet], lists: Iterable[Sheet], language: Language
) -> None:
    """The summary's sheets share the first tab, and each list has a tab of its own."""
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    # Rows wait in a temporary file, which belongs where the user chose to put their figures.
    options = {"constant_memory": True, "tmpdir": str(path.parent), "remove_timezone": True}
    try:
        with Workbook(path, options | {"use_zip64": True}) as workbook:
            book = _Book(workbook, language)
            book.add_summary(summary)
            for sheet in lists:
                book.add_list(sheet)
    except FileCreateError as error:
        raise error.args[0] from None


class _Book:
    def __init__(self, workbook: Any, language: Language) -> None:
        self._workbook, self._language = workbook, language
        self._title = workbook.add_format({"bold": True, "font_size": 13})
        head = {"bold": True, "bottom": 1, "bg_color": "#EEF1F5", "text_wrap": True}
        self._heads = [workbook.add_format(head | {"align": side}) for side in ("left", "right")]
        self._cents = workbook.add_format({"num_format": "#,##0.00"})
        self._number = workbook.add_format({"num_format": "#,##0.00########"})
        self._day = workbook.add_format({"num_format": "yyyy-mm-dd", "align": "left"})
        self._time = workbook.add_format({"num_format": "yyyy-mm-dd hh:mm:ss", "align": "left"})

    def add_summary(self, sheets: Sequence[Sheet]) -> None:
        tab = self._workbook.add_worksheet(sheets[0].title[self._language])
        tab.set_column(0, 1, 38)
        tab.set_column(2, 6, 20)
        line = 0
        for sheet in sheets:
            tab.write_string(line, 0, sheet.title[self._language], self._title)
            line = self._table(tab, line + 1, sheet, sheet.rows) + 1

    def add_list(self, sheet: Sheet) -> None:
        name = sheet.title[self._language][:_LONGEST_TAB_NAME]
        for number, rows in enumerate(_in_parts(iter(sheet.rows)), 1):
            tab = self._workbook.add_worksheet(name if number == 1 else f"{name} {number}")
            head, last_column = len(sheet.paragraphs), len(sheet.headings) - 1
            tab.set_column(0, last_column, 19)
            tab.freeze_panes(head + 1, 0)
            tab.autofilter(head, 0, self._table(tab, 0, sheet, rows) - 1, last_column)

    def _table(self, tab: Any, line: int, sheet: Sheet, rows: Iterable[Sequence[Cell]]) -> int:
        """Return the first line that is still free."""
        for paragraph in sheet.paragraphs:
            tab.write_string(line, 0, paragraph[self._language])
            line += 1
        for column, (title, numeric) in enumerate(sheet.headings):
            tab.write_string(line, column, title[self._language], self._heads[numeric])
        line += bool(sheet.headings)
        for row in rows:
            for column, cell in enumerate(row):
                self._write(tab, line, column, cell)
            line += 1
        return line

    def _write(self, tab: Any, line: int, column: int, cell: Cell) -> None:
        """Text is always written as text, so nothing in it can run as a formula."""
        if isinstance(cell, Decimal):
            self._write_number(tab, line, column, cell)
        elif isinstance(cell, date):
            shown = self._time if isinstance(cell, datetime) else self._day
            tab.write_datetime(line, column, cell, shown)
        elif isinstance(cell, int):
            tab.write_number(line, column, cell)
        elif text := _words(cell, self._language):
            # The library would take a cell wrapped in <r> for its own markup.
            tab.write_string(line, column, f" {text}" if text.startswith("<r>") else text)

    def _write_number(self, tab: Any, line: int, column: int, number: Decimal) -> None:
        """Units with more digits than a spreadsheet keeps are written as text."""
        if isinstance(number, Euros):
            tab.write_number(line, column, number, self._cents)
        elif len(number.normalize(EXACT).as_tuple().digits) <= _SPREADSHEET_DIGITS:
            tab.write_number(line, column, number, self._number)
        else:
            tab.write_string(line, column, _printed(number, self._language))


def _in_parts(rows: Iterator[Sequence[Cell]]) -> Iterator[Iterable[Sequence[Cell]]]:
    yield islice(rows, _ROWS_A_TAB)
    for first in rows:
        yield chain([first], islice(rows, _ROWS_A_TAB - 1))


def _printed(cell: Cell, language: Language) -> str:
    if isinstance(cell, date):
        return f"{cell:%d/%m/%Y}"
    if not isinstance(cell, Decimal | int):
        return _words(cell, language)
    number = f"{cell:,.2f}" if isinstance(cell, Euros) else f"{Decimal(plain(Decimal(cell))):,f}"
    return number.translate(_SPANISH_MARKS) if language is Language.ES else number


def _words(cell: Cell, language: Language) -> str:
    if isinstance(cell, Unknown):
        return UNKNOWN_WORD[language]
    return cell[language] if isinstance(cell, Text) else str(cell)
