"""Changes transactions. What each was before is kept, so that any change can be undone."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.ledger import accounts, copies, rows
from criptofolio_desktop.portfolio.ledger.batch import Record
from criptofolio_desktop.portfolio.ledger.schema import COPY, DELETED
from criptofolio_desktop.portfolio.ledger.store import AMONG, Ledger, listed
from criptofolio_desktop.portfolio.values import Transaction, instant_of, moment_of
from criptofolio_desktop.portfolio.views.transactions import Action, Change

BY_HAND = "Manual"  # as a source, the same word in both languages

_GONE = Text(
    "That transaction is no longer there. Its import may have been undone.",
    "Esa operación ya no existe. Puede que se haya deshecho su importación.",
)
_NO_SUCH_CHANGE = Text("That change has been undone already.", "Ese cambio ya se ha deshecho.")
_CHANGED_AGAIN = Text(
    "Some of those transactions were changed again later. Undo that change first.",
    "Algunas de esas operaciones se volvieron a cambiar después. Deshaz antes ese cambio.",
)

_STATE = f"{rows.VALUES}, account_id, note, edited"
# Whether a transaction is a copy depends on the imports, and is no part of its history.
_GO_BACK = f"""
UPDATE transactions SET ({_STATE}, aside) = (
    SELECT {_STATE}, (aside & {DELETED}) | (transactions.aside & {COPY}) FROM history
    WHERE transaction_id = transactions.id AND change_id >= ? ORDER BY change_id LIMIT 1
) WHERE id {AMONG}
"""
# The joins that still stand: each has a half that is deleted, and has not changed since.
_JOINS = f"""
SELECT changes.id, absorbed.transaction_id, whole.transaction_id FROM changes
JOIN history AS absorbed ON absorbed.change_id = changes.id
JOIN history AS whole ON whole.change_id = changes.id
JOIN transactions ON transactions.id = absorbed.transaction_id
WHERE action = '{Action.JOIN}' AND whole.transaction_id != transactions.id
    AND transactions.aside & {DELETED}
    AND changes.id = (SELECT max(change_id) FROM history WHERE transaction_id = transactions.id)
"""
_CHANGES = """
SELECT id, made_at, action,
    (SELECT count(*) FROM history WHERE change_id = id),
    (SELECT min(transaction_id) FROM history WHERE change_id = id)
