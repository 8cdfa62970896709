"""The menu bar, and with it the keyboard shortcuts."""

from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any, Protocol

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.session import Place, Session
from criptofolio_desktop.ui.shell import Shell, place_names
from criptofolio_desktop.ui.vault.actions import VaultActions

if TYPE_CHECKING:
    from criptofolio_desktop.ui.upkeep.backups import BackupActions

Act = Callable[[], Coroutine[Any, Any, Any]]


class Commands(Protocol):
    async def choose_files(self) -> None: ...
    async def type_holdings(self) -> None: ...
    async def enter_demo(self) -> None: ...
    def backups(self) -> "BackupActions": ...
    def shell(self) -> Shell: ...
    def close(self) -> bool: ...


class MenuBar(QMenuBar):
    def __init__(self, session: Session, vault: VaultActions, commands: Commands) -> None:
        super().__init__()
        self._session, self._owner = session, vault
        file = self.addMenu(self.tr("&File"))
        view = self.addMenu(self.tr("Vie&w"))
        security = self.addMenu(self.tr("&Vault"))
        self._need_data = [
            self._add(file, self.tr("&Import exports…"), "Ctrl+O", commands.choose_files),
            self._add(file, self.tr("&Type in holdings…"), "", commands.type_holdings),
            self._add(file, self.tr("Explore the &demo"), "", commands.enter_demo),
        ]
        new = self.tr("&New conversation"), QKeySequence("Ctrl+N")
        self._need_data.append(view.addAction(*new, lambda: commands.shell().open_conversation()))
        view.addSeparator()
        for number, (place, name) in enumerate(place_names().items(), 1):
            action = view.addAction(name)
            action.setShortcut("Ctrl+," if place is Place.SETTINGS else f"Ctrl+{number}")
            action.triggered.connect(lambda _, place=place: commands.shell().go_to(place))
            self._need_data.append(action)
        view.addSeparator()
        self._hide = view.addAction(self.tr("&Hide amounts"))
        self._hide.setShortcut("Ctrl+Shift+H")
        self._hide.setCheckable(True)
        self._hide.triggered.connect(session.hide_amounts)
        file.addSeparator()
        if not session.app.is_throwaway:
            self._add_backups(file, commands)
        file.addAction(self.tr("&Quit"), QKeySequence("Ctrl+Q"), commands.close)
        self._create = self._add(security, self.tr("Set a &password…"), "", vault.open)
        self._unlock = self._add(security, self.tr("&Unlock…"), "Ctrl+U", vault.open)
        self._lock = self._add(security, self.tr("&Lock vault"), "Ctrl+L", vault.lock)
        self._seal = self._add(
            security, self.tr("Lock &everything"), "Ctrl+Shift+L", vault.lock_everything
        )
        session.changed.connect(self._refresh)
        self._refresh()

    def _add_backups(self, menu: QMenu, commands: Commands) -> None:
        back_up = self._add(menu, self.tr("&Back up…"), "", lambda: commands.backups().back_up())
        self._need_data.append(back_up)
        self._add(menu, self.tr("&Restore a backup…"), "", lambda: commands.backups().restore())
        delete = self.tr("Delete &all my data…")
        self._add(menu, delete, "", lambda: commands.backups().delete_everything())
        menu.addSeparator()

    def _add(self, menu: QMenu, caption: str, keys: str, act: Act) -> QAction:
        return menu.addAction(caption, QKeySequence(keys), lambda: spawn(act(), owner=self._owner))

    def _refresh(self) -> None:
        vault = self._session.app.vault
        for action in self._need_data:
            action.setEnabled(not vault.is_sealed)
        self._hide.setChecked(self._session.formats.hides_amounts)
        self._create.setVisible(not vault.exists)
        self._unlock.setEnabled(vault.is_locked)
        self._lock.setEnabled(vault.credential_key is not None)
        self._seal.setEnabled(vault.encrypts_files and not vault.is_sealed)
