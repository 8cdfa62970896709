"""Layouts written as expressions, so that a page's code has the shape of the page."""

from collections.abc import Iterator
from itertools import pairwise
from types import EllipsisType
from typing import TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

# `...` is space that stretches, and a number is that many pixels of it.
Item = QWidget | QLayout | EllipsisType | int
Margins = tuple[int, int]  # at the sides; above and below
_Box = TypeVar("_Box", bound=QBoxLayout)

READING_WIDTH = 820
FIGURES_WIDTH = 1280  # for tables and charts
PAGE_MARGINS = (28, 20)


def row(*items: Item, gap: int = 8, margins: Margins = (0, 0)) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margins)


def led_by(first: QWidget | QLayout, *rest: Item, gap: int = 8) -> QHBoxLayout:
    """A row whose first item takes all the room that the rest leave."""
    line = row(first, *rest, gap=gap)
    line.setStretch(0, 1)
    return line


def column(*items: Item, gap: int = 8, margins: Margins = (0, 0)) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margins)


def _filled(box: _Box, items: tuple[Item, ...], gap: int, margins: Margins) -> _Box:
    box.setSpacing(gap)
    box.setContentsMargins(*margins, *margins)
    for item in items:
        if isinstance(item, QWidget):
            box.addWidget(item)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        elif isinstance(item, int):
            box.addSpacing(item)
        else:
            box.addStretch(1)
    return box


def abreast(across: int, *widgets: QWidget) -> QGridLayout:
    """In lines of so many, all of one width."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(12)
    grid.setVerticalSpacing(8)
    for place in range(across):
        grid.setColumnStretch(place, 1)
    for place, widget in enumerate(widgets):
        grid.addWidget(widget, *divmod(place, across))
    return grid


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def card(*items: Item, gap: int = 8) -> QFrame:
    made = QFrame()
    made.setProperty("look", "card")
    made.setLayout(column(*items, gap=gap, margins=(16, 14)))
    return made


def centred(layout: QLayout, margins: Margins, width: int = READING_WIDTH) -> QHBoxLayout:
    """As wide as there is room for, up to a width that is comfortable to read."""
    middle = holding(layout)
    middle.setMaximumWidth(width)
    outer = row(..., middle, ..., gap=0, margins=margins)
    outer.setStretchFactor(middle, 1000)
    return outer


class Page(QScrollArea):
    """A centred column that scrolls."""

    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def fill(self, *items: Item, gap: int = 12, width: int = READING_WIDTH) -> None:
        self.setWidget(holding(centred(column(*items, gap=gap), PAGE_MARGINS, width)))

    def focusNextPrevChild(self, next: bool) -> bool:
        # Qt puts a widget that is made later, such as a notice's button, last in the order.
        if content := self.widget():
            for earlier, later in pairwise(_tab_stops(content.layout())):
                self.setTabOrder(earlier, later)
        return super().focusNextPrevChild(next)


def _tab_stops(layout: QLayout | None) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count())) if layout else ()):
        if (widget := item.widget()) is None:
            yield from _tab_stops(item.layout())
        elif not widget.isHidden():
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
                yield widget
            yield from _tab_stops(widget.layout())


def keep_room(widget: QWidget) -> None:
    """So that nothing moves when it is hidden."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


def clear(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            discard(widget)
        elif (inner := item.layout()) is not None:
            clear(inner)


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


class Flow(QLayout):
    """Left to right, wrapping like words."""

    _GAP = 8

    def __init__(self, *widgets: QWidget) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(0, max((item.sizeHint().height() for item in self._items), default=0))

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in zip(self._items, self._places(area.width()), strict=True):
            item.setGeometry(place.translated(area.topLeft()))

    def _places(self, width: int) -> list[QRect]:
        """Every line is as tall as the tallest item, and each item is centred in its line."""
        places: list[QRect] = []
        x, y, line_height = 0, 0, self.sizeHint().height()
        for item in self._items:
            size = item.sizeHint().boundedTo(QSize(width, line_height))
            if x and x + size.width() > width:
                x, y = 0, y + line_height + self._GAP
            places.append(QRect(QPoint(x, y + (line_height - size.height()) // 2), size))
            x += size.width() + self._GAP
        return places
