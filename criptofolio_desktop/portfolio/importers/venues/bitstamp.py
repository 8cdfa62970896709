"""Bitstamp's transactions: a row for each event, with the fee on top."""

from dataclasses import replace
from functools import partial

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import canonical
from criptofolio_desktop.portfolio.importers.entries import (
    Entry,
    directed,
    fill,
    no_direction,
    sided,
)
from criptofolio_desktop.portfolio.importers.pairs import buys
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import Amount, Kind

_KINDS = Vocabulary(
    {
        Kind.TRADE: "market",
        Kind.DEPOSIT: "deposit, ripple deposit",
        Kind.WITHDRAWAL: "withdrawal, ripple payment",
        Kind.REWARD: "staking reward",
        Kind.INTERNAL: "staked assets, unstaked assets, sub account transfer",
    }
)


def _money(row: Row, column: str) -> Amount | None:
    """The older layout writes the currency in the same cell."""
    currency = f"{column} currency"
    return row.amount(column, currency) if row.has(currency) else row.money(column)


def _read(row: Row) -> Entry | Text:
    at, kind, label = row.instant(), _KINDS.kind(row.word("type")), row.text("type")
    moved, fee = _money(row, "amount"), _money(row, "fee")
    if kind is None:
        return no_direction(label)
    if kind is Kind.TRADE:
        transaction = fill(at, buys(row, "subtype"), moved, _money(row, "value"), fee)
    else:
        transaction = directed(at, kind, moved, fee) if moved else sided(at, kind, None, None, fee)
    return Entry(transaction, label, row.text("id"), row_id=row.text("id"))


_OLDER = Route(
    "bitstamp-old",
    "Bitstamp",
    Text("Bitstamp's older export", "la exportación antigua de Bitstamp"),
    Text(
        "Open Transaction history, then Export, and export all of it as CSV.",
        "Abre Historial de transacciones y luego Exportar, y expórtalo todo en CSV.",
    ),
)
_NEWER = replace(
    _OLDER,
    id="bitstamp",
    export=Text("Bitstamp's transaction history", "el historial de transacciones de Bitstamp"),
)
_Source = partial(
    Source,
    read=_read,
    numbers=words("amount, value, fee"),
    zone="UTC",
    aliases={"sub type": "subtype"},
    ticker=lambda code: "ETH" if code == "ETH2R" else canonical(code),
)
_COLUMNS = words("datetime, type, subtype, amount, value, rate, fee")
SOURCES = (
    _Source(_NEWER, required=(*_COLUMNS, "id", "amount currency")),
    _Source(_OLDER, required=_COLUMNS),
)
