"""A period's returns, its drawdown and its risk."""

from criptofolio_desktop.advisor.figures import Unit
from criptofolio_desktop.portfolio.jobs.analytics import get_performance
from criptofolio_desktop.portfolio.views.analytics import (
    Drawdown,
    Measure,
    Unavailable,
    known,
)
from criptofolio_desktop.portfolio.views.holdings import Overview
from criptofolio_desktop.ui.charts.line import Line, LineChart
from criptofolio_desktop.ui.charts.scales import Scale
from criptofolio_desktop.ui.kit.formats import UNKNOWN, tone_of
from criptofolio_desktop.ui.kit.layouts import card, column, row
from criptofolio_desktop.ui.kit.panels import Stat, Tiles, titled
from criptofolio_desktop.ui.kit.widgets import Label, Remark
from criptofolio_desktop.ui.portfolio.pieces import NoHistory
from criptofolio_desktop.ui.portfolio.ranges import Ranges
from criptofolio_desktop.ui.portfolio.risk import RiskFigures
from criptofolio_desktop.ui.portfolio.view import View
from criptofolio_desktop.ui.portfolio.volatility import Volatility
from criptofolio_desktop.ui.session import Session


class Returns(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._ranges, self._window, self._gaps = Ranges(), Label(look="muted"), Remark()
        about = self._ranges.about
        self._gain = self.stat(
            self.tr("Gain"), about(self.tr("How has my portfolio performed {period}?"))
        )
        self._twr = self.stat(
            self.tr("Time-weighted"), about(self.tr("What is my time-weighted return {period}?"))
        )
        self._mwr = self.stat(
            self.tr("Money-weighted"), about(self.tr("What is my money-weighted return {period}?"))
        )
        self._bitcoin = self.stat("Bitcoin")
        self._growth = LineChart(self.tr("Return over time"), 190)
        self._falls = LineChart(self.tr("Drawdown"), 140)
        self._no_growth, self._deepest = NoHistory(session, self._growth), Remark()
        self._risk, self._volatility = RiskFigures(session, self._ranges), Volatility(session)
        self._drawdown = card(titled(self.tr("Drawdown")), self._deepest, self._falls)
        top = row(self._window, self._ranges)
        top.setStretchFactor(self._window, 1)
        self.setLayout(
            column(
                top,
                self._gaps,
                Tiles(self._gain, self._twr, self._mwr, self._bitcoin),
                card(titled(self.tr("Return over time")), self._growth, self._no_growth),
                self._drawdown,
                self._risk,
                self._volatility,
                ...,
                gap=12,
            )
        )
        self._ranges.chosen.connect(self.outdated)
        self._volatility.outdated.connect(self.outdated)

    async def fetch(self, overview: Overview) -> None:
        run = self.session.portfolio.run
        performance = await run(get_performance, overview.currency, *self._ranges.span)
        await self._risk.load(overview)
        await self._volatility.load(overview)
        self._performance = performance

    def present(self) -> None:
        formats, window = self.session.formats, self._performance.window
        covered = self.tr("{first} to {last}. Days with a return: {count}").format(
            first=formats.day(window.first),
            last=formats.day(window.last),
            count=formats.count(window.days),
        )
        self._window.setText(covered if window.days else "")
        self._gaps.say(self.words.gaps(self._performance), "warning")
        self._present_figures()
        self._present_charts()
        self._risk.present()
        self._volatility.present()

    def _present_figures(self) -> None:
        performance, formats = self._performance, self.session.formats
        if isinstance(performance.gain, Unavailable):
            self._gain.say(UNKNOWN, self.words.lack(performance.gain))
        else:
            self.say_result(
                self._gain, performance.gain, self.tr("Today included. Deposits do not count")
            )
        how = self.tr("How your coins did")
        if (yearly := known(performance.annualised_twr)) is not None:
            how += self.tr(": {ratio} a year").format(ratio=formats.percent(yearly, signed=True))
        self._say_return(self._twr, performance.twr, how)
        if isinstance(mwr := performance.mwr, Unavailable):
            self._say_return(self._mwr, mwr, "")
        else:
            whole, each = self.tr("How your money did"), self.tr("How your money did, per year")
            how = whole if mwr.annual is None else each
            several = self.tr("One of several rates that fit")
            self._say_return(self._mwr, mwr.shown, f"{how}. {several}" if mwr.ambiguous else how)
        self._say_return(self._bitcoin, performance.bitcoin_return, self.tr("Over the same days"))

    def _say_return(self, stat: Stat, ratio: Measure, detail: str) -> None:
        if isinstance(ratio, Unavailable):
            stat.say(UNKNOWN, self.words.lack(ratio))
        else:
            stat.say(self.session.formats.percent(ratio, signed=True), detail, tone_of(ratio))

    def _present_charts(self) -> None:
        performance, formats = self._performance, self.session.formats
        last = performance.window.last
        points = [point for point in performance.points if last and point.day <= last]
        days, scale = [point.day for point in points], Scale(formats, Unit.PERCENT)
        notes = [self.words.left_out(point.unpriced) for point in points]
        self._growth.plot(days, [Line(self.tr("Return"), [p.twr for p in points])], scale, notes)
        falls = Line(self.tr("Below the peak"), [point.drawdown for point in points], "bad")
        self._falls.plot(days, [falls], scale, notes)
        self._no_growth.explain(
            performance.twr if isinstance(performance.twr, Unavailable) else None
        )
        self._drawdown.setVisible(bool(points))
        if isinstance(performance.drawdown, Drawdown):
            self._deepest.say(self._story(performance.drawdown), "")

    def _story(self, fall: Drawdown) -> str:
        if not fall.trough:
            return self.tr("It never fell below an earlier peak in this period.")
        formats = self.session.formats
        deepest = self.tr("The deepest fall was {depth}, from {peak} to {trough}.")
        since = (
            self.tr("It had recovered by {recovered}.")
            if fall.recovered
            else self.tr("It has not recovered yet.")
        )
        return f"{deepest} {since}".format(
            depth=formats.percent(-fall.depth),
            peak=formats.day(fall.peak),
            trough=formats.day(fall.trough),
            recovered=formats.day(fall.recovered),
        )
