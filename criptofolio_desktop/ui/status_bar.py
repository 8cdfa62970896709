"""Always in sight: where the next question will go, and the state of the vault."""

from PySide6.QtWidgets import QStatusBar

from criptofolio_desktop.llm.failures import Remedy
from criptofolio_desktop.ui.kit.layouts import holding, row
from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.kit.widgets import Button, set_hint
from criptofolio_desktop.ui.session import Mending, Session
from criptofolio_desktop.ui.vault.actions import VaultActions

_MOST_NAMED = 3


class StatusBar(QStatusBar):
    def __init__(self, session: Session, actions: VaultActions) -> None:
        super().__init__()
        self._session, self._actions = session, actions
        edit = Mending(Remedy.EDIT_CHAIN)
        self.destination = Button("", lambda: session.mending_wanted.emit(edit), "quiet")
        self.vault = Button("", self._toggle_vault, "quiet")
        self.amounts = Button(
            "", lambda: session.hide_amounts(not session.formats.hides_amounts), "quiet"
        )
        set_hint(self.destination, self.tr("Where your next question will go"))
        self.setSizeGripEnabled(False)
        self.setContentsMargins(8, 0, 8, 0)
        # Permanent, or a menu's empty status tip would hide them.
        self.addPermanentWidget(holding(row(self.destination, ..., self.amounts, self.vault)), 1)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        app = self._session.app
        kept = app.lineup.resolve(app.lineup.chain).kept
        recipients = list(dict.fromkeys(filter(None, (route.recipient for route in kept))))
        if recipients:
            names = ", ".join(recipients[:_MOST_NAMED]) + ("…" if recipients[_MOST_NAMED:] else "")
            text, glyph, tone = self.tr("May reach {names}").format(names=names), "cloud", "warning"
        elif kept:
            text, glyph, tone = self.tr("On this machine"), "local", "good"
        else:
            text, glyph, tone = self.tr("No model available"), "warning", "bad"
        asides = [
            app.preferences.offline and self.tr("offline"),
            app.lineup.override and self.tr("model set by LLM_PROVIDER"),
        ]
        self.destination.change(" · ".join([text, *(a for a in asides if a)]), glyph, tone)

        if self._session.formats.hides_amounts:
            self.amounts.change(self.tr("Show amounts"), "hidden", "accent")
        else:
            self.amounts.change(self.tr("Hide amounts"), "eye")

        if not app.vault.exists:
            self.vault.change(self.tr("No password set"), "unlock")
        elif app.vault.is_locked:
            self.vault.change(self.tr("Vault locked"), "lock", "warning")
        else:
            self.vault.change(self.tr("Vault unlocked"), "unlock", "good")

    def _toggle_vault(self) -> None:
        is_open = self._session.app.vault.credential_key is not None
        spawn(self._actions.lock() if is_open else self._actions.open(), owner=self._actions)
