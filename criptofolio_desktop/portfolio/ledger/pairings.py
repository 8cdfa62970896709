"""The user's word on which withdrawals and deposits are one transfer."""

from collections.abc import Iterable

from criptofolio_desktop.portfolio.ledger.store import Ledger
from criptofolio_desktop.portfolio.values import Pairing


def save(ledger: Ledger, pairings: Iterable[Pairing]) -> None:
    """Confirming a pair withdraws any earlier confirmation of either of its ends."""
    ledger.db.executemany(
        "DELETE FROM pairings WHERE ?3 AND is_transfer AND (withdrawal_id = ?1 OR deposit_id = ?2);"
        "INSERT OR REPLACE INTO pairings VALUES (?1, ?2, ?3)",
        (pairing * 2 for pairing in pairings),
    )
    ledger.revise()


def forget(ledger: Ledger, withdrawal_id: int, deposit_id: int) -> None:
    ledger.db.execute(
        "DELETE FROM pairings WHERE withdrawal_id = ? AND deposit_id = ?",
        (withdrawal_id, deposit_id),
    )
    ledger.revise()
