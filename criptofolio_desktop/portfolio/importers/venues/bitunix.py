"""Bitunix's history: a row for each event, with zero on the unused side and the fee on top."""

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.entries import UNVERIFIED_ROW, Entry, sided
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import Kind

_KINDS = Vocabulary({Kind.DEPOSIT: "deposit", Kind.WITHDRAWAL: "withdraw, withdrawal"})


def _read(row: Row) -> Entry:
    sent = row.amount("outgoing amount", "outgoing asset")
    received = row.amount("incoming amount", "incoming asset")
    fee = row.amount("fee amount", "fee asset")
    transaction = sided(row.instant(), _KINDS.kind(row.word("label")), sent, received, fee)
    doubt = UNVERIFIED_ROW if sent and received else None
    return Entry(transaction, row.text("label"), row.text("trx. id"), row.text("comment"), doubt)


_HISTORY = Route(
    "bitunix",
    "Bitunix",
    Text("Bitunix's transaction history", "el historial de transacciones de Bitunix"),
    Text(
        "On the website, export the transaction history for tax reporting as CSV.",
        "En la web, exporta en CSV el historial de transacciones para la declaración.",
    ),
)
SOURCES = (
    Source(
        _HISTORY,
        _read,
        words("date, label, outgoing asset, outgoing amount, incoming asset, incoming amount"),
        words("outgoing amount, incoming amount, fee amount"),
        zone="UTC",
    ),
)
