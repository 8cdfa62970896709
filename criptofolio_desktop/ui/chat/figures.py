"""Figures in the conversation: hidden when the user asks, and leading to where they come from."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from criptofolio_desktop.advisor.provenance import Source, amounts_in
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.portfolio.jobs.taxes import transactions_behind
from criptofolio_desktop.portfolio.jobs.transactions import search_transactions
from criptofolio_desktop.portfolio.kinds import KIND_NAMES
from criptofolio_desktop.portfolio.views.filings import TaxFigure
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter, TransactionRow
from criptofolio_desktop.ui.kit.dialogs import Dialog
from criptofolio_desktop.ui.kit.formats import HIDDEN
from criptofolio_desktop.ui.kit.layouts import Item
from criptofolio_desktop.ui.kit.tasks import ask, spawn
from criptofolio_desktop.ui.kit.widgets import Button, Label, frame, set_hint
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.transactions.wording import brief

_ROWS_SHOWN = 5


def veiled(session: Session, text: str) -> str:
    """With its amounts hidden, if they are to be."""
    if session.formats.hides_amounts:
        for start, end in reversed(amounts_in(text, session.language)):
            text = text[:start] + HIDDEN + text[end:]
    return text


def tool_title(session: Session, name: str) -> str:
    return next((session.say(tool.title) for tool in TOOLS if tool.name == name), name)


def show_source(parent: QWidget, session: Session, source: Source) -> None:
    spawn(ask(SourceDialog(parent, session, source)), owner=parent)


class FigureLabel(Label):
    """Text that may hold amounts. Given their source, it opens that when clicked."""

    def __init__(
        self,
        session: Session,
        text: str,
        look: str = "",
        source: Source | None = None,
        *,
        tone: str = "",
        wrap: bool = True,
    ) -> None:
        super().__init__("", look, tone=tone, wrap=wrap)
        self._session, self._source = session, source
        self.say(text)
        session.changed.connect(self._veil)
        if source:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.setAccessibleDescription(source.label)
            set_hint(self, self.tr("{label}: click to see its source").format(label=source.label))
        else:
            self.selectable()

    def say(self, text: str) -> None:
        self._text = text
        self._veil()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._source and event.button() == Qt.MouseButton.LeftButton:
            show_source(self, self._session, self._source)
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._source and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            show_source(self, self._session, self._source)
        else:
            super().keyPressEvent(event)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._underline(True)

    def leaveEvent(self, event: QEvent) -> None:
        self._underline(False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._underline(True)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._underline(False)
        super().focusOutEvent(event)

    def _underline(self, is_pointed_at: bool) -> None:
        if self._source:
            font = self.font()
            font.setUnderline(is_pointed_at)
            self.setFont(font)

    def _veil(self) -> None:
        source, text = self._source, self._text
        if source and source.exact == text:
            is_hidden = source.is_private and self._session.formats.hides_amounts
            self.setText(HIDDEN if is_hidden else text)
        else:
            self.setText(veiled(self._session, text))


class SourceDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, source: Source) -> None:
        super().__init__(parent, width=620)
        self._session = session
        is_hidden = source.is_private and session.formats.hides_amounts
        tool = (
            self.tr("Tool: {title} ({name})")
            if tool_title(session, source.tool) != source.tool
            else self.tr("Plugin: {name}")
        )
        body: list[Item] = [
            Label(HIDDEN if is_hidden else source.exact, "hero").selectable(),
            Label(tool.format(title=tool_title(session, source.tool), name=source.tool), "muted"),
            frame("rule"),
        ]
        self._summary, self._grid = (
            Label(source.origin or "", "" if source.origin else "caption"),
            QGridLayout(),
        )
        self._grid.setHorizontalSpacing(16)
        buttons: list[Item] = [..., Button(self.tr("Close"), self.reject)]
        self._rows = source.rows
        if source.rows:
            self._open = Button(self.tr("Show the transactions"), self._go, "primary")
            self._open.setEnabled(False)
            buttons.append(self._open)
            session.work(self._list(source.rows, source.of_year), owner=self)
        self.arrange(source.label, *body, self._summary, self._grid, buttons=tuple(buttons))

    def _go(self) -> None:
        self.accept()
        self._session.rows_wanted.emit(self._rows)

    async def _list(self, rows: TransactionFilter, of_year: tuple[int, TaxFigure] | None) -> None:
        if of_year:
            ids = await self._session.portfolio.run(transactions_behind, *of_year)
            self._rows = rows = TransactionFilter(ids=ids)
        page = await self._session.portfolio.run(search_transactions, rows, 0, _ROWS_SHOWN)
        if page.total > len(page.items):
            text = self.tr("Transactions behind it: {count}. The latest:")
        else:
            text = self.tr("Transactions behind it: {count}")
        self._summary.setText(text.format(count=self._session.formats.count(page.total)))
        self._open.setEnabled(page.total > 0)
        for line, row in enumerate(page.items):
            for place, cell in enumerate(self._cells(row)):
                self._grid.addWidget(Label(cell, wrap=place > 1), line, place)
        self._grid.setColumnStretch(2, 3)
        self._grid.setColumnStretch(3, 1)

    def _cells(self, row: TransactionRow) -> Sequence[str]:
        formats = self._session.formats

        moved = " → ".join(brief(formats, side) for side in (row.sent, row.received) if side)
        kind = self._session.say(KIND_NAMES[row.kind])
        return formats.day(row.at.astimezone()), kind, moved, row.account
