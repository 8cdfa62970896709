"""The tabs of the settings, and the way from a remedy to the place that applies it."""

from typing import cast

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.llm.failures import Remedy
from criptofolio_desktop.ui.kit.layouts import column, row
from criptofolio_desktop.ui.kit.tabs import LazyTabs
from criptofolio_desktop.ui.kit.widgets import Label
from criptofolio_desktop.ui.prices.panel import PricesPanel
from criptofolio_desktop.ui.session import Mending, Session
from criptofolio_desktop.ui.settings.chain_editor import ChainEditor
from criptofolio_desktop.ui.settings.general_panel import GeneralPanel
from criptofolio_desktop.ui.settings.keys_form import KeysForm
from criptofolio_desktop.ui.settings.limits_panel import LimitsPanel
from criptofolio_desktop.ui.settings.plugins_panel import PluginsPanel
from criptofolio_desktop.ui.settings.privacy_panel import PrivacyPanel
from criptofolio_desktop.ui.settings.security_panel import SecurityPanel
from criptofolio_desktop.ui.vault.actions import VaultActions

_CHAIN, _KEYS, _PRIVACY = 0, 2, 3


class SettingsPage(QWidget):
    def __init__(self, session: Session, vault: VaultActions) -> None:
        super().__init__()
        self.tabs = LazyTabs(
            (self.tr("Models"), lambda: ChainEditor(session)),
            (self.tr("Limits"), lambda: LimitsPanel(session)),
            (self.tr("AI Providers"), lambda: KeysForm(session, vault)),
            (self.tr("Privacy"), lambda: PrivacyPanel(session)),
            (self.tr("Prices"), lambda: PricesPanel(session)),
            (self.tr("Security"), lambda: SecurityPanel(session, vault)),
            (self.tr("Plugins"), lambda: PluginsPanel(session)),
            (self.tr("General"), lambda: GeneralPanel(session)),
        )
        title = row(Label(self.tr("Settings"), "title"), margins=(28, 0))
        self.setLayout(column(20, title, self.tabs, gap=4))

    def lead_to(self, mending: Mending) -> None:
        entry = mending.provider_id, mending.model_id
        if mending.remedy is Remedy.ADD_KEY:
            cast(KeysForm, self.tabs.open(_KEYS)).reveal(*entry)
        elif mending.remedy in (Remedy.RAISE_CAP, Remedy.GO_ONLINE):
            self.tabs.open(_PRIVACY)
        else:
            found = cast(ChainEditor, self.tabs.open(_CHAIN)).reveal(*entry)
            if found and mending.remedy is Remedy.DOWNLOAD_MODEL:
                found.checks.download()
