"""Finds transactions, and reads them with all that is known of where they came from."""

import unicodedata
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time
from fnmatch import fnmatchcase
from typing import Any
from zoneinfo import ZoneInfo

from criptofolio_desktop.portfolio.assets import FIAT, symbol_of
from criptofolio_desktop.portfolio.kinds import KIND_NAMES
from criptofolio_desktop.portfolio.ledger import rows
from criptofolio_desktop.portfolio.ledger.schema import COPY, DELETED
from criptofolio_desktop.portfolio.ledger.store import AMONG, Ledger, listed
from criptofolio_desktop.portfolio.values import Kind, instant_of, moment_of
from criptofolio_desktop.portfolio.views.transactions import (
    Shown,
    Side,
    SortKey,
    TransactionFilter,
    TransactionRow,
)

_MOST_WORDS, _LONGEST_WORD = 8, 200
_ACCENTED = {"a": "áàâä", "e": "éèêë", "i": "íìîï", "o": "óòôö", "u": "úùûü", "n": "ñ", "c": "ç"}

_FIAT = tuple(sorted(FIAT))
_SHOWN = {
    Shown.COUNTED: "aside = 0",
    Shown.EDITED: "aside = 0 AND edited",
    Shown.DELETED: f"aside IN ({DELETED}, {DELETED | COPY})",
    Shown.COPIES: f"aside = {COPY}",
}
# A float is close enough to sort by.
_ORDER = {
    SortKey.DATE: (),
    SortKey.KIND: ("kind",),
    SortKey.ACCOUNT: ("(SELECT lower(name) FROM accounts WHERE accounts.id = account_id)",),
    SortKey.SENT: ("sent_asset", "CAST(sent_quantity AS REAL)"),
    SortKey.RECEIVED: ("received_asset", "CAST(received_quantity AS REAL)"),
    SortKey.FEE: ("substr(fees, instr(fees, ' '))", "CAST(fees AS REAL)"),
    SortKey.VALUE: ("value_asset", "CAST(value_quantity AS REAL)"),
}
_WORDS = """concat_ws(' ', note, label, reference, contract, sent_quantity, sent_asset,
    received_quantity, received_asset, fees)"""
_MOVES = "sent_asset = ? OR received_asset = ? OR instr(fees || char(10), ' ' || ? || char(10))"

_ROWS = f"""
SELECT label, reference, {{state}}.note, batch_id, file_name, line, {{state}}.edited,
    {{state}}.aside, {{values}}, {{state}}.account_id, transactions.id, contract
FROM transactions LEFT JOIN batches ON batches.id = batch_id {{history}}
WHERE transactions.id {AMONG}
"""
_FIRST_STATE = """JOIN history ON transaction_id = transactions.id
    AND change_id = (SELECT min(change_id) FROM history WHERE transaction_id = transactions.id)"""


def page(
    ledger: Ledger,
    wanted: TransactionFilter,
    sort: SortKey,
    descending: bool,
    offset: int,
    limit: int,
) -> tuple[Sequence[int], int]:
    """Some ids, and how many there are in all."""
    if sort is SortKey.DATE and wanted == TransactionFilter(zone=wanted.zone):
        # The index is in this order and the count is kept, so the rest need not be read.
        query, bindings = _query(wanted, sort, descending)
        found = ledger.select(f"{query} LIMIT ? OFFSET ?", *bindings, limit, min(offset, 2**62))
        return [identifier for (identifier,) in found], ledger.transaction_count()
    ids = find(ledger, wanted, sort, descending)
    return list(ids[offset : offset + limit]), len(ids)


def find(
    ledger: Ledger, wanted: TransactionFilter, sort: SortKey, descending: bool
) -> Sequence[int]:
    query, bindings = _query(wanted, sort, descending)
    return ledger.ids(query, *bindings)


def _query(wanted: TransactionFilter, sort: SortKey, descending: bool) -> tuple[str, list[Any]]:
    conditions = list(_conditions(wanted))
    where = " AND ".join(f"({condition})" for condition, *_ in conditions)
    direction = " DESC" if descending else ""
    order = [f"{term}{direction} NULLS LAST" for term in _ORDER[sort]]
    order += [f"at{direction}", f"id{direction}"]
    bindings = [binding for _, *bound in conditions for binding in bound]
    table = "transactions" if wanted.ids is None else "transactions NOT INDEXED"
    return f"SELECT id FROM {table} WHERE {where} ORDER BY {', '.join(order)}", bindings


