"""Koinly's templates and reports: a row for each event, with the fee on top."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import canonical
from criptofolio_desktop.portfolio.importers.entries import (
    Entry,
    fill,
    unsigned,
)
from criptofolio_desktop.portfolio.importers.pairs import buys, pair_in
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import UNVERIFIED_LAYOUT, Covers, Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import ZERO, Amount, Flag, Kind, Transaction

_TAG_IGNORED = Text(
    "It has two sides, so it was booked as a trade in spite of its label.",
    "Tiene dos lados, así que se anotó como un intercambio a pesar de su etiqueta.",
)
_NEGATIVE = Text(
    "cannot be negative. Move it to the columns of what was sent.",
    "no puede ser negativo. Pásalo a las columnas de lo enviado.",
)
_DELETED = Text("It was deleted in Koinly.", "Se eliminó en Koinly.")

_TRADES = frozenset({"", "trade", "buy", "sell", "swap", "exchange"})
_RECEIVED = Vocabulary(
    {
        Kind.DEPOSIT: ", deposit, transfer, unstake",
        Kind.REWARD: "staking, reward, lending interest",
        Kind.AIRDROP: "airdrop, fork, cashback, fee refund",
        Kind.EARNINGS: "mining, income, other income, salary",
        Kind.GIFT_RECEIVED: "gift",
        Kind.LOAN: "loan",
        Kind.DERIVATIVE: "realized gain",
        Kind.FUNDING: "funding fee",
    }
)
_SENT = Vocabulary(
    {
        Kind.WITHDRAWAL: ", withdrawal, transfer, stake",
        Kind.FEE: "cost, other fee",
        Kind.PAYMENT: "payment",
        Kind.GIFT: "gift, donation",
        Kind.LOST: "lost",
        Kind.INTEREST_PAID: "loan fee, margin fee",
        Kind.LOAN: "loan repayment",
        Kind.DERIVATIVE: "realized gain, futures fee",
        Kind.FUNDING: "funding fee",
    }
)


def _without_id(cell: str) -> str:
    """The bulk-edit file writes `BTC;1` and `Kraken;kraken_connect`."""
    return cell.partition(";")[0]


def _require_amounts(row: Row, known: Amount | None) -> None:
    """A side that names another currency but has no amount would turn a trade into a transfer."""
    for side in ("sent", "received"):
        currency = f"{side} currency"
        if row.filled(currency) and not (known and known.asset == row.ticker(currency)):
            row.required_number(f"{side} amount")


def _value(row: Row) -> Amount | None:
    # A zero with its currency is the user saying that it was worth nothing.
    if worth := row.amount("net worth amount", "net worth currency"):
        return worth if worth.quantity > ZERO else unsigned(worth)
    is_zero = row.filled("net worth amount") and row.filled("net worth currency")
    return Amount(ZERO, row.ticker("net worth currency")) if is_zero else None


def _entry(
    row: Row, sent: Amount | None, received: Amount | None, fee: Amount | None, value: Amount | None
) -> Entry:
    tag, doubt = row.word("label"), None
    if sent and received:
        kind: Kind | None = Kind.TRADE
        doubt = None if tag in _TRADES or sent.asset == received.asset else _TAG_IGNORED
    elif sent or received:
        kind = (_SENT if sent else _RECEIVED).kind(tag)
    else:
        kind = Kind.INTEREST_PAID if _SENT.kind(tag) is Kind.INTEREST_PAID else Kind.FEE
        if fee and fee.quantity > ZERO:  # the row's value is then the fee's
            sent, fee = fee, None
    transaction = Transaction(
        row.instant(),
        kind or (Kind.WITHDRAWAL if sent else Kind.DEPOSIT),
        sent,
        received,
        (fee,) if fee else (),
        value,
        None if kind else Flag.UNKNOWN_TX_TYPE,
    )
    return Entry(transaction, row.text("label"), row.text("txhash"), row.text("description"), doubt)


def _read_universal(row: Row) -> Entry:
    sent = row.amount("sent amount", "sent currency")
    received = row.amount("received amount", "received currency")
    fee = row.amount("fee amount", "fee currency")
    if not (sent and received):
        _require_amounts(row, sent or received or fee)
    if received and received.quantity < ZERO:
        raise row.error("received amount", _NEGATIVE)
    if sent and sent.quantity < ZERO:  # this writer signs whatever leaves, so the fee too
        sent, fee = unsigned(sent), unsigned(fee)
    return _entry(row, sent, received, fee, _value(row))


def _read_simple(row: Row) -> Entry:
    change = row.required_amount("amount", "currency")
    sent = unsigned(change) if change.quantity < ZERO else None
    received = change if change.quantity > ZERO else None
    return _entry(row, sent, received, row.amount("fee amount", "fee currency"), _value(row))


def _read_trade(row: Row) -> Entry:
    base, quote = pair_in(row, "pair")
    sides = row.required_money("amount", base), row.required_money("total", quote)
    fee = row.amount("fee amount", "fee currency")
    return Entry(fill(row.instant(), buys(row, "side"), *sides, fee), row.text("side"))


def _computed_value(row: Row) -> Amount | None:
    if row.has("value currency"):
        return row.amount("net value", "value currency")
    return row.money("net value", row.title("net value")[-4:-1].upper())  # Net Value (EUR)


def _read_with_wallets(row: Row) -> Entry | Text:
    if row.word("deleted") in ("true", "verdadero", "1"):
        return _DELETED
    entry = _read_universal(row)
    origin, target = (_without_id(row.text(f"{end} wallet")) for end in ("sending", "receiving"))
    tx = entry.transaction
    tx = tx._replace(value=tx.value or unsigned(_computed_value(row)), account=origin or target)
    entry = entry._replace(label=entry.label or row.text("type"), row_id=row.text("id"))
    if not (tx.sent and tx.received and tx.sent.asset == tx.received.asset and origin != target):
        return entry._replace(transaction=tx)
    arrival = Transaction(tx.at, Kind.DEPOSIT, None, tx.received, account=target)
    departure = tx._replace(kind=Kind.WITHDRAWAL, received=None)
    return entry._replace(transaction=departure, arrival=arrival)


def _without_remarks(header: Sequence[str]) -> list[str]:
    """`Net Value (EUR)` and `ID (read-only)` lose what is in brackets."""
    return [name.partition(" (")[0] for name in header]


_TEMPLATE = Route(
    "koinly",
    "Koinly",
    Text("a file in one of Koinly's templates", "un archivo con una plantilla de Koinly"),
    Text(
        "Many wallets and exchanges can export in Koinly's format. Choose it there, or fill in "
        "Koinly's universal template yourself.",
        "Muchos monederos y exchanges exportan en el formato de Koinly. Elígelo allí o rellena tú "
        "la plantilla universal de Koinly.",
    ),
    Covers.EVERYTHING,
    aggregator=True,
)
_BULK_EDIT = replace(
    _TEMPLATE,
    id="koinly-bulk-edit",
    export=Text("Koinly's bulk-edit file", "el archivo de edición masiva de Koinly"),
    steps=Text(
        "Open Transactions, then the menu beside Add transaction, choose Bulk edit in Excel and "
        "export all of them.",
        "Abre Transacciones y el menú que hay junto a Añadir transacción, elige la edición masiva "
        "en Excel y expórtalas todas.",
    ),
)
_REPORT = replace(
    _TEMPLATE,
    id="koinly-report",
    export=Text("Koinly's transaction history", "el historial de transacciones de Koinly"),
    steps=Text(
        "Open Tax Reports and download the Transaction History report of each year.",
        "Abre Informes fiscales y descarga el informe Historial de transacciones de cada año.",
    ),
)
_ALIASES = {
    "tag": "label",
    "from amount": "sent amount",
    "from currency": "sent currency",
    "to amount": "received amount",
    "to currency": "received currency",
    "from wallet": "sending wallet",
    "to wallet": "receiving wallet",
}
_SIDES = words("date, sent amount, sent currency, received amount, received currency")
_WALLETS = words("sending wallet, receiving wallet")
_Source = partial(
    Source,
    numbers=words("sent amount, received amount, amount, total, fee amount, net worth amount"),
    usual_zone="UTC",
    aliases={"tag": "label"},
)
_WithWallets = partial(
    _Source,
    read=_read_with_wallets,
    numbers=words("sent amount, received amount, fee amount, net worth amount, net value"),
    aliases=_ALIASES,
    rename=_without_remarks,
    ticker=lambda code: canonical(_without_id(code)),
)
SOURCES = (
    _WithWallets(_BULK_EDIT, required=(*_SIDES, *_WALLETS, "id", "deleted")),
    _WithWallets(_REPORT, required=(*_SIDES, *_WALLETS), unverified=UNVERIFIED_LAYOUT),
    _Source(_TEMPLATE, _read_universal, _SIDES, excluded=_WALLETS),
    _Source(_TEMPLATE, _read_simple, words("koinly date, amount, currency")),
    _Source(
        _TEMPLATE,
        _read_trade,
        words("koinly date, pair, side, amount, total"),
        unverified=UNVERIFIED_LAYOUT,
    ),
)
