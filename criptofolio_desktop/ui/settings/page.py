"""The tabs of the settings, and the way from a remedy to the place that applies it."""

from PySide6.QtWidgets import QTabWidget, QWidget

from criptofolio_desktop.llm.failures import Remedy
from criptofolio_desktop.ui.kit.layouts import Page, card, column, row
from criptofolio_desktop.ui.kit.widgets import Label
from criptofolio_desktop.ui.session import Mending, Session
from criptofolio_desktop.ui.settings.basics import Basics
from criptofolio_desktop.ui.settings.chain_editor import ChainEditor
from criptofolio_desktop.ui.settings.keys_form import KeysForm
from criptofolio_desktop.ui.settings.limits_panel import LimitsPanel
from criptofolio_desktop.ui.settings.privacy_panel import PrivacyPanel
from criptofolio_desktop.ui.settings.security_panel import SecurityPanel
from criptofolio_desktop.ui.vault.actions import VaultActions


class SettingsPage(QWidget):
    def __init__(self, session: Session, vault: VaultActions) -> None:
        super().__init__()
        self._chain = ChainEditor(session)
        self._keys = KeysForm(session, vault)
        self._privacy = PrivacyPanel(session)
        general = Page()
        folder = Label(str(session.app.folder.path), "muted").selectable()
        general.fill(
            card(Basics(session)), card(Label(self.tr("Data folder"), "strong"), folder), ...
        )
        self.tabs = QTabWidget()
        self.tabs.addTab(self._chain, self.tr("Models"))
        self.tabs.addTab(LimitsPanel(session), self.tr("Limits"))
        self.tabs.addTab(self._keys, self.tr("AI Providers"))
        self.tabs.addTab(self._privacy, self.tr("Privacy and spending"))
        self.tabs.addTab(SecurityPanel(session, vault), self.tr("Security"))
        self.tabs.addTab(general, self.tr("General"))
        title = row(Label(self.tr("Settings"), "title"), margins=(28, 0))
        self.setLayout(column(20, title, self.tabs, gap=4))

    def lead_to(self, mending: Mending) -> None:
        if mending.remedy is Remedy.ADD_KEY:
            self.tabs.setCurrentWidget(self._keys)
            self._keys.reveal(mending.provider_id, mending.model_id)
        elif mending.remedy in (Remedy.RAISE_CAP, Remedy.GO_ONLINE):
            self.tabs.setCurrentWidget(self._privacy)
        else:
            self.tabs.setCurrentWidget(self._chain)
            found = self._chain.reveal(mending.provider_id, mending.model_id)
            if found and mending.remedy is Remedy.DOWNLOAD_MODEL:
                found.checks.download()
