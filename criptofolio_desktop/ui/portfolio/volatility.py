"""A year's volatility, day by day."""

from criptofolio_desktop.advisor.figures import Unit
from criptofolio_desktop.portfolio.jobs.analytics import get_heatmap
from criptofolio_desktop.portfolio.views.analytics import LEAST_FOR_A_CELL
from criptofolio_desktop.portfolio.views.holdings import Overview
from criptofolio_desktop.ui.charts.heatmap import CalendarHeatmap
from criptofolio_desktop.ui.charts.scales import Scale
from criptofolio_desktop.ui.kit.layouts import card, column
from criptofolio_desktop.ui.kit.panels import titled
from criptofolio_desktop.ui.kit.widgets import Choice, Label, Remark
from criptofolio_desktop.ui.portfolio.pieces import Placeholder
from criptofolio_desktop.ui.portfolio.view import View
from criptofolio_desktop.ui.session import Session


class Volatility(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chosen: int | None = None
        self._years, self._chart = Choice(self.tr("Year")), CalendarHeatmap(self.tr("Volatility"))
        self._years.setMinimumWidth(84)
        self._no_chart, self._gaps = Placeholder(self._chart), Remark()
        title = self.tr("Volatility, day by day")
        question = self.tr("How volatile was my portfolio month by month in {year}?")
        ask = self.asker(title, lambda: question.format(year=self._heatmap.year))
        meaning = Label(self.tr("Each day shows the 30 days that end on it."), "small")
        top = titled(title, ask, ..., self._years)
        self.setLayout(column(card(top, meaning, self._chart, self._no_chart, self._gaps)))
        self._years.activated.connect(self._choose)

    async def fetch(self, overview: Overview) -> None:
        run = self.session.portfolio.run
        self._heatmap = await run(get_heatmap, overview.currency, self._chosen)

    def present(self) -> None:
        heatmap = self._heatmap
        years = [str(year) for year in sorted({*heatmap.years, heatmap.year}, reverse=True)]
        if years != [self._years.itemText(place) for place in range(self._years.count())]:
            self._years.clear()
            self._years.addItems(years)
        self._years.setCurrentText(str(heatmap.year))
        self._years.setVisible(len(years) > 1)
        self._chart.plot(heatmap.year, heatmap.days, Scale(self.session.formats, Unit.PERCENT))
        too_few = self.tr("This needs daily prices for at least {count} days in a month.")
        self._no_chart.say("" if heatmap.days else too_few.format(count=LEAST_FOR_A_CELL))
        self._gaps.say(
            self.words.left_out(heatmap.window.left_out if heatmap.days else ()), "warning"
        )

    def _choose(self) -> None:
        self._chosen = int(self._years.currentText())
        self.outdated.emit()
