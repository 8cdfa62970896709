"""Figures under one another, as in a sum on paper."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from criptofolio_desktop.ui.kit.widgets import Label, frame

_LINE_HEIGHT = 26


class Sums(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(0, 1)

    def add(
        self, name: str, value: str, aside: QWidget | None = None, *, look: str = "", tone: str = ""
    ) -> None:
        line = self._grid.rowCount()
        figure = Label(value, look, tone=tone, wrap=False).selectable()
        self._grid.setRowMinimumHeight(line, _LINE_HEIGHT)
        self._grid.addWidget(Label(name, look or "muted"), line, 0)
        self._grid.addWidget(figure, line, 1, Qt.AlignmentFlag.AlignRight)
        if aside:
            self._grid.addWidget(aside, line, 2)

    def total(self, name: str, value: str, aside: QWidget | None = None, *, tone: str = "") -> None:
        self._grid.addWidget(frame("rule"), self._grid.rowCount(), 0, 1, 3)
        self.add(name, value, aside, look="strong", tone=tone)
