"""Rows of a file that need a word: the first reasons at a glance, and all of them on request."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.portfolio.views.imports import RowNote
from criptofolio_desktop.ui.kit.dialogs import Dialog
from criptofolio_desktop.ui.kit.layouts import column, row
from criptofolio_desktop.ui.kit.tables import Column, Table
from criptofolio_desktop.ui.kit.tasks import ask, spawn
from criptofolio_desktop.ui.kit.widgets import Button, Label
from criptofolio_desktop.ui.session import Session

_MOST_REASONS = 3
_MOST_LINES = 8
_GLANCED_AT = 1000  # a file can skip a million rows


class RowNotes(QWidget):
    def __init__(self, session: Session, title: str, notes: Sequence[RowNote], tone: str) -> None:
        super().__init__()
        self._session, self._title, self._notes = session, title, notes
        by_reason: dict[str, list[str]] = {}
        for note in notes[:_GLANCED_AT]:
            by_reason.setdefault(self._reason(note), []).append(str(note.line))
        glance = list(by_reason.items())[:_MOST_REASONS]
        heading = row(Label(title, "caption", tone=tone, wrap=False), ...)
        if sum(len(lines[:_MOST_LINES]) for _, lines in glance) < len(notes):
            caption = self.tr("See all {count}").format(count=session.formats.count(len(notes)))
            heading.addWidget(Button(caption, lambda: spawn(self._list(), owner=self), "quiet"))
        self.setLayout(column(heading, *(self._summary(*each) for each in glance), gap=2))

    def _reason(self, note: RowNote) -> str:
        reason = self._session.formats.prose(self._session.say(note.reason))
        return f"{note.table}: {reason}" if note.table else reason

    def _summary(self, reason: str, lines: list[str]) -> Label:
        listed = ", ".join(lines[:_MOST_LINES]) + ("…" if lines[_MOST_LINES:] else "")
        one, several = self.tr("Line {lines}: {reason}"), self.tr("Lines {lines}: {reason}")
        return Label((several if lines[1:] else one).format(lines=listed, reason=reason), "small")

    async def _list(self) -> None:
        columns: list[Column[RowNote]] = [
            Column(self.tr("Line"), lambda note: str(note.line), 1, numeric=True),
            Column(self.tr("Reason"), self._reason, 8),
        ]
        table = Table(self._title, columns, most_shown=12)
        table.show_rows(self._notes)
        dialog = Dialog(self, width=860)
        dialog.arrange(self._title, table, buttons=(..., Button(self.tr("Close"), dialog.accept)))
        await ask(dialog)
