"""One coin: its figures, its price over time, where it is kept and its lots."""

from datetime import date
from decimal import Decimal

from criptofolio_desktop.advisor.figures import Unit
from criptofolio_desktop.portfolio.jobs.analytics import get_price_line
from criptofolio_desktop.portfolio.views.analytics import Unavailable
from criptofolio_desktop.portfolio.views.holdings import Holding, Overview
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter
from criptofolio_desktop.ui.charts.line import Line, LineChart
from criptofolio_desktop.ui.charts.scales import Scale
from criptofolio_desktop.ui.kit.layouts import card, column
from criptofolio_desktop.ui.kit.panels import Stat, Tiles, titled
from criptofolio_desktop.ui.kit.widgets import Button, Label, set_hint
from criptofolio_desktop.ui.portfolio.detail import Detail
from criptofolio_desktop.ui.portfolio.lots import Lots
from criptofolio_desktop.ui.portfolio.pieces import Facts, NoHistory
from criptofolio_desktop.ui.portfolio.ranges import Ranges
from criptofolio_desktop.ui.portfolio.words import is_old
from criptofolio_desktop.ui.prices.typing import type_price
from criptofolio_desktop.ui.session import Session


class CoinDetail(Detail):
    def __init__(self, session: Session, symbol: str) -> None:
        super().__init__(session)
        self._symbol = symbol
        heading = self.heading(TransactionFilter(asset=symbol))
        typing = Button.icon_only("pencil", self.tr("Type a price"), self._type_price)
        self._price = Stat(self.tr("Price"), typing)
        self._value = self.stat(
            self.tr("Value"), lambda: self.tr("How is my {coin} doing?").format(coin=symbol)
        )
        self._cost = self.stat(
            self.tr("Cost"),
            lambda: self.tr("What is my break-even price for {coin}?").format(coin=symbol),
        )
        self._unrealized = self.stat(self.tr("Unrealised"))
        self._ranges, self._chart = Ranges(), LineChart(self.tr("Price over time"), 190)
        self._no_chart, self._places, self._lots = (
            NoHistory(session, self._chart),
            Facts(),
            Lots(self, symbol),
        )
        order = self.tr("A sale takes the oldest open lot first, whichever account it is made in.")
        self.setLayout(
            column(
                heading,
                Tiles(self._price, self._value, self._cost, self._unrealized),
                card(
                    titled(self.tr("Price over time"), ..., self._ranges),
                    self._chart,
                    self._no_chart,
                ),
                card(titled(self.tr("Lots")), Label(order, "small"), self._lots.table),
                card(titled(self.tr("Where it is")), self._places),
                ...,
                gap=12,
            )
        )
        self._ranges.chosen.connect(self.outdated)

    async def fetch(self, overview: Overview) -> None:
        self._closes: dict[date, Decimal | None] = await self.session.portfolio.run(
            get_price_line, self._symbol, overview.currency, *self._ranges.span
        )
        await self._lots.load(overview.currency)

    def present(self) -> None:
        if (holding := self.overview.holding(self._symbol)) is None:
            self.closed.emit()
            return
        formats, currency = self.session.formats, self.overview.currency
        self.title.setText(f"{holding.name} ({holding.symbol})" if holding.name else holding.symbol)
        self.tell_ages()
        quantity = formats.quantity(holding.quantity, holding.symbol)
        self.say_amount(self._value, holding.value, quantity)
        uncosted = self.words.uncosted() if holding.cost is None else ""
        even = self.tr("Break-even at {price}").format(
            price=formats.price(holding.average_cost, currency)
        )
        is_any_known = holding.unknown_cost_quantity < holding.quantity
        self.say_amount(self._cost, holding.known_cost if is_any_known else None, even, uncosted)
        ratio = self.words.on_cost(holding.unrealized_ratio)
        self.say_result(self._unrealized, holding.unrealized, ratio, uncosted)
        self._present_chart(holding)
        self._places.say(
            *(
                (self.words.place(account), formats.quantity(held, holding.symbol), "")
                for account, held in ((each.account, each.quantity) for each in holding.locations)
            )
        )
        self._lots.table.viewport().update()

    def tell_ages(self) -> None:
        if holding := self.overview.holding(self._symbol):
            price = holding.price
            formats = self.session.formats
            shown = formats.price(price.price if price else None, self.overview.currency)
            tone = "warning" if not price or is_old(price) else ""
            self._price.say(shown, self.words.freshness(holding), detail_tone=tone)
            set_hint(self._price, self.words.origin(price) if price else "")

    def _type_price(self) -> None:
        self.session.work(type_price(self.session, self, self._symbol), owner=self)

    def _present_chart(self, holding: Holding) -> None:
        lines = [Line(self.tr("Price"), list(self._closes.values()))]
        if holding.average_cost is not None:
            level = [holding.average_cost] * len(self._closes)
            lines.append(Line(self.tr("Break-even"), level, "muted", is_guide=True))
        scale = Scale(self.session.formats, Unit.PRICE, self.overview.currency)
        self._chart.plot(list(self._closes), lines, scale)
        self._no_chart.explain(None if len(self._closes) > 1 else Unavailable.NO_PRICE)
