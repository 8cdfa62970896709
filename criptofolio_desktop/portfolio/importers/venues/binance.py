"""Binance's statement, which has a row for each leg and no ids, and its lists of fills."""

import re
from collections.abc import Sequence
from functools import partial

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import COINS, canonical
from criptofolio_desktop.portfolio.importers.entries import (
    UNVERIFIED_ROW,
    Entry,
    fill,
    signed,
)
from criptofolio_desktop.portfolio.importers.pairs import buys, pair_in
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import Covers, Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import Amount, Kind, Transaction

_KINDS = Vocabulary(
    {
        Kind.TRADE: "buy, sell, transaction related, transaction buy, transaction spend, "
        "transaction sold, transaction revenue, binance convert, large otc trading, buy crypto, "
        "buy crypto with fiat, buy crypto with card, sell crypto, sell crypto to fiat, "
        "stablecoins auto-conversion, eth 2.0 staking, auto-invest transaction, "
        "futures convert*, small assets exchange bnb*",
        Kind.FEE: "fee, transaction fee, bnb fee deduction",
        Kind.DEPOSIT: "deposit, fiat deposit",
        Kind.WITHDRAWAL: "withdraw, withdrawal, fiat withdraw, fiat withdrawal, send",
        Kind.INTERNAL: "transfer between *, transfer in, transfer out, main and funding account "
        "transfer, simple earn * subscription, simple earn * redemption, savings purchase, "
        "savings principal redemption, pos savings purchase, pos savings redemption, "
        "staking purchase, staking redemption, launchpool subscription/redemption",
        Kind.REWARD: "simple earn flexible interest, simple earn locked rewards, savings interest, "
        "pos savings interest, staking rewards, eth 2.0 staking rewards, launchpool interest, "
        "bnb vault rewards, launchpool earnings withdrawal, savings distribution, "
        "pool distribution, liquid swap rewards, swap farming rewards, dot slot auction rewards",
        Kind.AIRDROP: "distribution, airdrop assets, hodler airdrops distribution, "
        "launchpool airdrop*, cash voucher distribution, mission reward distribution, "
        "referral commission, referral kickback, commission history, commission rebate, "
        "binance card cashback, card cashback, cashback voucher, simple earn flexible airdrop, "
        "megadrop rewards, referrer rebates, referee rebates, campaign related reward",
        Kind.LOAN: "margin loan, margin repayment, isolated margin loan, isolated margin repayment",
        Kind.PAYMENT: "binance card spending",
        Kind.DERIVATIVE: "realized profit and loss, realize profit and loss",
        Kind.FUNDING: "funding fee",
    }
)
_SPOT_FILLS = ("buy", "sell", "fee", "bnb fee deduction")
_RARE_QUOTES = ("USD", "AEUR")

_NO_TICKERS = Text(
    "does not end in a coin of the row's pair. Export the file again.",
    "no termina en una moneda del par de la fila. Vuelve a exportar el archivo.",
)


def _ticker(code: str) -> str:
    """Old savings rows call the Earn leg of BTC `LDBTC`."""
    return canonical(code[2:] if code.startswith("LD") and code[2:] in COINS else code)


def _read_statement(row: Row) -> Entry:
    at, operation, wallet = row.instant(), row.word("operation"), row.word("account")
    kind, change = _KINDS.kind(operation), row.required_amount("change", "coin")
    label, remark = row.text("operation"), row.text("remark")
    if kind is Kind.FEE:
        fees = (Amount(-change.quantity, change.asset),) if change.quantity else ()
        kind = Kind.DERIVATIVE if "futures" in wallet else Kind.TRADE
        transaction = Transaction(at, kind, fees=fees)
    else:
        transaction = signed(at, kind, *change)
    if kind is not Kind.TRADE:
        is_earn_leg = row.word("coin") == f"ld{change.asset.casefold()}"
        return Entry(transaction, label, "", remark, UNVERIFIED_ROW if is_earn_leg else None)
    # A conversion in the same second as a spot fill is still a trade of its own.
    family = (
        "spot" if operation in _SPOT_FILLS or operation.startswith("transaction") else operation
    )
    if operation.startswith("small assets") and row.word("remark").endswith(" to bnb"):
        family += row.word("remark")
    return Entry(transaction, label, "", remark, group=f"{wallet}|{family}", strand="")


