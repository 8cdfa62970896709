"""How the value is shared out among coins and accounts."""

from collections.abc import Iterator

from criptofolio_desktop.advisor.figures import Unit
from criptofolio_desktop.portfolio.jobs.analytics import get_concentration, list_whereabouts
from criptofolio_desktop.portfolio.views.holdings import Overview
from criptofolio_desktop.ui.charts.allocation import AllocationChart
from criptofolio_desktop.ui.charts.scales import Scale
from criptofolio_desktop.ui.kit.layouts import card, row
from criptofolio_desktop.ui.kit.panels import Segments, titled
from criptofolio_desktop.ui.kit.widgets import Remark
from criptofolio_desktop.ui.portfolio.pieces import Facts, Placeholder
from criptofolio_desktop.ui.portfolio.view import View
from criptofolio_desktop.ui.session import Session

_MOST_CURRENCIES = 3


class Makeup(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._by = Segments(
            [("coin", self.tr("By coin")), ("account", self.tr("By account"))], "coin"
        )
        self._chart = AllocationChart(self.tr("Allocation"))
        self._no_chart, self._note, self._facts = Placeholder(self._chart), Remark(), Facts()
        heading = self.tr("Concentration")
        ask = self.asker(heading, lambda: self.tr("How concentrated is my portfolio?"))
        shares = card(
            titled(self.tr("Allocation"), ..., self._by),
            self._chart,
            self._no_chart,
            self._note,
            ...,
        )
        line = row(shares, card(titled(heading, ..., ask), 6, self._facts, ...), gap=12)
        line.setStretch(0, 3)
        line.setStretch(1, 2)
        self.setLayout(line)
        self._by.chosen.connect(self.present)
        self._chart.opened.connect(self._open)

    async def fetch(self, overview: Overview) -> None:
        run = self.session.portfolio.run
        self._places = await run(list_whereabouts, overview.currency)
        self._concentration = await run(get_concentration, overview.currency)

    def present(self) -> None:
        overview = self.overview
        notes = [self.words.left_out([holding.symbol for holding in overview.unvalued])]
        if self._by.value == "coin":
            shares = [(h.symbol, h.value) for h in overview.holdings if h.value]
        else:
            shares = [(self.words.place(p.account), p.value) for p in self._places if p.value]
            if any(place.negative for place in self._places):
                notes.append(self.tr("Balances below zero are left out."))
        self._chart.plot(shares, Scale(self.session.formats, Unit.MONEY, overview.currency))
        self._no_chart.say("" if shares else self.tr("You hold no coins that have a price."))
        self._note.say("\n".join(filter(None, notes)), "warning")
        self._facts.say(*((name, value, "") for name, value in self._said()))

    def _said(self) -> Iterator[tuple[str, str]]:
        formats = self.session.formats
        if spread := self._concentration.all:
            largest = self.tr("Largest: {coin}").format(coin=spread.largest)
            yield largest, formats.percent(spread.top1_weight)
            yield self.tr("Three largest"), formats.percent(spread.top3_weight)
            yield self.tr("Stablecoins"), formats.percent(self._concentration.stablecoin_weight)
            yield self.tr("Equivalent equal holdings"), self.words.number(spread.effective_holdings)
        yield (
            self.tr("Coins held"),
            formats.count(len(self.overview.holdings + self.overview.unvalued)),
        )
        for cash in [each for each in self.overview.fiat if each.quantity > 0][:_MOST_CURRENCIES]:
            yield self.tr("Cash, not in the value"), formats.money(*cash)

    def _open(self, rank: int) -> None:
        if self._by.value == "coin":
            self.coin_wanted.emit(self.overview.holdings[rank].symbol)
        else:
            self.place_wanted.emit(self._places[rank].account)
