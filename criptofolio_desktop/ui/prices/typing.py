"""A price typed by the user."""

from datetime import date

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.jobs.prices import set_price
from criptofolio_desktop.portfolio.values import TAX_CURRENCY
from criptofolio_desktop.ui.kit.dialogs import FormDialog
from criptofolio_desktop.ui.kit.layouts import row
from criptofolio_desktop.ui.kit.tasks import ask
from criptofolio_desktop.ui.kit.widgets import Choice, Field, Label, labelled
from criptofolio_desktop.ui.session import Session


def currency_choice(name: str, chosen: str) -> Choice:
    return Choice(name, ((code, code) for code in sorted(FIAT)), chosen)


class PriceDialog(FormDialog):
    def __init__(self, session: Session, parent: QWidget, symbol: str, day: date) -> None:
        super().__init__(parent, session.language)
        self._session = session
        currency = TAX_CURRENCY if symbol in FIAT else session.app.preferences.currency
        self._coin = Field(self.tr("Coin"), symbol, placeholder="BTC")
        self._day = Field(self.tr("Date"), session.formats.typed_day(day))
        self._price = Field(self.tr("Price of one unit"))
        self._currency = currency_choice(self.tr("Currency"), currency)
        meaning = self.tr(
            "It replaces any market's price for that whole day, but not a value that a "
            "transaction states. Type 0 for a token that had no market."
        )
        self.arrange_form(
            self.tr("Type a price"),
            self.tr("Save"),
            row(labelled(self._coin), labelled(self._day)),
            row(labelled(self._price), labelled(self._currency)),
            Label(meaning, "muted"),
        )
        (self._price if symbol else self._coin).setFocus()

    async def submit(self) -> None:
        formats = self._session.formats
        day, price = formats.read_day(self._day.text()), formats.read_number(self._price.text())
        currency = self._currency.currentData()
        await self._session.portfolio.run(set_price, self._coin.text(), day, price, currency)
        self._session.data_changed.emit()


async def type_price(
    session: Session, parent: QWidget, symbol: str = "", day: date | None = None
) -> bool:
    return bool(
        await ask(PriceDialog(session, parent, symbol, day or session.app.services.today()))
    )
