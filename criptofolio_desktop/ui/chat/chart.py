"""The chart of a tool's result."""

from datetime import date
from decimal import Decimal

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.advisor.figures import Chart, ChartKind, Unit
from criptofolio_desktop.ui.charts.allocation import AllocationChart
from criptofolio_desktop.ui.charts.heatmap import CalendarHeatmap
from criptofolio_desktop.ui.charts.line import Line, LineChart
from criptofolio_desktop.ui.charts.scales import Scale
from criptofolio_desktop.ui.kit.layouts import column
from criptofolio_desktop.ui.session import Session

_LINE_HEIGHT = 180


class ChartView(QWidget):
    def __init__(self, session: Session, name: str, chart: Chart) -> None:
        super().__init__()
        self._session, self._name, self._chart = session, name, chart
        self._drawing: LineChart | AllocationChart | CalendarHeatmap
        if chart.kind is ChartKind.LINE:
            self._drawing = LineChart(name, _LINE_HEIGHT)
        else:
            kind = AllocationChart if chart.kind is ChartKind.SHARES else CalendarHeatmap
            self._drawing = kind(name)
        self.setLayout(column(self._drawing))
        self._plot()
        session.changed.connect(self._plot)

    def _plot(self) -> None:
        chart, drawing = self._chart, self._drawing
        scale = Scale(self._session.formats, chart.unit, chart.denomination)
        size = Decimal(100 if chart.unit is Unit.PERCENT else 1)  # charts take ratios
        points = [(name, value and value / size) for name, value in chart.points]
        known = [(name, value) for name, value in points if value is not None]
        if isinstance(drawing, AllocationChart):
            drawing.plot(known, scale)
        elif isinstance(drawing, LineChart):
            days = [date.fromisoformat(day) for day, _ in points]
            drawing.plot(days, [Line(self._name, [value for _, value in points])], scale)
        else:
            values = {date.fromisoformat(day): value for day, value in known}
            drawing.plot(max(values).year, values, scale)


def has_something_to_draw(chart: Chart) -> bool:
    return any(value for _, value in chart.points)
