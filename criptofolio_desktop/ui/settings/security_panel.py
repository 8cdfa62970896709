"""The vault's state, and all that can be done with it."""

from collections.abc import Callable, Coroutine
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from criptofolio_desktop.ui.kit.layouts import Page, card, column, row
from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.kit.widgets import Button, Choice, Label, Notice
from criptofolio_desktop.ui.memory import IDLE_MINUTES
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.vault.actions import VaultActions
from criptofolio_desktop.ui.vault.remember import RememberBox


class SecurityPanel(Page):
    def __init__(self, session: Session, actions: VaultActions) -> None:
        super().__init__()
        self._vault, self._actions = session.app.vault, actions
        self._create = self._option(
            self.tr("No master password yet"),
            self.tr(
                "Your portfolio and conversations are in plain files, and API keys cannot be saved."
            ),
            self.tr("Set a password"),
            actions.open,
        )
        self._encrypted = Notice(
            self.tr("Your portfolio, conversations and API keys are encrypted."), "good"
        )
        self._encrypt = self._option(
            self.tr("Only your API keys are encrypted"),
            self.tr("Your portfolio and conversations are in plain files."),
            self.tr("Encrypt my data"),
            actions.encrypt_files,
        )
        self._unlock = self._option(
            self.tr("The vault is locked"),
            self.tr("Models that need an API key are skipped."),
            self.tr("Unlock"),
            actions.open,
        )
        self._lock = self._option(
            self.tr("The vault is unlocked"),
            self.tr("Locking it puts the API keys out of reach. Local models keep answering."),
            self.tr("Lock vault"),
            actions.lock,
        )
        self._seal = self._option(
            self.tr("Stepping away?"),
            self.tr("Close the encrypted files and clear the window until you unlock it."),
            self.tr("Lock everything"),
            actions.lock_everything,
        )
        self._change = self._option(
            self.tr("Master password"),
            self.tr("Changing it keeps your data, your keys and your recovery key."),
            self.tr("Change password"),
            actions.change_password,
        )
        self._recovery = self._option(
            self.tr("Recovery key"),
            self.tr("It opens the vault if you forget the password. Lost it? Make another."),
            self.tr("New recovery key"),
            actions.replace_recovery_key,
        )
        self._remember = RememberBox(self._vault)
        self._remember.clicked.connect(lambda: spawn(self._remember.apply(), owner=self))
        self._comfort = card(self._idle_choice(session), self._remember)
        self.fill(
            *(self._create, self._encrypted, self._encrypt, self._unlock),
            *(self._lock, self._seal, self._comfort, self._change, self._recovery),
            ...,
        )
        session.changed.connect(self._refresh)
        self._refresh()

    def _idle_choice(self, session: Session) -> QLayout:
        name, after = self.tr("Lock when I have been away"), self.tr("{minutes} minutes")
        times = [(str(m), after.format(minutes=m) if m else self.tr("Never")) for m in IDLE_MINUTES]
        choice = Choice(name, times, str(session.memory.idle_minutes))

        def save() -> None:
            session.memory.idle_minutes = int(choice.currentData())

        choice.activated.connect(save)
        return row(Label(name, "strong", wrap=False), ..., choice)

    def _option(
        self, title: str, meaning: str, caption: str, act: Callable[[], Coroutine[Any, Any, Any]]
    ) -> QWidget:
        words = column(Label(title, "strong"), Label(meaning, "muted"), gap=2)
        line = row(words, Button(caption, lambda: spawn(act(), owner=self._actions)), gap=16)
        line.setStretchFactor(words, 1)
        return card(line)

    def _refresh(self) -> None:
        exists, locked, encrypts = (
            self._vault.exists,
            self._vault.is_locked,
            self._vault.encrypts_files,
        )
        self._create.setVisible(not exists)
        self._encrypted.setVisible(encrypts)
        self._encrypt.setVisible(exists and not encrypts)
        self._unlock.setVisible(locked)
        self._lock.setVisible(exists and not locked)
        self._seal.setVisible(encrypts)
        self._comfort.setVisible(exists and not locked)
        self._change.setVisible(exists)
        self._recovery.setVisible(exists)
