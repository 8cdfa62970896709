"""Where the Ollama daemon is, whether it is running, and the models that it has."""

from PySide6.QtWidgets import QFrame

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.ui.kit.layouts import column, row
from criptofolio_desktop.ui.kit.widgets import Field, Label, Remark
from criptofolio_desktop.ui.ollama_offer import OllamaOffer
from criptofolio_desktop.ui.session import Session


class OllamaCard(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._session = session
        preferences = session.app.preferences
        name = self.tr("Ollama's address")
        self._address = Field(name, preferences.in_force(Setting.OLLAMA_ADDRESS), width=260)
        self._remark, self._offer = Remark(), OllamaOffer(session)
        heading = row(Label("Ollama", "heading"), ..., Label(self.tr("Address"), "muted"))
        heading.addWidget(self._address)
        self.setLayout(column(heading, self._remark, self._offer, margins=(16, 14)))
        if preferences.environment.ollama_base_url:
            self._address.setEnabled(False)
            self._remark.say(self.tr("OLLAMA_BASE_URL sets the address for this launch."), "")
        # Not on each key: half an address is somebody else's.
        self._address.editingFinished.connect(self._save)

    def _save(self) -> None:
        try:
            self._session.save(Setting.OLLAMA_ADDRESS, self._address.text().strip() or None)
        except UserError as error:
            self._remark.say(self._session.say(error.text))
        else:
            self._remark.say("")
            self._address.setText(self._session.app.preferences.in_force(Setting.OLLAMA_ADDRESS))
            self._offer.look()
