"""Sets a transaction aside while another holds the same activity."""

from collections.abc import Collection, Iterable, Mapping

from criptofolio_desktop.portfolio.ledger.schema import COPY
from criptofolio_desktop.portfolio.ledger.store import AMONG, Ledger, listed


def set_aside(ledger: Ledger, links: Collection[tuple[int, int]]) -> None:
    """Each link is a copy and a transaction that is kept in its place."""
    ledger.db.executemany("INSERT OR IGNORE INTO copies VALUES (?, ?)", links)
    ledger.db.execute(
        f"UPDATE transactions SET aside = aside | {COPY} WHERE id {AMONG}",
        (listed(copy for copy, _ in links),),
    )
    ledger.revise()


def give_way(ledger: Ledger, successors: Mapping[int, bytes], batch_id: int) -> None:
    """Set each aside in favour of the batch's transaction that has those row keys."""
    if successors:
        ids = dict(
            ledger.select("SELECT row_keys, id FROM transactions WHERE batch_id = ?", batch_id)
        )
        set_aside(ledger, [(copy, ids[keys]) for copy, keys in successors.items()])


def involving(ledger: Ledger, batch_id: int) -> list[int]:
    """The batch's own copies, and the copies of its transactions."""
    found = ledger.select(
        "SELECT DISTINCT copy_id FROM copies"
        " CROSS JOIN transactions ON id IN (copy_id, kept_id) WHERE batch_id = ?",
        batch_id,
    )
    return [identifier for (identifier,) in found]


def linked_to(ledger: Ledger, ids: Iterable[int]) -> list[tuple[int, int]]:
    wanted = listed(ids)
    query = f"SELECT copy_id, kept_id FROM copies WHERE copy_id {AMONG} OR kept_id {AMONG}"
    return list(ledger.select(query, wanted, wanted))


def release(ledger: Ledger, ids: list[int]) -> list[int]:
    """Let those copies count."""
    wanted = listed(ids)
    ledger.db.execute(f"DELETE FROM copies WHERE copy_id {AMONG}", (wanted,))
    ledger.db.execute(
        f"UPDATE transactions SET aside = aside & ~{COPY} WHERE id {AMONG}", (wanted,)
    )
    ledger.revise()
    return ids
