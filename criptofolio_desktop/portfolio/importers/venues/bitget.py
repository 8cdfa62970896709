"""Bitget's spot ledger, fills and futures ledger, in the user's zone, with the fee on top."""

from functools import partial

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.entries import Entry, fill, leg, signed, unsigned
from criptofolio_desktop.portfolio.importers.pairs import buys
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import UNVERIFIED_LAYOUT, Covers, Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import Kind

_SPOT_KINDS = Vocabulary(
    {
        Kind.TRADE: "buy, sell, exchange income, exchange spending",
        Kind.DEPOSIT: "deposit",
        Kind.WITHDRAWAL: "withdraw, withdrawal, ordinary withdrawal",
        Kind.INTERNAL: "transfer in, transfer out, financial, redemption",
        Kind.REWARD: "interest",
        Kind.AIRDROP: "*airdrop*, rebate*",
    }
)
_FUTURES_KINDS = Vocabulary(
    {
        Kind.FUNDING: "*settle fee*",
        Kind.DERIVATIVE: "open *, close *, burst *, force close *, buy, sell",
        Kind.INTERNAL: "trans from *, trans to *",
    }
)


def _read_spot(row: Row) -> Entry:
    change, fee = row.required_amount("amount", "coin"), unsigned(row.amount("fee", "coin"))
    transaction = signed(row.instant(), _SPOT_KINDS.kind(row.word("type")), *change, fee)
    order = row.text("order")
    return leg(transaction)._replace(label=row.text("type"), reference=order, row_id=order)


def _read_fill(row: Row) -> Entry:
    base = row.required_amount("amount", "base asset")
    quote, fee = row.required_amount("total", "quote asset"), row.amount("fee", "fee coin")
    transaction = fill(row.instant(), buys(row, "direction"), base, quote, unsigned(fee))
    return Entry(transaction, row.text("direction"))


def _read_futures(row: Row) -> Entry:
    change, fee = row.required_amount("amount", "coin"), unsigned(row.amount("fee", "coin"))
    transaction = signed(row.instant(), _FUTURES_KINDS.kind(row.word("type")), *change, fee)
    transaction = transaction._replace(contract=row.text("futures").upper().replace("NULL", ""))
    return Entry(transaction, row.text("type"), row.text("order"), row_id=row.text("order"))


_STEPS = Text(
    "On the website, open Data export, and export the spot transactions and, if you have any, "
    "the futures transactions. Note the time zone that the page shows.",
    "En la web, abre Exportar datos y exporta las transacciones spot y, si las tienes, las de "
    "futuros. Fíjate en la zona horaria que muestra la página.",
)


def _route(name: str, english: str, spanish: str, covers: Covers) -> Route:
    export = Text(f"Bitget's {english}", f"{spanish} de Bitget")
    return Route(f"bitget-{name}", "Bitget", export, _STEPS, covers)


_Source = partial(Source, numbers=words("amount, total, fee"), unverified=UNVERIFIED_LAYOUT)
SOURCES = (
    _Source(
        _route("spot", "spot transactions", "las transacciones spot", Covers.SPOT),
        _read_spot,
        words("date, order, coin, type, amount, fee, available"),
    ),
    _Source(
        _route("fills", "spot order details", "el detalle de órdenes spot", Covers.TRADES),
        _read_fill,
        words("date, trading pair, base asset, quote asset, direction, amount, total, fee coin"),
    ),
    _Source(
        _route("futures", "futures transactions", "los futuros", Covers.DERIVATIVES),
        _read_futures,
        words("date, order, coin, futures, type, amount, fee"),
    ),
)
