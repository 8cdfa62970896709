"""A quantity beside its coin or currency."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import Amount
from criptofolio_desktop.ui.kit.formats import Formats
from criptofolio_desktop.ui.kit.layouts import row
from criptofolio_desktop.ui.kit.widgets import Field, Suggesting, labelled

_IN_FIELD = Text("{field}: {problem}", "{field}: {problem}")
_NO_COIN = Text("Say which coin or currency it is.", "Indica de qué moneda o divisa se trata.")
_COIN_WIDTH = 130


class AmountField(QWidget):
    def __init__(
        self, formats: Formats, name: str, coins: Iterable[str], amount: Amount | None
    ) -> None:
        super().__init__()
        self._formats = formats
        self.quantity = Field(name, formats.typed_number(amount.quantity) if amount else "")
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
        if self.is_empty:
            return None
        typed = self.quantity.text().strip()
        is_negative = typed[0] in "-−"
        try:
            number = self._formats.read_number(typed[is_negative:])
            if not self.coin.text():
                raise UserError(_NO_COIN)
        except UserError as error:
            self.quantity.setFocus()
            name = self.quantity.accessibleName()
            raise UserError(_IN_FIELD.fill(field=name, problem=error.text)) from None
        return Amount(number.copy_negate() if is_negative else number, self.coin.text())
