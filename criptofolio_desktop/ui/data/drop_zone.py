"""The invitation to bring data in. Files can be dropped anywhere on the window."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from criptofolio_desktop.ui.kit.icons import Glyph
from criptofolio_desktop.ui.kit.layouts import column, row
from criptofolio_desktop.ui.kit.widgets import Button, Label


class DropZone(QFrame):
    def __init__(
        self, choose: Callable[[], object], type_in: Callable[[], object], *more: Button
    ) -> None:
        super().__init__()
        self.setProperty("look", "drop")
        title = Label(self.tr("Drop your exchange exports here"), "heading")
        kinds = self.tr(
            "Kraken ledgers, or Koinly's universal layout, as CSV, xlsx or zip. They stay on this "
            "machine."
        )
        detail = Label(kinds, "muted")
        for label in (title, detail):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        buttons = (
            Button(self.tr("Choose files…"), choose, "primary"),
            Button(self.tr("Type in what you hold"), type_in),
            *more,
        )
        glyph = row(..., Glyph("import", "accent", side=30), ...)
        self.setLayout(
            column(glyph, title, detail, 6, row(..., *buttons, ...), gap=6, margins=(24, 24))
        )
