"""Reads a file into entries, each with its line and its identity. Nothing is stored here."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, tzinfo
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers import tables
from criptofolio_desktop.portfolio.importers.koinly import KOINLY_UNIVERSAL
from criptofolio_desktop.portfolio.importers.kraken import KRAKEN_LEDGER
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import Entry, Source
from criptofolio_desktop.portfolio.ledger.batch import KEY_BYTES
from criptofolio_desktop.portfolio.values import Flag, Notation
from criptofolio_desktop.portfolio.views.imports import RowNote

SOURCES = (KRAKEN_LEDGER, KOINLY_UNIVERSAL)
MINUTE = 60_000_000

_NOT_AN_EXPORT = Text(
    "{name} is not an export that Criptofolio reads. Use {exports}, as CSV, xlsx or zip.",
    "{name} no es una exportación que Criptofolio sepa leer. Usa {exports}, en CSV, xlsx o zip.",
)
_SEVERAL = Text(
    "{name} holds more than one export. Save each as its own file and import those.",
    "{name} contiene más de una exportación. Guarda cada una en su propio archivo e impórtalos.",
)
_NO_COLUMN = Text(
    "{name} looks like {export}, but has no column “{column}”. Export it again with every field.",
    "{name} parece {export}, pero le falta la columna «{column}». Expórtalo con todos los campos.",
)
_COLUMN_TWICE = Text(
    "{name} has the column “{column}” twice. Remove the wrong one and import the file again.",
    "{name} tiene la columna «{column}» repetida. Quita la que sobra y vuelve a importarlo.",
)
_TOO_WIDE = Text(
    "{name}, line {line}: the row has more cells than the header. "
    "Put quotation marks around any value that contains the separator.",
    "{name}, línea {line}: la fila tiene más celdas que la cabecera. "
    "Pon entre comillas los valores que contengan el separador.",
)
_CUT_OFF = Text(
    "{name} is cut off in line {line}. Download it again.",
    "{name} está cortado en la línea {line}. Descárgalo de nuevo.",
)
_HEADER_AGAIN = Text("It repeats the header.", "Repite la cabecera.")
_NOT_A_TRANSACTION = Text(
    "It is a note or a total, not a transaction.", "Es una nota o un total, no una operación."
)
_ROW_AGAIN = Text(
    "It repeats line {line}, id included.", "Repite la línea {line}, con el mismo identificador."
)


class Line(NamedTuple):
    number: int
    key: bytes
    entry: Entry


@dataclass(frozen=True, slots=True)
class Export:
    source: Source
    lines: list[Line]  # oldest first
    skipped: list[RowNote]


def read_export(path: Path, zone: tzinfo, notation: Notation) -> Export:
    table, source = _recognise(path)
    zone = UTC if source.always_utc else zone
    row = Row(table, source.date_column, source.number_columns, zone, notation)
    identities = _Identities(source.name)
    lines: list[Line] = []
    skipped: list[RowNote] = []
    for line, cells in _filled_rows(table):
        row.move_to(line, cells)
        try:
            entry = source.read(row)
        except UserError:
            if (reason := _why_not_data(row, source)) is None:
                raise
            entry = reason
        found = entry if isinstance(entry, Text) else identities.identify(row.line, entry)
        if isinstance(found, Text):
            skipped.append(RowNote(row.line, found))
        else:
            lines.append(found)
    return Export(source, _oldest_first(lines), skipped)


def _recognise(path: Path) -> tuple[tables.Table, Source]:
    found = tables.find_tables(path, lambda header: any(s.resembles(header) for s in SOURCES))
    if len(found) > 1:
        raise UserError(_SEVERAL.fill(name=found[0].name))
    if not found:
        exports = Text(
            " or ".join(source.export.en for source in SOURCES),
            " o ".join(source.export.es for source in SOURCES),
        )
        raise UserError(_NOT_AN_EXPORT.fill(name=tables.shown_name(path), exports=exports))
    table = found[0]
    source = next(source for source in SOURCES if source.resembles(table.header))
    if missing := source.required.difference(table.header):
        raise UserError(_NO_COLUMN.fill(name=table.name, export=source.export, column=min(missing)))
    for column in sorted({*source.required, *source.number_columns, *source.asset_columns}):
        if table.header.count(column) > 1:
            raise UserError(_COLUMN_TWICE.fill(name=table.name, column=column))
    return table, source


def _filled_rows(table: tables.Table) -> Iterator[tuple[int, list[str]]]:
    width, count, line = len(table.header), 0, 0
    short: list[int] = []
    for line, cells in table.rows():
        if not "".join(cells).strip():
            continue
        if (count := count + 1) > tables.MOST_ROWS:
            raise tables.too_big(table.name)
        if len(cells) < width:
            short.append(line)
        elif len(cells) > width and "".join(cells[width:]).strip():
            raise UserError(_TOO_WIDE.fill(name=table.name, line=line))
        yield line, cells
    # Some writers drop empty cells from the end of a row, but not from the last row alone.
    if table.ends_mid_line and short == [line] and count > 1:
        raise UserError(_CUT_OFF.fill(name=table.name, line=line))


def _why_not_data(row: Row, source: Source) -> Text | None:
    if source.resembles(
        [tables.column_name(cell.lstrip('\ufeff"').rstrip('"')) for cell in row.cells.values()]
    ):
        return _HEADER_AGAIN
    dated = any(letter.isdigit() for letter in row.text(source.date_column))
    if not dated and not any(row.text(column) for column in source.asset_columns):
        return _NOT_A_TRANSACTION
    return None


class _Identities:
    """Gives a row the same key in every export that contains it.

    The keys are stored, so what goes into them must never change.
    """

    def __init__(self, source: str) -> None:
        self._source = source
        self._seen: dict[bytes, int] = {}
        self._by_id: dict[str, dict[bytes, int]] = {}

    def identify(self, number: int, entry: Entry) -> Line | Text:
        at, _, sent, received, fees, _, _, _, _ = transaction = entry.transaction
        # Labels, values and notes stay out: users correct those and export again.
        text = f"{at}|{entry.reference}"
        for amount in (sent, received, *fees):
            text += f"|{amount.quantity.normalize()!s} {amount.asset}" if amount else "|"
        key = content = self._digest(text)
        if entry.row_id:
            rows = self._by_id.setdefault(entry.row_id, {})
            if content in rows:
                return _ROW_AGAIN.fill(line=rows[content])
            if rows:
                flag = transaction.flag or Flag.DUPLICATE_ID
                entry = entry._replace(transaction=transaction._replace(flag=flag))
            else:  # it survives a spreadsheet that drops the seconds and some digits
                assets = " ".join(side.asset for side in (sent, received) if side)
                key = self._digest(f"{at // MINUTE}|{assets}|{entry.row_id.casefold()}")
            rows[content] = number
        # Identical rows without an id are all real, and differ by how many came before.
        earlier = self._seen.get(key, 0)
        self._seen[key] = earlier + 1
        return Line(number, self._digest(f"{key.hex()}|{earlier}") if earlier else key, entry)

    def _digest(self, text: str) -> bytes:
        return blake2b(f"{self._source}|{text}".encode(), digest_size=KEY_BYTES).digest()


def _oldest_first(lines: list[Line]) -> list[Line]:
    """Rows of one instant keep the order in which they happened, in a newest-first file too."""
    times = [line.entry.transaction.at for line in lines]
    if sum(map(int.__gt__, times, times[1:])) > sum(map(int.__lt__, times, times[1:])):
        lines.reverse()
    return sorted(lines, key=lambda line: line.entry.transaction.at)
