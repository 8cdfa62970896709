"""Trezor Suite's export of one account: a row for each output, with the fee on top."""

import re

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import COINS
from criptofolio_desktop.portfolio.errors import CoinNeeded
from criptofolio_desktop.portfolio.importers.entries import (
    Entry,
    no_direction,
    sided,
)
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import UNVERIFIED_LAYOUT, Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import Amount, Kind

_KINDS = Vocabulary(
    {Kind.DEPOSIT: "recv", Kind.WITHDRAWAL: "sent", Kind.FEE: "self, failed, contract"}
)

_WHICH_COIN = Text(
    "{name} does not say which coin it lists. Choose the coin, or put its ticker in the file's "
    "name, like trezor-btc.csv.",
    "{name} no indica de qué moneda es. Elige la moneda o pon su símbolo en el nombre del "
    "archivo, como trezor-btc.csv.",
)


def _entry(row: Row, moved: Amount | None, fee: Amount | None) -> Entry | Text:
    at, kind, digest = row.instant(), _KINDS.kind(row.word("type")), row.text("transaction id")
    if kind is None:
        return no_direction(row.text("type"))
    if kind is Kind.DEPOSIT:  # the fee was the sender's
        transaction = sided(at, kind, None, moved)
    else:
        transaction = sided(at, kind, moved if kind is Kind.WITHDRAWAL else None, None, fee)
    # Two equal outputs to one address are both real, so the row has no id.
    return Entry(transaction, row.text("type"), digest, row.text("label"))


def _read(row: Row) -> Entry | Text:
    return _entry(row, row.amount("amount", "amount unit"), row.amount("fee", "fee unit"))


def _read_older(row: Row) -> Entry | Text:
    if not row.options.coin:
        name = row.table.grid.name
        named = {word for word in re.findall("[A-Z]+", name.upper()) if word in COINS}
        raise CoinNeeded(_WHICH_COIN.fill(name=name), named.pop() if len(named) == 1 else None)
    coin = row.ticker("total", row.options.coin)
    return _entry(row, row.money("total", coin), row.money("fee", coin))


_TRANSACTIONS = Route(
    "trezor",
    "Trezor",
    Text("Trezor Suite's transactions", "las transacciones de Trezor Suite"),
    Text(
        "In Trezor Suite, open each account, press the menu beside the search of its "
        "transactions and export them as CSV.",
        "En Trezor Suite, abre cada cuenta, pulsa el menú que hay junto al buscador de "
        "transacciones y expórtalas en CSV.",
    ),
    self_custody=True,
)
SOURCES = (
    Source(
        _TRANSACTIONS,
        _read,
        words("timestamp, type, transaction id, fee, fee unit, amount, amount unit"),
        words("amount, fee"),
        unverified=UNVERIFIED_LAYOUT,
    ),
    Source(
        _TRANSACTIONS,
        _read_older,
        words("date & time, type, transaction id, addresses, fee, total"),
        words("total, fee"),
        aliases={"timestamp": "date & time"},
        unverified=UNVERIFIED_LAYOUT,
    ),
)
