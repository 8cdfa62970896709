"""The Crypto.com app's history: signed amounts, with the fees inside and unstated."""

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.entries import (
    UNVERIFIED_ROW,
    Entry,
    directed,
    leg,
    signed,
    trade,
    unsigned,
)
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import Kind

_KINDS = Vocabulary(
    {
        Kind.UNKNOWN: "*reverted",
        Kind.TRADE: "crypto exchange, viban purchase, van purchase, crypto viban, "
        "crypto viban exchange, recurring buy order, trading.limit order.* commit, "
        "*crypto wallet.exchange, crypto purchase, trading.crypto purchase.*, "
        "dust conversion *ited, crypto wallet swap *ited, lockup swap *ited, interest swap *ited",
        Kind.INTERNAL: "crypto earn program created, crypto earn program withdrawn, lockup lock, "
        "lockup unlock, lockup upgrade, finance.lockup.dpos lock*, finance.lockup.dpos unlock*, "
        "supercharger deposit, supercharger withdrawal, trading.limit order.* lock, "
        "trading.limit order.* unlock",
        Kind.DEPOSIT: "crypto deposit, exchange to crypto transfer, viban deposit, crypto transfer",
        Kind.WITHDRAWAL: "crypto withdrawal, crypto to exchange transfer, viban withdrawal, "
        "viban card top up",
        Kind.PAYMENT: "crypto payment, card top up",
        Kind.AIRDROP: "referral *, reimbursement, *cashback, *rebate, admin wallet credited, "
        "pay checkout reward, rewards platform deposit credited",
        Kind.REWARD: "*interest*, *reward*",
    }
)

_RESTATES = Text(
    "It seems to restate swaps that have rows of their own. Check the CRO and MCO balances.",
    "Parece repetir canjes que ya tienen sus propias filas. Comprueba los saldos de CRO y MCO.",
)


def _read(row: Row) -> Entry | Text:
    at, name = row.instant(), row.word("transaction kind")
    if name.startswith("dynamic coin swap"):
        return _RESTATES
    kind, change = _KINDS.kind(name), row.required_amount("amount", "currency")
    value = unsigned(row.amount("native amount", "native currency"))
    if kind is Kind.TRADE and name.endswith(("debited", "credited")):
        entry = leg(signed(at, kind, *change, value=value), name.rpartition(" ")[0])
    elif kind is Kind.TRADE and "crypto purchase" in name:
        entry = Entry(trade(at, value, change))
    elif kind is Kind.TRADE:
        entry = Entry(trade(at, change, row.amount("to amount", "to currency"), value=value))
    elif kind in (Kind.DEPOSIT, Kind.WITHDRAWAL, Kind.PAYMENT) and name != "crypto transfer":
        entry = Entry(directed(at, kind, change, value=value))
    else:
        entry = Entry(signed(at, kind, *change, value=value))
    # The hash stays out of the reference, or a row would differ between the two layouts.
    return entry._replace(
        label=row.text("transaction kind"),
        note=row.text("transaction hash"),
        doubt=UNVERIFIED_ROW if name.startswith("viban") and kind is not Kind.TRADE else None,
    )


_HISTORY = Route(
    "cryptocom",
    "Crypto.com",
    Text("the Crypto.com app's history", "el historial de la app de Crypto.com"),
    Text(
        "In the app, open Accounts, then the history, press Export and choose the crypto wallet. "
        "Repeat it until every year is covered.",
        "En la app, abre Cuentas y luego el historial, pulsa Exportar y elige el monedero de "
        "criptomonedas. Repítelo hasta cubrir todos los años.",
    ),
)
SOURCES = (
    Source(
        _HISTORY,
        _read,
        words(
            "timestamp, currency, amount, to currency, to amount, native amount, transaction kind"
        ),
        words("amount, to amount, native amount"),
        zone="UTC",
    ),
)
