"""Small parts of the page's layout."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from criptofolio_desktop.portfolio.views.analytics import Unavailable
from criptofolio_desktop.ui.kit.layouts import clear, column, holding, row
from criptofolio_desktop.ui.kit.widgets import Button, Label
from criptofolio_desktop.ui.prices.consent import fetch_prices
from criptofolio_desktop.ui.prices.files import import_prices
from criptofolio_desktop.ui.session import Session


class Placeholder(QWidget):
    """Stands in for a chart that has nothing to draw, and says why."""

    def __init__(self, chart: QWidget) -> None:
        super().__init__()
        self._chart, self._reason = chart, Label(look="muted")
        self._reason.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._body = column(self._reason, gap=12, margins=(40, 24))
        self.setLayout(self._body)
        self.hide()

    def say(self, reason: str) -> None:
        """With no reason, the chart is shown."""
        self._reason.setText(reason)
        self.setVisible(bool(reason))
        self._chart.setVisible(not reason)


class NoHistory(Placeholder):
    """For a chart over time. If what it lacks is prices, it offers the ways to get them."""

    def __init__(self, session: Session, chart: QWidget) -> None:
        super().__init__(chart)
        fetch = Button(
            self.tr("Fetch daily prices…"),
            lambda: session.work(fetch_prices(session, self), owner=self),
        )
        load = Button(
            self.tr("Import a price file…"),
            lambda: session.work(import_prices(session, self), owner=self),
        )
        self._offers = holding(row(..., fetch, load, ...))
        self._body.addWidget(self._offers)

    def explain(self, lack: Unavailable | None) -> None:
        self._offers.setVisible(lack is Unavailable.NO_PRICE)
        if lack is Unavailable.NO_PRICE:
            self.say(self.tr("There are no daily prices for this period, so there is no chart."))
        else:
            too_soon = self.tr("The chart needs a whole day of holdings in this period.")
            self.say(too_soon if lack else "")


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
