"""Books the new rows of one table as one batch, and says what became of every row."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import sub

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.own_csv import extras_of
from criptofolio_desktop.portfolio.importers.reading import Export
from criptofolio_desktop.portfolio.intake import reports
from criptofolio_desktop.portfolio.intake.ledger_file import restore_pairings
from criptofolio_desktop.portfolio.intake.overlap import Overlap, overlap_of
from criptofolio_desktop.portfolio.intake.request import ImportRequest
from criptofolio_desktop.portfolio.intake.second_route import Doubles, set_doubles_aside
from criptofolio_desktop.portfolio.intake.statements import RunningBalances, running_balances
from criptofolio_desktop.portfolio.ledger import accounts, batches, copies
from criptofolio_desktop.portfolio.ledger.batch import AccountRecords, Batch, Record
from criptofolio_desktop.portfolio.ledger.store import Ledger
from criptofolio_desktop.portfolio.values import Transaction, moment_of
from criptofolio_desktop.portfolio.views.imports import ImportReport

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
_AMENDED = Text(
    "Rows already present that now have another label or value: {count}, the first in line "
    "{line}. They were left as they were. Edit them, or undo the earlier import first.",
    "Filas ya presentes que ahora tienen otra etiqueta u otro valor: {count}, la primera en la "
    "línea {line}. No se han cambiado. Edítalas, o deshaz antes la importación anterior.",
)
_DOUBLES = Text(
    "Transactions that are also in {other}: {count}. Each counts only once.",
    "Operaciones que también están en {other}: {count}. Cada una cuenta una sola vez.",
)
_RETIMED = Text(
    "Their times or last digits differ, and those imported first were kept. If those were the "
    "wrong ones, undo the earlier import.",
    "Sus horas o sus últimas cifras no coinciden, y se conservan las que se importaron primero. "
    "Si eran las equivocadas, deshaz la importación anterior.",
)
_BY_HAND = Text("what you typed in", "lo que anotaste a mano")
_ENRICHED = Text(
    "Transactions that took a missing label or value from their copy: {count}.",
    "Operaciones que han tomado de su copia la etiqueta o el valor que les faltaba: {count}.",
)
_TYPED_TOO = Text(
    "You also typed in holdings of {coins}. If this file has those same coins, undo what you "
    "typed, or they count twice.",
    "También anotaste a mano posiciones en {coins}. Si este archivo contiene esas mismas "
    "monedas, deshaz lo anotado o contarán dos veces.",
)


def book(
    ledger: Ledger,
    export: Export,
    request: ImportRequest,
    title: str,
    advance: Callable[[float], None],
) -> tuple[ImportReport, RunningBalances]:
    lines, route = export.lines, export.route
    transactions = [line.entry.transaction for line in lines]
    owners = _owners(ledger, export, request.account)
    overlap = overlap_of(ledger, export, owners) if lines else Overlap([], [])
    parts = list(_parts(export, overlap.records, owners, transactions)) if overlap.new else []
    named = sorted({part.account for part in parts} | overlap.found_in) or [owners[""]]
    # The file's balances are those of one account, which must hold all of its rows.
    balances = running_balances(lines if len(named) == 1 else (), named[0])
    batch_ids, doubles, copied = [], Doubles(), 0
    if overlap.new:
        batch = Batch(
            route.venue,
            title,
            parts,
            overlap.repeats,
            balances.statements,
            extras_of(overlap.new).prices if export.extras else (),
            route.id,
            request.separate,
        )
        batch_ids.append(batch_id := batches.add(ledger, batch, advance))
        copies.give_way(ledger, overlap.completed, batch_id)
        restore_pairings(ledger, batch_id, export.extras.pairings if export.extras else ())
        doubles = set_doubles_aside(ledger, batch_id)
        copied = _rows_in(ledger, doubles.copies, overlap, export)
    lookalikes = {
        line: doubles.lookalikes[identifier]
        for identifier, line, _ in batches.origins(ledger, doubles.lookalikes)
    }
    report = ImportReport(
        file_name=title,
        source=route.venue,
        accounts=tuple(named),
        batch_ids=tuple(batch_ids),
        first_at=moment_of(transactions[0].at) if lines else None,
        last_at=moment_of(transactions[-1].at) if lines else None,
        assumed_zone=export.assumed_zone,
        rows_read=len(lines) + len(export.skipped),
        imported=len(overlap.new) - copied,
        already_present=len(lines) - len(overlap.new) + copied,
        copies=copied,
        replaced=len(overlap.completed) + doubles.replaced,
        skipped=tuple(export.skipped),
        flagged=reports.flagged(overlap.new, overlap.records, lookalikes),
        notes=(
            *export.notes,
            *_notes(overlap, doubles, request, owners[""]),
            *(_typed_too(ledger, transactions) if batch_ids and not export.extras else ()),
        ),
        main_currency=reports.main_currency(transactions),
        balance_agrees=None,
        balance_notes=(),
    )
    return report, balances


def _owners(ledger: Ledger, export: Export, chosen: str | None) -> dict[str, str]:
    """The ledger's account for each that the rows name. Under "" is the one for the rest."""
    default = (
        accounts.successor(ledger, export.account)
        if chosen is None
        else accounts.spelled(ledger, chosen)
    )
    stated = {line.entry.transaction.account for line in export.lines}
    stated |= {arrival.account for line in export.lines if (arrival := line.entry.arrival)}
    owners, spellings = {"": default}, {default.casefold(): default}
    # Our own CSV uses today's names, one of which another account may have had first.
    find = accounts.spelled if export.extras else accounts.successor
    for name in sorted(stated):
        owner = find(ledger, name) if name.strip() else default
        owners[name] = spellings.setdefault(owner.casefold(), owner)
    return owners


