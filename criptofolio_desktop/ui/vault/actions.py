"""What the menu, the settings, the status bar and an answer's buttons can do with the vault."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from criptofolio_desktop.ui.kit.tasks import ask
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.vault.dialogs import (
    AuthoriseDialog,
    ChangePasswordDialog,
    CreateVaultDialog,
    RecoverDialog,
    RecoveryKeyDialog,
    UnlockDialog,
    encrypting,
)


class VaultActions(QObject):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._vault = session.app.vault

    async def open(self) -> bool:
        """Create the vault or unlock it, whichever it needs. Says whether it is open now."""
        if not self._vault.exists:
            await self._create()
        elif self._vault.is_locked:
            await self._unlock()
        return self._vault.credential_key is not None

    async def lock(self) -> None:
        self._vault.lock()
        self._session.changed.emit()

    async def lock_everything(self) -> None:
        async with self._session.files_closed():
            self._session.app.lock_everything()
            self._session.replaced.emit()
        await self._unlock()

    async def change_password(self) -> None:
        await ask(ChangePasswordDialog(self._window, self._session))
        self._session.changed.emit()

    async def encrypt_files(self) -> None:
        async def encrypt(password: str) -> None:
            async with encrypting(self._session):
                await self._session.app.encrypt_files(password)

        title = self.tr("Encrypt my data")
        purpose = self.tr("You will need your password each time you start Criptofolio.")
        await ask(AuthoriseDialog(self._window, self._session, title, purpose, encrypt))
        self._session.changed.emit()

    async def replace_recovery_key(self) -> None:
        made: list[str] = []

        async def replace(password: str) -> None:
            made.append(await self._vault.replace_recovery_key(password))

        title = self.tr("Make a new recovery key")
        purpose = self.tr("The old one will stop working.")
        if await ask(AuthoriseDialog(self._window, self._session, title, purpose, replace)):
            await ask(RecoveryKeyDialog(self._window, made[0]))

    async def _create(self) -> None:
        dialog = CreateVaultDialog(self._window, self._session)
        await ask(dialog)
        self._session.changed.emit()
        # Also if encrypting then failed: the vault exists, and this is its only showing.
        if dialog.recovery_key:
            await ask(RecoveryKeyDialog(self._window, dialog.recovery_key))

    async def _unlock(self) -> None:
        was_sealed = self._vault.is_sealed
        if await ask(UnlockDialog(self._window, self._session)) == UnlockDialog.FORGOTTEN:
            await ask(RecoverDialog(self._window, self._session))
        if was_sealed and not self._vault.is_sealed:
            self._session.replaced.emit()
        self._session.changed.emit()
