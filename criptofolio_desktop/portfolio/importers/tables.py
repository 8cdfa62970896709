"""Opens a CSV file, a spreadsheet or a zip of those as grids of text cells."""

import csv
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import dropwhile
from pathlib import Path, PurePosixPath

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers import limits, workbooks
from criptofolio_desktop.portfolio.importers.entries import quoted

HEADER_WITHIN = 20
_STRAY_NULS = 256  # in the first 4,096 characters; a binary file has more
_SEPARATORS = ",;\t|"
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # the first that fits is right
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_WORKBOOK_PARTS = ("xl/workbook.xml", "xl/workbook.bin", "content.xml")
_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".zip")
_DEEPEST = 2  # a workbook in a zip in a zip
# Only these can be unpacked a little at a time, which the limit depends on.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)

_UNREADABLE = Text(
    "{name} cannot be read ({reason}). Check that the file is there and is not open elsewhere.",
    "No se puede leer {name} ({reason}). Comprueba que existe y que no está abierto en otro sitio.",
)
_EMPTY = Text("{name} is empty. Download it again.", "{name} está vacío. Descárgalo de nuevo.")
_TOO_MANY_FILES = Text(
    "{name} holds more than 1,000 files. Unpack it and import the exports that it has.",
    "{name} contiene más de 1.000 archivos. Descomprímelo e importa sus exportaciones.",
)
_BROKEN_ARCHIVE = Text(
    "{name} is damaged, cut off or protected by a password. Download it again, or unpack it.",
    "{name} está dañado, incompleto o protegido con contraseña. "
    "Descárgalo de nuevo o descomprímelo.",
)
_ODD_ARCHIVE = Text(
    "{name} is packed in a way that Criptofolio does not open. Unpack it and import its files.",
    "{name} está comprimido de una forma que Criptofolio no abre. Descomprímelo e importa sus "
    "archivos.",
)
_BROKEN_ROW = Text(
    "{name}, line {line}: the row is cut off or has a stray quotation mark. Download it again.",
    "{name}, línea {line}: la fila está cortada o tiene comillas sueltas. Descárgalo de nuevo.",
)

Rows = Iterator[tuple[int, list[str]]]  # each with its line


@dataclass(frozen=True, slots=True)
class Grid:
    """One way to split a file or a sheet into cells."""

    name: str
    separator: str | None  # None in a spreadsheet
    line_count: int
    open_line: str  # the last one, if no line end follows it
    rows: Callable[[], Rows]  # they can be read any number of times


@dataclass(frozen=True, slots=True)
class Table:
    grid: Grid
    header: Sequence[str]  # as the file spells it
    header_line: int

    def rows(self) -> Rows:
        return dropwhile(lambda row: row[0] <= self.header_line, self.grid.rows())

    def filled(self) -> Rows:
        return (row for row in self.rows() if any(map(str.strip, row[1])))

    def column(self, at: int) -> Iterator[str]:
        return (cells[at].strip() if at < len(cells) else "" for _, cells in self.rows())


def shown_name(path: Path | PurePosixPath) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in path.name or str(path))


def open_sheets(path: Path) -> list[list[Grid]]:
    """For each text file or sheet within the file, the ways to split it."""
    name = shown_name(path)
    try:
        if path.stat().st_size > limits.MOST_BYTES:
            raise limits.too_big(name)
        with path.open("rb") as file:
            data = file.read(limits.MOST_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise UserError(_UNREADABLE.fill(name=name, reason=error.strerror)) from None
    if len(data) > limits.MOST_BYTES:
        raise limits.too_big(name)
    if not data[:1000].strip(b" \t\r\n\xef\xbb\xbf\xff\xfe") and len(data) <= 1000:
        raise UserError(_EMPTY.fill(name=name))
    return list(_Opener(name).sheets(name, data))


class _Opener:
    """Holds the limits, which count for the whole file however it is packed."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._unpacked = self._lines = 0

    def sheets(self, name: str, data: bytes, depth: int = 0) -> Iterator[list[Grid]]:
        if data.startswith(_ZIP):
            yield from self._in_zip(name, data, depth)
        elif data.startswith(_OLD_EXCEL):
            yield from self._in_workbook(name, data, {})
        elif grids := self._in_text(name, data):
            yield grids

    def _in_zip(self, name: str, data: bytes, depth: int) -> Iterator[list[Grid]]:
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                members = archive.infolist()
                # zipfile never unpacks more than a member declares.
                self._unpacked += sum(member.file_size for member in members)
                if self._unpacked > limits.MOST_BYTES:
                    raise limits.too_big(self._name)
                if len(members) > limits.MOST_MEMBERS:
                    raise UserError(_TOO_MANY_FILES.fill(name=self._name))
                if depth > _DEEPEST or any(m.compress_type not in _METHODS for m in members):
                    raise UserError(_ODD_ARCHIVE.fill(name=self._name))
                if any(member.filename in _WORKBOOK_PARTS for member in members):
                    yield from self._in_workbook(name, data, workbooks.inspect(name, archive))
                else:
                    yield from self._in_members(archive, depth)
        except _ZIP_ERRORS:
            raise UserError(_BROKEN_ARCHIVE.fill(name=name)) from None

    def _in_members(self, archive: zipfile.ZipFile, depth: int) -> Iterator[list[Grid]]:
        for member in archive.infolist():
            name = shown_name(PurePosixPath(member.filename))
            if name.lower().endswith(_TABLE_SUFFIXES) and not name.startswith("."):
                with archive.open(member) as file:
                    data = file.read(member.file_size)
                yield from self.sheets(name, data, depth + 1)

    def _in_text(self, name: str, data: bytes) -> list[Grid]:
        from charset_normalizer import from_bytes

        lines = self._count(data.count(b"\n") or data.count(b"\r"))
        # Exports are mostly digits and signs, which the default threshold takes for noise.
        fits = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
        best = min(fits, key=lambda fit: _ENCODINGS.index(fit.encoding), default=None)
        if best is None or (text := str(best)).count("\0", 0, 4096) > _STRAY_NULS:
            return []
        encoding = "utf_8_sig" if best.encoding == "utf_8" else best.encoding
        open_line = text[max(text.rfind("\n"), text.rfind("\r")) + 1 :]
        return [
            Grid(name, mark, lines, open_line, partial(_csv_rows, name, data, encoding, mark))
            for mark in _SEPARATORS
        ]

    def _in_workbook(
        self, name: str, data: bytes, errors: workbooks.Errors
    ) -> Iterator[list[Grid]]:
        try:
            sheets = workbooks.filled_sheets(data, errors)
        except workbooks.BrokenWorkbook:
            raise UserError(_BROKEN_ARCHIVE.fill(name=name)) from None
        for title, cells in sheets.items():
            shown = name if len(sheets) == 1 else f"{name} [{quoted(title)}]"
            rows = partial(workbooks.text_rows, cells)
            yield [Grid(shown, None, self._count(len(cells)), "", rows)]

    def _count(self, lines: int) -> int:
        self._lines += lines
        if self._lines > limits.MOST_ROWS + HEADER_WITHIN:
            raise limits.too_big(self._name)
        return lines + 1


def _csv_rows(name: str, data: bytes, encoding: str, separator: str) -> Rows:
    lines = io.TextIOWrapper(io.BytesIO(data), encoding, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise UserError(_BROKEN_ROW.fill(name=name, line=line)) from None
