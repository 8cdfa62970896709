"""Transactions to and from the rows of their table."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from sys import intern
from typing import Any

from criptofolio_desktop.portfolio.ledger.batch import Record
from criptofolio_desktop.portfolio.values import Amount, Flag, Kind, Transaction

INSERT = """
INSERT INTO transactions (
    batch_id, account_id, at, sequence, kind, sent_quantity, sent_asset, received_quantity,
    received_asset, value_quantity, value_asset, fees, flag, row_keys, line, label, reference, note
) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
"""

# Nothing in this order depends on which file was imported first.
SELECT = """
SELECT at, kind, sent_quantity, sent_asset, received_quantity, received_asset, value_quantity,
    value_asset, fees, flag, name, transactions.id
FROM transactions JOIN accounts ON accounts.id = account_id
WHERE ?1 IS NULL OR name = ?1
ORDER BY at, name, sequence, row_keys
"""


def to_rows(records: Iterable[Record], batch_id: int, account_id: int) -> Iterator[tuple[Any, ...]]:
    previous, sequence = None, 0
    for transaction, row_keys, line, label, reference, note in records:
        at, kind, sent, received, fees, value, flag, *_ = transaction
        previous, sequence = at, sequence + 1 if at == previous else 0
        yield (
            batch_id,
            account_id,
            at,
            sequence,
            kind,
            sent and str(sent.quantity),
            sent and sent.asset,
            received and str(received.quantity),
            received and received.asset,
            value and str(value.quantity),
            value and value.asset,
            "\n".join([f"{quantity!s} {asset}" for quantity, asset in fees]) if fees else None,
            flag,
            row_keys,
            line,
            label,
            reference,
            note,
        )


def from_rows(rows: Iterable[tuple[Any, ...]]) -> list[Transaction]:
    kinds = {kind.value: kind for kind in Kind}
    return [
        Transaction(
            at,
            kinds[kind],
            sent and Amount(Decimal(sent), intern(sent_asset)),
            got and Amount(Decimal(got), intern(got_asset)),
            _fees(fees) if fees else (),
            value and Amount(Decimal(value), intern(currency)),
            flag and Flag(flag),
            intern(account),
            key,
        )
        for (
            at,
            kind,
            sent,
            sent_asset,
            got,
            got_asset,
            value,
            currency,
            fees,
            flag,
            account,
            key,
        ) in rows
    ]


def _fees(text: str) -> tuple[Amount, ...]:
    line, _, rest = text.partition("\n")
    quantity, _, asset = line.partition(" ")
    fee = Amount(Decimal(quantity), intern(asset))
    return (fee, *_fees(rest)) if rest else (fee,)
