"""Opens the app and its window, opens them again after a restore, and closes them."""

import asyncio
import os
import sys
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from criptofolio_desktop.app import App
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.logs import log_unexpected
from criptofolio_desktop.safekeeping import rotate_backups
from criptofolio_desktop.storage.database import DamagedDatabase
from criptofolio_desktop.storage.folder import open_data_folder
from criptofolio_desktop.ui.kit.dialogs import tell
from criptofolio_desktop.ui.kit.formats import Formats
from criptofolio_desktop.ui.kit.tasks import drain, spawn
from criptofolio_desktop.ui.kit.theme import Appearance, dress
from criptofolio_desktop.ui.translation import Translation, system_language
from criptofolio_desktop.ui.upkeep.instance import SingleInstance
from criptofolio_desktop.ui.window import MainWindow

_BACK_UP_EVERY_MS = 10 * 60 * 1000
_COULD_NOT_START = Text(
    "Criptofolio could not start, because of an unexpected {error}. Try installing it again.",
    "Criptofolio no ha podido arrancar por un {error} inesperado. Prueba a instalarlo de nuevo.",
)


class Lifetime(QObject):
    ended = Signal(int)  # with the exit code

    def __init__(self, *, demo: bool = False, in_worker: bool = True) -> None:
        super().__init__()
        self._demo, self._in_worker = demo, in_worker
        self._instance: SingleInstance | None = None
        self._copying = asyncio.Lock()
        self.app: App | None = None
        self.window: MainWindow | None = None

    async def start(self) -> None:
        try:
            if self._demo or self._instance or self._claim_folder():
                await self._open()
            else:
                self.ended.emit(0)
        except UserError as error:
            await self._explain(error)
        except Exception as error:
            log_unexpected(error)
            await self._explain(UserError(_COULD_NOT_START.fill(error=type(error).__name__)))

    async def finish(self) -> None:
        await self._close(back_up=True)
        if self._instance:
            self._instance.release()

    def report(self, error: BaseException) -> None:
        if self.window:
            self.window.report(error)
        else:
            sys.__excepthook__(type(error), error, error.__traceback__)

    def _claim_folder(self) -> bool:
        self._instance = SingleInstance(open_data_folder(os.environ).path, self)
        self._instance.knocked.connect(self._come_forward)
        return self._instance.claim()

    def _come_forward(self) -> None:
        if self.window:
            self.window.come_forward()

    async def _open(self) -> None:
        self.app = app = App(os.environ, in_worker=self._in_worker, throwaway=self._demo)
        if self._demo:
            await app.enter_demo()
        await app.unlock_if_remembered()
        await app.lineup.load_prices_if_capped()
        self.window = window = MainWindow(app)
        window.closed.connect(lambda: self.ended.emit(0))
        window.session.restart_wanted.connect(self._restart_soon)
        window.show()
        if not self._demo:
            timer = QTimer(window, interval=_BACK_UP_EVERY_MS)
            timer.timeout.connect(self._back_up)
            timer.start()
            window.session.replaced.connect(self._back_up)  # as after unlocking
            self._back_up()

    def _back_up(self) -> None:
        if (window := self.window) and not window.session.are_files_closed:
            window.session.work(self._rotate(window.session.app), owner=window)

    async def _rotate(self, app: App) -> None:
        async with self._copying:
            await rotate_backups(app)

    async def _close(self, *, back_up: bool) -> None:
        if window := self.window:
            self.window = None
            window.retire()
        await drain()
        if app := self.app:
            self.app = None
            async with self._copying:  # a copy that was cancelled still runs to its end
                if back_up and not self._demo:
                    with suppress(DamagedDatabase):  # the next start reports it
                        await rotate_backups(app)
                await app.aclose()

    def _restart_soon(self, change: Callable[[], None]) -> None:
        spawn(self._restart(change), owner=self)

    async def _restart(self, change: Callable[[], None]) -> None:
        await self._close(back_up=False)
        try:
            await asyncio.to_thread(change)
        finally:
            await self.start()

    async def _explain(self, error: UserError) -> None:
        """There is no window, and no setting says which language to speak."""
        from criptofolio_desktop.ui.upkeep.backups import Rescue

        print(f"criptofolio: {error}", file=sys.stderr)
        stand_in, language = QWidget(), system_language()
        changes: list[Callable[[], None]] = []
        Translation(stand_in).switch_to(language)
        dress(Appearance.SYSTEM)
        try:
            if not isinstance(error, DamagedDatabase):
                raise error
            rescue = Rescue(stand_in, open_data_folder(os.environ), Formats(language))
            rescue.restart_wanted.connect(changes.append)
            await rescue.repair(error, self.app.vault.file_key() if self.app else None)
        except UserError as last:
            await tell(stand_in, "Criptofolio", last.text[language])
        stand_in.deleteLater()
        if changes:
            await self._restart(changes[0])
        else:
            self.ended.emit(1)
