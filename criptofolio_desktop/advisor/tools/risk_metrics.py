"""How rough the ride has been, and what it paid."""

from collections.abc import Mapping
from decimal import Decimal

from criptofolio_desktop.advisor.figures import Figure
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.periods import Period, PeriodArguments
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_CONCENTRATION,
    ASK_DRAWDOWN,
    ASK_RISK,
    ASK_SHOCK,
    from_ledger,
    labelled,
    unsigned,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.analytics import get_risk
from criptofolio_desktop.portfolio.views.analytics import Unavailable, known

_VAR_CONFIDENCE = Decimal("0.95")
_TITLE = Text("Risk", "Riesgo")
_SORTINO = Text("Sortino ratio", "Ratio de Sortino")
_VAR = Text("One-day value at risk", "Valor en riesgo a un día")
_CVAR = Text("Average of the worst days (CVaR)", "Media de los peores días (CVaR)")
_BETA = Text("Beta against Bitcoin", "Beta frente a Bitcoin")
_CORRELATION = Text("Correlation with Bitcoin", "Correlación con Bitcoin")
_ALPHA = Text("Yearly alpha against Bitcoin", "Alfa anual frente a Bitcoin")
_CONFIDENCE = Text("Confidence of the value at risk", "Confianza del valor en riesgo")
_RISK_FREE = Text("Risk-free rate", "Tipo sin riesgo")
_THE_PAST = Text(
    "These describe what you held then, not what may happen next.",
    "Describen lo que tenías entonces, no lo que puede pasar.",
)


@from_ledger
async def _measure(context: ToolContext, arguments: PeriodArguments) -> Draft:
    risk = await context.portfolio.run(get_risk, context.currency, arguments.days, arguments.year)
    period = await Period.of(context, arguments, risk.window)
    if isinstance(risk.volatility, Unavailable):
        return period.unavailable(_TITLE, risk.volatility)

    about = period.about
    depth = risk.drawdown if isinstance(risk.drawdown, Unavailable) else risk.drawdown.depth
    figures = {
        "annualizedVolatilityPct": about.percent(labels.VOLATILITY, risk.volatility),
        "maxDrawdownPct": about.percent(labels.MAX_DRAWDOWN, known(depth), is_result=True),
        "sharpeRatio": about.ratio(labels.SHARPE, known(risk.sharpe)),
        "sortinoRatio": about.ratio(_SORTINO, known(risk.sortino)),
        "beta": about.ratio(_BETA, known(risk.beta)),
        "correlation": about.ratio(_CORRELATION, known(risk.correlation)),
        "alphaPct": about.percent(_ALPHA, known(risk.alpha)),
        "varPct": about.percent(_VAR, known(risk.var), is_result=True),
        "cvarPct": about.percent(_CVAR, known(risk.cvar), is_result=True),
    }
    volatility, drawdown, sharpe, *_ = figures.values()
    at_risk = about.result(_VAR, known(risk.var_amount))
    confidence = about.percent(_CONFIDENCE, _VAR_CONFIDENCE)
    lead = Line(
        "{when}, your portfolio's annualised volatility was **{volatility}**, and its maximum "
        "drawdown **{drawdown}**.",
        "{when}, la volatilidad anualizada de tu cartera fue del **{volatility}**, y su caída "
        "máxima, del **{drawdown}**.",
        when=period.when(),
        volatility=volatility,
        drawdown=unsigned(drawdown),
    )
    return Draft(
        payload={
            "status": "computed",
            **figures,
            "varAmount": at_risk,
            "cvarAmount": about.result(_CVAR, known(risk.cvar_amount)),
            "varConfidencePct": confidence,
            "riskFreeRatePct": about.percent(_RISK_FREE, risk.risk_free_rate),
            **period.payload(),
        },
        title=_TITLE,
        lead=[lead, *_ratios(figures), *_bad_day(at_risk, figures["varPct"], confidence)],
        notes=[_THE_PAST, *period.notes()],
        verdict=labelled(volatility),
        facts=[volatility, drawdown, sharpe, figures["beta"]],
        incomplete=period.incomplete,
        next_questions=[ASK_DRAWDOWN, ASK_CONCENTRATION, ASK_SHOCK],
    )


def _ratios(figures: Mapping[str, Figure]) -> list[Part]:
    reward = Line(
        "Its Sharpe ratio was **{sharpeRatio}**, and its Sortino ratio **{sortinoRatio}**.",
        "Su ratio de Sharpe fue de **{sharpeRatio}**, y el de Sortino, de **{sortinoRatio}**.",
        **figures,
    )
    against_bitcoin = Line(
        "Against Bitcoin, its beta was **{beta}**, its correlation **{correlation}** and its "
        "yearly alpha **{alphaPct}**.",
        "Frente a Bitcoin, su beta fue de **{beta}**; su correlación, de **{correlation}**, y su "
        "alfa anual, del **{alphaPct}**.",
        **figures,
    )
    said = ((reward, "sharpeRatio"), (against_bitcoin, "beta"))
    return [line for line, key in said if figures[key].value is not None]


def _bad_day(at_risk: Figure, ratio: Figure, confidence: Figure) -> list[Part]:
    if at_risk.value is None or at_risk.value >= 0:
        return []
    return [
        Line(
            "On {share} of days it lost no more than **{ratio}** (its value at risk), which "
            "today would be **{amount}**.",
            "El {share} de los días no perdió más del **{ratio}** (su valor en riesgo), que hoy "
            "serían **{amount}**.",
            ratio=unsigned(ratio),
            share=confidence,
            amount=unsigned(at_risk),
        )
    ]


TOOL = Tool(
    name="risk_metrics",
    description="Volatility, maximum drawdown, Sharpe, Sortino, value at risk, beta and alpha.",
    title=Text("Measuring risk", "Midiendo el riesgo"),
    arguments=PeriodArguments,
    tier=Tier.EXTENDED,
    default_budget=1500,
    handler=_measure,
    question=ASK_RISK,
)
