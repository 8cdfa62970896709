"""Which file to download from each exchange or wallet, and how."""

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.portfolio.importers import mapped
from criptofolio_desktop.portfolio.importers.routes import ROUTES
from criptofolio_desktop.ui.kit.dialogs import Dialog
from criptofolio_desktop.ui.kit.layouts import card, clear, column
from criptofolio_desktop.ui.kit.widgets import Button, Choice, Label, labelled
from criptofolio_desktop.ui.session import Session


class GuideDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, width=640)
        self._session = session
        venues = sorted(
            {route.venue for route in ROUTES.values()} - {mapped.ROUTE.venue}, key=str.casefold
        )
        options = [*((venue, venue) for venue in venues), ("other", self.tr("Another one"))]
        self._venue = Choice(self.tr("Exchange, wallet or app"), options)
        self._venue.setMaxVisibleItems(len(options))
        self._venue.currentIndexChanged.connect(self._explain)
        self._steps = column()
        close = Button(self.tr("Close"), self.accept)
        self.arrange(
            self.tr("Which file do I need?"),
            Label(
                self.tr("Download the whole history, from the day you opened the account."), "muted"
            ),
            labelled(self._venue),
            self._steps,
            buttons=(..., close),
        )
        self._explain()

    def _explain(self) -> None:
        clear(self._steps)
        say, venue = self._session.say, self._venue.currentData()
        for route in (each for each in ROUTES.values() if each.venue == venue):
            export = say(route.export)
            title = Label(export[:1].upper() + export[1:], "strong")
            self._steps.addWidget(card(title, Label(say(route.steps)).selectable(), gap=3))
        if not self._steps.count():
            other = self.tr(
                "Download its history as CSV or xlsx and drop it here. You will be asked once what "
                "each column means."
            )
            self._steps.addWidget(card(Label(other)))
