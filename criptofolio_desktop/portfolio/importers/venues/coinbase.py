"""Coinbase's transaction history: a row for each event, with the fees inside."""

import re
from collections.abc import Sequence

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.entries import (
    Entry,
    directed,
    fill,
    leg,
    no_direction,
    signed,
    trade,
    unsigned,
    with_fee_inside,
)
from criptofolio_desktop.portfolio.importers.numbers import read_number
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import ZERO, Amount, Kind, Transaction

_KINDS = Vocabulary(
    {
        Kind.TRADE: "buy, sell, advance* trade buy, advance* trade sell, retail simple dust",
        # Coinbase Pro was a separate account, and these are named from its side.
        Kind.DEPOSIT: "receive, deposit, pro withdrawal, exchange withdrawal",
        Kind.WITHDRAWAL: "send, withdrawal, pro deposit, exchange deposit",
        Kind.REWARD: "staking income, reward income, rewards income, inflation reward, "
        "interest payout",
        Kind.AIRDROP: "learning reward, coinbase earn, subscription rebate*",
        Kind.INTERNAL: "retail staking transfer, retail unstaking transfer, vault withdrawal, "
        "cash to savings, savings to cash, transfer, retail eth2 deprecation",
        Kind.PAYMENT: "card spend, subscription, admin debit",
        Kind.GIFT: "donation",
    }
)
_PAID_BY_COINBASE = Vocabulary(
    {Kind.REWARD: "*coinbase rewards*", Kind.AIRDROP: "*coinbase earn*, *coinbase referral*"}
)
_NUMBER = r"(\d(?:[\d.,\u00a0\u202f]*\d)?)"
_EXCHANGED = re.compile(rf"\w+ {_NUMBER} \S+ \w+ \D{{0,3}}?{_NUMBER} (\w+)")
_MONEY_COLUMN = re.compile(r"(?:[a-z]{3} )?(subtotal|total|fees)(?: \(.*| and/or spread)?")

_NO_COIN_RECEIVED = Text(
    "should say what was received, like “Converted 1 ETH to 20 SOL”. Export the file again.",
    "debería decir qué se recibió, como «Converted 1 ETH to 20 SOL». Vuelve a exportarlo.",
)


def _rename(header: Sequence[str]) -> list[str]:
    return [match[1] if (match := _MONEY_COLUMN.fullmatch(name)) else name for name in header]


def _currency(row: Row) -> str:
    """The oldest layout names it only in the header: `EUR Subtotal`."""
    if row.has("price currency"):
        return row.ticker("price currency")
    return row.ticker("subtotal", row.title("subtotal")[:3])


def _worth(row: Row, column: str) -> Amount | None:
    return unsigned(row.money(column, _currency(row))) if row.text(column) else None


def _other_side(row: Row, moved: Amount) -> Amount | None:
    """Notes follow the user's language, which shows in how they spell the row's own quantity."""
    if not (match := _EXCHANGED.match(row.text("notes"))):
        return None
    fits = [comma for comma in (False, True) if read_number(match[1], comma) == moved.quantity]
    quantity = row.in_prose("notes", match[2], fits[0] if len(fits) == 1 else None)
    return Amount(quantity, row.ticker("notes", match[3]))


def _trade(row: Row, at: int, is_purchase: bool, moved: Amount) -> Transaction:
    currency = _currency(row)
    named = _EXCHANGED.match(row.text("notes"))
    if named and named[3].upper() != currency:
        paid = fill(at, is_purchase, moved, _other_side(row, moved), None)
        return paid._replace(value=_worth(row, "total"))
    paid = fill(at, is_purchase, moved, row.required_money("total", currency), None)
    return with_fee_inside(paid, _worth(row, "fees"))


def _read(row: Row) -> Entry | Text:
    at, name, label = row.instant(), row.word("transaction type"), row.text("transaction type")
    change = row.required_amount("quantity transacted", "asset")
    kind, moved = _KINDS.kind(name), Amount(abs(change.quantity), change.asset)
    value = None if kind is Kind.TRADE else _worth(row, "subtotal")
    if name == "receive":
        kind = _PAID_BY_COINBASE.kind(row.word("notes")) or kind
    if name == "convert":
        if (received := _other_side(row, moved)) is None:
            raise row.error("notes", _NO_COIN_RECEIVED)
        entry = Entry(trade(at, moved, received, value=value))
    elif kind is Kind.TRADE:
        entry = Entry(_trade(row, at, name.endswith("buy"), moved))
    elif name == "asset migration":
        entry = leg(signed(at, Kind.TRADE, *change, value=value))
    elif kind:
        # The end of ETH2 was written as a withdrawal and a deposit in one second.
        group = str(at) if moved.asset == "ETH" and name in ("send", "receive") else ""
        entry = Entry(directed(at, kind, moved, value=value), group=group)
    elif row.has_negatives("quantity transacted"):
        entry = Entry(signed(at, None, *change, value=value))
    else:
        return no_direction(label)
    reference = row.text("id")
    row_id = reference and f"{reference}|{row.text('asset')}|{name}|{change.quantity < ZERO}"
    return entry._replace(label=label, reference=reference, row_id=row_id)


_HISTORY = Route(
    "coinbase",
    "Coinbase",
    Text("Coinbase's transaction history", "el historial de transacciones de Coinbase"),
    Text(
        "On the website, open your profile, then Statements, and generate a custom statement "
        "in CSV for all assets, all transactions and all time.",
        "En la web, abre tu perfil y luego Extractos, y genera un extracto personalizado en CSV "
        "con todos los activos, todas las transacciones y todo el periodo.",
    ),
)
SOURCES = (
    Source(
        _HISTORY,
        _read,
        words("timestamp, transaction type, asset, quantity transacted, subtotal, total, notes"),
        words("quantity transacted, subtotal, total, fees"),
        zone="UTC",
        aliases={"spot price currency": "price currency"},
        rename=_rename,
    ),
)
