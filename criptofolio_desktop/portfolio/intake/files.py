"""Imports files: adds what is new and accounts for every row."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.mapping import ColumnMapping
from criptofolio_desktop.portfolio.importers.reading import read_exports
from criptofolio_desktop.portfolio.importers.tables import shown_name
from criptofolio_desktop.portfolio.intake import reports
from criptofolio_desktop.portfolio.intake.booking import book
from criptofolio_desktop.portfolio.intake.request import ImportRequest
from criptofolio_desktop.portfolio.intake.second_route import set_doubles_aside
from criptofolio_desktop.portfolio.ledger import batches, changes, mappings
from criptofolio_desktop.portfolio.ledger.store import Ledger
from criptofolio_desktop.portfolio.progress import Reporter
from criptofolio_desktop.portfolio.views.imports import ImportReport

_READING = Text("Reading {name}…", "Leyendo {name}…")
_BOOKING = Text("Booking the rows of {name}…", "Anotando las filas de {name}…")


def import_each(
    ledger: Ledger, requests: Sequence[ImportRequest], progress: Reporter
) -> tuple[ImportReport | UserError, ...]:
    """A file that cannot be imported leaves no trace, and does not stop the others."""
    outcomes: list[Callable[[], ImportReport] | UserError] = []
    for request in requests:
        try:
            with ledger.attempting():
                outcomes.append(_import(ledger, request, progress))
        except UserError as error:
            outcomes.append(error.with_traceback(None))
    return tuple(each if isinstance(each, UserError) else each() for each in outcomes)


def undo(ledger: Ledger, batch_id: int) -> None:
    for change_id in changes.made_by(ledger, batch_id):
        with suppress(UserError):  # the user has changed those rows since, and that stands
            changes.undo(ledger, change_id)
    # Two imports that were both copies of this one are still copies of each other.
    for revived in batches.undo(ledger, batch_id):
        set_doubles_aside(ledger, revived)


def _import(
    ledger: Ledger, request: ImportRequest, progress: Reporter
) -> Callable[[], ImportReport]:
    """The report waits for the other files, which may hold the history that its balances need."""
    name = shown_name(request.path)
    reading, booking = _READING.fill(name=name), _BOOKING.fill(name=name)
    for mapping in reversed(request.options.mappings):
        mappings.remember(ledger, mapping.key, mapping.to_json())
    remembered = tuple(map(ColumnMapping.from_json, mappings.stored(ledger)))
    options = replace(request.options, mappings=remembered)
    exports = read_exports(request.path, options, lambda done: progress(reading, done, 1))
    tables = []
    for export in exports:
        title = name if len(exports) == 1 else f"{name} / {export.name}"
        booked = book(ledger, export, request, title, lambda done: progress(booking, done, 1))
        tables.append((export.name, *booked))
    return lambda: reports.combined(
        name, [(table, balances.checked(ledger, report)) for table, report, balances in tables]
    )
