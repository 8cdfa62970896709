"""The main window: it decides which screen is up, and leads from one to another."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import apsw
from PySide6.QtCore import QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QWidget

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.app import App
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Language
from criptofolio_desktop.llm.failures import Remedy
from criptofolio_desktop.logs import log_unexpected
from criptofolio_desktop.storage.database import DamagedDatabase, DatabaseFile
from criptofolio_desktop.ui.kit.dialogs import pick_files, tell
from criptofolio_desktop.ui.kit.icons import icon
from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.kit.theme import dress
from criptofolio_desktop.ui.menus import MenuBar
from criptofolio_desktop.ui.prices.updater import PriceUpdater
from criptofolio_desktop.ui.session import Mending, Place, Session
from criptofolio_desktop.ui.shell import Shell
from criptofolio_desktop.ui.status_bar import StatusBar
from criptofolio_desktop.ui.translation import Translation, system_language
from criptofolio_desktop.ui.upkeep.idle import IdleLock
from criptofolio_desktop.ui.upkeep.outside import OutsideChanges
from criptofolio_desktop.ui.vault.actions import VaultActions
from criptofolio_desktop.ui.welcome import LockedScreen, Welcome

if TYPE_CHECKING:
    from criptofolio_desktop.ui.data.page import DataPage
    from criptofolio_desktop.ui.upkeep.backups import BackupActions

_FRAME = QSize(4, 30)  # room for the title bar, which is not part of a window's size


class MainWindow(QMainWindow):
    closed = Signal()

    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._is_reporting = False
        self._is_first_start = not (app.in_demo or app.preferences.chosen(Setting.RESIDENCE))
        if system_language() is Language.ES and not app.preferences.chosen(Setting.LANGUAGE):
            app.preferences.save(Setting.LANGUAGE, Language.ES)
        self.session = Session(app, self)
        self._dress()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._dress)
        self._vault = VaultActions(self, self.session)
        IdleLock(self.session, self._vault)
        self._translation = Translation(self)
        self.setWindowTitle("Criptofolio")
        self.setWindowIcon(icon("logo"))
        self.setAcceptDrops(True)
        self.setMinimumSize(960, 600)
        self.resize((self.screen().availableSize() - _FRAME).boundedTo(QSize(1180, 800)))
        self.restoreGeometry(self.session.memory.geometry)
        self.session.files_wanted.connect(lambda: spawn(self.choose_files(), owner=self))
        self.session.typing_wanted.connect(lambda: spawn(self.type_holdings(), owner=self))
        self.session.replaced.connect(self._build)
        self.session.mending_wanted.connect(lambda wanted: spawn(self._mend(wanted), owner=self))
        self._build()
        if app.vault.is_sealed or app.lineup.is_held_up_by_lock:
            spawn(self._vault.open(), owner=self)

    def shell(self) -> Shell:
        """The pages. Asking for them is the end of the first screen."""
        screen = self.centralWidget()
        if isinstance(screen, Shell):
            return screen
        self._leave_welcome()
        return self._put_up_shell()

    async def choose_files(self) -> None:
        kinds = self.tr("Exports (*.csv *.tsv *.txt *.xlsx *.zip);;All files (*)")
        if paths := await pick_files(self, self.tr("Import exports"), kinds):
            await self._import(paths)

    async def type_holdings(self) -> None:
        (await self._own_data()).type_holdings()

    async def enter_demo(self) -> None:
        self._leave_welcome()
        async with self.session.files_closed():
            await self._app.enter_demo()
        self._put_up_shell()

    def report(self, error: BaseException) -> None:
        """For what nothing nearer to it has handled."""
        error = DatabaseFile(self._app.folder.vault).explanation(error)
        if isinstance(error, UserError):
            text = self.session.say(error.text)
        else:
            log_unexpected(error)
            text = self.tr("Something went wrong inside Criptofolio. The details are in {log}.")
            text = text.format(log=self._app.folder.log)
        if not self._is_reporting:
            self._is_reporting = True
            if isinstance(error, DamagedDatabase) and error.path in self._app.folder.kept.values():
                shown = spawn(self.backups().repair(error), owner=self)
            else:
                shown = spawn(tell(self, self.tr("That did not work"), text), owner=self)
            shown.add_done_callback(lambda _: setattr(self, "_is_reporting", False))

    def backups(self) -> "BackupActions":
        from criptofolio_desktop.ui.upkeep.backups import BackupActions

        return BackupActions(self, self.session)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def retire(self) -> None:
        """Nothing of it may touch the files afterwards."""
        with suppress(apsw.Error):  # a full disk must not keep the window from closing
            self.session.memory.geometry = self.saveGeometry()
        for timer in self.findChildren(QTimer):
            timer.stop()
        self.hide()
        self.deleteLater()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event.mimeData()) and not self._app.vault.is_sealed:
            self._accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._accept_as_copy(event)
        spawn(self._import(_files_in(event.mimeData())), owner=self)

    def _accept_as_copy(self, event: QDropEvent) -> None:
        # Accepting a move would tell the file manager to delete the user's file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def _dress(self) -> None:
        dress(self.session.memory.appearance)

    def _build(self) -> None:
        before = self.centralWidget()
        self.session.language = self._app.preferences.language
        self._translation.switch_to(self.session.language)
        self.setMenuBar(MenuBar(self.session, self._vault, self))
        self.setStatusBar(StatusBar(self.session, self._vault))
        if self._app.vault.is_sealed:
            self._put_up(LockedScreen(self._vault))
        elif self._is_first_start:
            self._put_up_welcome()
        elif isinstance(before, Shell) and before.place is Place.SETTINGS:
            tab = before.show_settings().tabs.currentIndex()
            self._put_up_shell().show_settings().tabs.setCurrentIndex(tab)
        else:
            self._put_up_shell()

    def _put_up(self, screen: QWidget) -> None:
        self.setCentralWidget(screen)
        screen.setFocus()

    def _put_up_welcome(self) -> None:
        welcome = Welcome(self.session, self._vault)
        welcome.demo_wanted.connect(lambda: spawn(self.enter_demo(), owner=self))
        welcome.skipped.connect(self.shell)
        self._put_up(welcome)

    def _put_up_shell(self) -> Shell:
        shell = Shell(self.session, self._vault)
        OutsideChanges(self.session, shell).settings_changed.connect(self._follow_settings)
        PriceUpdater.of(self.session).wake()
        shell.demo_left.connect(lambda: spawn(self._own_data(), owner=self))
        self._put_up(shell)
        shell.go_to(Place.ADVISOR)
        return shell

    def _follow_settings(self) -> None:
        if self._app.preferences.language is self.session.language:
            self.shell().rebuild(Place.SETTINGS)
        else:
            self._build()

    def _leave_welcome(self) -> None:
        if isinstance(welcome := self.centralWidget(), Welcome):
            welcome.basics.save_residence()
        self._is_first_start = False

    async def _own_data(self) -> "DataPage":
        """The user's own files never mix with the demo's, nor go when it does."""
        if self._app.in_demo and not self._app.is_throwaway:
            async with self.session.files_closed():
                self._app.leave_demo()
            self._put_up_shell()
        return self.shell().show_data()

    async def _import(self, paths: Sequence[Path]) -> None:
        (await self._own_data()).import_files(paths)

    async def _mend(self, mending: Mending) -> None:
        if mending.remedy is Remedy.UNLOCK or self._app.vault.is_sealed:
            if await self._vault.open() and mending.question:
                self.shell().chat.ask(mending.question)
            return
        settings = self.shell().show_settings()
        if mending.remedy is Remedy.ADD_KEY:
            await self._vault.open()
        settings.lead_to(mending)


def _files_in(dragged: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()]
