"""Bit2Me's yearly workbook: a row for each event, which may fill both sides whatever it is."""

from collections.abc import Sequence
from dataclasses import replace

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.entries import (
    UNVERIFIED_ROW,
    Entry,
    directed,
    no_direction,
    sided,
    trade,
    unsigned,
    with_fee_inside,
)
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import UNVERIFIED_LAYOUT, Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import Amount, Kind, Transaction

_KINDS = Vocabulary(
    {
        Kind.TRADE: "trade, swap",
        Kind.DEPOSIT: "deposit",
        Kind.WITHDRAWAL: "withdrawal",
        Kind.REWARD: "staking",
        Kind.AIRDROP: "airdrop, reward / bonus, reward/bonus",
    }
)


def _withdrawal(at: int, sent: Amount, arrived: Amount | None) -> Transaction:
    """The stated fee is only a price tag on what did not arrive."""
    whole = directed(at, Kind.WITHDRAWAL, sent)
    if arrived and arrived.asset == sent.asset and arrived.quantity < sent.quantity:
        return with_fee_inside(whole, Amount(sent.quantity - arrived.quantity, sent.asset))
    return whole


def _read(row: Row) -> Entry | Text:
    at, kind, doubt = row.instant(), _KINDS.kind(row.word("type")), None
    sent = unsigned(row.amount("from amount", "from currency"))
    received = unsigned(row.amount("to amount", "to currency"))
    fee = row.amount("fee amount", "fee currency")
    if kind is Kind.TRADE:
        transaction = trade(at, sent, received)
        if row.word("group") == "trading" and fee and received and fee.asset == received.asset:
            transaction, doubt = transaction._replace(fees=(fee,)), UNVERIFIED_ROW
        else:
            transaction = with_fee_inside(transaction, fee)
    elif kind is Kind.WITHDRAWAL and (left := sent or received):
        transaction = _withdrawal(at, left, received)
    elif kind and (arrived := received or sent):
        transaction = directed(at, kind, arrived)
    elif sent and received:
        return no_direction(row.text("type"))
    else:
        transaction = sided(at, None, sent, received)
    return Entry(transaction, row.text("type"), note=row.text("description"), doubt=doubt)


def _type_first(header: Sequence[str]) -> list[str]:
    return ["type", *header[1:]]


_SUMMARY = Route(
    "bit2me",
    "Bit2Me",
    Text("Bit2Me's yearly summary", "el resumen anual de Bit2Me"),
    Text(
        "On the website, open your wallet's transactions and download the summary of each year "
        "as an Excel file.",
        "En la web, abre los movimientos de tu wallet y descarga en Excel el resumen de cada año.",
    ),
)
_SPANISH = Source(
    _SUMMARY,
    _read,
    words("date, type, to amount, to currency, from amount, from currency, exchange, group"),
    words("to amount, from amount, fee amount"),
    zone="UTC",
    aliases={
        "tipo de operacion": "type",
        "grupo": "group",
        "descripcion": "description",
        "cantidad de destino": "to amount",
        "moneda de destino": "to currency",
        "cantidad de origen": "from amount",
        "moneda de origen": "from currency",
        "comision de la operacion": "fee amount",
        "moneda de la comision": "fee currency",
        "fecha": "date",
    },
)
SOURCES = (
    _SPANISH,
    replace(
        _SPANISH,
        required=(*_SPANISH.required, "to rate eur"),
        rename=_type_first,
        unverified=UNVERIFIED_LAYOUT,
    ),
)
