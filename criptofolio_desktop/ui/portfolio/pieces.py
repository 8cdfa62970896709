"""Small parts of the page's layout."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from criptofolio_desktop.ui.kit.layouts import Item, clear, row
from criptofolio_desktop.ui.kit.widgets import Label


def evenly(*widgets: QWidget) -> QHBoxLayout:
    """Side by side, and of one width whatever they hold."""
    line = row(*widgets, gap=12)
    for widget in widgets:
        widget.setMinimumWidth(1)
        line.setStretchFactor(widget, 1)
    return line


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
