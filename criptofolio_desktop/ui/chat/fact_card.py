"""A tool's result, in figures and words that no model has touched."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from criptofolio_desktop.advisor.figures import Chart
from criptofolio_desktop.advisor.provenance import CardSources, Source
from criptofolio_desktop.advisor.tools.declaration import FactCard, Table
from criptofolio_desktop.ui.chat.chart import ChartView, has_something_to_draw
from criptofolio_desktop.ui.chat.figures import FigureLabel
from criptofolio_desktop.ui.kit.layouts import Flow, column, holding, row
from criptofolio_desktop.ui.kit.widgets import Button, Label, frame
from criptofolio_desktop.ui.session import Session

_ROWS_AT_FIRST = 8

_Row = Sequence[tuple[str, Source | None]]


class FactCardView(QFrame):
    def __init__(
        self, session: Session, card: FactCard, sources: CardSources, charts: Sequence[Chart]
    ) -> None:
        super().__init__()
        self._session = session
        self.setProperty("look", "card")
        verdict = FigureLabel(
            session, card.verdict, "verdict", sources.verdict, tone=card.tone.value
        )
        title = FigureLabel(session, card.title, "caption")
        self._body = column(title, verdict, gap=6, margins=(16, 13))
        self.setLayout(self._body)
        if card.facts:
            facts = zip(card.facts, sources.facts, strict=True)
            self._body.addSpacing(2)
            self._body.addLayout(Flow(*(self._fact(*fact, source) for fact, source in facts)))
        for chart in filter(has_something_to_draw, charts):
            self._body.addWidget(ChartView(session, card.title, chart))
        if card.table and card.table.rows:
            self._add_table(card.table, sources)
        if card.footnote:
            self._body.addSpacing(4)
            self._body.addWidget(FigureLabel(session, card.footnote, "small"))

    def _fact(self, label: str, value: str, source: Source | None) -> QWidget:
        figure = FigureLabel(self._session, value, "strong", source, wrap=False)
        return holding(row(column(Label(label, "small", wrap=False), figure, gap=1), 18))

    def _add_table(self, table: Table, sources: CardSources) -> None:
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(18)
        self._grid.setVerticalSpacing(5)
        self._body.addSpacing(2)
        self._body.addWidget(frame("rule"))
        self._body.addLayout(self._grid)
        # Figures line up on the right, and words on the left.
        self._figure_columns = {
            place for behind in sources.rows for place, source in enumerate(behind) if source
        } - {0}
        self._add_rows([[(heading, None) for heading in table.header]], "caption")
        rows = [
            list(zip(cells, behind, strict=False))
            for cells, behind in zip(table.rows, sources.rows, strict=True)
        ]
        shown = len(rows) if len(rows) <= _ROWS_AT_FIRST + 2 else _ROWS_AT_FIRST
        self._add_rows(rows[:shown])
        if rest := rows[shown:]:

            def show_rest() -> None:
                more.hide()
                self._add_rows(rest)

            more = Button(self.tr("Show {count} more").format(count=len(rest)), show_rest, "quiet")
            self._body.addLayout(row(more, ...))

    def _add_rows(self, rows: Sequence[_Row], look: str = "") -> None:
        for line, cells in enumerate(rows, self._grid.rowCount()):
            for place, (text, source) in enumerate(cells):
                # A cell that is a sentence wraps; a figure never does.
                cell = FigureLabel(self._session, text, look, source, wrap=text.count(" ") > 3)
                is_figure = place in self._figure_columns
                side = Qt.AlignmentFlag.AlignRight if is_figure else Qt.AlignmentFlag.AlignLeft
                cell.setAlignment(side | Qt.AlignmentFlag.AlignTop)
                self._grid.addWidget(cell, line, place)
