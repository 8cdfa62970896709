"""Language, currency and tax residence: on the first screen, and again in the settings."""

from functools import partial

from PySide6.QtCore import QLocale, QTimeZone
from PySide6.QtWidgets import QGridLayout, QWidget

from criptofolio_desktop.advisor.preferences import Residence, Setting
from criptofolio_desktop.language import Language
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.ui.kit.layouts import row
from criptofolio_desktop.ui.kit.widgets import Button, Choice, Label, Remark
from criptofolio_desktop.ui.session import Session

_LANGUAGE_NAMES = {Language.EN: "English", Language.ES: "Español"}


def likely_residence() -> Residence:
    """Spain, unless both the system's region and its time zone point elsewhere."""
    zone = QTimeZone.systemTimeZone()
    if QLocale.system().territory() == QLocale.Country.Spain:
        return Residence.SPAIN
    abroad = zone.territory() not in (QLocale.Country.Spain, QLocale.Country.AnyTerritory)
    return Residence.OTHER if abroad else Residence.SPAIN


class Basics(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        preferences = session.app.preferences
        languages = row(gap=6)
        for language, name in _LANGUAGE_NAMES.items():
            button = Button(name, partial(self._speak, language))
            button.setCheckable(True)
            button.setAutoExclusive(True)
            button.setChecked(language is session.language)
            languages.addWidget(button)

        currencies = [("", self.tr("As in my data")), *((code, code) for code in sorted(FIAT))]
        self._currency = Choice(self.tr("Currency"), currencies)
        self._currency.activated.connect(
            lambda: session.save(Setting.CURRENCY, self._currency.currentData() or None)
        )
        places = [
            (Residence.SPAIN.value, self.tr("Spain, common territory")),
            (Residence.FORAL.value, self.tr("Basque Country or Navarre")),
            (Residence.OTHER.value, self.tr("Outside Spain")),
        ]
        chosen = preferences.chosen(Setting.RESIDENCE) or likely_residence().value
        self._residence, self._no_tax = Choice(self.tr("Tax residence"), places, chosen), Remark()
        self._residence.activated.connect(self.save_residence)

        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(18)
        for place, name in enumerate(
            (self.tr("Language"), self.tr("Currency"), self.tr("Tax residence"))
        ):
            grid.addWidget(Label(name, "caption", wrap=False), 0, place)
        grid.addLayout(languages, 1, 0)
        grid.addWidget(self._currency, 1, 1)
        grid.addWidget(self._residence, 1, 2)
        grid.addWidget(self._no_tax, 2, 0, 1, 3)
        grid.setColumnStretch(1, 2)
        grid.setColumnStretch(2, 3)
        session.changed.connect(self._refresh)
        self._refresh()

    def save_residence(self) -> None:
        self._session.save(Setting.RESIDENCE, self._residence.currentData())

    def _speak(self, language: Language) -> None:
        if language is not self._session.language:
            self._session.save(Setting.LANGUAGE, language)
            self._session.replaced.emit()

    def _refresh(self) -> None:
        currency = self._session.app.preferences.chosen(Setting.CURRENCY) or ""
        self._currency.setCurrentIndex(self._currency.findData(currency))
        no_tax = self.tr(
            "You will see holdings and gains, but no tax: Criptofolio knows only the income tax of "
            "Spain's common territory."
        )
        self._no_tax.say("" if self._residence.currentData() == Residence.SPAIN else no_tax, "")
