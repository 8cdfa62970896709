"""Keeps a page's figures current, and does no work for a page that is out of sight."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from criptofolio_desktop.ui.session import Session


class Reloader(QObject):
    """Runs `load` when the page is first shown, and again after the data or a setting changes."""

    def __init__(
        self, session: Session, page: QWidget, load: Callable[[], Coroutine[Any, Any, None]]
    ) -> None:
        super().__init__(page)
        self._session, self._page, self._load = session, page, load
        self._is_stale = True
        self._loading: asyncio.Task[None] | None = None
        page.installEventFilter(self)
        session.data_changed.connect(self.reload)
        session.changed.connect(self.reload)

    def reload(self) -> None:
        self._is_stale = True
        if self._page.isVisible():
            self._start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._start()
        return False

    def _start(self) -> None:
        # A load is never cancelled by the next: its job may be what fills the cache.
        if self._is_stale and (self._loading is None or self._loading.done()):
            self._loading = self._session.work(self._catch_up(), owner=self)

    async def _catch_up(self) -> None:
        while self._is_stale and self._page.isVisible():
            self._is_stale = False
            await self._load()
