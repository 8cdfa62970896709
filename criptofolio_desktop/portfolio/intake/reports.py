"""The parts of an import's report."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import TypeVar

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.importers.entries import Line, quoted
from criptofolio_desktop.portfolio.ledger.batch import Record
from criptofolio_desktop.portfolio.values import Flag, Transaction
from criptofolio_desktop.portfolio.views.imports import ImportReport, RowNote

Item = TypeVar("Item")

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
        "Several coins were converted at once, and each one's share is an estimate.",
        "Se convirtieron varias monedas a la vez y la parte de cada una es una estimación.",
    ),
}
_LOOKS_LIKE = Text(
    "It looks like a transaction already in “{account}”. If it is the same one, delete either.",
    "Se parece a una operación que ya está en «{account}». Si es la misma, elimina una de las dos.",
)


def flagged(
    lines: Iterable[Line], records: Iterable[Record], lookalikes: dict[int, str]
) -> tuple[RowNote, ...]:
    """`lookalikes` gives, by line, the account that may already hold that activity."""
    reasons = {line.number: line.entry.doubt for line in lines if line.entry.doubt}
    for record in records:
        if record.transaction.flag and (reason := _FLAGGED.get(record.transaction.flag)):
            reasons[record.line] = reason.fill(label=quoted(record.label))
    reasons |= {line: _LOOKS_LIKE.fill(account=account) for line, account in lookalikes.items()}
    return tuple(RowNote(line, reasons[line]) for line in sorted(reasons))


def main_currency(transactions: Sequence[Transaction]) -> str | None:
    """The fiat that moves most often or, if none does, the one that the values are in."""
    moved = Counter([side.asset for t in transactions for side in (t.sent, t.received) if side])
    valued = Counter([t.value.asset for t in transactions if t.value])
    used = sorted(FIAT & (moved.keys() | valued.keys()))
    return max(used, key=lambda currency: (moved[currency], valued[currency]), default=None)


def combined(file_name: str, tables: Sequence[tuple[str, ImportReport]]) -> ImportReport:
    """One report for a zip or a workbook, from those of its tables."""
    if len(tables) == 1:
        return replace(tables[0][1], file_name=file_name)
    parts = [report for _, report in tables]
    checked = [part.balance_agrees for part in parts if part.balance_agrees is not None]
    longest_first = sorted(parts, key=lambda part: -part.rows_read)

    def notes(field: str) -> tuple[RowNote, ...]:
        return tuple(replace(n, table=name) for name, part in tables for n in getattr(part, field))

    return ImportReport(
        file_name=file_name,
        source=", ".join(_distinct([part.source] for part in parts)),
        accounts=_distinct(part.accounts for part in parts),
        batch_ids=_distinct(part.batch_ids for part in parts),
        first_at=min((part.first_at for part in parts if part.first_at), default=None),
        last_at=max((part.last_at for part in parts if part.last_at), default=None),
        assumed_zone=next(filter(None, (part.assumed_zone for part in parts)), None),
        rows_read=sum(part.rows_read for part in parts),
        imported=sum(part.imported for part in parts),
        already_present=sum(part.already_present for part in parts),
        copies=sum(part.copies for part in parts),
        replaced=sum(part.replaced for part in parts),
        skipped=notes("skipped"),
        flagged=notes("flagged"),
        notes=_distinct(part.notes for part in parts),
        main_currency=next(filter(None, (part.main_currency for part in longest_first)), None),
        balance_agrees=all(checked) if checked else None,
        balance_notes=notes("balance_notes"),
    )


def _distinct(groups: Iterable[Iterable[Item]]) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(chain.from_iterable(groups)))
