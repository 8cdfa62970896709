"""A few lines of a long list, above the buttons that act on the selected one."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Generic

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.portfolio.views.common import Page
from criptofolio_desktop.ui.kit.layouts import Flow, column
from criptofolio_desktop.ui.kit.tables import Column, PagedTable, Row
from criptofolio_desktop.ui.kit.widgets import Button
from criptofolio_desktop.ui.session import Session

Places = dict[str, int]  # the selected line of each list, by name; it outlives a redrawing

_LINES_SHOWN = 4


class Picker(QWidget, Generic[Row]):
    def __init__(
        self,
        session: Session,
        name: str,
        columns: Sequence[Column[Row]],
        fetch: Callable[[int, int], Awaitable[Page[Row]]],
        count: int,
        places: Places,
    ) -> None:
        super().__init__()
        self._name, self._places = name, places
        self._conditions: dict[Button, Callable[[Row], bool]] = {}
        self.table = PagedTable(name, columns, fetch, session.work)
        self.table.fit_rows(min(count, _LINES_SHOWN))
        self._buttons = Flow()
        self.setLayout(column(self.table, self._buttons, gap=10))
        self.table.counted.connect(self._select_again)
        self.table.selectionModel().currentRowChanged.connect(self._follow)
        self.table.model().dataChanged.connect(self._follow)
        session.work(self.table.reload(), owner=self)

    def offer(
        self,
        caption: str,
        act: Callable[[Row], object],
        applies: Callable[[Row], bool],
        look: str = "",
    ) -> None:
        button = Button(caption, lambda: (row := self._selected()) and act(row), look)
        button.setEnabled(False)
        self._conditions[button] = applies
        self._buttons.addWidget(button)

    def _selected(self) -> Row | None:
        return self.table.row(self.table.currentIndex().row())

    def _select_again(self, count: int) -> None:
        """When a line has been mended, the next one takes its place."""
        self.table.selectRow(min(self._places.get(self._name, 0), count - 1))

    def _follow(self) -> None:
        self._places[self._name] = max(self.table.currentIndex().row(), 0)
        row = self._selected()
        for button, applies in self._conditions.items():
            button.setEnabled(row is not None and applies(row))
