"""Finds the header of each table in a file, and the source or the mapping that reads it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.errors import TableSample, UnknownTable
from criptofolio_desktop.portfolio.importers.entries import quoted
from criptofolio_desktop.portfolio.importers.headers import column_name, folded
from criptofolio_desktop.portfolio.importers.mapped import mapped_source
from criptofolio_desktop.portfolio.importers.mapping import ColumnMapping, header_key
from criptofolio_desktop.portfolio.importers.routes import SOURCES, WRONG_EXPORTS
from criptofolio_desktop.portfolio.importers.row import Columns
from criptofolio_desktop.portfolio.importers.source import Source
from criptofolio_desktop.portfolio.importers.tables import HEADER_WITHIN, Grid, Table

_SAMPLE_ROWS = 50
_MOST_LABELS, _LABELS_WITHIN = 100, 50_000
_WIDEST_HEADER = 500
_TELLING = 5  # with fewer required columns, lacking one is no sign of being that export

_NOT_A_TABLE = Text(
    "{name} is not an export that Criptofolio reads: it holds no table. "
    "Download the history of transactions as CSV, xlsx or zip.",
    "{name} no es una exportación que Criptofolio sepa leer: no contiene ninguna tabla. "
    "Descarga el historial de operaciones en CSV, xlsx o zip.",
)
_UNKNOWN = Text(
    "{name} is not an export that Criptofolio recognises. "
    "Its columns can be matched once on the “Your data” page, and are then remembered.",
    "{name} no es una exportación que Criptofolio reconozca. "
    "Puedes asignar sus columnas una vez en la página «Tus datos», y se recordarán.",
)
_NO_COLUMN = Text(
    "{name} looks like {export}, but has no column “{column}”. Export it again with every field.",
    "{name} parece {export}, pero le falta la columna «{column}». Expórtalo con todos los campos.",
)
_COLUMN_TWICE = Text(
    "{name} has the column “{column}” twice. Remove the wrong one and import the file again.",
    "{name} tiene la columna «{column}» repetida. Quita la que sobra y vuelve a importarlo.",
)


class Recognised(NamedTuple):
    table: Table
    source: Source
    columns: Columns


def recognise(grids: Sequence[Grid], mappings: Sequence[ColumnMapping]) -> Recognised | None:
    by_key = {mapping.key: mapping for mapping in reversed(mappings)}
    for table in header_candidates(grids):
        if by_key and (mapping := by_key.get(header_key(table.header))):
            return Recognised(table, *mapped_source(mapping))
        header = list(map(column_name, table.header))
        if fits := [source for source in SOURCES if source.lacks(header) == []]:
            source = max(fits, key=lambda source: len(source.required))
            names = source.names(header)
            for column in (*source.required, *source.numbers):
                if names.count(column) > 1:
                    title = quoted(table.header[names.index(column)])
                    raise UserError(_COLUMN_TWICE.fill(name=table.grid.name, column=title))
            return Recognised(table, source, source.columns(header))
    return None


def refusal(name: str, sheets: Sequence[Sequence[Grid]]) -> UserError:
    """Why a file in which nothing was recognised cannot be imported."""
    tables = [table for grids in sheets for table in header_candidates(grids)]
    headers = [(table, list(map(column_name, table.header))) for table in tables]
    for table, header in headers:
        for column, advice in WRONG_EXPORTS.items():
            if column in header:
                return UserError(advice.fill(name=table.grid.name))
    for table, header in headers:
        for source in sorted(SOURCES, key=lambda source: -len(source.required)):
            lacking = source.lacks(header) or []
            if len(lacking) == 1 and len(source.required) >= _TELLING:
                export, grid = source.route.export, table.grid
                text = _NO_COLUMN.fill(name=grid.name, export=export, column=lacking[0])
                return UnknownTable(text, _sample(table))
    best = max(filter(_is_titled, tables), key=_filled, default=None)
    if best is None or not _has_figures(sample := _sample(best)):
        return UserError(_NOT_A_TABLE.fill(name=name))
    return UnknownTable(_UNKNOWN.fill(name=best.grid.name), sample)


def header_candidates(grids: Sequence[Grid]) -> Iterator[Table]:
    for grid in grids:
        with suppress(UserError):  # with the wrong separator, quotation marks are out of place
            for line, cells in islice(grid.rows(), HEADER_WITHIN):
                if 1 < len(cells) <= _WIDEST_HEADER:
                    yield Table(grid, cells, line)


def _is_titled(table: Table) -> bool:
    """A header is words, where a row of data is mostly digits."""
    cells = [cell.strip() for cell in table.header if cell.strip()]
    words = sum(sum(map(str.isalpha, cell)) > sum(map(str.isdigit, cell)) for cell in cells)
    return words > 1 and words >= 0.8 * len(cells)


def _has_figures(sample: TableSample) -> bool:
    return any(letter.isdigit() for _, cells in sample.rows for letter in "".join(cells))


def _filled(table: Table) -> int:
    return sum(1 for cell in table.header if cell.strip())


def _sample(table: Table) -> TableSample:
    rows: list[tuple[int, tuple[str, ...]]] = []
    width = len(table.header)
    labels: list[dict[str, str]] = [{} for _ in range(width)]
    with suppress(UserError):
        for line, cells in islice(table.filled(), _LABELS_WITHIN):
            if len(rows) < _SAMPLE_ROWS:
                rows.append((line, (*cells, *[""] * (width - len(cells)))))
            for seen, cell in zip(labels, cells, strict=False):
                if len(seen) < _MOST_LABELS and cell.strip():
                    seen.setdefault(folded(cell), cell.strip())
    header = tuple(cell.strip() for cell in table.header)
    distinct = tuple(tuple(seen.values()) for seen in labels)
    return TableSample(table.grid.name, header, tuple(rows), table.grid.separator, distinct)
