"""What was held when the year ended."""

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.portfolio.reports.holdings import source_of
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, Amount
from criptofolio_desktop.portfolio.views.year_end import HeldCoin, YearEndHoldings
from criptofolio_desktop.ui.kit.layouts import Item, card, column
from criptofolio_desktop.ui.kit.panels import titled
from criptofolio_desktop.ui.kit.tables import Column, table_of
from criptofolio_desktop.ui.kit.widgets import Label
from criptofolio_desktop.ui.taxes.view import View
from criptofolio_desktop.ui.transactions.wording import brief


class YearEndCard(QWidget):
    def __init__(self, view: View, holdings: YearEndHoldings, *below: Item) -> None:
        super().__init__()
        formats, say = view.session.formats, view.session.say
        columns: list[Column[HeldCoin]] = [
            Column(
                self.tr("Coins"),
                lambda coin: brief(formats, Amount(coin.quantity, coin.symbol)),
                16,
                hint=lambda coin: formats.quantity(coin.quantity, coin.symbol),
            ),
            Column(
                self.tr("Price"),
                lambda coin: formats.price(coin.price.price if coin.price else None, TAX_CURRENCY),
                12,
                numeric=True,
            ),
            Column(
                self.tr("Source of the price"),
                lambda coin: say(source_of(coin.price)) if coin.price else self.tr("no price"),
                15,
                tone=lambda coin: "muted" if coin.price else "warning",
            ),
            Column(self.tr("Value"), lambda coin: view.money(coin.value), numeric=True),
        ]
        ended = self.tr("All your coins on 31 December {year}").format(year=holdings.year)
        title = self.tr("All your coins today") if holdings.year_open else ended
        total = "{amount}" if holdings.complete else self.tr("{amount}, incomplete")
        if not any(coin.price for coin in holdings.coins):
            total = self.tr("no known value")
        worth = Label(total.format(amount=view.money(holdings.total)), "strong", wrap=False)
        table = table_of(title, columns, holdings.coins)
        self.setLayout(column(card(titled(title, ..., worth), table, *below)))
