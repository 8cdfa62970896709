"""Nexo's transactions: a row for each event, except that moving fiat takes two."""

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import canonical
from criptofolio_desktop.portfolio.importers.entries import (
    Entry,
    directed,
    not_completed,
    signed,
    trade,
    unsigned,
    with_fee_inside,
)
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import ZERO, Kind

# Types come with or without spaces, so these have none.
_KINDS = Vocabulary(
    {
        Kind.TRADE: "exchange",
        Kind.DEPOSIT: "deposit, topupcrypto, exchangedepositedon",
        Kind.WITHDRAWAL: "withdrawal, withdrawexchanged",
        Kind.REWARD: "interest, fixedterminterest, dividend",
        Kind.AIRDROP: "bonus, referralbonus, cashback, exchangecashback",
        Kind.INTERNAL: "deposittoexchange, *exchangetowithdraw, lockingtermdeposit, "
        "unlockingtermdeposit, transferin, transferout",
    }
)
_TICKERS = {
    "EURX": "EUR",
    "GBPX": "GBP",
    "USDX": "USD",
    "BNBN": "BNB",
    "USDTERC": "USDT",
    **dict.fromkeys(words("NEXONEXO, NEXOBNB, NEXOBEP2"), "NEXO"),
}


def _read(row: Row) -> Entry | Text:
    at, status = row.instant(), row.text("details").partition("/")[0].strip().casefold()
    if status.startswith(("rejected", "pending")):
        return not_completed(status)
    kind = _KINDS.kind(row.word("type").replace(" ", ""))
    change = row.required_amount("input amount", "input currency")
    value = unsigned(row.money("usd equivalent", "USD"))
    if kind is Kind.REWARD and change.quantity < ZERO:
        kind = Kind.INTEREST_PAID
    if kind is Kind.TRADE:
        transaction = trade(at, change, row.amount("output amount", "output currency"), None, value)
    elif kind is Kind.DEPOSIT or kind is Kind.WITHDRAWAL:
        transaction = directed(at, kind, change, value=value)
    else:
        transaction = signed(at, kind, *change, value=value)
    fee, reference = unsigned(row.amount("fee", "fee currency")), row.text("transaction")
    if fee and kind is Kind.INTERNAL:
        transaction, fee = transaction._replace(fees=(fee,)), None
    return Entry(with_fee_inside(transaction, fee), row.text("type"), reference, row_id=reference)


_HISTORY = Route(
    "nexo",
    "Nexo",
    Text("Nexo's transactions", "las transacciones de Nexo"),
    Text(
        "On the website, open Transactions, choose all time and every type, and press Export.",
        "En la web, abre Transacciones, elige todo el periodo y todos los tipos, y pulsa Exportar.",
    ),
)
SOURCES = (
    Source(
        _HISTORY,
        _read,
        words("date / time, transaction, type, input currency, input amount, usd equivalent"),
        words("input amount, output amount, usd equivalent, fee"),
        zone="Europe/Berlin",
        aliases={"currency": "input currency", "amount": "input amount"},
        ticker=lambda code: _TICKERS.get(code) or canonical(code),
    ),
)
