"""Back up, Restore, Delete all my data, and the offer that follows a damaged file."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from criptofolio_desktop import safekeeping
from criptofolio_desktop.storage import backups
from criptofolio_desktop.storage.archive import SUFFIX
from criptofolio_desktop.storage.database import DamagedDatabase, DatabaseFile, today
from criptofolio_desktop.storage.folder import DataFolder
from criptofolio_desktop.ui.kit.dialogs import FormDialog, choose, pick_files, save_file, tell
from criptofolio_desktop.ui.kit.formats import Formats
from criptofolio_desktop.ui.kit.layouts import Item
from criptofolio_desktop.ui.kit.tasks import ask, spawn
from criptofolio_desktop.ui.kit.widgets import Button, Label
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.vault.fields import PasswordBox


class Rescue(QObject):
    """Needs no app, so that it works when the vault's own file will not open."""

    restart_wanted = Signal(object)  # with what to do while every file is closed

    def __init__(self, parent: QWidget, folder: DataFolder, formats: Formats) -> None:
        super().__init__(parent)
        self._parent, self._folder, self._formats = parent, folder, formats

    async def restore(self, *aside: Item) -> None:
        title = self.tr("Restore a backup")
        kinds = self.tr("Criptofolio backups (*{suffix});;All files (*)").format(suffix=SUFFIX)
        if paths := await pick_files(self._parent, title, kinds, several=False):
            draft = await safekeeping.unpack_backup(self._folder, paths[0])
            with ExitStack() as unless_confirmed:
                unless_confirmed.callback(self._folder.discard_draft)
                if await ask(_RestoreDialog(self._parent, self._formats, draft, aside)):
                    unless_confirmed.pop_all()
                    self.restart_wanted.emit(self._folder.adopt_draft)

    async def repair(self, damage: DamagedDatabase, key: bytes | None) -> None:
        is_vault = damage.path == self._folder.vault
        file = DatabaseFile(damage.path, None if is_vault else key)
        backup = await safekeeping.seen_through(backups.newest_good, file)
        text = self.tr("{name} is damaged or missing. What is left of it will be kept.")
        if backup:
            newest = self.tr("Go back to the automatic backup of {day}")
            caption = newest.format(day=self._formats.day(backups.day_of(backup)))
        else:
            caption = "" if is_vault else self.tr("There is no automatic backup: start it empty")
        options = [*filter(None, [caption]), self.tr("Restore from a backup file…")]
        title = self.tr("A file cannot be opened")
        chosen = await choose(self._parent, title, text.format(name=damage.path), *options)
        if chosen == 0 and caption:
            self.restart_wanted.emit(partial(backups.restore, file, backup))
        elif chosen is not None:
            await self.restore()


class BackupActions(QObject):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session = window, session

    async def back_up(self) -> None:
        app = self._session.app

        async def write(path: Path) -> None:
            await self._session.work(safekeeping.back_up(app, path), owner=self)

        title = self.tr("Back up my data")
        if saved := await save_file(self._window, title, f"criptofolio-{today()}{SUFFIX}", write):
            protection = (
                self.tr("It opens on any computer, with the master password that you have today.")
                if app.vault.encrypts_files
                else self.tr("Your portfolio and conversations in it are not encrypted.")
            )
            await tell(self._window, self.tr("Backup saved"), f"{saved}\n\n{protection}")

    async def restore(self) -> None:
        await self._rescue().restore(*self._back_up_first())

    async def repair(self, damage: DamagedDatabase) -> None:
        await self._rescue().repair(damage, self._session.app.vault.file_key())

    async def delete_everything(self) -> None:
        folder = self._session.app.folder
        if await ask(_DeleteDialog(self._window, self._session.formats, self._back_up_first())):
            await self._session.app.vault.forget()
            folder.new_draft()
            self._session.restart_wanted.emit(folder.adopt_draft)

    def _rescue(self) -> Rescue:
        rescue = Rescue(self._window, self._session.app.folder, self._session.formats)
        rescue.restart_wanted.connect(self._session.restart_wanted)
        return rescue

    def _back_up_first(self) -> tuple[Item, ...]:
        if self._session.app.vault.is_sealed:
            return ()
        first = self.tr("Back up first…")
        return (Button(first, lambda: spawn(self.back_up(), owner=self), "quiet"),)


class _RestoreDialog(FormDialog):
    def __init__(
        self, parent: QWidget, formats: Formats, draft: safekeeping.Draft, aside: tuple[Item, ...]
    ) -> None:
        super().__init__(parent, formats.language, width=520)
        self._draft = draft
        self._password = PasswordBox(self.tr("The master password when the backup was made"))
        warning = self.tr(
            "Your portfolio, conversations, settings, API keys and password will all be replaced "
            "by those of {day}. Anything newer will be lost."
        )
        body = Label(warning.format(day=formats.day(draft.made_on)))
        title, action = self.tr("Restore this backup?"), self.tr("Replace my data")
        forgotten = Label(self.tr("If you forgot it, type the recovery key instead."), "small")
        self.arrange_form(title, action, body, self._password, forgotten, aside=aside)
        for widget in (self._password, forgotten):
            widget.setVisible(draft.needs_password)

    async def submit(self) -> None:
        await self._draft.check(self._password.take() if self._draft.needs_password else "")


class _DeleteDialog(FormDialog):
    def __init__(self, parent: QWidget, formats: Formats, aside: tuple[Item, ...]) -> None:
        super().__init__(parent, formats.language, width=520)
        warning = self.tr(
            "Your portfolio, conversations, settings, API keys, password and automatic backups "
            "will be deleted. Your exports, and backups that you saved elsewhere, stay."
        )
        understood = QCheckBox(self.tr("I understand that this cannot be undone"))
        understood.toggled.connect(self.submit_button.setVisible)
        title, action = self.tr("Delete all my data?"), self.tr("Delete everything")
        self.arrange_form(title, action, Label(warning), understood, aside=aside)
        self.submit_button.setDefault(False)
        self.submit_button.hide()

    async def submit(self) -> None:
        pass
