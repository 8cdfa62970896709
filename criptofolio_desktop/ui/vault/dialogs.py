"""Setting, giving, changing and recovering the master password."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QCheckBox, QWidget

from criptofolio_desktop.ui.kit.dialogs import Dialog, FormDialog, save_text
from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.kit.widgets import Button, Field, Label
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.vault.fields import NewPasswordBox, PasswordBox
from criptofolio_desktop.ui.vault.remember import RememberBox


@asynccontextmanager
async def encrypting(session: Session) -> AsyncIterator[None]:
    """Encrypting that fails seals the vault until it is finished, and the window must follow."""
    vault = session.app.vault
    was_sealed = vault.is_sealed
    async with session.files_closed():
        try:
            yield
        finally:
            if vault.is_sealed != was_sealed:
                session.replaced.emit()


class CreateVaultDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session.language)
        self._session = session
        self.recovery_key = ""
        self._password = NewPasswordBox(self.tr("Master password"))
        self._encrypt = QCheckBox(self.tr("Also encrypt my portfolio and conversations"))
        self._encrypt.setChecked(True)
        purpose = self.tr(
            "It protects your API keys and your data on this computer. It is never stored or "
            "sent anywhere, so nobody can reset it for you."
        )
        title, action = self.tr("Set a master password"), self.tr("Set password")
        self.arrange_form(title, action, Label(purpose, "muted"), self._password, 2, self._encrypt)

    async def submit(self) -> None:
        password, encrypt, app = self._password.take(), self._encrypt.isChecked(), self._session.app
        async with encrypting(self._session):
            self.recovery_key = await app.create_vault(password, encrypt_files=encrypt)
            await app.finish_encrypting()


class UnlockDialog(FormDialog):
    FORGOTTEN = 2

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session.language)
        self._app = session.app
        self._password = PasswordBox(self.tr("Master password"))
        purpose = (
            self.tr("Your portfolio, conversations and API keys are encrypted.")
            if self._app.vault.is_sealed
            else self.tr("Models that need an API key are skipped until you unlock the vault.")
        )
        forgot = Button(self.tr("Forgot it?"), self._give_up, "quiet")
        title, action = self.tr("Unlock Criptofolio"), self.tr("Unlock")
        self._remember = RememberBox(self._app.vault)
        body = Label(purpose, "muted"), self._password, self._remember
        self.arrange_form(title, action, *body, aside=(forgot,))

    async def submit(self) -> None:
        await self._app.unlock(self._password.take())
        await self._remember.apply()

    def _give_up(self) -> None:
        if self.submit_button.isEnabled():
            self.done(self.FORGOTTEN)


class RecoverDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session.language)
        self._app = session.app
        name = self.tr("Recovery key")
        self._key = Field(name, placeholder="-".join(["XXXX"] * 8))
        self._password = NewPasswordBox(self.tr("New master password"))
        purpose = self.tr("You were given it when you set the password. Nothing will be lost.")
        title, action = self.tr("Use your recovery key"), self.tr("Set password")
        self.arrange_form(
            title, action, Label(purpose, "muted"), Label(name, "strong"), self._key, self._password
        )

    async def submit(self) -> None:
        await self._app.recover(self._key.text(), self._password.take())


class ChangePasswordDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session.language)
        self._vault = session.app.vault
        self._old = PasswordBox(self.tr("Current password"))
        self._new = NewPasswordBox(self.tr("New master password"))
        purpose = self.tr("Your data, your API keys and your recovery key stay as they are.")
        title, action = self.tr("Change the master password"), self.tr("Change")
        self.arrange_form(title, action, Label(purpose, "muted"), self._old, self._new)

    async def submit(self) -> None:
        new = self._new.take()
        await self._vault.change_password(self._old.take(), new)


class AuthoriseDialog(FormDialog):
    """Asks for the password on behalf of one action."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        title: str,
        purpose: str,
        action: Callable[[str], Awaitable[object]],
    ) -> None:
        super().__init__(parent, session.language)
        self._action = action
        self._password = PasswordBox(self.tr("Master password"))
        self.arrange_form(title, self.tr("Continue"), Label(purpose, "muted"), self._password)

    async def submit(self) -> None:
        await self._action(self._password.take())


class RecoveryKeyDialog(Dialog):
    def __init__(self, parent: QWidget, recovery_key: str) -> None:
        super().__init__(parent, width=500)
        self._key = recovery_key
        self._purpose = self.tr(
            "If you forget your password, this key is the only way to open your data. Print it or "
            "write it down, and keep it away from this computer. It will not be shown again."
        )
        self._kept = QCheckBox(self.tr("I have kept it somewhere safe"))
        done = Button(self.tr("Done"), self.accept, "primary")
        done.setEnabled(False)
        self._kept.toggled.connect(done.setEnabled)
        copy = Button(self.tr("Copy"), self._copy, glyph="copy")
        save = Button(self.tr("Save to print…"), lambda: spawn(self._save(), owner=self))
        self.arrange(
            self.tr("Your recovery key"),
            Label(self._purpose, "muted"),
            Label(recovery_key, "secret").selectable(),
            self._kept,
            buttons=(copy, save, ..., done),
        )

    def reject(self) -> None:
        # A stray Esc must not throw away the only copy.
        if self._kept.isChecked():
            super().reject()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.accept()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._key)

    async def _save(self) -> None:
        page = f"Criptofolio: {self.windowTitle()}\n\n{self._key}\n\n{self._purpose}\n"
        await save_text(self, self.windowTitle(), "criptofolio-recovery-key.txt", page)
