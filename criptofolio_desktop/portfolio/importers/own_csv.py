"""The whole ledger as a CSV file that imports back to the same figures."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime, time
from enum import StrEnum
from heapq import merge
from typing import NamedTuple, TextIO, TypeVar

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.entries import Entry, Line, Restored
from criptofolio_desktop.portfolio.importers.headers import column_name
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import Covers, Route, Source
from criptofolio_desktop.portfolio.ledger.batch import KEY_BYTES, Record
from criptofolio_desktop.portfolio.values import (
    ZERO,
    Amount,
    Flag,
    Kind,
    Pairing,
    Price,
    PriceSource,
    Transaction,
    instant_of,
    moment_of,
    plain,
)

HEADER = (
    *("Date (UTC)", "Account", "Type", "Sent amount", "Sent asset"),
    *("Received amount", "Received asset", "Fees", "Value", "Value currency", "Own value"),
    *("Contract", "Flag", "Label", "Reference", "Note", "Custody", "Transfer", "Criptofolio key"),
)
_PRICE = "price"  # the type of a row that holds a price and no transaction
_CUSTODY = {True: "custodial", False: "self-custody", None: ""}
_CUSTODIAL = {word: custodial for custodial, word in _CUSTODY.items()}
_SAME, _APART = "same", "apart"
_FEE_SEPARATOR = " + "
_KEY_PREFIX = "k"  # or a spreadsheet takes some keys for numbers
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")

_NOT_OURS = Text(
    "is not something that Criptofolio writes there. Export the ledger again.",
    "no es algo que Criptofolio escriba ahí. Vuelve a exportar las operaciones.",
)

Word = TypeVar("Word", bound=StrEnum)


class Extras(NamedTuple):
    custodial: dict[str, bool]  # by account
    pairings: list[Pairing]  # their ids are lines of the file
    prices: list[Price]


def write(
    file: TextIO,
    records: Iterable[Record],
    custodial: Mapping[str, bool | None],
    pairings: Iterable[Pairing],
    prices: Iterable[Price],
) -> None:
    """The records are in the ledger's order. Open the file with `newline=""`."""
    marks = defaultdict(list)
    for number, (withdrawal_id, deposit_id, is_transfer) in enumerate(pairings, 1):
        for identifier in (withdrawal_id, deposit_id):
            marks[identifier].append(f"{_SAME if is_transfer else _APART}:{number}")
    rows = (_transaction_cells(record, custodial, marks) for record in records)
    price_rows = sorted(map(_price_cells, prices), key=_date_cell)
    writer = csv.writer(file)
    writer.writerow(HEADER)
    writer.writerows(merge(rows, price_rows, key=_date_cell))


def extras_of(lines: Sequence[Line]) -> Extras:
    extras = Extras({}, [], [])
    ends: defaultdict[str, dict[bool, int]] = defaultdict(dict)
    for number, _, entry in lines:
        _, marks, custodial, price = entry.restored or Restored()
        if price:
            extras.prices.append(price)
        if custodial is not None:
            extras.custodial[entry.transaction.account] = custodial
        for mark in marks.split():
            ends[mark][entry.transaction.sent is None] = number
    extras.pairings.extend(
        Pairing(end[False], end[True], mark.startswith(_SAME))
        for mark, end in ends.items()
        if len(end) == 2
    )
    return extras


def _date_cell(cells: Sequence[str]) -> str:
    return cells[0]


def _transaction_cells(
    record: Record, custodial: Mapping[str, bool | None], marks: Mapping[int, list[str]]
) -> list[str]:
    tx = record.transaction
    fees = _FEE_SEPARATOR.join(f"{plain(quantity)} {asset}" for quantity, asset in tx.fees)
    return [
        moment_of(tx.at).replace(tzinfo=None).isoformat(" "),
        _inert(tx.account),
        tx.kind,
        *_amount_cells(tx.sent),
        *_amount_cells(tx.received),
        _inert(fees),
        *_amount_cells(tx.value),
        "yes" if tx.own_value else "",
        _inert(tx.contract),
        tx.flag or "",
        *map(_inert, (record.label, record.reference, record.note)),
        _CUSTODY[custodial.get(tx.account)],
        " ".join(marks.get(tx.id, ())),
        _KEY_PREFIX + record.row_keys.hex() if record.row_keys else "",
    ]


