"""Typing in what one holds, for those who have no export."""

from decimal import Decimal
from itertools import pairwise

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QGridLayout, QWidget

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.jobs.imports import add_holdings
from criptofolio_desktop.portfolio.typed_numbers import read_typed_number
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, TypedHolding
from criptofolio_desktop.ui.kit.dialogs import FormDialog
from criptofolio_desktop.ui.kit.layouts import row
from criptofolio_desktop.ui.kit.widgets import Choice, Field, Label
from criptofolio_desktop.ui.session import Session

_LINES_AT_FIRST = 3
_MOST_LINES = 10

_IN_LINE = Text("Line {line}: {problem}", "Línea {line}: {problem}")
_INCOMPLETE = Text("A coin and its quantity are needed.", "Hacen falta la moneda y su cantidad.")


class HoldingsDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session.language, width=720)
        self._session = session
        self.currency_notice: Text | None = None
        self._lines: list[list[Field]] = []
        optional = self.tr("if known")
        self._columns = {
            self.tr("Coin"): "BTC",
            self.tr("Quantity"): session.formats.typed_number(Decimal("0.5")),
            self.tr("Total paid"): optional,
            self.tr("Bought on"): self.tr("dd/mm/yyyy"),
            self.tr("Price today"): optional,
        }
        self._grid = QGridLayout()
        for place, name in enumerate(self._columns):
            self._grid.addWidget(Label(name, "caption"), 0, place)
        for _ in range(_LINES_AT_FIRST):
            self._add_line()

        usual = QLocale.system().currencySymbol(QLocale.CurrencySymbolFormat.CurrencyIsoCode)
        chosen = session.app.preferences.chosen(Setting.CURRENCY)
        chosen = chosen or (usual if usual in FIAT else TAX_CURRENCY)
        self._currency = Choice(self.tr("Currency"), [(c, c) for c in sorted(FIAT)], chosen)
        self._account = Field(self.tr("Account"), placeholder=self.tr("An exchange or a wallet"))
        purpose = self.tr(
            "A coin and its quantity are enough. With what you paid and when, you also get gains "
            "and tax; with today's price, its value."
        )
        self.arrange_form(
            self.tr("Type in what you hold"),
            self.tr("Add"),
            Label(purpose, "muted"),
            self._grid,
            row(
                Label(self.tr("Amounts in"), wrap=False),
                self._currency,
                12,
                Label(self.tr("Kept at"), wrap=False),
                self._account,
            ),
        )

    async def submit(self) -> None:
        typed = [[field.text().strip() for field in line] for line in self._lines]
        holdings = []
        for number, cells in enumerate(typed, 1):
            try:
                if any(cells):
                    holdings.append(self._holding(*cells))
            except UserError as error:
                raise UserError(_IN_LINE.fill(line=number, problem=error.text)) from None
        if not holdings:
            raise UserError(_INCOMPLETE)
        await self._session.app.services.portfolio.run(add_holdings, holdings)
        self.currency_notice = self._session.app.adopt_currency(self._currency.currentData())

    def _holding(self, coin: str, quantity: str, cost: str, day: str, price: str) -> TypedHolding:
        def number(typed: str) -> Decimal | None:
            return read_typed_number(typed, self.language) if typed else None

        if not coin or (units := number(quantity)) is None:
            raise UserError(_INCOMPLETE)
        return TypedHolding(
            coin,
            units,
            cost=number(cost),
            currency=self._currency.currentData(),
            acquired_on=self._session.formats.read_day(day) if day else None,
            account=self._account.text().strip() or None,
            price=number(price),
        )

    def _add_line(self) -> None:
        number = len(self._lines) + 1
        line = [
            Field(f"{name} {number}", placeholder=example if number == 1 else "")
            for name, example in self._columns.items()
        ]
        for place, field in enumerate(line):
            self._grid.addWidget(field, number, place)
        if self._lines and self.isVisible():
            for earlier, later in pairwise([self._lines[-1][-1], *line]):
                self.setTabOrder(earlier, later)
        self._lines.append(line)
        line[0].textEdited.connect(self._keep_a_line_free)

    def _keep_a_line_free(self) -> None:
        if self._lines[-1][0].text() and len(self._lines) < _MOST_LINES:
            self._add_line()
