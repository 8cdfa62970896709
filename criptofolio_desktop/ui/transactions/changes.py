"""What the user has just changed, with its Undo, and the list of every earlier change."""

from collections.abc import Awaitable

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.transactions import list_changes, undo_change
from criptofolio_desktop.portfolio.views.transactions import Change
from criptofolio_desktop.ui.data.progress import with_progress
from criptofolio_desktop.ui.kit.dialogs import Dialog
from criptofolio_desktop.ui.kit.layouts import clear, column
from criptofolio_desktop.ui.kit.tables import Column, Table
from criptofolio_desktop.ui.kit.tasks import ask
from criptofolio_desktop.ui.kit.widgets import Button, Label, Notice
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.transactions.wording import what_changed

_MOST_LISTED = 500


class ChangeBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._made: list[Change] = []  # here and since the start, so that Ctrl+Z never surprises
        self._body = column()
        self.setLayout(self._body)
        self.hide()

    async def make(self, making: Awaitable[Change], *, asked: int = 0) -> None:
        """`asked` is how many rows it was meant for, if it may leave some as they were."""
        try:
            change = await making
        except UserError as error:
            self.say(self._session.say(error.text), "bad")
        else:
            self._session.data_changed.emit()
            self.announce(change, left=max(asked - change.count, 0))

    def announce(self, change: Change, *, left: int = 0) -> None:
        formats = self._session.formats
        self._made.append(change)
        text = f"{what_changed(formats, change)}."
        if left:
            unfit = self.tr("Unchanged, as they have that type or cannot take it: {count}.")
            text += " " + unfit.format(count=formats.count(left))
        self.say(text, "good", Button(self.tr("Undo"), self.undo_last, glyph="undo"))

    def undo_last(self) -> None:
        if self._made:
            self._session.work(self._undo(self._made.pop()), owner=self)

    async def browse(self) -> None:
        changes = await self._session.portfolio.run(list_changes, _MOST_LISTED)
        dialog = ChangesDialog(self, self._session, changes)
        if await ask(dialog) and (change := dialog.chosen):
            self._made = [each for each in self._made if each.id != change.id]
            await self._undo(change)

    async def _undo(self, change: Change) -> None:
        try:
            await with_progress(self, self._session, self.tr("Undoing…"), undo_change, change.id)
        except UserError as error:
            self.say(self._session.say(error.text), "bad")
        else:
            self._session.data_changed.emit()
            undone = what_changed(self._session.formats, change)
            self.say(self.tr("Undone: {change}.").format(change=undone), "accent")

    def say(self, text: str, tone: str, *buttons: Button) -> None:
        clear(self._body)
        dismiss = Button.icon_only("close", self.tr("Dismiss"), self.hide)
        self._body.addWidget(Notice(text, tone, *buttons, dismiss))
        self.show()


class ChangesDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, changes: tuple[Change, ...]) -> None:
        super().__init__(parent, width=620)
        self.chosen: Change | None = None
        formats, title = session.formats, self.tr("Your changes")
        close = Button(self.tr("Close"), self.reject)
        if not changes:
            none = self.tr("Whatever you add, edit or delete is listed here, and can be undone.")
            self.arrange(title, Label(none, "muted"), buttons=(..., close))
            return
        columns: list[Column[Change]] = [
            Column(self.tr("When"), lambda change: formats.moment(change.made_at)),
            Column(self.tr("What"), lambda change: what_changed(formats, change), 22),
        ]
        self._table = Table(title, columns, most_shown=10)
        self._table.show_rows(changes)
        self._table.selectRow(0)
        undo = Button(self.tr("Undo this change"), self._choose, "primary")
        self.arrange(title, self._table, buttons=(..., close, undo))

    def _choose(self) -> None:
        self.chosen = self._table.row(self._table.currentIndex().row())
        self.accept()