def rows_of(ledger: Ledger, ids: Sequence[int], *, original: bool = False) -> list[TransactionRow]:
    """In the order given. With `original`, those that have changed, as they first were."""
    state = "history" if original else "transactions"
    values = ", ".join(f"{state}.{column.strip()}" for column in rows.VALUES.split(","))
    query = _ROWS.format(state=state, values=values, history=_FIRST_STATE * original)
    found = list(ledger.select(query, listed(ids)))
    names = ledger.account_names()
    transactions = rows.from_rows([row[8:] for row in found], names)
    by_id = {
        each.id: TransactionRow(
            id=each.id,
            at=moment_of(each.at),
            kind=each.kind,
            account=each.account,
            sent=each.sent,
            received=each.received,
            fees=each.fees,
            value=each.value,
            own_value=each.own_value,
            flag=each.flag,
            contract=each.contract,
            label=label,
            reference=reference,
            note=note,
            batch_id=batch_id,
            file_name=file_name,
            line=line,
            edited=bool(edited),
            deleted=bool(aside & DELETED),
            is_copy=bool(aside & COPY),
        )
        for each, (label, reference, note, batch_id, file_name, line, edited, aside, *_) in zip(
            transactions, found, strict=True
        )
    }
    return [by_id[identifier] for identifier in ids if identifier in by_id]


def _conditions(wanted: TransactionFilter) -> Iterator[tuple[Any, ...]]:
    """Each is some SQL and what it binds."""
    yield (_SHOWN[wanted.shown],)
    if wanted.ids is not None:
        yield f"id {AMONG}", listed(wanted.ids)
    if wanted.batch_id is not None:
        yield "batch_id = ?", wanted.batch_id
    if wanted.first_day:
        yield "at >= ?", _midnight(wanted.first_day.toordinal(), wanted.zone)
    if wanted.last_day and wanted.last_day < date.max:
        yield "at < ?", _midnight(wanted.last_day.toordinal() + 1, wanted.zone)
    if wanted.account is not None:
        yield "account_id = (SELECT id FROM accounts WHERE name = ?)", wanted.account
    if wanted.kinds:
        yield f"kind IN ({', '.join('?' * len(wanted.kinds))})", *wanted.kinds
    if wanted.asset is not None:
        yield _MOVES, *[wanted.asset] * 3
    if wanted.sides:
        sides = [_side(side, wanted.asset) for side in wanted.sides]
        any_side = " OR ".join(condition for condition, *_ in sides)
        yield f"kind != '{Kind.TRADE}' OR {any_side}", *[b for _, *bound in sides for b in bound]
    for word in wanted.text.split()[:_MOST_WORDS]:
        pattern, symbol = _pattern(word[:_LONGEST_WORD]), symbol_of(word)
        named = "account_id IN (SELECT id FROM accounts WHERE name GLOB ?)"
        in_sides = "sent_asset IS ? OR received_asset IS ?"
        kinds = ", ".join(
            f"'{kind}'"
            for kind, name in KIND_NAMES.items()
            if fnmatchcase(f"{kind} {name.en} {name.es}", pattern)
        )
        condition = f"{named} OR {in_sides} OR kind IN ({kinds}) OR {_WORDS} GLOB ?"
        yield condition, pattern, symbol, symbol, pattern


def _side(side: Side, asset: str | None) -> tuple[str, ...]:
    if side is Side.SWAP:
        return (f"(sent_asset NOT IN {_FIAT} AND received_asset NOT IN {_FIAT})",)
    got, paid = ("received", "sent") if side is Side.BUY else ("sent", "received")
    return (f"{paid}_asset IN {_FIAT}",) if asset is None else (f"{got}_asset = ?", asset)


def _midnight(ordinal: int, zone: str) -> int:
    return instant_of(datetime.combine(date.fromordinal(ordinal), time(), ZoneInfo(zone)))


def _pattern(word: str) -> str:
    """LIKE knows the case of ASCII letters only, so each letter becomes a class of its forms."""
    classes = []
    for letter in unicodedata.normalize("NFC", word):
        bare = unicodedata.normalize("NFD", letter.lower())[0]
        if letter.isalpha():
            forms = letter + bare + _ACCENTED.get(bare, "")
            classes.append(f"[{''.join(sorted(set(forms.lower() + forms.upper())))}]")
        elif letter.isprintable():
            classes.append(
                "[,.]" if letter == "," else f"[{letter}]" if letter in "*?[" else letter
            )
    return f"*{''.join(classes)}*"
