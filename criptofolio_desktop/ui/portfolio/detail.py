"""A view of one thing, which leads back to the view that it was opened from."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QHBoxLayout

from criptofolio_desktop.portfolio.views.transactions import TransactionFilter
from criptofolio_desktop.ui.kit.layouts import row
from criptofolio_desktop.ui.kit.widgets import Button, Label
from criptofolio_desktop.ui.portfolio.view import View
from criptofolio_desktop.ui.session import Session


class Detail(View):
    closed = Signal()  # by the user, or because the thing is no longer held

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title = Label(look="verdict")
        self._back = Button.icon_only("back", self.tr("Back"), self.closed.emit)
        escape = QShortcut(Qt.Key.Key_Escape, self, self.closed.emit)
        escape.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)

    def heading(self, rows: TransactionFilter) -> QHBoxLayout:
        history = Button(
            self.tr("See its transactions"),
            lambda: self.session.rows_wanted.emit(rows),
            glyph="transactions",
        )
        line = row(self._back, self.title, history)
        line.setStretchFactor(self.title, 1)
        return line
