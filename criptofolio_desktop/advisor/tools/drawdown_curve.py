"""How far the portfolio fell from its peaks."""

from criptofolio_desktop.advisor.figures import Chart, ChartKind, Figure, Unit
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.periods import (
    CHART_POINTS,
    LISTED_POINTS,
    Period,
    PeriodArguments,
)
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_DRAWDOWN,
    ASK_HISTORY,
    ASK_RISK,
    from_ledger,
    labelled,
    unsigned,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.analytics.performance import thinned
from criptofolio_desktop.portfolio.jobs.analytics import get_performance
from criptofolio_desktop.portfolio.views.analytics import Drawdown, Unavailable

_TITLE = Text("Falls from the peak", "Caídas desde máximos")
_BELOW_PEAK = Text("Below the peak", "Caída desde el máximo")
_CURRENT = Text("Below the peak at the last close", "Caída desde el máximo al último cierre")
_ON_RETURNS = Text(
    "It is measured on returns, so selling is not a fall.",
    "Se mide sobre la rentabilidad, así que vender no cuenta como caída.",
)


@from_ledger
async def _trace(context: ToolContext, arguments: PeriodArguments) -> Draft:
    found = await context.portfolio.run(
        get_performance, context.currency, arguments.days, arguments.year, CHART_POINTS
    )
    period, drawdown = await Period.of(context, arguments, found.window), found.drawdown
    if isinstance(drawdown, Unavailable):
        return period.unavailable(_TITLE, drawdown)

    deepest = period.about.percent(labels.MAX_DRAWDOWN, drawdown.depth, is_result=True)
    current = period.about.percent(_CURRENT, drawdown.current, is_result=True)
    closed = tuple(point for point in found.points if point.drawdown is not None)
    curve = {p.day: period.about.percent(_BELOW_PEAK, p.drawdown, is_result=True) for p in closed}
    return Draft(
        payload={
            "status": "computed",
            "maxDrawdownPct": deepest,
            "peak": drawdown.peak,
            "trough": drawdown.trough,
            "recovered": drawdown.recovered,
            "currentDrawdownPct": current,
            **period.payload(),
            "points": [
                {"date": point.day, "drawdownPct": curve[point.day]}
                for point in thinned(closed, LISTED_POINTS)
            ],
            "chart": Chart(
                ChartKind.LINE,
                tuple((day.isoformat(), figure.rounded()) for day, figure in curve.items()),
                Unit.PERCENT,
            ),
        },
        title=_TITLE,
        lead=_story(period, drawdown, deepest, current),
        notes=[_ON_RETURNS, *period.notes()],
        verdict=labelled(deepest),
        facts=[deepest, current],
        incomplete=period.incomplete,
        next_questions=[ASK_RISK, ASK_HISTORY],
    )


def _story(period: Period, drawdown: Drawdown, deepest: Figure, current: Figure) -> list[Part]:
    if drawdown.peak is None or drawdown.trough is None:
        return [
            Line(
                "{when}, your portfolio **never fell** below an earlier close.",
                "{when}, tu cartera **nunca cayó** por debajo de un cierre anterior.",
                when=period.when(),
            )
        ]
    fall = Line(
        "{when}, your deepest fall was **{depth}**, from {peak} to {trough}.",
        "{when}, tu mayor caída fue del **{depth}**, entre el {peak} y el {trough}.",
        when=period.when(),
        depth=unsigned(deepest),
        peak=drawdown.peak,
        trough=drawdown.trough,
    )
    recovery: Part = Text(
        "By the end of the period it had not recovered.",
        "Al final del periodo aún no se había recuperado.",
    )
    if drawdown.recovered:
        recovery = Line("It recovered on {day}.", "Se recuperó el {day}.", day=drawdown.recovered)
    standing: Part = Text("The last close was a new peak.", "El último cierre fue un nuevo máximo.")
    if current.rounded():
        standing = Line(
            "The last close was **{x}** below the peak.",
            "El último cierre quedó un **{x}** por debajo del máximo.",
            x=unsigned(current),
        )
    return [fall, recovery, standing]


TOOL = Tool(
    name="drawdown_curve",
    description="Falls from the peak over time: the deepest, its dates, and the current one.",
    title=Text("Tracing the falls", "Trazando las caídas"),
    arguments=PeriodArguments,
    tier=Tier.EXTENDED,
    default_budget=4000,
    handler=_trace,
    question=ASK_DRAWDOWN,
)
