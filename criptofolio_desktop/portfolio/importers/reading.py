"""Reads a file into entries, each with its line and its identity. Nothing is stored here."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo
from pathlib import Path

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers import limits, tables
from criptofolio_desktop.portfolio.importers.entries import MOVES_NOTHING, Entry, Line
from criptofolio_desktop.portfolio.importers.headers import column_name, folded, zone_in
from criptofolio_desktop.portfolio.importers.identity import Identities
from criptofolio_desktop.portfolio.importers.options import ReadOptions
from criptofolio_desktop.portfolio.importers.own_csv import ROUTE as OWN_ROUTE
from criptofolio_desktop.portfolio.importers.own_csv import Extras, extras_of
from criptofolio_desktop.portfolio.importers.recognition import Recognised, recognise, refusal
from criptofolio_desktop.portfolio.importers.renamed import with_coins_resolved
from criptofolio_desktop.portfolio.importers.routes import ROUTES
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import Covers, Route
from criptofolio_desktop.portfolio.importers.zones import zone_named
from criptofolio_desktop.portfolio.values import MINUTE
from criptofolio_desktop.portfolio.views.imports import RowNote

Progress = Callable[[float], None]  # from 0 to 1; it may raise to stop the reading
_PROGRESS_EVERY = 4096
_TOTAL = re.compile(r"(grand |sub)?total|sum")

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
_NO_DATE = Text(
    "It has no date, so it cannot be booked. If it is real, add it by hand.",
    "No tiene fecha, así que no se puede anotar. Si es real, añádela a mano.",
)
_NO_AMOUNT = Text("It has no amount.", "No tiene importe.")
_ONLY_TRADES = Text(
    "This export lists only trades. Without the deposits, withdrawals and rewards, "
    "balances can be negative or too high.",
    "Esta exportación solo recoge intercambios. Sin los depósitos, las retiradas y las "
    "recompensas, los saldos pueden salir negativos o demasiado altos.",
)
_NOT_READ = Text(
    "{name} was not read: it is not an export that Criptofolio recognises.",
    "{name} no se ha leído: no es una exportación que Criptofolio reconozca.",
)
_REPEATS_ANOTHER = Text(
    "{name} was left out, because {other} already holds its activity.",
    "{name} se ha omitido, porque {other} ya contiene sus operaciones.",
)


@dataclass(frozen=True, slots=True)
class Export:
    """Every row under the header that is not blank is in `lines` or in `skipped`."""

    route: Route
    name: str  # of the file, or of its member or sheet
    account: str  # for the rows that name none
    lines: list[Line]  # oldest first
    skipped: list[RowNote]
    notes: tuple[Text, ...]  # about the whole export
    # Otherwise two accounts can each have a row with the same key.
    keys_are_global: bool
    extras: Extras | None = None  # only in our own CSV
    assumed_zone: str | None = None  # if neither the file nor its venue settles it


def read_exports(
    path: Path, options: ReadOptions, progress: Progress | None = None
) -> list[Export]:
    """A zip or a workbook may hold several. Raises the errors of `portfolio.errors` to ask."""
    if options.zone is not None:
        zone_named(options.zone)
    name, sheets = tables.shown_name(path), tables.open_sheets(path)
    found = [recognise(grids, options.mappings) for grids in sheets]
    if not any(found):
        raise refusal(name, sheets)
    notes = [_NOT_READ.fill(name=s[0].name) for s, f in zip(sheets, found, strict=True) if not f]
    rank = list(ROUTES)
    chosen = sorted(filter(None, found), key=lambda each: rank.index(each.source.route.id))
    total, done = sum(each.table.grid.line_count for each in chosen), 0
    exports: list[Export] = []

    def reached(line: int) -> None:
        if progress:
            progress(min(1, (done + line) / total))

    for each in chosen:
        export = read_table(each, options, reached, name)
        if fuller := next((other for other in exports if _holds(other, export)), None):
            notes.append(_REPEATS_ANOTHER.fill(name=export.name, other=fuller.name))
        else:
            exports.append(export)
        done += each.table.grid.line_count
        reached(0)
    return [replace(exports[0], notes=(*exports[0].notes, *notes)), *exports[1:]]


def read_table(
    recognised: Recognised, options: ReadOptions, reached: Callable[[int], None], packed_in: str
) -> Export:
    table, source, _ = recognised
    route, row = source.route, row_of(recognised, options, packed_in)
    identify = Identities(route.id).identify
    lines: list[Line] = []
    skipped: list[RowNote] = []
    for count, (line, row.cells) in enumerate(filled_rows(table, not route.aggregator)):
        row.line = line
        if not count % _PROGRESS_EVERY:
            reached(line)
        entry = entry_of(row, recognised)
        found = identify(line, entry) if isinstance(entry, Entry) else entry
        if isinstance(found, Line):
            lines.append(found)
        else:
            skipped.append(RowNote(line, found))
    if row.met_renamed_coin and route is not OWN_ROUTE:
        lines = [with_coins_resolved(line, route.venue) for line in lines]
    only_trades = _ONLY_TRADES if route.covers is Covers.TRADES else None
    return Export(
        route,
        table.grid.name,
        source.account or route.venue,
        _oldest_first(lines),
        skipped,
        tuple(filter(None, (source.unverified, only_trades))),
        any(line.entry.row_id or line.entry.transaction.account for line in lines),
        extras_of(lines) if route is OWN_ROUTE else None,
        None if _stated_zone(recognised, packed_in) else options.zone or source.usual_zone,
    )


def row_of(recognised: Recognised, options: ReadOptions, packed_in: str) -> Row:
    table, source, columns = recognised
    return Row(table, columns, _zone(recognised, options, packed_in), source.ticker, options)


def entry_of(row: Row, recognised: Recognised) -> Entry | Text:
    """A `Text` is the reason to skip the row."""
    try:
        entry = recognised.source.read(row)
    except UserError:
        if (reason := _why_not_data(row, recognised)) is None:
            raise
        return reason
    if isinstance(entry, Text) or any(entry.transaction[2:5]) or entry.restored:
        return entry
    return MOVES_NOTHING


def _holds(fuller: Export, export: Export) -> bool:
    """Whether two exports are of the same activity, as a venue's ledger and its trades are."""
    if not (fuller.lines and export.lines) or fuller.route.aggregator or export.route.aggregator:
        return False
    first, last, its_first, its_last = (
        each.lines[end].entry.transaction.at for each in (fuller, export) for end in (0, -1)
    )
    within = first - MINUTE <= its_first and its_last <= last + MINUTE
    return within and fuller.route.overlaps(export.route)


