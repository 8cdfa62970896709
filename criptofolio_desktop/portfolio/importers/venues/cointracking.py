"""CoinTracking's trade table: a row for each event of any account, with the fee inside."""

import re
from collections.abc import Sequence

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.importers.entries import (
    Entry,
    sided,
    with_fee_inside,
)
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import Covers, Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import PRICE_DIGITS, Amount, Kind

_KINDS = Vocabulary(
    {
        Kind.DEPOSIT: "deposit, deposito",
        Kind.WITHDRAWAL: "withdrawal, retirada",
        Kind.REWARD: "staking, masternode, interest income, lending income, ingresos por intereses",
        Kind.AIRDROP: "airdrop, reward/bonus, reward / bonus",
        Kind.EARNINGS: "income, mining",
        Kind.GIFT_RECEIVED: "gift/tip, gift / tip",
        Kind.PAYMENT: "spend",
        Kind.GIFT: "gift, donation",
        Kind.LOST: "lost, stolen",
        Kind.FEE: "other fee",
        Kind.INTEREST_PAID: "margin fee, borrowing fee",
        Kind.DERIVATIVE: "margin profit, margin loss, derivatives / futures profit, "
        "derivatives / futures loss",
        Kind.TRADE: "trade, operacion",
    }
)
_USUAL_NAMES = {
    "buy amount": "buy",
    "sell amount": "sell",
    "compra": "buy",
    "venta": "sell",
    "tipo": "type",
    "comision": "fee",
    "intercambio": "exchange",
    "fecha": "date",
    "comentario": "comment",
}
_VALUE = re.compile(r"value in ([a-z]{3})")


def _rename(header: Sequence[str]) -> list[str]:
    """`Cur.` and `Value in EUR` recur, and belong to the amount before them."""
    if header[-1] == "type" != header[0]:  # the columns are in reverse
        return _rename(header[::-1])[::-1]
    names, side = [], ""
    for name in (_USUAL_NAMES.get(name, name) for name in header):
        side = name if name in ("buy", "sell", "fee") else side
        if name.startswith("cur."):
            names.append(f"{side} currency")
        elif (value := _VALUE.fullmatch(name)) and value[1].upper() in FIAT:
            names.append(f"{side} value")
        else:
            names.append(name)
    return names


def _read(row: Row) -> Entry:
    sent, received = row.amount("sell", "sell currency"), row.amount("buy", "buy currency")
    transaction = sided(row.instant(), _KINDS.kind(row.word("type")), sent, received)
    transaction = with_fee_inside(transaction, row.amount("fee", "fee currency"))
    sides = ("sell value", sent, transaction.sent), ("buy value", received, transaction.received)
    # A swap is taxed on the greater of its two sides.
    value = max(filter(None, (_worth(row, *side) for side in sides)), default=None)
    account = "" if row.word("exchange") == "no exchange" else row.text("exchange")
    transaction = transaction._replace(account=account, value=value)
    return Entry(transaction, row.text("type"), note=row.text("comment"))


def _worth(row: Row, column: str, stated: Amount | None, moved: Amount | None) -> Amount | None:
    """The column values the amount as stated; we want that of what moved, without its fee."""
    value = row.money(column, row.title(column)[-3:].upper())
    if not (value and stated and moved):
        return None
    if moved == stated:
        return value
    return Amount(
        PRICE_DIGITS.divide(value.quantity * moved.quantity, stated.quantity), value.asset
    )


_TABLE = Route(
    "cointracking",
    "CoinTracking",
    Text("CoinTracking's trade table", "la tabla de operaciones de CoinTracking"),
    Text(
        "Open Enter Coins, press Export and choose CSV. Note your account's time zone.",
        "Abre Introducir monedas, pulsa Exportar y elige CSV. Mira la zona horaria de tu cuenta.",
    ),
    Covers.EVERYTHING,
    aggregator=True,
)
SOURCES = (
    Source(
        _TABLE,
        _read,
        words("date, type, buy, buy currency, sell, sell currency, exchange"),
        words("buy, sell, fee, buy value, sell value"),
        rename=_rename,
    ),
)
