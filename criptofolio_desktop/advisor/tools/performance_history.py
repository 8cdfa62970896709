"""The portfolio's value over time, and its return with deposits set aside."""

from collections.abc import Mapping

from criptofolio_desktop.advisor.figures import Chart, ChartKind, Figure, Unit
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.periods import (
    CHART_POINTS,
    LISTED_POINTS,
    Period,
    PeriodArguments,
    money_weighted,
)
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_DRAWDOWN,
    ASK_HISTORY,
    ASK_RISK,
    Subject,
    at_latest_prices,
    gain_or_loss,
    partial_if,
    tone_of,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.analytics.performance import thinned
from criptofolio_desktop.portfolio.jobs.analytics import get_performance
from criptofolio_desktop.portfolio.views.analytics import (
    High,
    MoneyWeighted,
    Performance,
    Point,
    Unavailable,
    known,
)

_TITLE = Text("Value over time", "Evolución del valor")
_RESULT = Text("Result of the period", "Resultado del periodo")
_OPENING = Text("Value at the start", "Valor inicial")
_CLOSING = Text("Value at the end", "Valor final")
_INFLOW = Text("Put in", "Aportado")
_OUTFLOW = Text("Taken out", "Retirado")
_YEARLY = Text("Time-weighted return, a year", "Rentabilidad ponderada por tiempo, anual")
_BITCOIN = Text("Bitcoin over the same days", "Bitcoin en los mismos días")
_HIGH = Text("Highest value", "Valor máximo")
_NOT_TAXABLE = Text(
    "The result includes changes in value that you have not realised, so it is not your taxable "
    "gain.",
    "El resultado incluye cambios de valor sin realizar, así que no es tu ganancia fiscal.",
)


@at_latest_prices
async def _follow(context: ToolContext, arguments: PeriodArguments) -> Draft:
    found = await context.portfolio.run(
        get_performance, context.currency, arguments.days, arguments.year, CHART_POINTS
    )
    period = await Period.of(context, arguments, found.window)
    if isinstance(found.gain, Unavailable):
        return period.unavailable(_TITLE, found.gain)

    about, bound = period.about, partial_if(period.incomplete)
    gain = about.result(_RESULT, found.gain, bound)
    amounts = {
        "openingValue": about.money(_OPENING, found.opening_value, bound),
        "closingValue": about.money(_CLOSING, found.closing_value, bound),
        "inflow": about.money(_INFLOW, found.inflow),
        "outflow": about.money(_OUTFLOW, found.outflow),
    }
    bitcoin = Subject(about.currency, "BTC", about.year, about.source)
    returns = {
        "twrPct": about.percent(labels.TWR, known(found.twr), is_result=True),
        "annualizedTwrPct": about.percent(_YEARLY, known(found.annualised_twr), is_result=True),
        "mwrPct": money_weighted(about, found.mwr),
        "bitcoinReturnPct": bitcoin.percent(_BITCOIN, known(found.bitcoin_return), is_result=True),
    }
    high = found.high if isinstance(found.high, High) else None
    highest = about.money(_HIGH, high.value if high else None, bound)
    lead = Line(
        "{when}, your portfolio made {result}, with the money that you put in and took out set "
        "aside.",
        "{when}, tu cartera tuvo {result}, descontando el dinero que metiste y sacaste.",
        when=period.when(),
        result=gain_or_loss(gain),
    )
    course = Line(
        "Its value went from {openingValue} to **{closingValue}**; you put in {inflow} and took "
        "out {outflow}.",
        "Su valor pasó de {openingValue} a **{closingValue}**; aportaste {inflow} y retiraste "
        "{outflow}.",
        **amounts,
    )
    return Draft(
        payload={
            "status": "computed",
            "gain": gain,
            **amounts,
            **returns,
            "high": {"date": high.day, "value": highest} if high else None,
            **period.payload(),
            "points": [_row(point, about) for point in thinned(found.points, LISTED_POINTS)],
            "chart": Chart(
                ChartKind.LINE,
                tuple(
                    (p.day.isoformat(), about.money(_HIGH, p.value).rounded()) for p in found.points
                ),
                Unit.MONEY,
                about.currency,
            ),
        },
        title=_TITLE,
        lead=[lead, course, *_returns(returns, found)],
        details=_record(high, highest),
        notes=[_NOT_TAXABLE, *period.notes()],
        verdict=gain_or_loss(gain),
        tone=tone_of(gain),
        facts=[amounts["openingValue"], amounts["closingValue"], gain, returns["twrPct"]],
        incomplete=period.incomplete,
        next_questions=[ASK_DRAWDOWN, ASK_RISK],
    )


def _row(point: Point, period: Subject) -> dict[str, object]:
    about = Subject(period.currency, year=point.day.year, source=period.source)
    return {"date": point.day, "portfolioValue": about.money(labels.VALUE, point.value)}


def _record(high: High | None, value: Figure) -> list[Part]:
    if high is None:
        return []
    return [
        Line(
            "Its highest value was {x}, on {day}.",
            "Su valor máximo fue de {x}, el {day}.",
            x=value,
            day=high.day,
        )
    ]


def _returns(returns: Mapping[str, Figure], found: Performance) -> list[Part]:
    """They stop at the last close, where the amounts run to now."""
    twr, yearly, mwr, bitcoin = returns.values()
    if twr.value is None or found.window.last is None:
        return []
    per_year = Line(" ({x} a year)", " ({x} anual)", x=yearly)
    said: list[Part] = [
        Line(
            "Up to the close of {day}, its time-weighted return was **{x}**{per_year}.",
            "Hasta el cierre del {day}, su rentabilidad ponderada por tiempo fue del **{x}**"
            "{per_year}.",
            day=found.window.last,
            x=twr,
            per_year="" if yearly.rounded() in (None, twr.rounded()) else per_year,
        )
    ]
    if isinstance(found.mwr, MoneyWeighted):
        said.append(
            Line(
                "Its money-weighted return was **{x}**{per_year}.",
                "La ponderada por dinero fue del **{x}**{per_year}.",
                x=mwr,
                per_year="" if found.mwr.annual is None else Text(" a year", " anual"),
            )
        )
    if bitcoin.value is not None:
        said.append(Line("Bitcoin returned {x}.", "La de Bitcoin fue del {x}.", x=bitcoin))
    return said


TOOL = Tool(
    name="performance_history",
    description="The portfolio's value over time, and its gain and return over a period.",
    title=Text("Following your portfolio over time", "Siguiendo tu cartera en el tiempo"),
    arguments=PeriodArguments,
    tier=Tier.EXTENDED,
    default_budget=4000,
    handler=_follow,
    question=ASK_HISTORY,
)
