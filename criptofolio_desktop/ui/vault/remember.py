"""The “Remember on this device” box, which appears only where the system has a keyring."""

import asyncio

from PySide6.QtWidgets import QCheckBox

from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.kit.widgets import set_hint
from criptofolio_desktop.vault import keychain
from criptofolio_desktop.vault.vault import Vault


class RememberBox(QCheckBox):
    def __init__(self, vault: Vault) -> None:
        super().__init__()
        self._vault = vault
        self.setText(self.tr("Remember on this device"))
        set_hint(self, self.tr("Whoever can use your session on this computer can open your data."))
        self.setChecked(vault.is_remembered)
        self.hide()
        spawn(self._offer(), owner=self)

    async def apply(self) -> None:
        """With the vault unlocked."""
        try:
            if not self.isChecked():
                await self._vault.forget()
            elif not self.isHidden():
                await self._vault.remember()
        finally:
            self.setChecked(self._vault.is_remembered)

    async def _offer(self) -> None:
        self.setVisible(await asyncio.to_thread(keychain.is_available))
