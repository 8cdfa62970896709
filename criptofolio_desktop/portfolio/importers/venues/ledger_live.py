"""Ledger Live's operations. An outgoing amount holds its fee; an incoming fee was the sender's."""

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.entries import (
    MOVES_NOTHING,
    UNVERIFIED_ROW,
    Entry,
    no_direction,
    not_completed,
    sided,
    unsigned,
    with_fee_inside,
)
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import UNVERIFIED_LAYOUT, Route, Source
from criptofolio_desktop.portfolio.importers.vocabulary import Vocabulary, words
from criptofolio_desktop.portfolio.values import Kind, Transaction

_KINDS = Vocabulary(
    {
        Kind.DEPOSIT: "in",
        Kind.WITHDRAWAL: "out",
        Kind.REWARD: "reward, reward payout",
        Kind.FEE: "fees",
        Kind.INTERNAL: "delegate, undelegate, redelegate, bond, unbond, withdraw unbonded, reveal, "
        "nominate, vote, freeze, unfreeze, stake, unstake, opt in, opt out, approve, nft out",
    }
)


def _transaction(row: Row, at: int, kind: Kind) -> Transaction:
    moved = unsigned(row.amount("operation amount", "currency ticker"))
    fee = row.amount("operation fees", "currency ticker")
    if kind is Kind.FEE or kind is Kind.INTERNAL:
        return sided(at, Kind.FEE, (moved or fee) if kind is Kind.FEE else fee, None)
    if kind is not Kind.WITHDRAWAL:
        value = row.amount("countervalue at operation date", "countervalue ticker")
        return sided(at, kind, None, moved, None, value)
    if moved == fee:  # sent to itself
        return sided(at, Kind.FEE, fee, None)
    return with_fee_inside(sided(at, kind, moved, None), fee)


def _read(row: Row) -> Entry | Text:
    at, name = row.instant(), row.word("operation type")
    if row.word("status") not in ("", "confirmed"):
        return not_completed(row.text("status"))
    if name == "nft in":
        return MOVES_NOTHING
    if (kind := _KINDS.kind(name)) is None:
        return no_direction(row.text("operation type"))
    digest = row.text("operation hash")
    return Entry(
        _transaction(row, at, kind),
        row.text("operation type"),
        digest,
        row.text("account name"),
        UNVERIFIED_ROW if kind is Kind.INTERNAL else None,
        # Only a hash of the id is ever stored, so the xpub is not.
        row_id=digest
        and f"{digest}|{row.text('account xpub')}|{name}|{row.word('currency ticker')}",
        group=digest if kind in (Kind.DEPOSIT, Kind.WITHDRAWAL) else "",
    )


_OPERATIONS = Route(
    "ledger-live",
    "Ledger Live",
    Text("Ledger Live's operation history", "el historial de operaciones de Ledger Live"),
    Text(
        "In the desktop app, open Settings, then Accounts, and save the operation history "
        "with every account selected.",
        "En la aplicación de escritorio, abre Ajustes y luego Cuentas, y guarda el historial de "
        "operaciones con todas las cuentas marcadas.",
    ),
    self_custody=True,
)
SOURCES = (
    Source(
        _OPERATIONS,
        _read,
        words("operation date, currency ticker, operation type, operation amount, operation fees"),
        words("operation amount, operation fees, countervalue at operation date"),
        zone="UTC",
        aliases={"account id": "account xpub"},
        unverified=UNVERIFIED_LAYOUT,
    ),
)
