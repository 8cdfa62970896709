"""Bitpanda's history: a row for each event, with shares and metals among the coins."""

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import COINS
from criptofolio_desktop.portfolio.importers.entries import (
    Entry,
    directed,
    fill,
    no_direction,
    not_completed,
    signed,
    unsigned,
    with_fee_inside,
)
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import Amount, Kind, Transaction

_KINDS = Vocabulary(
    {
        Kind.TRADE: "buy, sell",
        Kind.DEPOSIT: "deposit",
        Kind.WITHDRAWAL: "withdrawal",
        Kind.REWARD: "reward",
        Kind.INTERNAL: "transfer(stake), transfer(unstake)",
    }
)
_CRYPTO_OR_CASH = ("", "cryptocurrency", "fiat")

_TWIN = Text(
    "It repeats a purchase of the same time and quantity, at no cost.",
    "Repite, sin coste, una compra de la misma hora y cantidad.",
)
_NOT_CRYPTO = Text(
    "It is a share, a fund or a metal, not a coin. Its tax rules may differ.",
    "Es una acción, un fondo o un metal, no una criptomoneda. Puede tributar de otra forma.",
)
_TAX_WITHHELD = Text(
    "Bitpanda withheld tax on it, which is not booked.",
    "Bitpanda le aplicó una retención, que no se anota.",
)


def _asset(row: Row) -> str:
    """A share may have the ticker of a coin, and must not get that coin's price or lots."""
    ticker = row.ticker("asset")
    is_crypto = row.word("asset class") in _CRYPTO_OR_CASH
    return ticker if is_crypto or ticker not in COINS else f"{ticker}.BITPANDA"


def _movement(row: Row, at: int, moved: Amount, cash: Amount | None) -> Transaction | None:
    name, direction = row.word("type"), row.word("in/out")
    kind = Kind.AIRDROP if (name, direction) == ("transfer", "incoming") else _KINDS.kind(name)
    fee = row.money("fee", row.ticker("fee asset") if row.filled("fee asset") else moved.asset)
    value = cash if cash and cash.asset != moved.asset else None
    if fee and not moved.quantity:  # a trading fee paid in BEST
        return directed(at, Kind.FEE, fee)
    if kind:
        return directed(at, kind, moved, fee, value)
    if direction not in ("incoming", "outgoing"):
        return None
    change = moved.quantity if direction == "incoming" else -moved.quantity
    return signed(at, None, change, moved.asset, fee, value)


def _read(row: Row) -> Entry | Text:
    at, name = row.instant(), row.word("type")
    if row.word("status") not in ("", "finished"):
        return not_completed(row.text("status"))
    cash, quantity = row.amount("amount fiat", "fiat"), row.number("amount asset")
    if quantity is None:
        moved = row.required_amount("amount fiat", "fiat")
    else:
        moved = Amount(abs(quantity), _asset(row))
    if _KINDS.kind(name) is not Kind.TRADE:
        transaction = _movement(row, at, moved, unsigned(cash))
    elif not cash and row.word("in/out") == "incoming" and row.recurs("timestamp", "amount asset"):
        return _TWIN
    else:
        fee = row.amount("fee", "fee asset" if row.filled("fee asset") else "fiat")
        transaction = with_fee_inside(fill(at, name == "buy", moved, cash, None), fee)
    if transaction is None:
        return no_direction(row.text("type"))
    doubt = _TAX_WITHHELD if row.number("tax fiat") else None
    doubt = doubt if row.word("asset class") in _CRYPTO_OR_CASH else _NOT_CRYPTO
    return Entry(transaction, row.text("type"), row.text("id"), doubt=doubt, row_id=row.text("id"))


_HISTORY = Route(
    "bitpanda",
    "Bitpanda",
    Text("Bitpanda's transaction history", "el historial de transacciones de Bitpanda"),
    Text(
        "On the website, open your profile, then History, and export all transactions as CSV.",
        "En la web, abre tu perfil y luego Historial, y exporta todas las transacciones en CSV.",
    ),
)
SOURCES = (
    Source(
        _HISTORY,
        _read,
        words("timestamp, id, type, in/out, amount fiat, fiat, amount asset, asset, fee"),
        words("amount fiat, amount asset, fee, tax fiat"),
        aliases={"transaction id": "id", "transaction type": "type", "created at": "timestamp"},
    ),
)
