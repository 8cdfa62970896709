"""The invitation to bring data in. Files can be dropped anywhere on the window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from criptofolio_desktop.ui.kit.icons import Glyph
from criptofolio_desktop.ui.kit.layouts import column, row
from criptofolio_desktop.ui.kit.tasks import ask, spawn
from criptofolio_desktop.ui.kit.widgets import Button, Label
from criptofolio_desktop.ui.session import Session


class DropZone(QFrame):
    def __init__(self, session: Session, *more: Button) -> None:
        super().__init__()
        self.setProperty("look", "drop")
        self._session = session
        title = Label(self.tr("Drop your exchange exports here"), "heading")
        kinds = self.tr(
            "From Kraken, Binance, Coinbase and many more, or any table. They stay on this machine."
        )
        detail = Label(kinds, "muted")
        for label in (title, detail):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        buttons = (
            Button(self.tr("Choose files…"), session.files_wanted.emit, "primary"),
            Button(self.tr("Type in what you hold"), session.typing_wanted.emit),
            *more,
        )
        guide = Button(self.tr("Which file do I need?"), self._guide, "quiet")
        glyph = row(..., Glyph("import", "accent", side=26), ...)
        below = row(..., *buttons, ...), row(..., guide, ...)
        self.setLayout(column(glyph, title, detail, 4, *below, gap=4, margins=(24, 14)))

    def _guide(self) -> None:
        # It loads every importer, which the first screen should not wait for.
        from criptofolio_desktop.ui.data.guide import GuideDialog

        spawn(ask(GuideDialog(self, self._session)), owner=self)
