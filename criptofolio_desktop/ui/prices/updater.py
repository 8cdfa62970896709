"""Fetches prices in the background. Between downloads it holds no task, so the app can lock."""

import asyncio

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from criptofolio_desktop.portfolio.feed.outcome import Trouble
from criptofolio_desktop.portfolio.feed.policy import Consent
from criptofolio_desktop.portfolio.progress import Progress
from criptofolio_desktop.ui.session import Session

_SETTLE_MS = 1000  # lets the window paint first, and several changes count as one
_HOURLY_MS = 3_600_000


class PriceUpdater(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.progress: Progress | None = None
        self.troubles: tuple[Trouble, ...] = ()
        self.was_stopped = False  # then it does not start again by itself
        self._task: asyncio.Task[None] | None = None
        self._is_due = self._is_announcing = False
        self._policy = session.app.preferences.prices
        self._soon = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._soon.timeout.connect(self._begin)
        hourly = QTimer(self, interval=_HOURLY_MS)
        hourly.timeout.connect(self.wake)
        hourly.start()
        session.data_changed.connect(self.wake)
        session.changed.connect(self._follow_policy)

    @classmethod
    def of(cls, session: Session) -> "PriceUpdater":
        return session.findChild(cls) or cls(session)

    def wake(self) -> None:
        if not (self.was_stopped or self._is_announcing):
            self._soon.start()

    def start(self) -> None:
        self.was_stopped = False
        self._begin()

    def stop(self) -> None:
        self.was_stopped, self._is_due = True, False
        self._soon.stop()
        if self._task and self._task.cancel():
            self._task = self._session.work(self._use_what_came(self._task), owner=self)

    def poll(self) -> None:
        """Only live prices."""
        if self._may_work and self.progress is None and not self.was_stopped:
            self._session.work(self._quote(), owner=self)

    @property
    def _may_work(self) -> bool:
        app = self._session.app
        is_closed = self._session.are_files_closed or app.vault.is_sealed
        return app.preferences.prices.consent is Consent.GIVEN and not (is_closed or app.in_demo)

    def _follow_policy(self) -> None:
        before, self._policy = self._policy, self._session.app.preferences.prices
        if self._policy != before:
            self.was_stopped, self.troubles = False, ()
            self.wake()

    def _begin(self) -> None:
        self._soon.stop()
        self._is_due = self._may_work
        if self._is_due and (self._task is None or self._task.done()):
            self._task = self._session.work(self._catch_up(), owner=self)

    async def _catch_up(self) -> None:
        try:
            while self._is_due:
                self._is_due = False
                outcome = await self._session.app.price_feed.update(self._show, self._announce)
                self.troubles = outcome.troubles
                if outcome.published:
                    self._announce()
        finally:
            self.progress = None
            if isValid(self):
                self.changed.emit()

    async def _use_what_came(self, stopped: asyncio.Task[None]) -> None:
        await asyncio.wait([stopped])
        if await self._session.app.price_feed.publish():
            self._announce()
        await self._catch_up()  # in case the user has started it again meanwhile

    async def _quote(self) -> None:
        if (await self._session.app.price_feed.refresh_quotes()).quoted:
            self._announce()

    def _show(self, progress: Progress) -> None:
        self.progress = progress
        self.changed.emit()

    def _announce(self) -> None:
        self._is_announcing = True
        self._session.data_changed.emit()
        self._is_announcing = False
