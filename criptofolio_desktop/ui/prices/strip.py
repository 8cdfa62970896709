"""A line that says how current the prices are, and offers the next step."""

from collections.abc import Callable, Coroutine
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.portfolio.feed.policy import Consent
from criptofolio_desktop.portfolio.jobs.price_coverage import get_price_status
from criptofolio_desktop.portfolio.views.prices import SOURCE_NAMES, PriceStatus
from criptofolio_desktop.ui.kit.layouts import clear, column
from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.kit.widgets import Button, Notice
from criptofolio_desktop.ui.portfolio.words import Words
from criptofolio_desktop.ui.prices.coin_dialog import show_coin
from criptofolio_desktop.ui.prices.consent import fetch_prices
from criptofolio_desktop.ui.prices.progress import show_progress
from criptofolio_desktop.ui.prices.updater import PriceUpdater
from criptofolio_desktop.ui.reloading import Reloader
from criptofolio_desktop.ui.session import Session

_POLL_MS = 120_000


class PriceStrip(QWidget):
    """A `live` one also speaks when all is well, and fetches today's prices while it is seen."""

    def __init__(self, session: Session, *, live: bool = False) -> None:
        super().__init__()
        self._session, self._is_live = session, live
        self._updater, self._words = PriceUpdater.of(session), Words(session, self)
        self._status: PriceStatus | None = None
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedWidth(140)
        stop = Button(self.tr("Stop"), self._updater.stop)
        self._working = Notice("", "accent", self._bar, stop, glyph="refresh")
        self._working.hide()
        self._resting = column()
        self.setLayout(column(self._working, self._resting, gap=0))
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._updater.changed.connect(self._draw)
        Reloader(session, self, self._load)

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_live:
            self._timer.start()
            self._updater.poll()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def _poll(self) -> None:
        self._updater.poll()
        self._draw()  # the prices have aged

    async def _load(self) -> None:
        if not self._session.app.in_demo:
            currency = self._session.app.preferences.currency
            self._status = await self._session.portfolio.run(get_price_status, currency)
            self._draw()

    def _draw(self) -> None:
        progress = self._updater.progress
        show_progress(self._bar, progress)
        self._working.say(self._session.say(progress.stage) if progress else "")
        clear(self._resting)
        status = None if progress else self._status
        if status and status.has_coins and (notice := self._notice(status)):
            self._resting.addWidget(notice)

    def _notice(self, status: PriceStatus) -> Notice | None:
        session, policy = self._session, self._session.app.preferences.prices
        if policy.consent is Consent.NOT_ASKED and not policy.offline:
            return self._invitation()
        if status.disputed:
            coin = status.disputed[0]
            text = self.tr(
                "The prices found for {coin} contradict your transactions. Is it that coin?"
            )
            check = self._button(self.tr("Check…"), lambda: show_coin(session, self, coin))
            return Notice(text.format(coin=coin), "warning", check)
        problems = self._problems(status)
        if not (problems or self._is_live):
            return None
        buttons = []
        if lacking := (*status.unpriced, *status.outdated):
            mend = self.tr("Price {coin}…").format(coin=lacking[0][:12])
            buttons.append(self._button(mend, lambda: show_coin(session, self, lacking[0])))
        if policy.allowed:
            buttons.append(Button(self.tr("Refresh"), self._updater.start, glyph="refresh"))
        elif not policy.offline:
            buttons.append(
                self._button(self.tr("Fetch prices…"), lambda: fetch_prices(session, self))
            )
        offline = [self.tr("Working offline.")] if policy.offline else []
        text = " ".join([*offline, *self._age(status), *problems])
        tone, glyph = ("warning", "") if problems else ("muted", "clock")
        return Notice(text, tone, *buttons, glyph=glyph) if text else None

    def _invitation(self) -> Notice:
        session = self._session
        text = self.tr("Market prices would value your coins. Nothing is fetched until you agree.")
        return Notice(
            text,
            "accent",
            Button(
                self.tr("No, thanks"), lambda: session.save(Setting.FETCH_PRICES, Consent.REFUSED)
            ),
            self._button(self.tr("Fetch prices…"), lambda: fetch_prices(session, self), "primary"),
        )

    def _age(self, status: PriceStatus) -> list[str]:
        if status.oldest is None:
            return []
        sources = ", ".join(self._session.say(SOURCE_NAMES[source]) for source in status.sources)
        text = self.tr("Prices: {sources} · {age}.")
        return [text.format(sources=sources, age=self._words.age(status.oldest))]

    def _problems(self, status: PriceStatus) -> list[str]:
        problems = [self._session.say(trouble.text) for trouble in self._updater.troubles]
        if self._updater.was_stopped:
            problems.append(self.tr("You stopped the download."))
        for coins, text in (
            (status.unpriced, self.tr("No price: {coins}.")),
            (status.outdated, self.tr("Only an old price: {coins}.")),
        ):
            if coins:
                problems.append(text.format(coins=self._words.some(coins)))
        return problems

    def _button(
        self, text: str, action: Callable[[], Coroutine[Any, Any, None]], look: str = ""
    ) -> Button:
        return Button(text, lambda: spawn(action(), owner=self), look)
