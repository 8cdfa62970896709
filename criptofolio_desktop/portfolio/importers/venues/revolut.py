"""Revolut's crypto statement: each cell of money carries its own currency."""

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.entries import (
    Entry,
    directed,
    fill,
    no_direction,
    unsigned,
)
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import Kind

_KINDS = Vocabulary(
    {
        Kind.TRADE: "buy, sell, buy - *, sell - *",
        Kind.DEPOSIT: "receive",
        Kind.WITHDRAWAL: "send",
        Kind.REWARD: "staking reward",
        Kind.AIRDROP: "learn reward",
        Kind.INTERNAL: "stake, unstake",
    }
)
_FEES_ON_TOP = Text(
    "Revolut's fees are booked as paid in cash, on top of each row's value. "
    "If it took them out of the coins, the balances will be a little high.",
    "Las comisiones de Revolut se anotan como pagadas en efectivo, además del valor de cada fila. "
    "Si las descontó de las monedas, los saldos saldrán algo altos.",
)


def _read(row: Row) -> Entry | Text:
    at, name = row.instant(), row.word("type")
    if (kind := _KINDS.kind(name)) is None:
        return no_direction(row.text("type"))
    moved = row.required_amount("quantity", "symbol")
    value, fee = unsigned(row.money("value")), row.money("fees")
    if kind is Kind.TRADE:
        return Entry(fill(at, name.startswith("buy"), moved, value, fee), row.text("type"))
    return Entry(directed(at, kind, moved, fee, value), row.text("type"))


_STATEMENT = Route(
    "revolut",
    "Revolut",
    Text("Revolut's crypto statement", "el extracto de criptomonedas de Revolut"),
    Text(
        "In the app, open Crypto, then More, then Documents, and get the account statement "
        "in Excel format for all time.",
        "En la app, abre Cripto, Más y Documentos, y pide el extracto de cuenta en formato Excel "
        "de todo el periodo.",
    ),
)
SOURCES = (
    Source(
        _STATEMENT,
        _read,
        words("date, symbol, type, quantity, price, value, fees"),
        words("quantity, price, value, fees"),
        unverified=_FEES_ON_TOP,
    ),
)
