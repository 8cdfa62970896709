"""Transactions to and from the rows of their table."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from sys import intern
from typing import Any

from criptofolio_desktop.portfolio.ledger.batch import Record
from criptofolio_desktop.portfolio.values import Amount, Flag, Kind, Transaction

# What `values_of` gives and, with `IDENTITY` after it, what `from_rows` reads.
VALUES = """at, kind, sent_quantity, sent_asset, received_quantity, received_asset, value_quantity,
    value_asset, fees, flag, own_value"""
IDENTITY = "account_id, transactions.id, contract"

INSERT = f"""
INSERT INTO transactions (
    {VALUES}, contract, batch_id, account_id, sequence, row_keys, line, label, reference, note
) VALUES ({", ".join("?" * 20)})
"""


def values_of(transaction: Transaction) -> tuple[Any, ...]:
    at, kind, sent, received, fees, value, flag, _, _, own_value, _ = transaction
    return (
        at,
        kind,
        sent and str(sent.quantity),
        sent and sent.asset,
        received and str(received.quantity),
        received and received.asset,
        value and str(value.quantity),
        value and value.asset,
        "\n".join([f"{quantity!s} {asset}" for quantity, asset in fees]) if fees else None,
        flag,
        own_value,
    )


def to_rows(
    records: Iterable[Record], batch_id: int | None, account_id: int
) -> Iterator[tuple[Any, ...]]:
    previous, sequence = None, 0
    for record in records:
        transaction = record.transaction
        previous, sequence = transaction.at, sequence + 1 if transaction.at == previous else 0
        place = transaction.contract, batch_id, account_id, sequence
        yield values_of(transaction) + place + record[1:]


def from_rows(rows: Iterable[tuple[Any, ...]], names: dict[int, str]) -> list[Transaction]:
    kinds = {kind.value: kind for kind in Kind}
    # `tuple.__new__` skips a named tuple's Python constructor, which is a third of the time here.
    new = tuple.__new__
    return [
        new(
            Transaction,
            (
                at,
                kinds[kind],
                sent and new(Amount, (Decimal(sent), intern(sent_asset))),
                got and new(Amount, (Decimal(got), intern(got_asset))),
                _fees(fees) if fees else (),
                value and new(Amount, (Decimal(value), intern(currency))),
                flag and Flag(flag),
                names[account_id],
                key,
                own_value == 1,
                contract,
            ),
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
            own_value,
            account_id,
            key,
            contract,
        ) in rows
    ]


def _fees(text: str) -> tuple[Amount, ...]:
    line, _, rest = text.partition("\n")
    quantity, _, asset = line.partition(" ")
    fee = tuple.__new__(Amount, (Decimal(quantity), intern(asset)))
    return (fee, *_fees(rest)) if rest else (fee,)