def _zone(recognised: Recognised, options: ReadOptions, packed_in: str) -> tzinfo | None:
    """What the file states comes before what the user says. `None` means that we must ask."""
    said = options.zone or recognised.source.usual_zone
    return _stated_zone(recognised, packed_in) or (zone_named(said) if said else None)


def _stated_zone(recognised: Recognised, packed_in: str) -> tzinfo | None:
    table, source, columns = recognised
    title = table.header[columns.positions[columns.date]]
    if title.casefold().startswith("utc"):
        return zone_named("UTC")
    stated = zone_in(title) or (zone_named(source.zone) if source.zone else None)
    return stated or zone_in(table.grid.name) or zone_in(packed_in)


def filled_rows(table: tables.Table, by_machine: bool) -> tables.Rows:
    """Each is as wide as the header, and then has an empty cell for the columns that it lacks."""
    grid, width = table.grid, len(table.header)
    if grid.line_count - table.header_line - (not grid.open_line) > limits.MOST_ROWS:
        raise limits.too_big(grid.name)
    if line := _cut_line(table, by_machine):
        raise UserError(_CUT_OFF.fill(name=grid.name, line=line))
    for row in table.filled():
        line, cells = row
        if len(cells) < width:
            cells += [""] * (width - len(cells))
        elif len(cells) > width and "".join(cells[width:]).strip():
            raise UserError(_TOO_WIDE.fill(name=grid.name, line=line))
        cells.append("")
        yield row


def _cut_line(table: tables.Table, by_machine: bool) -> int | None:
    """Some writers drop empty cells from the end of a row, but not from the last row alone."""
    last, width = table.grid.open_line, len(table.header)
    seems_whole = '"' not in last and last.count(table.grid.separator or ",") + 1 >= width
    if seems_whole or not any(map(str.isalnum, last)):
        return None
    rows = table.filled()
    short = next(((n, *row) for n, row in enumerate(rows) if len(row[1]) < width), None)
    if short is None or next(rows, None):
        return None
    rows_before, line, cells = short
    # An empty export may hold a line of prose, and a lone row may have been typed.
    return line if rows_before or (by_machine and _has_digits(cells)) else None


def _why_not_data(row: Row, recognised: Recognised) -> Text | None:
    """Why a row that cannot be read may be left out. If there is no reason, the file is refused."""
    table, source, columns = recognised
    if all(map(str.__eq__, map(column_name, row.cells), map(column_name, table.header))):
        return _HEADER_AGAIN
    date = row.text(columns.date)
    if not _has_digits([date]):
        filled = [folded(cell) for cell in row.cells if cell.strip()]
        words = [cell for cell in filled if cell[:1].isalpha()]
        if len(filled) == 1 or not _has_digits(filled) or all(map(_TOTAL.match, words)):
            return _NOT_A_TRANSACTION
    # Users can mend a sheet of their own, but cannot know what an exchange left blank.
    if source.route.aggregator:
        return None
    if not date:
        return _NO_DATE
    return None if any(map(row.text, columns.numbers)) else _NO_AMOUNT


def _has_digits(cells: Sequence[str]) -> bool:
    return any(map(str.isdigit, "".join(cells)))


def _oldest_first(lines: list[Line]) -> list[Line]:
    """Rows of one instant keep the order in which they happened, in a newest-first file too."""
    times = [line.entry.transaction.at for line in lines]
    backwards = sum(map(int.__gt__, times, times[1:]))
    if backwards > sum(map(int.__lt__, times, times[1:])):
        lines.reverse()
    return sorted(lines, key=lambda line: line.entry.transaction.at) if backwards else lines
