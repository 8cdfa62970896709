"""The Portfolio page: three views, and the coins and accounts that are opened from them."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.ui.kit.layouts import FIGURES_WIDTH, Page, column, discard, row
from criptofolio_desktop.ui.kit.panels import EmptyState, Segments, Waiting
from criptofolio_desktop.ui.kit.widgets import Button, Label, Notice
from criptofolio_desktop.ui.portfolio.account import AccountDetail
from criptofolio_desktop.ui.portfolio.coin import CoinDetail
from criptofolio_desktop.ui.portfolio.detail import Detail
from criptofolio_desktop.ui.portfolio.holdings import Holdings
from criptofolio_desktop.ui.portfolio.returns import Returns
from criptofolio_desktop.ui.portfolio.summary import Summary
from criptofolio_desktop.ui.portfolio.view import View
from criptofolio_desktop.ui.portfolio.words import Words
from criptofolio_desktop.ui.prices.strip import PriceStrip
from criptofolio_desktop.ui.reloading import Reloader
from criptofolio_desktop.ui.session import Place, Session

_VIEWS: dict[str, Callable[[Session], View]] = {
    "summary": Summary,
    "holdings": Holdings,
    "returns": Returns,
}
_MINUTE_MS = 60_000


class PortfolioPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._words = session, Words(session, self)
        self._reloader = Reloader(session, self, self._load)
        self._views: dict[str, View] = {}  # each is built when it is first wanted
        self._trail: list[Detail] = []  # the last is in front
        self._closed: list[Detail] = []
        self._is_empty = False
        self._tabs = Segments(
            [
                ("summary", self.tr("Overview")),
                ("holdings", self.tr("Holdings")),
                ("returns", self.tr("Returns and risk")),
            ],
            "summary",
        )
        review = Button(self.tr("Review"), lambda: session.page_wanted.emit(Place.REVIEW))
        review.setAccessibleName(self.tr("Review what is missing"))
        self._doubts, self._problem = Notice("", "warning", review), Notice("", "bad")
        self._empty, self._waiting = self._empty_state(), Waiting()
        self._body = column(self._empty, self._waiting, gap=0)
        title = row(Label(self.tr("Portfolio"), "title", wrap=False), ..., self._tabs)
        prices = PriceStrip(session, live=True)
        self.fill(title, prices, self._problem, self._doubts, self._body, width=FIGURES_WIDTH)
        self._problem.hide()
        self._choose_tab()

        self._tabs.chosen.connect(self._choose_tab)
        session.changed.connect(self._present)
        clock = QTimer(self, interval=_MINUTE_MS)
        clock.timeout.connect(self._tell_ages)
        clock.start()

    @property
    def _front(self) -> View:
        return self._trail[-1] if self._trail else self._views[self._tabs.value]

    async def _load(self) -> None:
        # Closed views are deleted here, between loads, so that none goes in the middle of its own.
        while self._closed:
            discard(self._closed.pop())
        portfolio = self._session.portfolio
        try:
            self._is_empty = await portfolio.is_empty()
            self._arrange()
            if not self._is_empty:
                overview = await portfolio.run(get_overview, self._session.app.preferences.currency)
                await self._front.load(overview)
                self._doubts.label.setText(self._words.doubts(overview))
        except UserError as error:
            self._problem.say(self._session.say(error.text))
            self._waiting.hide()
        else:
            self._problem.say("")
            self._arrange()

    def _arrange(self) -> None:
        front = None if self._is_empty or not self._front.is_loaded else self._front
        for view in (*self._views.values(), *self._trail, *self._closed):
            if view is not front:
                view.hide()
        self._empty.setVisible(self._is_empty)
        self._waiting.setVisible(not self._is_empty and front is None)
        self._tabs.setVisible(not self._is_empty)
        self._doubts.setVisible(bool(front and not self._trail and self._doubts.label.text()))
        if front and front.isHidden():
            front.show()
            self.verticalScrollBar().setValue(0)
            if self._trail:
                front.setFocus()

    def _present(self) -> None:
        for view in (*self._views.values(), *self._trail):
            if view.is_loaded:
                view.present()

    def _tell_ages(self) -> None:
        if self.isVisible() and self._front.is_loaded:
            self._front.tell_ages()

    def _choose_tab(self) -> None:
        self._closed += self._trail
        self._trail.clear()
        if (name := self._tabs.value) not in self._views:
            self._views[name] = _VIEWS[name](self._session)
            self._adopt(self._views[name])
        self._turn()

    def _open(self, detail: Detail) -> None:
        self._trail.append(detail)
        detail.closed.connect(lambda: self._close(detail))
        self._adopt(detail)
        self._turn()

    def _close(self, detail: Detail) -> None:
        if detail in self._trail:
            self._trail.remove(detail)
            self._closed.append(detail)
            self._turn()
            self._front.setFocus()

    def _adopt(self, view: View) -> None:
        view.hide()
        self._body.addWidget(view)
        view.outdated.connect(self._reloader.reload)
        view.coin_wanted.connect(lambda symbol: self._open(CoinDetail(self._session, symbol)))
        view.place_wanted.connect(lambda name: self._open(AccountDetail(self._session, name)))

    def _turn(self) -> None:
        self._arrange()
        self._reloader.reload()

    def _empty_state(self) -> QWidget:
        return EmptyState(
            "portfolio",
            self.tr("Your portfolio will appear here"),
            self.tr(
                "Import the files that your exchanges export, or type in what you hold. "
                "You will see what it is worth, what it cost and how it has done."
            ),
            Button(
                self.tr("Import files"), self._session.files_wanted.emit, "primary", glyph="import"
            ),
            Button(self.tr("Type in what you hold"), self._session.typing_wanted.emit),
        )