def _glued(row: Row, column: str, codes: Sequence[str]) -> Amount | None:
    """`1,200.001INCH` can only be split by knowing the ticker."""
    cell = row.text(column).upper()
    code = max((code for code in codes if cell.endswith(code)), key=len, default=None)
    if code is None:
        return row.money(column)
    quantity = row.part(column, cell.removesuffix(code))
    return Amount(quantity, row.ticker(column, code)) if quantity else None


def _read_fill(row: Row) -> Entry:
    pair = re.sub(r"[-/_ ]", "", row.text("pair").upper())
    executed, amount = row.text("executed").upper(), row.text("amount").upper()
    splits = ((pair[:at], pair[at:]) for at in range(1, len(pair)))
    codes = next((s for s in splits if executed.endswith(s[0]) and amount.endswith(s[1])), None)
    if codes is None:
        raise row.error("executed", _NO_TICKERS)
    base, quote = _glued(row, "executed", codes[:1]), _glued(row, "amount", codes[1:])
    fee = _glued(row, "fee", codes)
    return Entry(fill(row.instant(), buys(row, "side"), base, quote, fee), row.text("side"))


def _read_market_fill(row: Row) -> Entry:
    base, quote = pair_in(row, "market", rare=_RARE_QUOTES)
    sides = row.required_money("amount", base), row.required_money("total", quote)
    transaction = fill(row.instant(), buys(row, "type"), *sides, row.amount("fee", "fee coin"))
    return Entry(transaction, row.text("type"))


_STATEMENT = Route(
    "binance-statement",
    "Binance",
    Text("Binance's transaction history", "el historial de transacciones de Binance"),
    Text(
        "On the website, open Orders, then Assets History, and export the transaction records "
        "for all accounts and coins, a year at a time. Keep each file's name: it states the zone.",
        "En la web, abre Órdenes y luego Historial de activos, y exporta los registros de "
        "transacciones de todas las cuentas y monedas, año por año. No cambies el nombre de los "
        "archivos: indica la zona horaria.",
    ),
    Covers.EVERYTHING,
)
_TRADES = Route(
    "binance-trades",
    "Binance",
    Text("Binance's spot trade history", "el historial de operaciones spot de Binance"),
    Text(
        "Open Orders, then Spot Order, then Trade History, and export it. "
        "The transaction history is better: it also has deposits, withdrawals and rewards.",
        "Abre Órdenes, Orden spot e Historial de operaciones, y expórtalo. Es mejor el historial "
        "de transacciones: también incluye depósitos, retiradas y recompensas.",
    ),
    Covers.TRADES,
)
_ALIASES = {
    **dict.fromkeys(words("utc time, date, tiempo, hora, fecha"), "time"),
    "cuenta": "account",
    "operacion": "operation",
    "moneda": "coin",
    "cambio": "change",
    "cambiar": "change",
    "observacion": "remark",
    "comentario": "remark",
    "par": "pair",
    "lado": "side",
    "ejecutado": "executed",
    "cantidad": "amount",
    "tarifa": "fee",
}
_ORDER_COLUMNS = words("order amount, cantidad de la orden")
_Source = partial(Source, aliases=_ALIASES, excluded=_ORDER_COLUMNS, short_year_first=True)
SOURCES = (
    _Source(
        _STATEMENT,
        _read_statement,
        words("time, account, operation, coin, change"),
        ("change",),
        ticker=_ticker,
    ),
    _Source(
        _TRADES,
        _read_fill,
        words("time, pair, side, executed, amount, fee"),
        words("executed, amount, fee"),
    ),
    _Source(
        _TRADES,
        _read_market_fill,
        words("time, market, type, amount, total, fee, fee coin"),
        words("amount, total, fee, price"),
    ),
)
_ORDERS_ARE_NOT_FILLS = Text(
    "{name} is a history of orders, which does not say what each one paid. "
    "Download Binance's transaction history instead.",
    "{name} es un historial de órdenes, que no indica cuánto se pagó en cada una. "
    "Descarga en su lugar el historial de transacciones de Binance.",
)
WRONG_EXPORTS = dict.fromkeys(_ORDER_COLUMNS, _ORDERS_ARE_NOT_FILLS)
