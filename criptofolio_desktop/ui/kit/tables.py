"""Tables of values: a list in memory, or pages fetched as they scroll into view."""

import html
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from criptofolio_desktop.portfolio.views.common import Page
from criptofolio_desktop.ui.kit.tasks import Start
from criptofolio_desktop.ui.kit.theme import colours

Row = TypeVar("Row")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_ROW_HEIGHT = 34
_PAGE_SIZE = 200
_PAGES_KEPT = 50
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_ROOT = QModelIndex()


@dataclass(frozen=True)
class Column(Generic[Row]):
    title: str
    text: Callable[[Row], str]
    width: int = 10  # its share of the table
    numeric: bool = False
    # What a click on the title sorts by: a row's key, or a name for whoever fetches the pages.
    sort: Callable[[Row], Any] | str | None = None
    tone: Callable[[Row], str] | None = None
    hint: Callable[[Row], str] | None = None  # by default the text, which may have been cut
    shown_from: int = 0  # a table narrower than this, in pixels, leaves it out


class _Model(QAbstractTableModel, Generic[Row]):
    page_missed = Signal(int)

    def __init__(self, columns: Sequence[Column[Row]], parent: QTableView) -> None:
        super().__init__(parent)
        self.columns = columns
        self.total = 0
        self.pages: dict[int, Sequence[Row]] = {}  # empty while one is on its way

    def replace(self, total: int, rows: Sequence[Row], offset: int = 0) -> None:
        self.beginResetModel()
        starts = range(0, len(rows), _PAGE_SIZE)
        self.total = total
        self.pages = {(offset + at) // _PAGE_SIZE: rows[at : at + _PAGE_SIZE] for at in starts}
        self.endResetModel()

    def fill(self, number: int, rows: Sequence[Row]) -> None:
        self.pages[number] = rows
        if len(self.pages) > _PAGES_KEPT:
            del self.pages[max(self.pages, key=lambda other: abs(other - number))]
        first = number * _PAGE_SIZE
        last = self.index(min(first + _PAGE_SIZE, self.total) - 1, len(self.columns) - 1)
        self.dataChanged.emit(self.index(first, 0), last)

    def row(self, place: int) -> Row | None:
        number, within = divmod(place, _PAGE_SIZE)
        if number not in self.pages:
            self.pages[number] = ()
            self.page_missed.emit(number)
        rows = self.pages[number]
        return rows[within] if within < len(rows) else None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.total

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.columns)

    def headerData(self, section: int, side: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if side is Qt.Orientation.Horizontal and section < len(self.columns):
            if role == Role.DisplayRole:
                return self.columns[section].title
            if role == Role.TextAlignmentRole:
                return _RIGHT if self.columns[section].numeric else _LEFT
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if (answer := _ANSWERS.get(role)) is None or (row := self.row(index.row())) is None:
            return None
        return answer(self.columns[index.column()], row)


def _colour(column: Column[Row], row: Row) -> QColor | None:
    tone = column.tone and column.tone(row)
    return QColor(getattr(colours(), tone)) if tone else None


def _hint(column: Column[Row], row: Row) -> str | None:
    text = (column.hint or column.text)(row)
    return f"<qt>{html.escape(text)}</qt>" if text else None


_ANSWERS: dict[int, Callable[[Column[Any], Any], Any]] = {
    Role.DisplayRole: lambda column, row: column.text(row),
    Role.TextAlignmentRole: lambda column, _: _RIGHT if column.numeric else _LEFT,
    Role.ForegroundRole: _colour,
    Role.ToolTipRole: _hint,
}


class _View(QTableView, Generic[Row]):
    opened = Signal(object)  # a row, by double click or Enter

    def __init__(self, name: str, columns: Sequence[Column[Row]]) -> None:
        super().__init__()
        self._model = _Model(columns, self)
        self._order: tuple[int, bool] | None = None  # the column, and whether it descends
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setFixedHeight(_ROW_HEIGHT)
        header.sectionPressed.disconnect()  # it would select the column: a million cells
        # With the table's own selection, each repaint after Select all would visit every row.
        header.setSelectionModel(QItemSelectionModel(self._model, header))
        header.sectionClicked.connect(self._title_clicked)
        self.doubleClicked.connect(self._open)

    def row(self, place: int) -> Row | None:
        return self._model.row(place) if 0 <= place < self._model.total else None

    def selected_places(self) -> list[range]:
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return [range(span.top(), span.bottom() + 1) for span in spans]

    def fit_rows(self, count: int) -> None:
        self.setFixedHeight((1 + count) * _ROW_HEIGHT + 2 * self.frameWidth())

    def sort_by(self, column: int, *, descending: bool) -> None:
        self._order = column, descending
        self._mark_order()
        self._sorted()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        shares = [each.width * (self.width() >= each.shown_from) for each in self._model.columns]
        for place, share in enumerate(shares):
            self.setColumnHidden(place, not share)
            self.setColumnWidth(place, self.viewport().width() * share // sum(shares))

    def _sorted(self) -> None:
        raise NotImplementedError

    def _title_clicked(self, place: int) -> None:
        column = self._model.columns[place]
        if column.sort is None:
            self._mark_order()
        elif self._order and self._order[0] == place:
            self.sort_by(place, descending=not self._order[1])
        else:
            self.sort_by(place, descending=column.numeric)

    def _mark_order(self) -> None:
        place, descending = self._order or (-1, False)
        order = Qt.SortOrder.DescendingOrder if descending else Qt.SortOrder.AscendingOrder
        self.horizontalHeader().setSortIndicator(place, order)
        self.horizontalHeader().setSortIndicatorShown(place >= 0)

    def _open(self, index: QModelIndex) -> None:
        if (row := self.row(index.row())) is not None:
            self.opened.emit(row)


class Table(_View[Row]):
    def __init__(self, name: str, columns: Sequence[Column[Row]], *, most_shown: int = 0) -> None:
        """With `most_shown` it is as tall as its rows, up to that many, to sit inside a page."""
        super().__init__(name, columns)
        self._most_shown = most_shown
        self._rows: Sequence[Row] = ()

    def show_rows(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        self._sorted()
        if self._most_shown:
            self.fit_rows(min(len(rows), self._most_shown))

    def _sorted(self) -> None:
        rows = self._rows
        if self._order and callable(key := self._model.columns[self._order[0]].sort):
            known = [row for row in rows if key(row) is not None]
            rows = sorted(known, key=key, reverse=self._order[1])
            rows += [row for row in self._rows if key(row) is None]  # last, either way
        self._model.replace(len(rows), rows)


def table_of(name: str, columns: Sequence[Column[Row]], rows: Sequence[Row]) -> Table[Row]:
    """For a list that is drawn once, inside a page."""
    table = Table(name, columns, most_shown=10)
    table.show_rows(rows)
    return table


class PagedTable(_View[Row]):
    """Holds only the pages that were looked at, so its length costs nothing."""

    counted = Signal(int)

    def __init__(
        self,
        name: str,
        columns: Sequence[Column[Row]],
        fetch: Callable[[int, int], Awaitable[Page[Row]]],
        start: Start,
    ) -> None:
        """`fetch` takes an offset and a limit, and reads `order`. `start` is `Session.work`."""
        super().__init__(name, columns)
        self._fetch, self._start = fetch, start
        self._edition = 0
        self._missed: list[int] = []
        self._model.page_missed.connect(self._want)

    @property
    def order(self) -> tuple[str, bool] | None:
        """The column's `sort` name, and whether it descends."""
        return self._order and (str(self._model.columns[self._order[0]].sort), self._order[1])

    async def reload(self, *, keep_place: bool = False) -> None:
        self._edition = edition = self._edition + 1
        top = max(self.rowAt(0), 0) if keep_place else 0
        offset = top - top % _PAGE_SIZE
        page = await self._fetch(offset, _PAGE_SIZE)
        if edition == self._edition:
            self._edition += 1  # a page that was asked for meanwhile belongs to the old list
            self._model.replace(page.total, page.items, offset)
            self.updateGeometries()
            self.verticalScrollBar().setValue(top)
            self.counted.emit(page.total)

    def _sorted(self) -> None:
        self._start(self.reload(), owner=self)

    def _want(self, number: int) -> None:
        self._missed.append(number)
        if len(self._missed) == 1:
            self._start(self._fetch_missed(), owner=self)

    async def _fetch_missed(self) -> None:
        try:
            while self._missed:
                number, edition = self._missed[0], self._edition
                first = number * _PAGE_SIZE
                # Dragging the scroll bar passes over many pages that nobody will read.
                page = None
                if first - _PAGE_SIZE <= self.rowAt(0) <= first + _PAGE_SIZE:
                    page = await self._fetch(first, _PAGE_SIZE)
                if page and edition == self._edition:
                    self._model.fill(number, page.items)
                elif not self._model.pages.get(number):
                    self._model.pages.pop(number, None)
                self._missed.pop(0)
        finally:
            self._missed.clear()
