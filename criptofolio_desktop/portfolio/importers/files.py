"""Imports one file: adds what is new and accounts for every row."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.accounting.custody import follow_custody
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.importers.grouping import records_of
from criptofolio_desktop.portfolio.importers.reading import Line, read_export
from criptofolio_desktop.portfolio.importers.statements import closing_balances
from criptofolio_desktop.portfolio.importers.tables import shown_name
from criptofolio_desktop.portfolio.ledger.batch import AccountRecords, Batch, Record
from criptofolio_desktop.portfolio.ledger.store import Ledger
from criptofolio_desktop.portfolio.values import DAY, Flag, Notation, Statement, plain
from criptofolio_desktop.portfolio.views.imports import ImportReport, RowNote

_LONGEST_EVENT = 366 * DAY

_NO_SUCH_ZONE = Text(
    "“{zone}” is not a time zone. Use a name such as Europe/Madrid or UTC.",
    "«{zone}» no es una zona horaria. Usa un nombre como Europe/Madrid o UTC.",
)
_DIFFERS = Text(
    "The file ends with {stated} {asset}, but the account's rows add up to {ours}. "
    "Some of its history is missing.",
    "El archivo termina con {stated} {asset}, pero las filas de la cuenta suman {ours}. "
    "Falta parte de su historial.",
)
_FLAGGED = {
    Flag.UNKNOWN_TX_TYPE: Text(
        "“{label}” moved the balance, but what it means for tax is not known.",
        "«{label}» movió el saldo, pero no se sabe qué supone a efectos fiscales.",
    ),
    Flag.DUPLICATE_ID: Text(
        "A different row has the same id. Both were kept.",
        "Otra fila distinta tiene el mismo identificador. Se conservan ambas.",
    ),
    Flag.ESTIMATED_PRICE: Text(
        "Several coins were converted at once, and what they gave was shared equally.",
        "Se convirtieron varias monedas a la vez y lo obtenido se repartió a partes iguales.",
    ),
}


def import_file(
    ledger: Ledger, path: Path, account: str | None, zone: str | None, notation: Notation
) -> ImportReport:
    export = read_export(path, _zone_named(zone), notation)
    source, lines = export.source.name, export.lines
    with ledger.writing():
        account = ledger.account_named(source if account is None else account)
        known = _known_rows(ledger, lines, account)
        new = [line for line in lines if line.key not in known]
        records = records_of(new)
        repeats = {i for line in lines for i in known.get(line.key, ())} if known else set()
        # Rows with ids are recognised in any account, and then the balances are not this one's.
        statements = closing_balances(lines, account) if ledger.all_in(account, repeats) else []
        batch_id = None
        if records:
            first_at, last_at = lines[0].entry.transaction.at, lines[-1].entry.transaction.at
            part = AccountRecords(account, records, first_at, last_at)
            batch_id = ledger.add(Batch(source, shown_name(path), [part], repeats, statements))
        differences = _differences(ledger, account, statements)
    return ImportReport(
        batch_id=batch_id,
        source=source,
        account=account,
        rows_read=len(lines) + len(export.skipped),
        imported=len(new),
        already_present=len(lines) - len(new),
        skipped=tuple(export.skipped),
        flagged=_flagged(new, records),
        main_currency=_main_currency(lines),
        balance_agrees=not differences if statements else None,
        balance_notes=differences,
    )


def _zone_named(name: str | None) -> tzinfo:
    try:
        return UTC if name is None else ZoneInfo(name.strip())
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise UserError(_NO_SUCH_ZONE.fill(zone=name)) from None


def _known_rows(ledger: Ledger, lines: Sequence[Line], account: str) -> dict[bytes, list[int]]:
    if not lines:
        return {}
    # Two accounts can each have a row with the same contents, but not with the same id.
    scope = None if any(line.entry.row_id for line in lines) else account
    # A transaction is stored at the time of its first leg, which may precede this file.
    first, last = lines[0].entry.transaction.at, lines[-1].entry.transaction.at
    return ledger.known_rows(scope, first - _LONGEST_EVENT, last + DAY)


def _differences(
    ledger: Ledger, account: str, statements: Sequence[Statement]
) -> tuple[RowNote, ...]:
    if not statements:
        return ()
    custody = follow_custody(ledger.transactions(account), statements)
    return tuple(
        RowNote(line, _DIFFERS.fill(stated=plain(stated), asset=asset, ours=plain(ours)))
        for (_, _, (stated, asset), line), ours in custody.disagreements
    )


def _flagged(lines: Sequence[Line], records: Sequence[Record]) -> tuple[RowNote, ...]:
    reasons = {line.number: line.entry.doubt for line in lines if line.entry.doubt}
    for record in records:
        if flag := record.transaction.flag:
            reasons[record.line] = _FLAGGED[flag].fill(label=" ".join(record.label.split())[:40])
    return tuple(RowNote(line, reasons[line]) for line in sorted(reasons))


def _main_currency(lines: Sequence[Line]) -> str | None:
    """The fiat that moves most often or, if none does, the one that the values are in."""
    transactions = [line.entry.transaction for line in lines]
    moved = Counter([side.asset for t in transactions for side in (t.sent, t.received) if side])
    valued = Counter([t.value.asset for t in transactions if t.value])
    used = sorted(FIAT & (moved.keys() | valued.keys()))
    return max(used, key=lambda currency: (moved[currency], valued[currency]), default=None)
