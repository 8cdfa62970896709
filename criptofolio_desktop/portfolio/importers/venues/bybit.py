"""Bybit's logs, one for each sub-account. Each row states its whole change."""

from functools import partial

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.entries import (
    UNVERIFIED_ROW,
    Entry,
    RunningBalance,
    leg,
    settled,
    signed,
)
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import UNVERIFIED_LAYOUT, Covers, Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import ZERO, Amount, Kind

_TRADING_KINDS = Vocabulary(
    {
        Kind.DERIVATIVE: "trade, liquidation, delivery, adl",
        Kind.FUNDING: "settlement, funding",
        Kind.TRADE: "currency buy, currency sell",
        Kind.INTERNAL: "transfer in, transfer out",
        Kind.INTEREST_PAID: "interest",
        Kind.AIRDROP: "airdrop, fee refund",
    }
)
# A row's type and its description, with a slash between them.
_FUNDING_KINDS = Vocabulary(
    {
        Kind.INTERNAL: "transfer in/*, transfer out/*, earn/*subscription*, earn/*redemption*",
        Kind.TRADE: "convert/*, fiat/buy crypto*, fiat/sell crypto*, fiat/*purchase*",
        Kind.DEPOSIT: "deposit/*, userdeposit/*, fiat/*deposit",
        Kind.WITHDRAWAL: "withdraw*/*, userwithdraw/*, fiat/*withdraw*",
        Kind.AIRDROP: "airdrop/*",
        Kind.REWARD: "earn/*interest*, earn/*yield*, earn/*reward*",
        Kind.DERIVATIVE: "realizedpnl/*, realized p&l/*",
    }
)
_UNVERIFIED = ("earn", "convert", "withdraw")


def _balance(row: Row, wallet: str, change: Amount) -> RunningBalance | None:
    if (after := row.number("balance")) is None:
        return None
    return RunningBalance(change.asset, wallet, after - change.quantity, after, whole=False)


def _read_trading(row: Row) -> Entry:
    at, kind = row.instant(), _TRADING_KINDS.kind(row.word("type"))
    change, contract = row.required_amount("change", "currency"), row.text("contract")
    flow, funding = row.number("cash flow") or ZERO, row.number("funding") or ZERO
    # Only a spot fill moves its own quantity; a perpetual's moves its result.
    moves_quantity = flow and abs(flow) == abs(row.number("quantity") or ZERO)
    if row.word("type") == "trade" and moves_quantity and not row.number("position"):
        fee = Amount(flow - change.quantity, change.asset) if flow != change.quantity else None
        transaction = signed(at, Kind.TRADE, flow, change.asset, fee)
        entry = leg(
            transaction,
            row.word("contract"),
            f"{row.word('direction')} {row.number('filled price')}",
        )
    elif kind is Kind.DERIVATIVE:
        entry = settled(at, change, flow + funding - change.quantity, funding, contract)
    elif kind is Kind.FUNDING:
        entry = settled(at, change, ZERO, change.quantity - flow, contract)
    else:
        entry = leg(signed(at, kind, *change))
    return entry._replace(label=row.text("type"), balance=_balance(row, "trading", change))


def _read_funding(row: Row) -> Entry:
    kind = _FUNDING_KINDS.kind(f"{row.word('type')}/{row.word('description')}")
    change = row.required_amount("qty", "coin")
    return leg(signed(row.instant(), kind, *change))._replace(
        label=row.text("type"),
        note=row.text("description"),
        doubt=UNVERIFIED_ROW if row.word("type").startswith(_UNVERIFIED) else None,
        balance=_balance(row, "funding", change),
    )


_STEPS = Text(
    "On the website, open Data Export in your profile, and export the transaction log of both "
    "the Funding and the Unified Trading account, a year at a time.",
    "En la web, abre Exportar datos en tu perfil y exporta el registro de transacciones de la "
    "cuenta de financiación y de la de trading unificado, año por año.",
)
_TRADING = Route(
    "bybit-trading",
    "Bybit",
    Text("Bybit's trading account log", "el registro de la cuenta de trading de Bybit"),
    _STEPS,
    Covers.TRADES | Covers.DERIVATIVES,
)
_FUNDING = Route(
    "bybit-funding",
    "Bybit",
    Text("Bybit's funding account log", "el registro de la cuenta de financiación de Bybit"),
    _STEPS,
    Covers.TRANSFERS | Covers.INCOME,
)
_BALANCE = {"date & time": "time", "account balance": "balance", "wallet balance": "balance"}
_Source = partial(Source, zone="UTC", aliases=_BALANCE)
SOURCES = (
    _Source(
        _TRADING,
        _read_trading,
        words("time, currency, contract, type, direction, quantity, cash flow, change"),
        words("quantity, position, filled price, funding, cash flow, change, balance"),
    ),
    _Source(
        _FUNDING,
        _read_funding,
        words("time, coin, qty, type, balance, description"),
        words("qty, balance"),
    ),
    _Source(
        _FUNDING,
        _read_funding,
        words("time, coin, qty, type, wallet balance"),
        ("qty",),
        aliases={"amount": "qty"},
        only_with=("address",),
        unverified=UNVERIFIED_LAYOUT,
    ),
)
