"""A list of a Tangem wallet's transactions, with the fee on top, in the row's own asset."""

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.entries import (
    Entry,
    directed,
    no_direction,
    signed,
    unsigned,
)
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import UNVERIFIED_LAYOUT, Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import Kind

_KINDS = Vocabulary(
    {
        Kind.DEPOSIT: "wallet activation, deposit, receive, received, in",
        Kind.WITHDRAWAL: "withdrawal, send, sent, out",
        Kind.REWARD: "reward, staking reward",
    }
)


def _read(row: Row) -> Entry | Text:
    at, kind = row.instant(), _KINDS.kind(row.word("type"))
    moved, fee = row.required_amount("amount", "asset"), unsigned(row.amount("fee", "asset"))
    if kind:
        transaction = directed(at, kind, moved, fee)
    elif row.has_negatives("amount"):
        transaction = signed(at, None, *moved, fee)
    else:
        return no_direction(row.text("type"))
    return Entry(transaction, row.text("type"), note=row.text("notes"))


_LIST = Route(
    "tangem",
    "Tangem",
    Text("a list of Tangem transactions", "una lista de operaciones de Tangem"),
    Text(
        "The app is not known to export a file. Make a table with exactly the columns Date, Type, "
        "Asset, Amount, Fee and Notes, and with the type Deposit, Withdrawal or Reward.",
        "No consta que la app exporte archivos. Haz una tabla solo con las columnas Date, Type, "
        "Asset, Amount, Fee y Notes, y con el tipo Deposit, Withdrawal o Reward.",
    ),
    self_custody=True,
)
SOURCES = (
    Source(
        _LIST,
        _read,
        words("date, type, asset, amount, fee, notes"),
        words("amount, fee"),
        only_with=(),
        unverified=UNVERIFIED_LAYOUT,
    ),
)