FROM changes WHERE ?1 IS NULL OR id = ?1 ORDER BY id DESC LIMIT ?2
"""


def current(ledger: Ledger, ids: Sequence[int]) -> list[Transaction]:
    query = f"SELECT {rows.VALUES}, {rows.IDENTITY} FROM transactions WHERE id {AMONG}"
    found = ledger.read(query, listed(ids))
    if not found or len(found) != len(set(ids)):
        raise UserError(_GONE)
    return found


def add(ledger: Ledger, records: Iterable[Record]) -> Change:
    ids = []
    for record in records:
        owner = accounts.opened(ledger, record.transaction.account, BY_HAND)
        ledger.db.executemany(rows.INSERT, rows.to_rows([record], None, owner))
        ids.append(ledger.db.last_insert_rowid())
        accounts.recount(ledger, owner, 1)
    ledger.db.execute(f"UPDATE transactions SET edited = 1 WHERE id {AMONG}", (listed(ids),))
    return _begin(ledger, Action.ADD, ids)


def update(
    ledger: Ledger, action: Action, transactions: Sequence[Transaction], note: str | None = None
) -> Change:
    change = _begin(ledger, action, [each.id for each in transactions])
    _overwrite(ledger, transactions, note)
    return change


def enrich(ledger: Ledger, transactions: Sequence[Transaction], batch_id: int) -> Change:
    change = update(ledger, Action.ENRICH, transactions)
    ledger.db.execute("UPDATE changes SET batch_id = ? WHERE id = ?", (batch_id, change.id))
    return change


def made_by(ledger: Ledger, batch_id: int) -> list[int]:
    found = ledger.select("SELECT id FROM changes WHERE batch_id = ? ORDER BY id DESC", batch_id)
    return [change_id for (change_id,) in found]


def merge(ledger: Ledger, whole: Transaction, absorbed: int) -> Change:
    change = _begin(ledger, Action.JOIN, [whole.id, absorbed])
    _overwrite(ledger, [whole], None)
    _mark_deleted(ledger, [absorbed])
    return change


def _overwrite(ledger: Ledger, transactions: Sequence[Transaction], note: str | None) -> None:
    names = {each.account for each in transactions}
    owners = {name: accounts.opened(ledger, name, BY_HAND) for name in names}
    ledger.db.executemany(
        f"UPDATE transactions SET ({_STATE}) = ({'?, ' * 12}coalesce(?, note), 1) WHERE id = ?",
        ((*rows.values_of(each), owners[each.account], note, each.id) for each in transactions),
    )


def delete(ledger: Ledger, ids: Sequence[int]) -> Change:
    change = _begin(ledger, Action.DELETE, ids)
    _mark_deleted(ledger, ids)
    return change


def _mark_deleted(ledger: Ledger, ids: Sequence[int]) -> None:
    ledger.db.execute(
        f"UPDATE transactions SET aside = aside | {DELETED} WHERE id {AMONG}", (listed(ids),)
    )


def count_anyway(ledger: Ledger, ids: Sequence[int]) -> Change:
    """Their links stay, so that this can be undone and they are not taken for copies again."""
    change = _begin(ledger, Action.COUNT, ids)
    ledger.db.execute(
        f"UPDATE transactions SET aside = aside & ~{COPY} WHERE id {AMONG}", (listed(ids),)
    )
    return change


def restore(ledger: Ledger, ids: Sequence[int]) -> Change:
    """Back to how each was imported or first added. A joined trade parts into both its halves."""
    chosen = set(ids)
    joined = [halves for _, *halves in ledger.select(_JOINS) if not chosen.isdisjoint(halves)]
    ids = sorted(chosen.union(*joined))
    change = _begin(ledger, Action.RESTORE, ids)
    ledger.db.execute(_GO_BACK, (0, listed(ids)))
    return change


def undelete(ledger: Ledger, ids: Sequence[int]) -> Change:
    """Bringing back the half that a join absorbed takes it out of the trade."""
    chosen = set(ids)
    parted = {join: whole for join, absorbed, whole in ledger.select(_JOINS) if absorbed in chosen}
    change = _begin(ledger, Action.RESTORE, [*ids, *parted.values()])
    ledger.db.executemany(_GO_BACK, [(join, listed([whole])) for join, whole in parted.items()])
    ledger.db.execute(
        f"UPDATE transactions SET aside = aside & ~{DELETED} WHERE id {AMONG}", (listed(ids),)
    )
    return change


def undo(ledger: Ledger, change_id: int) -> None:
    change = _numbered(ledger, change_id)
    ids = list(ledger.ids("SELECT transaction_id FROM history WHERE change_id = ?", change_id))
    later = f"SELECT 1 FROM history WHERE change_id > ? AND transaction_id {AMONG} LIMIT 1"
    if list(ledger.select(later, change_id, listed(ids))):
        raise UserError(_CHANGED_AGAIN)
    if change.action is Action.ADD:
        copies.release(ledger, [copy for copy, _ in copies.linked_to(ledger, ids)])
        # Setting them aside first lets the trigger correct the counts.
        ledger.db.execute(
            f"UPDATE transactions SET aside = {DELETED} WHERE id {AMONG};"
            f"DELETE FROM transactions WHERE id {AMONG}",
            (listed(ids),) * 2,
        )
    elif change.action is Action.COUNT:
        chosen = set(ids)
        copies.set_aside(
            ledger, [link for link in copies.linked_to(ledger, ids) if link[0] in chosen]
        )
    else:
        ledger.db.execute(_GO_BACK, (change_id, listed(ids)))
    ledger.db.execute("DELETE FROM changes WHERE id = ?", (change_id,))
    accounts.drop_unused(ledger)
    ledger.revise()


def list_changes(ledger: Ledger, limit: int, change_id: int | None = None) -> tuple[Change, ...]:
    """Newest first."""
    return tuple(
        Change(key, moment_of(at), Action(action), count, first)
        for key, at, action, count, first in ledger.select(_CHANGES, change_id, limit)
    )


def _numbered(ledger: Ledger, change_id: int) -> Change:
    for change in list_changes(ledger, 1, change_id):
        return change
    raise UserError(_NO_SUCH_CHANGE)


def _begin(ledger: Ledger, action: Action, ids: Sequence[int]) -> Change:
    """Write down what the transactions are, before they change."""
    db = ledger.db
    db.execute(
        "INSERT INTO changes (made_at, action) VALUES (?, ?)",
        (instant_of(datetime.now(UTC)), action),
    )
    change_id = db.last_insert_rowid()
    db.execute(
        f"INSERT INTO history (change_id, transaction_id, {_STATE}, aside)"
        f" SELECT ?, id, {_STATE}, aside FROM transactions WHERE id {AMONG}",
        (change_id, listed(ids)),
    )
    if not ids or db.changes() != len(set(ids)):
        raise UserError(_GONE)
    ledger.revise()
    return _numbered(ledger, change_id)
