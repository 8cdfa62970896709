"""A table whose cells have two lines: a figure, and under it a word about it."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from criptofolio_desktop.ui.charts.chart import LEFT, RIGHT, fitted, sized, tint, write
from criptofolio_desktop.ui.kit.tables import Column, Index, Table

Row = TypeVar("Row")

_ROW_HEIGHT = 48
_PADDING = 10


def two_lines(first: str, second: str) -> str:
    return f"{first}\n{second}" if second else first


class TallTable(Table[Row]):
    """A column's tone colours the second line, or the first if it is alone. One click opens."""

    def __init__(
        self, name: str, columns: Sequence[Column[Row]], identity: Callable[[Row], object]
    ) -> None:
        super().__init__(name, columns)
        self._identity = identity
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.setItemDelegate(_Cells(self, columns))
        self.setMinimumHeight(5 * _ROW_HEIGHT)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.doubleClicked.disconnect()
        self.clicked.connect(self._open)

    def show_rows(self, rows: Sequence[Row]) -> None:
        """New prices must not move the reader's place."""
        current, top = self.row(self.currentIndex().row()), self.verticalScrollBar().value()
        super().show_rows(rows)
        if current:
            self._select(self._identity(current))
        self.updateGeometries()
        self.verticalScrollBar().setValue(top)

    def _select(self, identity: object) -> None:
        for place in range(self.model().rowCount()):
            if (row := self.row(place)) and self._identity(row) == identity:
                self.selectRow(place)


class _Cells(QStyledItemDelegate, Generic[Row]):
    def __init__(self, table: Table[Row], columns: Sequence[Column[Row]]) -> None:
        super().__init__(table)
        self._table, self._columns = table, columns

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if (row := self._table.row(index.row())) is None:
            return
        cell, column = QRectF(option.rect), self._columns[index.column()]
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, tint("accent_wash"))
        painter.fillRect(cell.adjusted(0, cell.height() - 1, 0, 0), tint("line"))
        first, _, second = column.text(row).partition("\n")
        tone = column.tone(row) if column.tone else ""
        align = RIGHT if column.numeric else LEFT
        area = cell.adjusted(0 if column.numeric else _PADDING, 0, -_PADDING, 0)
        font = sized(self._table.font(), 10, strong=not index.column())
        painter.save()
        painter.setFont(fitted(font, first, area.width()) if column.numeric else font)
        if second:
            write(painter, area.translated(0, -9), align, first, "text")
            painter.setFont(sized(font, 8.5))
            write(painter, area.translated(0, 9), align, second, tone or "muted")
        else:
            write(painter, area, align, first, tone or "text")
        painter.restore()
