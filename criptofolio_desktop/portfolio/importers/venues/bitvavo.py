"""Bitvavo's transaction history: a row for each event, in local time, with the fee inside."""

from decimal import Context

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.entries import (
    UNVERIFIED_ROW,
    Entry,
    directed,
    fill,
    not_completed,
    signed,
    with_fee_inside,
)
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.importers.zones import zone_named
from criptofolio_desktop.portfolio.values import Amount, Kind

_KINDS = Vocabulary(
    {
        Kind.TRADE: "buy, sell",
        Kind.DEPOSIT: "deposit",
        Kind.WITHDRAWAL: "withdrawal",
        Kind.REWARD: "staking, fixed staking",
        Kind.AIRDROP: "rebate, campaign new user incentive, affiliate, distribution",
    }
)
_UNVERIFIED = words("fixed staking, affiliate, distribution")
_WITHOUT_FLOAT_NOISE = Context(prec=15)

_FEE_LEFT_OUT = Text(
    "Its fee does not fit within its amount, so the fee was left out.",
    "Su comisión no cabe en su importe, así que se ha omitido.",
)


def _read(row: Row) -> Entry | Text:
    if row.word("status") not in ("completed", "distributed"):
        row.instant(zone_named("UTC"))  # a total or a note is told apart by its date
        return not_completed(row.text("status"))
    at, name = row.instant(zone_named(row.text("timezone"))), row.word("type")
    quantity, asset = row.required_amount("amount", "currency")
    moved, kind = Amount(_WITHOUT_FLOAT_NOISE.plus(quantity), asset), _KINDS.kind(name)
    if kind is Kind.TRADE:
        currency = row.ticker("paid currency") if row.has("paid currency") else "EUR"
        bare = fill(at, name == "buy", moved, row.required_money("paid amount", currency), None)
    else:
        bare = directed(at, kind, moved) if kind else signed(at, None, *moved)
    fee = row.amount("fee amount", "fee currency")
    transaction = with_fee_inside(bare, fee)
    doubt = UNVERIFIED_ROW if name in _UNVERIFIED else None
    doubt = _FEE_LEFT_OUT if fee and not transaction.fees else doubt
    reference = row.text("transaction id")
    return Entry(transaction, row.text("type"), reference, doubt=doubt, row_id=reference)


_HISTORY = Route(
    "bitvavo",
    "Bitvavo",
    Text("Bitvavo's transaction history", "el historial de transacciones de Bitvavo"),
    Text(
        "On the website, open Transaction history, press Export and choose all of it in CSV.",
        "En la web, abre Historial de transacciones, pulsa Exportar y elige todo, en CSV.",
    ),
)
SOURCES = (
    Source(
        _HISTORY,
        _read,
        words("date, time, timezone, type, currency, amount, paid amount, fee amount, status"),
        words("amount, paid amount, fee amount"),
        aliases={
            "received / paid amount": "paid amount",
            "received / paid currency": "paid currency",
            "eur received / paid": "paid amount",
        },
        clock="time",
    ),
)
