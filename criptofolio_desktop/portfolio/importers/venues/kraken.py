"""Kraken's ledger, which has a row for each leg, its trades and its futures."""

import re
from decimal import Decimal
from functools import partial

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import FIAT, canonical
from criptofolio_desktop.portfolio.importers.entries import (
    Entry,
    RunningBalance,
    fill,
    leg,
    settled,
    signed,
)
from criptofolio_desktop.portfolio.importers.pairs import buys, pair_in
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import Covers, Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import ZERO, Amount, Kind

_PENDING = Text(
    "It only announces a pending operation; the real one has its own row.",
    "Solo anuncia una operación pendiente; la real tiene su propia fila.",
)
_FEE_CREDIT = Text(
    "KFEE is a credit towards fees, not a holding.",
    "KFEE es un crédito para comisiones, no un activo.",
)
_ON_MARGIN = Text(
    "It is a margin position, which moves no coins. Its result is in the Ledgers export.",
    "Es una posición con margen, que no mueve monedas. Su resultado está en el libro mayor.",
)
_POSITION = Text("It moves a position, not a holding.", "Mueve una posición, no un saldo.")

_SUFFIX = re.compile(r"(?<=.)(?:(?:03|04|07|14|21|28)?\.S|\.(?:M|P|F|B|HOLD))$")
# Listed one by one, because XTZ, XCN, ZRX and ZETA are real tickers.
_PREFIXED = frozenset(
    {"XXBT", "XETH", "XETC", "XLTC", "XMLN", "XREP", "XXDG", "XXLM", "XXMR", "XXRP", "XZEC"}
    | {f"Z{currency}" for currency in FIAT}
)
_NEVER_QUOTES = words("TUSD, BUSD, FDUSD, AEUR")
_CONTRACT = re.compile(r"[pf][fiv] ")

_LEDGER_KINDS = Vocabulary(
    {
        Kind.INTERNAL: "earn/allocation, earn/deallocation, earn/autoallocate, "
        "earn/autoallocation, earn/migration, transfer/spottostaking, transfer/stakingfromspot, "
        "transfer/stakingtospot, transfer/spotfromstaking, transfer/spottofutures, "
        "transfer/spotfromfutures",
        Kind.TRADE: "trade, spend, receive, settled",
        Kind.DEPOSIT: "deposit",
        Kind.WITHDRAWAL: "withdrawal",
        Kind.REWARD: "staking, dividend, earn/reward",
        Kind.AIRDROP: "invite bonus, earn/airdrop, transfer/airdrop",
        Kind.DERIVATIVE: "margin",
        Kind.INTEREST_PAID: "rollover",
    }
)
_FUTURES_KINDS = Vocabulary(
    {
        Kind.DERIVATIVE: "futures trade, futures *liquidation, futures assign*, settlement",
        Kind.FUNDING: "funding rate change",
        Kind.TRADE: "conversion",
        Kind.INTERNAL: "cross-exchange transfer, transfer, subaccount transfer",
        Kind.INTEREST_PAID: "interest payment",
    }
)


def _ticker(code: str) -> str:
    code = _SUFFIX.sub("", code)
    return canonical(code[1:] if code in _PREFIXED else code)


def _ledger_kind(name: str, label: str, amount: Decimal, fee: Decimal) -> Kind | None:
    if label == "earn":
        return Kind.REWARD if fee and amount > ZERO else Kind.INTERNAL
    kind = _LEDGER_KINDS.kind(label) or _LEDGER_KINDS.kind(name)
    return Kind.DERIVATIVE if kind is Kind.INTEREST_PAID and amount else kind


