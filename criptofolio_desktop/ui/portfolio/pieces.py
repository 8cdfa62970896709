"""Small parts of the page's layout."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from criptofolio_desktop.ui.kit.layouts import Item, clear, row
from criptofolio_desktop.ui.kit.panels import Stat
from criptofolio_desktop.ui.kit.widgets import Label

_GAP = 12


class Tiles(QWidget):
    """Figures side by side and of one width, or two to a line if one of them would not fit."""

    def __init__(self, *stats: Stat) -> None:
        super().__init__()
        self._stats, self._across = stats, 0
        self._grid = QGridLayout(self)
        self._grid.setSpacing(_GAP)
        self._grid.setContentsMargins(0, 0, 0, 0)
        for stat in stats:
            stat.setMinimumWidth(1)
        self._arrange(len(stats))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            count = len(self._stats)
            needed = (max(stat.width_needed() for stat in self._stats) + _GAP) * count - _GAP
            self._arrange(count if needed <= self.width() else 2)
        return super().event(event)

    def _arrange(self, across: int) -> None:
        if across != self._across:
            self._across = across
            for place, stat in enumerate(self._stats):
                self._grid.addWidget(stat, *divmod(place, across))
                self._grid.setColumnStretch(place, int(place < across))


def titled(title: str, *aside: Item) -> QHBoxLayout:
    return row(Label(title, "heading", wrap=False), *aside)


class Placeholder(Label):
    """Stands in for a chart that has nothing to draw, and says why."""

    def __init__(self, chart: QWidget) -> None:
        super().__init__(look="muted")
        self._chart = chart
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setContentsMargins(40, 28, 40, 28)
        self.hide()

    def say(self, reason: str) -> None:
        """With no reason, the chart is shown."""
        self.setText(reason)
        self.setVisible(bool(reason))
        self._chart.setVisible(not reason)


class Facts(QGridLayout):
    def __init__(self) -> None:
        super().__init__()
        self.setHorizontalSpacing(16)
        self.setVerticalSpacing(9)
        self.setColumnStretch(0, 1)

    def say(self, *facts: tuple[str, str, str]) -> None:
        """Each is a name, a value and the value's tone."""
        clear(self)
        for place, (name, value, tone) in enumerate(facts):
            figure = Label(value, "strong", tone=tone, wrap=False).selectable()
            self.addWidget(Label(name, "muted"), place, 0)
            self.addWidget(figure, place, 1, Qt.AlignmentFlag.AlignRight)
