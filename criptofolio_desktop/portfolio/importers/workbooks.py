"""Reads the sheets of a spreadsheet as rows of text."""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import partial

from criptofolio_desktop.portfolio.importers import limits

Cells = Sequence[Sequence[object]]
Errors = Mapping[int, list[tuple[int, int]]]  # by sheet: the row and the column, from 0

_SHEET_PART = re.compile(r"xl/worksheets/[^/\d]*(\d{0,6})[^/]*\.xml")
_WIDE_CELL = re.compile(rb' r="([A-Z]{2,3})\d')
_LOW_ROW = re.compile(rb'row r="(\d{5,10})"')
_ERROR_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,7})"[^<>]{0,80} t="e"')
_ERROR = "#ERROR"


class BrokenWorkbook(Exception):
    pass


def inspect(name: str, archive: zipfile.ZipFile) -> Errors:
    """Refuses a sheet that would fill the memory, and finds the cells that show an error.

    The library reads those as empty, which would turn a failed formula into no fee at all.
    """
    errors = {}
    for member in archive.infolist():
        if part := _SHEET_PART.fullmatch(member.filename):
            with archive.open(member) as file:
                xml = file.read(member.file_size)
            width = max(map(_column, set(_WIDE_CELL.findall(xml))), default=26)
            if width * max(map(int, _LOW_ROW.findall(xml)), default=10_000) > limits.MOST_CELLS:
                raise limits.too_big(name)
            if b' t="e"' in xml:
                cells = [(int(row) - 1, _column(at) - 1) for at, row in _ERROR_CELL.findall(xml)]
                errors[int(part[1] or 1) - 1] = cells
    return errors


def filled_sheets(data: bytes, errors: Errors) -> dict[str, Cells]:
    from python_calamine import CalamineWorkbook

    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            sheet = partial(workbook.get_sheet_by_name, load_merged_cells=False)
            sheets = {t: sheet(t).to_python(skip_empty_area=False) for t in workbook.sheet_names}
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic of the Rust library is no `Exception`
        raise BrokenWorkbook from error
    for index, cells in enumerate(sheets.values()):
        for row, column in errors.get(index, ()):
            if row < len(cells) and column < len(cells[row]) and cells[row][column] == "":
                cells[row][column] = _ERROR
    return {title: cells for title, cells in sheets.items() if cells}


def text_rows(cells: Cells) -> Iterator[tuple[int, list[str]]]:
    for line, row in enumerate(cells, 1):
        yield line, [_text(cell) for cell in row]


def _column(letters: bytes) -> int:
    """A is 1, and AA is 27."""
    return sum((letter - ord("@")) * int(26**i) for i, letter in enumerate(reversed(letters)))


def _text(cell: object) -> str:
    if not isinstance(cell, float):
        return str(cell)
    if cell.is_integer():
        return f"{Decimal(repr(cell)).to_integral():f}"
    # With an exponent and no decimal mark, it reads the same however the text cells are written.
    sign, digits, exponent = Decimal(repr(cell)).as_tuple()
    return f"{'-' * sign}{''.join(map(str, digits))}E{exponent}"