def _price_cells(price: Price) -> list[str]:
    at = instant_of(datetime.combine(price.day, time(), UTC))
    one, worth = Amount(ZERO + 1, price.symbol), Amount(price.price, price.currency)
    quote = Record(Transaction(at, Kind.UNKNOWN, None, one, value=worth), label=price.source)
    cells = _transaction_cells(quote, {}, {})
    cells[HEADER.index("Type")] = _PRICE
    return cells


def _amount_cells(amount: Amount | None) -> tuple[str, str]:
    return (plain(amount.quantity), _inert(amount.asset)) if amount else ("", "")


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if text.lstrip(" ").startswith(_FORMULA_STARTS) else text


def _text(row: Row, column: str) -> str:
    return row.text(column).removeprefix("'")


def _word(row: Row, column: str, words: type[Word], cell: str) -> Word:
    try:
        return words(cell)
    except ValueError:
        raise row.error(column, _NOT_OURS) from None


def _amount(row: Row, number_column: str, asset_column: str) -> Amount | None:
    quantity = row.long_number(number_column)
    if quantity is not None and quantity < ZERO:
        raise row.error(number_column, _NOT_OURS)
    return None if quantity is None else Amount(quantity, row.ticker(asset_column))


def _fees(row: Row) -> tuple[Amount, ...]:
    parts = (fee.partition(" ") for fee in _text(row, "fees").split(_FEE_SEPARATOR) if fee)
    return tuple(
        Amount(row.in_prose("fees", digits, False), row.ticker("fees", asset))
        for digits, _, asset in parts
    )


def _row_keys(row: Row) -> bytes:
    try:
        keys = bytes.fromhex(row.word("criptofolio key").removeprefix(_KEY_PREFIX))
    except ValueError:
        raise row.error("criptofolio key", _NOT_OURS) from None
    if len(keys) % KEY_BYTES:
        raise row.error("criptofolio key", _NOT_OURS)
    return keys


def _read(row: Row) -> Entry:
    at, name = row.instant(), row.text("type").casefold()
    received = _amount(row, "received amount", "received asset")
    value = _amount(row, "value", "value currency")
    if name == _PRICE:
        if not (received and value):
            raise row.error("type", _NOT_OURS)
        source = _word(row, "label", PriceSource, row.text("label").casefold())
        price = Price(received.asset, value.quantity, value.asset, moment_of(at).date(), source)
        return Entry(Transaction(at, Kind.INTERNAL), restored=Restored(price=price))
    flag = row.text("flag").upper()
    transaction = Transaction(
        at,
        _word(row, "type", Kind, name),
        _amount(row, "sent amount", "sent asset"),
        received,
        _fees(row),
        value,
        _word(row, "flag", Flag, flag) if flag else None,
        _text(row, "account"),
        own_value=bool(row.text("own value")),
        contract=_text(row, "contract"),
    )
    restored = Restored(_row_keys(row), row.word("transfer"), _CUSTODIAL.get(row.word("custody")))
    label, reference, note = (_text(row, column) for column in ("label", "reference", "note"))
    return Entry(transaction, label, reference, note, restored=restored)


ROUTE = Route(
    "criptofolio",
    "Criptofolio",
    Text("a ledger exported by Criptofolio", "unas operaciones exportadas por Criptofolio"),
    Text(
        "On the Transactions page, export the whole ledger as CSV.",
        "En la página Operaciones, exporta todas las operaciones en CSV.",
    ),
    Covers.EVERYTHING,
    aggregator=True,
)
SOURCES = (
    Source(
        ROUTE,
        _read,
        required=tuple(map(column_name, HEADER)),
        numbers=("sent amount", "received amount", "value"),
        ticker=lambda code: code.removeprefix("'"),
    ),
)
