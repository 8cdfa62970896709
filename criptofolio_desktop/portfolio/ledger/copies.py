"""Sets a transaction aside while another holds the same activity."""

import json
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from criptofolio_desktop.portfolio.ledger.schema import COPY
from criptofolio_desktop.portfolio.ledger.store import AMONG, Ledger, listed
from criptofolio_desktop.portfolio.values import Transaction

_DELIVERIES = """
SELECT id, route, file_name, separate, id IN (SELECT batch_id FROM repeats), transaction_count,
    min(first_at), max(last_at), json_group_array(account_id)
FROM batches JOIN batch_accounts ON batch_id = id GROUP BY id
UNION ALL
SELECT NULL, '', NULL, 0, 0, count(*), min(at), max(at), json_group_array(DISTINCT account_id)
FROM transactions WHERE batch_id IS NULL HAVING count(*)
"""
# Left out: what the new batch's file is known to hold already, and copies that the user counts.
_CANDIDATE = f"""
aside IN (0, {COPY}) AND at BETWEEN ?3 AND ?4 AND batch_id IS ?1 AND transactions.id NOT IN (
    SELECT transaction_id FROM repeats WHERE batch_id = ?2
    UNION ALL SELECT copy_id FROM copies JOIN transactions AS copy ON copy.id = copy_id
    WHERE copy.aside = 0
    UNION ALL SELECT kept_id FROM copies JOIN transactions AS copy ON copy.id = copy_id
    WHERE copy.batch_id = ?2 OR copy_id IN (SELECT transaction_id FROM repeats WHERE batch_id = ?2)
)"""
_INHERIT_PAIRINGS = """
INSERT OR IGNORE INTO pairings
SELECT kept_id, deposit_id, is_transfer FROM pairings CROSS JOIN copies ON copy_id = withdrawal_id
WHERE copy_id IN (SELECT value FROM json_each(:copies));
INSERT OR IGNORE INTO pairings
SELECT withdrawal_id, kept_id, is_transfer FROM pairings CROSS JOIN copies ON copy_id = deposit_id
WHERE copy_id IN (SELECT value FROM json_each(:copies));
"""


class Delivery(NamedTuple):
    """A batch or, with no id, all that was added by hand."""

    batch_id: int | None
    route: str
    file_name: str | None
    separate: bool
    has_repeats: bool
    size: int
    first_at: int
    last_at: int
    accounts: set[int]


def deliveries(ledger: Ledger) -> list[Delivery]:
    found = ledger.select(_DELIVERIES)
    return [Delivery._make((*row[:-1], set(json.loads(row[-1])))) for row in found]


def candidates(
    ledger: Ledger, delivery: Delivery, newcomer: Delivery, first_at: int, last_at: int
) -> list[Transaction]:
    """The delivery's transactions of that period that the newcomer could have in common with it.

    Copies are among them, because they still show which accounts and clocks correspond.
    """
    return ledger.in_order(_CANDIDATE, delivery.batch_id, newcomer.batch_id, first_at, last_at)


def set_aside_among(ledger: Ledger, ids: Iterable[int]) -> set[int]:
    query = f"SELECT id FROM transactions NOT INDEXED WHERE aside AND id {AMONG}"
    return {identifier for (identifier,) in ledger.select(query, listed(ids))}


def edited(ledger: Ledger, ids: Iterable[int]) -> set[int]:
    query = f"SELECT id FROM transactions WHERE edited AND id {AMONG}"
    return {identifier for (identifier,) in ledger.select(query, listed(ids))}


def set_aside(ledger: Ledger, links: Collection[tuple[int, int]]) -> None:
    """Each link is a copy and a transaction that is kept in its place."""
    ledger.db.executemany("INSERT OR IGNORE INTO copies VALUES (?, ?)", links)
    ledger.db.execute(
        f"UPDATE transactions SET aside = aside | {COPY} WHERE id {AMONG}",
        (listed(copy for copy, _ in links),),
    )
    ledger.db.execute(_INHERIT_PAIRINGS, {"copies": listed(copy for copy, _ in links)})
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


def release(ledger: Ledger, ids: list[int]) -> None:
    """Let those copies count."""
    wanted = listed(ids)
    ledger.db.execute(f"DELETE FROM copies WHERE copy_id {AMONG}", (wanted,))
    ledger.db.execute(
        f"UPDATE transactions SET aside = aside & ~{COPY} WHERE id {AMONG}", (wanted,)
    )
    ledger.revise()