def _read_ledger(row: Row) -> Entry | Text:
    row_id, stated = row.text("txid"), row.number("balance")
    if not row_id and stated is None:
        return _PENDING
    if (asset := row.ticker("asset")) == "KFEE":
        return _FEE_CREDIT
    amount, fee = row.required_number("amount"), row.number("fee") or ZERO
    name, subtype = row.word("type"), row.word("subtype")
    label = f"{name}/{subtype}" if subtype else name
    kind = _ledger_kind(name, label, amount, fee)
    dollars = row.number("amountusd")
    value = Amount(abs(dollars), "USD") if dollars else None
    transaction = signed(
        row.instant(), kind, amount, asset, Amount(fee, asset) if fee else None, value
    )
    # DOT.S is DOT to us, but each keeps its own balance.
    wallet = f"{row.word('asset')} {row.word('wallet')}"
    balance = (
        None if stated is None else RunningBalance(asset, wallet, stated - amount + fee, stated)
    )
    reference = row.text("refid")
    group = reference if kind in (Kind.TRADE, Kind.DEPOSIT, Kind.WITHDRAWAL) else ""
    return Entry(transaction, label, reference, row_id=row_id, group=group, balance=balance)


def _read_trade(row: Row) -> Entry | Text:
    if row.number("margin"):
        return _ON_MARGIN
    pair = row.text("pair").upper()
    if pair[-4:] in _PREFIXED and (pair[:-4] in _PREFIXED or pair == "USDTZUSD"):
        pair = f"{pair[:-4]}/{pair[-4:]}"
    base, quote = pair_in(row, "pair", pair, _NEVER_QUOTES)
    volume, cost = row.required_money("vol", base), row.required_money("cost", quote)
    transaction = fill(row.instant(), buys(row, "type"), volume, cost, row.money("fee", quote))
    return Entry(transaction, row.word("type"), row.text("txid"), row_id=row.text("txid"))


def _read_futures(row: Row) -> Entry | Text:
    if _CONTRACT.match(row.word("symbol")):
        return _POSITION
    at, kind, asset = row.instant(), _FUTURES_KINDS.kind(row.word("type")), row.ticker("symbol")
    change = row.required_number("change")
    if kind is Kind.DERIVATIVE or kind is Kind.FUNDING:
        fee = (row.number("fee") or ZERO) + (row.number("liquidation fee") or ZERO)
        funding = change + fee if kind is Kind.FUNDING else row.number("realized funding") or ZERO
        entry = settled(at, Amount(change, asset), fee, funding, row.text("contract"))
    else:
        entry = leg(signed(at, kind, change, asset))
    return entry._replace(label=row.word("type"), row_id=row.text("uid"))


_LEDGERS = Route(
    "kraken-ledgers",
    "Kraken",
    Text("Kraken's Ledgers export", "la exportación Ledgers de Kraken"),
    Text(
        "On the website, open Documents, then Exports, and create an export of the type Ledgers "
        "in CSV, with every field and asset, from the day you opened the account.",
        "En la web, abre Documentos y luego Exportaciones, y crea una de tipo Libro mayor "
        "(Ledgers) en CSV, con todos los campos y activos, desde que abriste la cuenta.",
    ),
)
_TRADES = Route(
    "kraken-trades",
    "Kraken",
    Text("Kraken's Trades export", "la exportación Trades de Kraken"),
    Text(
        "In Documents, then Exports, choose the type Trades. Ledgers is better: "
        "it also has deposits, withdrawals and rewards.",
        "En Documentos y luego Exportaciones, elige el tipo Operaciones (Trades). Es mejor el "
        "Libro mayor: también incluye depósitos, retiradas y recompensas.",
    ),
    Covers.TRADES,
)
_FUTURES = Route(
    "kraken-futures",
    "Kraken",
    Text("Kraken's futures log", "el registro de futuros de Kraken"),
    Text(
        "In Kraken Futures, open Logs and download all of them. Import the Ledgers export too.",
        "En Kraken Futures, abre Logs y descárgalos todos. Importa también el Libro mayor.",
    ),
    Covers.DERIVATIVES,
)
_Source = partial(Source, zone="UTC", ticker=_ticker)
SOURCES = (
    _Source(
        _LEDGERS,
        _read_ledger,
        words("time, txid, refid, type, asset, amount, fee"),
        words("amount, fee, balance, amountusd"),
    ),
    _Source(
        _TRADES,
        _read_trade,
        words("time, txid, ordertxid, pair, type, cost, fee, vol"),
        words("cost, fee, vol, price, margin"),
    ),
    _Source(
        _FUTURES,
        _read_futures,
        words("datetime, uid, type, symbol, contract, change, realized funding, fee"),
        words("change, fee, realized funding, liquidation fee, new balance"),
    ),
)
