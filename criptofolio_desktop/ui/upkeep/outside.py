"""Notices what the command line changes while the window is open."""

from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.ui.session import Session

_LOOK_EVERY_MS = 500


class OutsideChanges(QObject):
    settings_changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._store = session, session.app.store
        self._edition = self._store.outside_edition()
        self._settings = self._store.everything()
        self._revision: str | None = None
        self._note_ledger()
        session.changed.connect(self._note_settings)
        session.data_changed.connect(self._note_ledger)
        timer = QTimer(self, interval=_LOOK_EVERY_MS)
        timer.timeout.connect(self._look)
        timer.start()

    def _note_settings(self) -> None:
        if self._edition == self._store.outside_edition():
            self._settings = self._store.everything()

    def _note_ledger(self) -> None:
        with suppress(UserError):  # whatever needs the ledger says what is wrong with it
            self._revision = self._session.portfolio.peek(lambda desk: desk.ledger.revision())

    def _look(self) -> None:
        if self._session.are_files_closed:
            return
        if (edition := self._store.outside_edition()) != self._edition:
            self._edition, before = edition, self._settings
            self._session.conversations_changed.emit()  # `ask` leaves a row in the audit
            self._session.changed.emit()
            if self._settings != before:
                self.settings_changed.emit()
        if self._session.is_working:
            return  # the change may be the window's own, which will announce it
        known = self._revision
        self._note_ledger()
        if known not in (None, self._revision):
            self._session.data_changed.emit()
