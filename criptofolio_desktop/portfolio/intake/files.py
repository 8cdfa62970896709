"""Imports files: adds what is new and accounts for every row."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.mapping import ColumnMapping
from criptofolio_desktop.portfolio.importers.reading import Export, read_exports
from criptofolio_desktop.portfolio.importers.tables import shown_name
from criptofolio_desktop.portfolio.intake import reports
from criptofolio_desktop.portfolio.intake.overlap import Overlap, overlap_of
from criptofolio_desktop.portfolio.intake.request import ImportRequest
from criptofolio_desktop.portfolio.intake.statements import RunningBalances, running_balances
from criptofolio_desktop.portfolio.ledger import accounts, batches, copies, mappings
from criptofolio_desktop.portfolio.ledger.batch import AccountRecords, Batch, Record
from criptofolio_desktop.portfolio.ledger.store import Ledger
from criptofolio_desktop.portfolio.progress import Reporter
from criptofolio_desktop.portfolio.values import moment_of
from criptofolio_desktop.portfolio.views.imports import ImportReport

_READING = Text("Reading {name}…", "Leyendo {name}…")
_BOOKING = Text("Booking the rows of {name}…", "Anotando las filas de {name}…")
_TWIN = Text(
    "Every one of these rows is also in “{account}”. If that is the same account, import the "
    "file into it instead.",
    "Todas estas filas están también en «{account}». Si es la misma cuenta, importa el archivo "
    "en ella.",
)
_FOUND_ELSEWHERE = Text(
    "Some of its rows were imported earlier into “{account}”, and stay there.",
    "Algunas de sus filas ya se importaron en «{account}», y siguen allí.",
)


def import_each(
    ledger: Ledger, requests: Sequence[ImportRequest], progress: Reporter
) -> tuple[ImportReport | UserError, ...]:
    """A file that cannot be imported leaves no trace, and does not stop the others."""
    outcomes: list[Callable[[], ImportReport] | UserError] = []
    for request in requests:
        try:
            with ledger.db:
                outcomes.append(_import(ledger, request, progress))
        except UserError as error:
            outcomes.append(error.with_traceback(None))
    return tuple(each if isinstance(each, UserError) else each() for each in outcomes)


def undo(ledger: Ledger, batch_id: int) -> None:
    batches.undo(ledger, batch_id)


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
        added = _add(ledger, export, request, title, lambda done: progress(booking, done, 1))
        tables.append((export.name, *added))
    return lambda: reports.combined(
        name, [(table, balances.checked(ledger, report)) for table, report, balances in tables]
    )


def _add(
    ledger: Ledger,
    export: Export,
    request: ImportRequest,
    title: str,
    advance: Callable[[float], None],
) -> tuple[ImportReport, RunningBalances]:
    account = (
        accounts.successor(ledger, export.account)
        if request.account is None
        else accounts.spelled(ledger, request.account)
    )
    lines, route = export.lines, export.route
    transactions = [line.entry.transaction for line in lines]
    overlap = overlap_of(ledger, export, account) if lines else Overlap([], [])
    parts = list(_parts(ledger, export, overlap.records, account))
    named = sorted({part.account for part in parts} | overlap.found_in) or [account]
    # The file's balances are those of one account, which must hold all of its rows.
    balances = running_balances(lines if len(named) == 1 else (), named[0])
    batch_ids = []
    if overlap.records:
        batch = Batch(
            route.venue,
            title,
            parts,
            overlap.repeats,
            balances.statements,
            route=route.id,
            separate=request.separate,
        )
        batch_ids.append(batch_id := batches.add(ledger, batch, advance))
        copies.give_way(ledger, overlap.completed, batch_id)
    report = ImportReport(
        file_name=title,
        source=route.venue,
        accounts=tuple(named),
        batch_ids=tuple(batch_ids),
        first_at=moment_of(transactions[0].at) if lines else None,
        last_at=moment_of(transactions[-1].at) if lines else None,
        rows_read=len(lines) + len(export.skipped),
        imported=len(overlap.new),
        already_present=len(lines) - len(overlap.new),
        copies=0,
        replaced=len(overlap.completed),
        skipped=tuple(export.skipped),
        flagged=reports.flagged(overlap.new, overlap.records, {}),
        notes=(*export.notes, *_notes(overlap, request, account)),
        main_currency=reports.main_currency(transactions),
        balance_agrees=None,
        balance_notes=(),
    )
    return report, balances


def _parts(
    ledger: Ledger, export: Export, records: Sequence[Record], account: str
) -> Iterator[AccountRecords]:
    stated = {record.transaction.account for record in records}
    owners: dict[str, str] = {}
    spellings = {account.casefold(): account}
    for name in sorted(stated):
        owner = accounts.successor(ledger, name) if name.strip() else account
        owners[name] = spellings.setdefault(owner.casefold(), owner)
    by_owner: dict[str, list[Record]] = {owner: [] for owner in owners.values()}
    for record in records:
        by_owner[owners[record.transaction.account]].append(record)
    times = [line.entry.transaction.at for line in export.lines]
    pause = max((later - earlier for earlier, later in pairwise(times)), default=0)
    custodial = None if export.route.aggregator else not export.route.self_custody
    for owner, own in by_owner.items():
        yield AccountRecords(owner, own, times[0], times[-1], custodial, pause)


def _notes(overlap: Overlap, request: ImportRequest, account: str) -> Iterator[Text]:
    if overlap.twin and not request.separate:
        yield _TWIN.fill(account=overlap.twin)
    if request.account is not None and overlap.found_in and account not in overlap.found_in:
        yield _FOUND_ELSEWHERE.fill(account=min(overlap.found_in))
