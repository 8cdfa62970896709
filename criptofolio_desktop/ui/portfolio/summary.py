"""Value, cost and results at a glance, and the value over time."""

from criptofolio_desktop.advisor.figures import Unit
from criptofolio_desktop.portfolio.jobs.analytics import get_performance
from criptofolio_desktop.portfolio.jobs.holdings import get_kpis
from criptofolio_desktop.portfolio.views.analytics import Change, known
from criptofolio_desktop.portfolio.views.common import Completeness
from criptofolio_desktop.portfolio.views.holdings import Overview
from criptofolio_desktop.ui.charts.line import Line, LineChart
from criptofolio_desktop.ui.charts.scales import Scale
from criptofolio_desktop.ui.kit.formats import tone_of
from criptofolio_desktop.ui.kit.layouts import Flow, card, column, row
from criptofolio_desktop.ui.kit.panels import Tiles
from criptofolio_desktop.ui.kit.widgets import Label, Remark, set_tone
from criptofolio_desktop.ui.portfolio.makeup import Makeup
from criptofolio_desktop.ui.portfolio.pieces import NoHistory
from criptofolio_desktop.ui.portfolio.ranges import Ranges
from criptofolio_desktop.ui.portfolio.view import View
from criptofolio_desktop.ui.portfolio.words import age_of, is_old
from criptofolio_desktop.ui.session import Session


class Summary(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._value = Label(look="hero", wrap=False).selectable()
        self._gain, self._day, self._age = (Label(wrap=False) for _ in range(3))
        self._age.setProperty("look", "small")
        self._ranges = Ranges()
        self._chart = LineChart(self.tr("Value over time"), 210)
        self._no_chart, self._gaps = NoHistory(session, self._chart), Remark()
        ask = self.asker(self.tr("Value"), lambda: self.tr("What is my portfolio worth?"))
        self._cost = self.stat(self.tr("Cost"), lambda: self.tr("What did my coins cost?"))
        self._unrealized = self.stat(
            self.tr("Unrealised"), lambda: self.tr("What is my unrealised gain?")
        )
        self._realized = self.stat(
            self.tr("Realised"), lambda: self.tr("What is my realised gain over all time?")
        )
        self._total = self.stat(
            self.tr("Total result"), lambda: self.tr("What is my total profit or loss?")
        )
        self._makeup = Makeup(session)

        caption = row(Label(self.tr("Value"), "caption", wrap=False), ask, ..., self._age, gap=4)
        headline = column(
            caption, row(self._value, ..., self._ranges), Flow(self._gain, self._day), gap=2
        )
        self.setLayout(
            column(
                card(headline, self._chart, self._no_chart, self._gaps),
                Tiles(self._cost, self._unrealized, self._realized, self._total),
                self._makeup,
                ...,
                gap=12,
            )
        )
        self._ranges.chosen.connect(self.outdated)
        self._makeup.coin_wanted.connect(self.coin_wanted)
        self._makeup.place_wanted.connect(self.place_wanted)

    async def fetch(self, overview: Overview) -> None:
        run, span = self.session.portfolio.run, self._ranges.span
        kpis = await run(get_kpis, overview.currency)
        performance = await run(get_performance, overview.currency, *span)
        await self._makeup.load(overview)
        self._kpis, self._performance, self._span = kpis, performance, span

    def present(self) -> None:
        self._value.setText(self.money(self.overview.totals.value))
        self.tell_ages()
        self._present_changes()
        self._present_chart()
        self._present_totals()
        self._makeup.present()

    def tell_ages(self) -> None:
        prices = sorted((h.price for h in self.overview.holdings if h.price), key=age_of)
        self._age.setVisible(bool(prices))
        if prices:
            newest, oldest = self.words.age(prices[0]), self.words.age(prices[-1])
            one, two = self.tr("Priced {newest}"), self.tr("Priced {newest}; the oldest, {oldest}")
            text = one if newest == oldest else two
            self._age.setText(text.format(newest=newest, oldest=oldest))
            set_tone(self._age, "warning" if is_old(prices[-1]) else "")

    def _present_changes(self) -> None:
        gain = known(self._performance.gain)
        self._gain.setVisible(gain is not None)
        self._gain.setText(f"{self.money(gain, signed=True)} {self._span.in_words()} ")
        set_tone(self._gain, tone_of(gain))
        changes = {
            self.tr("{gain} ({ratio}) today"): self._kpis.change_today,
            self.tr("{gain} ({ratio}) yesterday"): self._kpis.change_24h,
        }
        self._day.hide()
        for text, change in changes.items():
            if isinstance(change, Change):
                ratio = self.session.formats.percent(change.ratio, signed=True)
                self._day.setText(
                    text.format(gain=self.money(change.gain, signed=True), ratio=ratio)
                )
                set_tone(self._day, tone_of(change.gain))
                self._day.show()
                break

    def _present_chart(self) -> None:
        performance = self._performance
        points = performance.points
        self._chart.plot(
            [point.day for point in points],
            [
                Line(self.tr("Value"), [point.value for point in points]),
                Line(self.tr("Net invested"), [p.net_invested for p in points], "muted", True),
            ],
            Scale(self.session.formats, Unit.MONEY, performance.currency),
            [self.words.left_out(point.unpriced) for point in points],
        )
        self._no_chart.explain(performance.lack)
        self._gaps.say(self.words.gaps(performance), "warning")

    def _present_totals(self) -> None:
        totals = self.overview.totals
        holdings = self.overview.holdings + self.overview.unvalued
        uncosted = self.words.uncosted() if any(h.cost is None for h in holdings) else ""
        self.say_amount(self._cost, totals.cost, self.tr("Of what you hold"), uncosted)
        self.say_result(
            self._unrealized,
            totals.unrealized,
            self.words.on_cost(totals.unrealized_ratio),
            self.words.unpriced() if self.overview.unvalued else uncosted,
        )
        doubts = {
            Completeness.AT_MOST: self.tr("At most: some costs are unknown"),
            Completeness.PARTIAL: self.tr("Incomplete: some sales have no value"),
        }
        doubt = doubts.get(totals.realized_completeness, "")
        self.say_result(self._realized, totals.realized, self.tr("On sales and swaps"), doubt)
        self.say_result(
            self._total,
            totals.total_pnl,
            self.tr("With rewards and fees"),
            self.tr("Incomplete: some data is missing") if totals.incomplete else "",
        )
