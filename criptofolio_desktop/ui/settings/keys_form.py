"""The "AI Providers" group: one API key for each provider, or each custom address."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFrame

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.llm.providers import CUSTOM, PROVIDERS, KeyNeed, Provider
from criptofolio_desktop.ui.entries import CredentialBadge
from criptofolio_desktop.ui.kit.layouts import Page, column, discard, row
from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.kit.widgets import Button, Label, Notice, Remark
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.vault.actions import VaultActions
from criptofolio_desktop.ui.vault.fields import SecretField
from criptofolio_desktop.vault.credentials import CredentialState


class KeyCard(QFrame):
    """A saved key is never shown again."""

    def __init__(self, session: Session, provider: Provider, address: str) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._session, self._provider, self._address = session, provider, address
        name = " · ".join(filter(None, [session.say(provider.name), address]))
        self.field = SecretField(self.tr("API key for {provider}").format(provider=name))
        self.field.returnPressed.connect(self._save)
        self.badge, self._problem = CredentialBadge(), Remark()
        self._keep = Button(self.tr("Save"), self._save)
        self._remove = Button.icon_only("trash", self.tr("Remove the key"), self._forget)
        heading = row(Label(name, "heading", wrap=False), self.badge, ...)
        if provider.keys_url:
            visit = partial(QDesktopServices.openUrl, provider.keys_url)
            heading.addWidget(Button(self.tr("Get a key ↗"), visit, "quiet"))
        self.setLayout(
            column(
                heading,
                row(self.field, self._keep, self._remove),
                self._problem,
                Label(session.say(provider.data_use), "small"),
                margins=(16, 12),
            )
        )

    def refresh(self) -> None:
        app = self._session.app
        state = app.credentials.state(self._provider.id, self._address)
        is_open, present = app.vault.credential_key is not None, state is CredentialState.PRESENT
        self.badge.show_state(state)
        self.field.setEnabled(is_open)
        self._keep.setEnabled(is_open)
        self._remove.setVisible(present)
        self.field.setPlaceholderText(
            self.tr("Paste another to replace it") if present else self.tr("Paste your API key")
        )
        if not is_open:
            self.field.setText("")

    def _save(self) -> None:
        try:
            self._session.app.credentials.save(self._provider.id, self.field.text(), self._address)
        except UserError as error:
            self._problem.say(self._session.say(error.text))
            return
        self._problem.say("")
        self.field.setText("")  # unlike clear(), this leaves nothing to undo
        self._session.changed.emit()

    def _forget(self) -> None:
        self._session.app.credentials.remove(self._provider.id, self._address)
        self._session.changed.emit()


class KeysForm(Page):
    def __init__(self, session: Session, vault: VaultActions) -> None:
        super().__init__()
        self._session = session
        self.cards: dict[tuple[str, str], KeyCard] = {}
        self._list = column(gap=10)
        self._open = Button("", lambda: spawn(vault.open(), owner=vault), "primary")
        self._closed = Notice("", "warning", self._open, glyph="lock")
        purpose = self.tr(
            "Keys are kept encrypted behind your master password. A key sends nothing by itself: "
            "only the models in your chain are used."
        )
        custom = self.tr("A custom server gets a field here once its address is in the chain.")
        self.fill(
            Label(self.tr("AI Providers"), "heading"),
            Label(purpose, "muted"),
            self._closed,
            self._list,
            Label(custom, "small"),
            ...,
            gap=10,
        )
        session.changed.connect(self._refresh)
        self._refresh()

    def reveal(self, provider_id: str, model_id: str) -> None:
        lineup = self._session.app.lineup
        named = (
            e for e in lineup.chain or () if (e.provider.id, e.model_id) == (provider_id, model_id)
        )
        address = next((lineup.route(entry).key_address for entry in named), "")
        if target := self.cards.get((provider_id, address)):
            target.field.setFocus()
            QTimer.singleShot(0, target, lambda: self.ensureWidgetVisible(target))

    def _refresh(self) -> None:
        if self._session.app.vault.is_locked:
            self._closed.say(self.tr("The vault is locked, so keys cannot be used or changed."))
            self._open.change(self.tr("Unlock"))
        else:
            needed = self.tr("Set a master password to keep API keys.")
            self._closed.say("" if self._session.app.vault.exists else needed)
            self._open.change(self.tr("Set a password"))
        wanted = {(provider.id, address): provider for provider, address in self._slots()}
        for slot in self.cards.keys() - wanted.keys():
            discard(self.cards.pop(slot))
        for slot, provider in wanted.items():
            if slot not in self.cards:
                self.cards[slot] = KeyCard(self._session, provider, slot[1])
                self._list.addWidget(self.cards[slot])
            self.cards[slot].refresh()

    def _slots(self) -> list[tuple[Provider, str]]:
        app = self._session.app
        in_chain = [app.lineup.route(entry).key_address for entry in app.lineup.chain or ()]
        addresses = filter(None, [*app.credentials.addresses(CUSTOM.id), *in_chain])
        hosted = [(provider, "") for provider in PROVIDERS if provider.key is KeyNeed.REQUIRED]
        return hosted + [(CUSTOM, address) for address in addresses]
