"""KuCoin's fills, transfers and account history, each in a file of its own. Fees are on top."""

from functools import partial

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.entries import (
    Entry,
    directed,
    fill,
    leg,
    no_direction,
    not_completed,
    signed,
)
from criptofolio_desktop.portfolio.importers.pairs import buys, pair_in
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import UNVERIFIED_LAYOUT, Covers, Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import Kind

_HISTORY_KINDS = Vocabulary(
    {
        Kind.TRADE: "convert dust to kcs",
        Kind.AIRDROP: "*airdrop*, *distribution*, *referral*, *bonus, rewards, "
        "*rebate*, *cashback*",
        Kind.REWARD: "*staking profits, *earn profits, *staking reward*",
    }
)
_REPEATED = words("spot, exchange, trade, deposit, withdraw, withdrawal, transfer, kcs pay fees")

_IN_ANOTHER_FILE = Text(
    "KuCoin's fills, deposits and withdrawals are read from their own files. Import those too.",
    "Las operaciones, los depósitos y las retiradas de KuCoin se leen de sus propios archivos. "
    "Impórtalos también.",
)


def _read_fill(row: Row) -> Entry:
    base, quote = pair_in(row, "symbol")
    sides = row.required_money("amount", base), row.required_money("volume", quote)
    fee = row.money("fee", row.ticker("fee currency") if row.filled("fee currency") else quote)
    return Entry(fill(row.instant(), buys(row, "side"), *sides, fee), row.text("side"))


def _read_transfer(row: Row) -> Entry | Text:
    at = row.instant()
    if row.word("status") not in ("", "success"):
        return not_completed(row.text("status"))
    leaves = row.has("withdrawal address") or row.word("remark") == "withdrawal"
    kind = Kind.WITHDRAWAL if leaves else Kind.DEPOSIT
    moved, fee = row.required_amount("amount", "coin"), row.amount("fee", "coin")
    return Entry(directed(at, kind, moved, fee), kind.value, note=row.text("hash"))


def _read_history(row: Row) -> Entry | Text:
    at, column = row.instant(), "type" if row.text("type") else "remark"
    if row.word(column) in _REPEATED:
        return _IN_ANOTHER_FILE
    if row.word("side") not in ("deposit", "withdrawal", "in", "out"):
        return no_direction(row.text(column))
    quantity, asset = row.required_amount("amount", "currency")
    change = abs(quantity) if row.word("side") in ("deposit", "in") else -abs(quantity)
    transaction = signed(at, _HISTORY_KINDS.kind(row.word(column)), change, asset)
    return leg(transaction)._replace(label=row.text(column))


_STEPS = Text(
    "On the website, open Orders, then Export History, and export the filled spot orders "
    "(split by fill), the deposits, the withdrawals and the account history, a year at a time.",
    "En la web, abre Órdenes y luego Exportar historial, y exporta las órdenes spot ejecutadas "
    "(desglosadas), los depósitos, las retiradas y el historial de la cuenta, año por año.",
)


def _route(name: str, english: str, spanish: str, covers: Covers) -> Route:
    export = Text(f"KuCoin's {english}", f"{spanish} de KuCoin")
    return Route(f"kucoin-{name}", "KuCoin", export, _STEPS, covers)


_FILLS = _route("fills", "spot fills", "las operaciones spot", Covers.TRADES)
_ORDERS = _route("orders", "filled orders", "las órdenes ejecutadas", Covers.TRADES)
_TRANSFERS = _route("transfers", "deposits or withdrawals", "las transferencias", Covers.TRANSFERS)
_HISTORY = _route("history", "account history", "el historial de la cuenta", Covers.INCOME)
_ALIASES = {
    **dict.fromkeys(words("filled time, createddate, created at"), "time"),
    **dict.fromkeys(words("filled amount, size, amount coin"), "amount"),
    **dict.fromkeys(words("filled volume, funds, dealvalue"), "volume"),
    **dict.fromkeys(words("feecurrency, feecoin"), "fee currency"),
    **dict.fromkeys(words("withdrawal address/account, wallet address"), "withdrawal address"),
    "pair": "symbol",
    "direction": "side",
    "remarks": "remark",
}
_Source = partial(
    Source,
    numbers=words("amount, volume, fee"),
    zone="UTC+8",
    aliases=_ALIASES,
    unverified=UNVERIFIED_LAYOUT,
)
_FILL_COLUMNS = words("time, symbol, side, amount, volume, fee")
SOURCES = (
    # Other exchanges list fills under much the same names, so one of KuCoin's own must be there.
    _Source(_FILLS, _read_fill, (*_FILL_COLUMNS, "uid")),
    _Source(_FILLS, _read_fill, (*_FILL_COLUMNS, "oid")),
    _Source(_FILLS, _read_fill, (*_FILL_COLUMNS, "volumecoin"), unverified=None),
    _Source(
        _FILLS,
        _read_fill,
        ("tradecreatedat", *_FILL_COLUMNS[1:]),
        aliases=_ALIASES
        | dict.fromkeys(words("tradecreatedat, trade created at"), "tradecreatedat"),
        unverified=None,
    ),
    _Source(_ORDERS, _read_fill, (*_FILL_COLUMNS, "uid", "order time")),
    _Source(_TRANSFERS, _read_transfer, words("time, uid, coin, amount, transfer network, status")),
    _Source(
        _TRANSFERS,
        _read_transfer,
        words("time, coin, amount, type, remark"),
        only_with=words("network, withdrawal address"),
    ),
    _Source(_HISTORY, _read_history, words("time, uid, account type, currency, side, amount")),
)
