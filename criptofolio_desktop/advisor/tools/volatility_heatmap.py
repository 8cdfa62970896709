"""A year's rough and calm months."""

from criptofolio_desktop.advisor.figures import Chart, ChartKind, Figure, Unit
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import AnyYear, Arguments
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import MONTHS, Draft, Line, Part
from criptofolio_desktop.advisor.tools.periods import Period, PeriodArguments
from criptofolio_desktop.advisor.tools.phrases import ASK_DRAWDOWN, ASK_RISK, from_ledger
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.analytics import get_heatmap
from criptofolio_desktop.portfolio.values import ZERO
from criptofolio_desktop.portfolio.views.analytics import Heatmap, Unavailable, known

_TITLE = Text("Volatility by month", "Volatilidad por meses")
_ROLLING = Text("Volatility of the month to that day", "Volatilidad del mes que acaba ese día")
_ANNUALISED = Text(
    "Each figure is annualised: higher means larger daily moves, in either direction.",
    "Cada cifra está anualizada: cuanto mayor, más fuertes los movimientos diarios, al alza o a la "
    "baja.",
)


class _Arguments(Arguments):
    year: AnyYear = None


@from_ledger
async def _map(context: ToolContext, arguments: _Arguments) -> Draft:
    heatmap = await context.portfolio.run(get_heatmap, context.currency, arguments.year)
    period = await Period.of(context, PeriodArguments(year=heatmap.year), heatmap.window)
    if not _has_a_month(heatmap):
        unpriced = Unavailable.NO_PRICE in heatmap.months
        return period.unavailable(
            _TITLE, Unavailable.NO_PRICE if unpriced else Unavailable.TOO_FEW_DAYS
        )

    about, year = period.about, heatmap.year
    months = {
        month: about.percent(labels.VOLATILITY, known(measure))
        for month, measure in enumerate(heatmap.months, 1)
    }
    measured = {month: figure for month, figure in months.items() if figure.value is not None}
    ranked = sorted(measured, key=lambda month: measured[month].value or ZERO)
    days = {day: about.percent(_ROLLING, cell) for day, cell in heatmap.days.items()}
    roughest = _month(ranked[-1], months[ranked[-1]])
    lead = Line(
        "In {year} your most volatile month was {rough}, and your calmest {calm}.",
        "En {year} tu mes más volátil fue {rough}, y el más tranquilo, {calm}.",
        year=year,
        rough=roughest,
        calm=_month(ranked[0], months[ranked[0]]),
    )
    peak: list[Part] = [
        Line(
            "The roughest stretch was the month to {day}, at {x}.",
            "El tramo más agitado fue el mes que acabó el {day}, con un {x}.",
            day=day,
            x=days[day],
        )
        for day, _ in heatmap.highest[:1]
    ]
    return Draft(
        payload={
            "status": "computed",
            **period.payload(),
            "months": [
                {"month": f"{year}-{month:02}", "volatilityPct": figure}
                for month, figure in months.items()
            ],
            "highestDays": [{"date": d, "volatilityPct": days[d]} for d, _ in heatmap.highest],
            "chart": Chart(
                ChartKind.CALENDAR,
                tuple((day.isoformat(), figure.rounded()) for day, figure in days.items()),
                Unit.PERCENT,
            ),
        },
        title=Line("Volatility in {year}", "Volatilidad en {year}", year=year),
        lead=[lead, *peak],
        notes=[_ANNUALISED, *period.notes()],
        verdict=Line("Most volatile: {month}", "El más volátil: {month}", month=roughest),
        incomplete=period.incomplete,
        next_questions=[ASK_RISK, ASK_DRAWDOWN],
    )


def _has_a_month(heatmap: Heatmap) -> bool:
    return any(known(measure) is not None for measure in heatmap.months)


def _month(month: int, volatility: Figure) -> Line:
    return Line("{name} (**{x}**)", "{name} (**{x}**)", name=MONTHS[month - 1], x=volatility)


TOOL = Tool(
    name="volatility_heatmap",
    description="One year's volatility month by month, and its roughest days.",
    title=Text("Mapping volatility", "Trazando el mapa de volatilidad"),
    arguments=_Arguments,
    tier=Tier.EXTENDED,
    default_budget=4000,
    handler=_map,
    question=Text(
        "Which months of {year} were most volatile?", "¿Qué meses de {year} fueron más volátiles?"
    ),
)
