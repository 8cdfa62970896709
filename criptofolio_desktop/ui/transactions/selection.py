"""What can be done to the selected transactions, by button, menu or key."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.jobs import transactions as jobs
from criptofolio_desktop.portfolio.kinds import KIND_NAMES, kinds_for
from criptofolio_desktop.portfolio.values import Kind
from criptofolio_desktop.portfolio.views.transactions import Change, Shown, TransactionRow
from criptofolio_desktop.ui.data.progress import with_progress
from criptofolio_desktop.ui.kit.dialogs import confirm
from criptofolio_desktop.ui.kit.layouts import row
from criptofolio_desktop.ui.kit.widgets import Button
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.transactions.changes import ChangeBar
from criptofolio_desktop.ui.transactions.editor import edit_one
from criptofolio_desktop.ui.transactions.table import TransactionTable
from criptofolio_desktop.ui.transactions.wording import transactions

Job = Callable[[Desk, Sequence[int]], Change]

_MANY = 20  # deleting more is confirmed first, though it too can be undone


class SelectionActions(QWidget):
    def __init__(self, session: Session, table: TransactionTable, changes: ChangeBar) -> None:
        super().__init__()
        self._session, self._table, self._changes = session, table, changes
        self._line = row(gap=6)
        self.setLayout(self._line)
        self._buttons: dict[QAction, Button] = {}
        self._menu = QMenu(self)
        self._ask = self._add(self.tr("Ask about this"), "sparkle", self._offer_questions)
        self._edit = self._add(self.tr("Edit"), "pencil", self._edit_selected, "F2")
        self._relabel = self._add(self.tr("Relabel"), "", self._offer_kinds)
        self._join = self._add(self.tr("Join as a trade"), "", self._doing(jobs.join_as_trade))
        self._restore = self._add(self.tr("Revert"), "undo", self._doing(jobs.restore_originals))
        self._delete = self._add(self.tr("Delete"), "trash", self._delete_selected, "Del")
        undelete, count = self._doing(jobs.undelete_transactions), self._doing(jobs.count_copies)
        self._undelete = self._add(self.tr("Restore"), "undo", undelete)
        self._count = self._add(self.tr("It is not a duplicate"), "", count)
        table.opened.connect(lambda _: self._edit.trigger())

    def follow(self, shown: Shown) -> None:
        count, rows = self._table.selected_count, self._table.selected_rows() or []
        counts = shown in (Shown.COUNTED, Shown.EDITED)
        sides = sorted((bool(each.sent), bool(each.received)) for each in rows)
        for action, is_offered, is_possible in (
            (self._ask, counts, len(rows) == 1),
            (self._edit, counts, len(rows) == 1),
            (self._relabel, counts, count > 0 and bool(self._other_kinds())),
            (self._join, counts and sides == [(False, True), (True, False)], True),
            (self._restore, counts and any(each.edited and each.batch_id for each in rows), True),
            (self._delete, counts, count > 0),
            (self._undelete, shown is Shown.DELETED, count > 0),
            (self._count, shown is Shown.COPIES, count > 0),
        ):
            for control in (action, self._buttons[action]):
                control.setVisible(is_offered)
                control.setEnabled(is_offered and is_possible)

    def _add(self, caption: str, glyph: str, act: Callable[[], object], keys: str = "") -> QAction:
        action = self._table.addAction(caption, QKeySequence(keys))
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(lambda: act())
        self._buttons[action] = Button(caption, action.trigger, glyph=glyph)
        self._line.addWidget(self._buttons[action])
        return action

    def _doing(self, job: Job) -> Callable[[], object]:
        return lambda: self._session.work(self._changes.make(self._run(job)), owner=self)

    async def _run(self, job: Job, ids: Sequence[int] | None = None) -> Change:
        ids = ids or await self._table.selected_ids()
        self._table.clearSelection()  # so that a second press does not repeat the change
        return await with_progress(self, self._session, self.tr("Making the change…"), job, ids)

    def _edit_selected(self) -> None:
        async def edit(chosen: TransactionRow) -> None:
            if change := await edit_one(self, self._session, chosen):
                self._changes.announce(change)

        for chosen in self._table.selected_rows() or ():
            self._session.work(edit(chosen), owner=self)

    def _delete_selected(self) -> None:
        async def delete(count: int) -> None:
            title = self.tr("Delete {rows}?").format(
                rows=transactions(self._session.formats, count)
            )
            text = self.tr("They will stop counting in every figure. You can undo it.")
            ids = await self._table.selected_ids()
            if count <= _MANY or await confirm(self, title, text, self.tr("Delete")):
                await self._changes.make(self._run(jobs.delete_transactions, ids))

        self._session.work(delete(self._table.selected_count), owner=self)

    def _other_kinds(self) -> list[Kind]:
        """Those that would change at least one of the selected rows."""
        if (rows := self._table.selected_rows()) is None:
            return [kind for kind in Kind if kind is not Kind.UNKNOWN]
        fitting = {
            k for each in rows for k in kinds_for(each.sent, each.received) if k != each.kind
        }
        return [kind for kind in Kind if kind in fitting]

    def _offer_kinds(self) -> None:
        kinds = self._other_kinds()
        choices = [(self._session.say(KIND_NAMES[k]), partial(self._relabel_as, k)) for k in kinds]
        self._pop_up(self._relabel, choices)

    def _relabel_as(self, kind: Kind) -> None:
        relabelling = self._run(partial(jobs.relabel, kind=kind))
        asked = self._table.selected_count
        self._session.work(self._changes.make(relabelling, asked=asked), owner=self)

    def _offer_questions(self) -> None:
        for chosen in self._table.selected_rows() or ():
            ask = self._session.question_asked.emit
            self._pop_up(self._ask, [(q, partial(ask, q)) for q in self._questions(chosen)])

    def _questions(self, chosen: TransactionRow) -> Iterator[str]:
        coins = (side.asset for side in (chosen.sent, chosen.received) if side)
        for coin in dict.fromkeys(coin for coin in coins if coin not in FIAT):
            yield self.tr("What is my history with {coin}?").format(coin=coin)
            yield self.tr("How is my {coin} doing?").format(coin=coin)
        yield self.tr("What do I hold in {account}?").format(account=chosen.account)
        yield self.tr("How much tax do I owe for {year}?").format(year=chosen.at.astimezone().year)

    def _pop_up(self, action: QAction, choices: Sequence[tuple[str, Callable[[], object]]]) -> None:
        self._menu.clear()
        for caption, act in choices:
            self._menu.addAction(caption.replace("&", "&&"), act)
        above = QPoint(0, -self._menu.sizeHint().height() - 4)
        self._menu.popup(self._buttons[action].mapToGlobal(above))
