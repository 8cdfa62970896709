"""Finds the table of an export in a CSV file, a spreadsheet or a zip, by its column names."""

import csv
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import islice
from pathlib import Path

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text

MOST_BYTES = 512 * 1024 * 1024
MOST_ROWS = 2_000_000
_HEADER_WITHIN = 20
_SEPARATORS = ",;\t|"

_UNREADABLE = Text(
    "{name} cannot be read ({reason}). Check that the file is there and is not open elsewhere.",
    "No se puede leer {name} ({reason}). Comprueba que existe y que no está abierto en otro sitio.",
)
_TOO_BIG = Text(
    "{name} is over the limit of 512 MB or 2,000,000 rows. Export it a year at a time.",
    "{name} supera el límite de 512 MB o 2.000.000 de filas. Expórtalo año por año.",
)
_BROKEN_ARCHIVE = Text(
    "{name} is damaged, cut off or protected by a password. Download it again.",
    "{name} está dañado, incompleto o protegido con contraseña. Descárgalo de nuevo.",
)
_BROKEN_ROW = Text(
    "{name}, line {line}: the row is cut off or has a stray quotation mark. Download it again.",
    "{name}, línea {line}: la fila está cortada o tiene comillas sueltas. Descárgalo de nuevo.",
)

Rows = Iterator[tuple[int, list[str]]]  # each with its line


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    header: list[str]  # in lower case
    header_line: int
    separator: str | None  # None in a spreadsheet
    ends_mid_line: bool
    all_rows: Callable[[], Rows]

    def rows(self) -> Rows:
        """Those under the header. They can be read any number of times."""
        rows = self.all_rows()
        for line, _ in rows:
            if line == self.header_line:
                break
        return rows


def column_name(cell: str) -> str:
    return " ".join(cell.replace("_", " ").split()).casefold()


def too_big(name: str) -> UserError:
    return UserError(_TOO_BIG.fill(name=name))


def find_tables(path: Path, is_header: Callable[[list[str]], bool]) -> list[Table]:
    name = shown_name(path)
    try:
        if path.stat().st_size > MOST_BYTES:
            raise too_big(name)
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise UserError(_UNREADABLE.fill(name=name, reason=error.strerror)) from None
    if len(data) > MOST_BYTES:
        raise too_big(name)
    finder = _Finder(name, is_header)
    return list(finder.in_zip(data) if data.startswith(b"PK\x03\x04") else finder.in_text(data))


def shown_name(path: Path) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in path.name or str(path))


@dataclass(frozen=True, slots=True)
class _Finder:
    name: str
    is_header: Callable[[list[str]], bool]

    def in_zip(self, data: bytes) -> Iterator[Table]:
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                # zipfile never unpacks more than a member declares.
                if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                    raise too_big(self.name)
                names = archive.namelist()
                if "xl/workbook.xml" in names:
                    yield from self._in_workbook(data)
                for member in names:
                    if member.lower().endswith(".csv"):
                        yield from self.in_text(archive.read(member))
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
            raise UserError(_BROKEN_ARCHIVE.fill(name=self.name)) from None

    def in_text(self, data: bytes) -> Iterator[Table]:
        from charset_normalizer import from_bytes

        text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
        if text is None:
            return
        decoded = str(text)
        if decoded.count("\n") > MOST_ROWS + _HEADER_WITHIN:
            raise too_big(self.name)
        ends_mid_line, utf8 = not decoded.endswith(("\n", "\r")), decoded.encode()
        for separator in _SEPARATORS:
            rows = partial(self._csv_rows, utf8, separator)
            try:
                table = self._table(rows, separator, ends_mid_line)
            except UserError:
                continue  # with the wrong separator, quotation marks are out of place
            if table:
                yield table
                return

    def _in_workbook(self, data: bytes) -> Iterator[Table]:
        from python_calamine import CalamineError, CalamineWorkbook

        try:
            with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
                sheets = [
                    workbook.get_sheet_by_name(name, load_merged_cells=False)
                    for name in workbook.sheet_names
                ]
        except CalamineError:
            raise UserError(_BROKEN_ARCHIVE.fill(name=self.name)) from None
        for sheet in sheets:
            cells = sheet.to_python(skip_empty_area=False)
            if table := self._table(partial(_sheet_rows, cells), None, False):
                yield table

    def _table(
        self, rows: Callable[[], Rows], separator: str | None, ends_mid_line: bool
    ) -> Table | None:
        for line, cells in islice(rows(), _HEADER_WITHIN):
            header = [column_name(cell) for cell in cells]
            if self.is_header(header):
                return Table(self.name, header, line, separator, ends_mid_line, rows)
        return None

    def _csv_rows(self, utf8: bytes, separator: str) -> Rows:
        lines = io.TextIOWrapper(io.BytesIO(utf8), "utf-8-sig", newline="")
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        line = 1
        try:
            for cells in reader:
                yield line, cells
                line = reader.line_num + 1
        except csv.Error:
            raise UserError(_BROKEN_ROW.fill(name=self.name, line=line)) from None


def _sheet_rows(rows: Sequence[Sequence[object]]) -> Rows:
    for line, cells in enumerate(rows, 1):
        yield line, [_cell_text(cell) for cell in cells]


def _cell_text(cell: object) -> str:
    if not isinstance(cell, float):
        return str(cell)
    if cell.is_integer():
        return f"{Decimal(repr(cell)).to_integral():f}"
    # With an exponent and no decimal mark, it reads the same however the text cells are written.
    sign, digits, exponent = Decimal(repr(cell)).as_tuple()
    return f"{'-' * sign}{''.join(map(str, digits))}E{exponent}"
