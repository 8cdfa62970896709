"""Finding transactions, and changing them. Each change can be undone."""

from array import array
from collections.abc import Iterable, Sequence
from functools import partial

from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.intake import edits
from criptofolio_desktop.portfolio.kinds import kinds_for
from criptofolio_desktop.portfolio.ledger import changes, copies, search
from criptofolio_desktop.portfolio.values import Amount, Kind
from criptofolio_desktop.portfolio.views.common import Page
from criptofolio_desktop.portfolio.views.transactions import (
    Change,
    Draft,
    SortKey,
    TransactionDetail,
    TransactionFilter,
    TransactionRow,
)

_LONG = 20_000


def search_transactions(
    desk: Desk,
    wanted: TransactionFilter,
    offset: int,
    limit: int,
    sort: SortKey = SortKey.DATE,
    descending: bool = True,
) -> Page[TransactionRow]:
    asked = wanted, sort, descending, (offset := max(offset, 0)), max(limit, 0)
    look = partial(search.page, desk.ledger, *asked)
    with desk.ledger.reading():
        # A filter reads every row of a long ledger, and the same first page is often asked for.
        is_kept = (
            not (offset or wanted.text or wanted.ids) and desk.ledger.transaction_count() > _LONG
        )
        ids, total = desk.kept(f"search/{asked}", look) if is_kept else look()
        return Page(tuple(search.rows_of(desk.ledger, ids)), offset, total)


def ids_at(
    desk: Desk,
    wanted: TransactionFilter,
    positions: Iterable[range],
    sort: SortKey = SortKey.DATE,
    descending: bool = True,
) -> Sequence[int]:
    """The ids of a selection, without reading its rows."""
    found, chosen = search.find(desk.ledger, wanted, sort, descending), array("q")
    for span in positions:
        chosen.extend(found[span.start : span.stop])
    return chosen


def get_transaction(desk: Desk, identifier: int) -> TransactionDetail:
    ledger = desk.ledger
    with ledger.reading():
        changes.current(ledger, [identifier])
        (row,) = search.rows_of(ledger, [identifier])
        originals = search.rows_of(ledger, [identifier], original=True)
        linked = {i for link in copies.linked_to(ledger, [identifier]) for i in link} - {identifier}
        return TransactionDetail(
            row,
            next((each for each in originals if each.draft() != row.draft()), None),
            tuple(search.rows_of(ledger, sorted(linked))),
            kinds_for(row.sent, row.received),
        )


def add_transactions(desk: Desk, drafts: Sequence[Draft]) -> Change:
    with desk.ledger.writing():
        return edits.add(desk.ledger, drafts, desk.now())


def edit_transaction(desk: Desk, identifier: int, draft: Draft) -> Change:
    with desk.ledger.writing():
        return edits.edit(desk.ledger, identifier, draft, desk.now())


def relabel(desk: Desk, ids: Sequence[int], kind: Kind) -> Change:
    """Changes those that can take the kind: `Change.count` says how many did."""
    with desk.ledger.writing():
        return edits.relabel(desk.ledger, ids, kind)


def set_value(desk: Desk, identifier: int, value: Amount | None) -> Change:
    """What the whole transaction was worth or, for a deposit or a holding, what its coins cost."""
    with desk.ledger.writing():
        return edits.set_value(desk.ledger, identifier, value)


def join_as_trade(desk: Desk, ids: Sequence[int]) -> Change:
    with desk.ledger.writing():
        return edits.join(desk.ledger, ids)


def delete_transactions(desk: Desk, ids: Sequence[int]) -> Change:
    """They stop counting, and importing their file again does not bring them back."""
    with desk.ledger.writing():
        return changes.delete(desk.ledger, ids)


def undelete_transactions(desk: Desk, ids: Sequence[int]) -> Change:
    with desk.ledger.writing():
        return changes.undelete(desk.ledger, ids)


def restore_originals(desk: Desk, ids: Sequence[int]) -> Change:
    with desk.ledger.writing():
        return changes.restore(desk.ledger, ids)


def count_copies(desk: Desk, ids: Sequence[int]) -> Change:
    """The user says that these, set aside as copies, are activity of their own."""
    with desk.ledger.writing():
        return changes.count_anyway(desk.ledger, ids)


def list_changes(desk: Desk, limit: int = 100) -> tuple[Change, ...]:
    """Newest first."""
    return changes.list_changes(desk.ledger, limit)


def undo_change(desk: Desk, change_id: int) -> None:
    with desk.ledger.writing():
        changes.undo(desk.ledger, change_id)