def _parts(
    export: Export,
    records: Sequence[Record],
    owners: Mapping[str, str],
    rows: Sequence[Transaction],
) -> Iterator[AccountRecords]:
    times = [each.at for each in rows]
    by_owner: dict[str, list[Record]] = {owner: [] for owner in owners.values()}
    for record in records:
        by_owner[owners[record.transaction.account]].append(record)
    pause = max(map(sub, times[1:], times), default=0)
    usual = None if export.route.aggregator else not export.route.self_custody
    stated = {owners[n]: c for n, c in export.extras.custodial.items()} if export.extras else {}
    for owner, own in by_owner.items():
        if own or (owner == owners[""] and not records):  # it may bring only prices
            yield AccountRecords(owner, own, times[0], times[-1], stated.get(owner, usual), pause)


def _rows_in(ledger: Ledger, ids: Sequence[int], overlap: Overlap, export: Export) -> int:
    """How many of the file's new rows went into those transactions."""
    if export.extras or not ids:
        return len(ids)
    keys = {key for *_, keys in batches.origins(ledger, ids) for key in batches.split_keys(keys)}
    return sum(line.key in keys for line in overlap.new)


def _notes(
    overlap: Overlap, doubles: Doubles, request: ImportRequest, account: str
) -> Iterator[Text]:
    if overlap.twin and not request.separate:
        yield _TWIN.fill(account=overlap.twin)
    if request.account is not None and overlap.found_in and account not in overlap.found_in:
        yield _FOUND_ELSEWHERE.fill(account=min(overlap.found_in))
    if overlap.amended:
        yield _AMENDED.fill(count=len(overlap.amended), line=min(overlap.amended))
    for other, count in doubles.others.items():
        yield _DOUBLES.fill(other=other or _BY_HAND, count=count)
    if doubles.retimed:
        yield _RETIMED
    if doubles.enriched:
        yield _ENRICHED.fill(count=doubles.enriched)


def _typed_too(ledger: Ledger, transactions: Sequence[Transaction]) -> Iterator[Text]:
    if typed := batches.typed_coins(ledger):
        received = {each.received.asset for each in transactions if each.received}
        if both := sorted(typed & received):
            yield _TYPED_TOO.fill(coins=", ".join(both))
