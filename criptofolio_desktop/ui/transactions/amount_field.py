"""A quantity beside its coin or currency."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import Amount
from criptofolio_desktop.ui.kit.formats import Formats
from criptofolio_desktop.ui.kit.layouts import row
from criptofolio_desktop.ui.kit.number_field import NumberField
from criptofolio_desktop.ui.kit.widgets import Suggesting, labelled

_NO_COIN = Text("Say which coin or currency it is.", "Indica de qué moneda o divisa se trata.")
_COIN_WIDTH = 130


class AmountField(QWidget):
    def __init__(
        self, formats: Formats, name: str, coins: Iterable[str], amount: Amount | None
    ) -> None:
        super().__init__()
        self.quantity = NumberField(formats, name, amount.quantity if amount else None)
        self.coin = Suggesting(
            self.tr("{field}: coin").format(field=name),
            coins,
            amount.asset if amount else "",
            placeholder=self.tr("Coin"),
        )
        self.coin.setFixedWidth(_COIN_WIDTH)
        both = QWidget()
        both.setAccessibleName(name)
        both.setLayout(row(self.quantity, self.coin))
        self.setLayout(row(labelled(both)))

    @property
    def is_empty(self) -> bool:
        return not self.quantity.text().strip()

    def take_from(self, other: "AmountField") -> None:
        self.quantity.setText(other.quantity.text())
        self.coin.setEditText(other.coin.text())
        other.quantity.clear()
        other.coin.setEditText("")

    def amount(self) -> Amount | None:
        """It may be negative, as a rebate is."""
        if (number := self.quantity.number(signed=True)) is None:
            return None
        if not self.coin.text():
            raise self.quantity.refusal(_NO_COIN)
        return Amount(number, self.coin.text())
