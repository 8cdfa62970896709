"""Locks the app when nobody has touched it for a while."""

import time

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QGuiApplication, QWindow

from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.vault.actions import VaultActions

_CHECK_EVERY_MS = 5000
_TOUCHES = frozenset(
    {QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Wheel, QEvent.Type.TouchBegin}
)


class IdleLock(QObject):
    def __init__(self, session: Session, vault: VaultActions) -> None:
        super().__init__(vault)
        self._session, self._vault = session, vault
        self._touched = time.time()  # the wall clock also counts the time that a laptop slept
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        # A filter on the application would run Python for every event of every widget.
        application.focusWindowChanged.connect(self._watch)
        self._watch(application.focusWindow())
        timer = QTimer(self, interval=_CHECK_EVERY_MS)
        timer.timeout.connect(lambda: self.check(time.time()))
        timer.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _TOUCHES:
            self._touched = time.time()
        return False

    def check(self, now: float) -> None:
        minutes, vault = self._session.memory.idle_minutes, self._session.app.vault
        if self._session.is_working:
            return  # an import or an answer is not thrown away
        if minutes and now - self._touched >= minutes * 60:
            if vault.encrypts_files and not vault.is_sealed:
                spawn(self._vault.lock_everything(), owner=self._vault)
            elif vault.credential_key:
                spawn(self._vault.lock(), owner=self._vault)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)
