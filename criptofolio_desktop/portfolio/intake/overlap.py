"""Tells a table's new rows from those that an earlier import of the same export brought."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from criptofolio_desktop.portfolio.importers.entries import Line
from criptofolio_desktop.portfolio.importers.grouping import LONGEST_EVENT, records_of
from criptofolio_desktop.portfolio.importers.reading import Export
from criptofolio_desktop.portfolio.intake.ledger_file import given_prices
from criptofolio_desktop.portfolio.ledger.batch import Record
from criptofolio_desktop.portfolio.ledger.batches import KnownRow, known_rows, split_keys
from criptofolio_desktop.portfolio.ledger.store import Ledger
from criptofolio_desktop.portfolio.values import DAY, Kind


@dataclass(slots=True)
class Overlap:
    new: Sequence[Line]
    records: list[Record]  # of the new rows, oldest first
    # Each transaction that we already had, with its line in this file.
    repeats: dict[int, int] = field(default_factory=dict)
    # Those made of only some of an event's rows, with the keys of the record that has them all.
    completed: dict[int, bytes] = field(default_factory=dict)
    found_in: set[str] = field(default_factory=set)  # the accounts of the repeats
    amended: list[int] = field(default_factory=list)  # known lines with another label or value
    twin: str | None = None  # another account that has every one of these rows


def overlap_of(ledger: Ledger, export: Export, owners: Mapping[str, str]) -> Overlap:
    lines = export.lines
    # A transaction is stored at the time of its first leg, which may precede this file.
    first, last = lines[0].entry.transaction.at, lines[-1].entry.transaction.at
    stored = known_rows(ledger, first - LONGEST_EVENT, last + DAY)
    if not (stored or export.extras):
        return Overlap(lines, records_of(lines))
    # Two accounts can each have a row with the same contents, but not with an exchange's same id.
    anywhere = export.keys_are_global and not (export.route.self_custody or export.extras)
    prices = set(given_prices(ledger)) if export.extras else set()
    new: list[Line] = []
    old: list[tuple[Line, list[KnownRow]]] = []
    for line in lines:
        rows = stored.get(line.key, [])
        if rows and not anywhere:
            owner = owners[line.entry.transaction.account]
            rows = [row for row in rows if row.account == owner]
        if rows or (line.entry.restored and line.entry.restored.price in prices):
            old.append((line, rows))
        else:
            new.append(line)
    overlap = Overlap(new, [])
    if new and old and not export.extras:
        _complete_events(overlap, lines, {line.key: rows for line, rows in old})
    else:
        overlap.records = records_of(new)
        if not old and all(line.key in stored for line in lines):
            overlap.twin = stored[lines[0].key][0].account
    if export.route.aggregator:
        overlap.amended = [line.number for line, rows in old if _is_amended(line, rows)]
    for line, rows in reversed(old):
        for row in rows:
            overlap.found_in.add(row.account)
            if row.id not in overlap.completed:
                overlap.repeats[row.id] = line.number
    return overlap


def _is_amended(line: Line, rows: Sequence[KnownRow]) -> bool:
    if len(rows) != 1 or rows[0].changed or rows[0].keys != line.key:
        return False
    row, given = rows[0], line.entry.transaction
    relabelled = given.kind not in (row.kind, Kind.TRADE)
    return relabelled or bool(given.value and given.value.quantity != Decimal(row.value or 0))


def _complete_events(
    overlap: Overlap, lines: Sequence[Line], known: dict[bytes, list[KnownRow]]
) -> None:
    """An export can end between the legs of a trade, which the next export then has whole."""
    used: set[bytes] = set()
    for record in records_of(lines):
        keys = set(split_keys(record.row_keys))
        earlier = [row for key in keys for row in known.get(key, ())]
        if not keys <= known.keys() and _can_give_way(earlier, keys):
            overlap.records.append(record)
            overlap.completed |= {row.id: record.row_keys for row in earlier}
            used |= keys
    overlap.records += records_of([line for line in overlap.new if line.key not in used])
    overlap.records.sort(key=lambda record: record.transaction.at)


def _can_give_way(earlier: Iterable[KnownRow], keys: set[bytes]) -> bool:
    return all(not row.changed and keys.issuperset(split_keys(row.keys)) for row in earlier)
