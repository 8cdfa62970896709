"""A tool's result, in figures and words that no model has touched."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from criptofolio_desktop.advisor.tools.declaration import FactCard, Table
from criptofolio_desktop.ui.kit.layouts import Flow, column, holding, row
from criptofolio_desktop.ui.kit.widgets import Button, Label, frame

_ROWS_AT_FIRST = 8


class FactCardView(QFrame):
    def __init__(self, card: FactCard) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._body = column(
            Label(card.title, "caption"),
            Label(card.verdict, "verdict", tone=card.tone.value).selectable(),
            gap=6,
            margins=(16, 13),
        )
        self.setLayout(self._body)
        if card.facts:
            self._body.addSpacing(2)
            self._body.addLayout(Flow(*(_fact(label, value) for label, value in card.facts)))
        if card.table and card.table.rows:
            self._add_table(card.table)
        if card.footnote:
            self._body.addSpacing(4)
            self._body.addWidget(Label(card.footnote, "small"))

    def _add_table(self, table: Table) -> None:
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(18)
        self._grid.setVerticalSpacing(5)
        self._body.addSpacing(2)
        self._body.addWidget(frame("rule"))
        self._body.addLayout(self._grid)
        self._add_rows((table.header,), "caption")
        shown = len(table.rows) if len(table.rows) <= _ROWS_AT_FIRST + 2 else _ROWS_AT_FIRST
        self._add_rows(table.rows[:shown])
        if rest := table.rows[shown:]:

            def show_rest() -> None:
                more.hide()
                self._add_rows(rest)

            more = Button(self.tr("Show {count} more").format(count=len(rest)), show_rest, "quiet")
            self._body.addLayout(row(more, ...))

    def _add_rows(self, rows: tuple[tuple[str, ...], ...], look: str = "") -> None:
        for line, cells in enumerate(rows, self._grid.rowCount()):
            for place, text in enumerate(cells):
                # A cell that is a sentence wraps; a figure never does.
                cell = Label(text, look, wrap=text.count(" ") > 3).selectable()
                side = Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft
                cell.setAlignment(side | Qt.AlignmentFlag.AlignTop)
                self._grid.addWidget(cell, line, place)


def _fact(label: str, value: str) -> QWidget:
    figure = Label(value, "strong", wrap=False).selectable()
    return holding(row(column(Label(label, "small", wrap=False), figure, gap=1), 18))
