"""How rough the ride has been, and what it paid."""

from collections.abc import Mapping
from decimal import Decimal

from criptofolio_desktop.advisor.figures import Figure
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import Focus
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


class _Arguments(PeriodArguments):
    focus: Focus = ""


@from_ledger
async def _measure(context: ToolContext, arguments: _Arguments) -> Draft:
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
    said = {**_ratios(figures), "var": _bad_day(at_risk, figures["varPct"], confidence)}
    draft = Draft(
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
        lead=[lead, *(sentence for each in said.values() for sentence in each)],
        notes=[_THE_PAST, *period.notes()],
        verdict=labelled(volatility),
        facts=[volatility, drawdown, sharpe, figures["beta"]],
        incomplete=period.incomplete,
        next_questions=[ASK_DRAWDOWN, ASK_CONCENTRATION, ASK_SHOCK],
    )
    return draft.leading_with(said.get(arguments.focus, []))


def _ratios(figures: Mapping[str, Figure]) -> dict[str, list[Part]]:
    reward = Line(
        "Your Sharpe ratio was **{sharpeRatio}**, and your Sortino ratio **{sortinoRatio}**.",
        "Tu ratio de Sharpe fue de **{sharpeRatio}**, y el de Sortino, de **{sortinoRatio}**.",
        **figures,
    )
    against_bitcoin = Line(
        "Against Bitcoin, your beta was **{beta}**, your correlation **{correlation}** and your "
        "yearly alpha **{alphaPct}**.",
        "Frente a Bitcoin, tu beta fue de **{beta}**; tu correlación, de **{correlation}**, y tu "
        "alfa anual, del **{alphaPct}**.",
        **figures,
    )
    return {
        "ratios": [] if figures["sharpeRatio"].value is None else [reward],
        "benchmark": [] if figures["beta"].value is None else [against_bitcoin],
    }


def _bad_day(at_risk: Figure, ratio: Figure, confidence: Figure) -> list[Part]:
    if at_risk.value is None or at_risk.value >= 0:
        return []
    return [
        Line(
            "On {share} of days you lost no more than **{ratio}** (your value at risk), which "
            "today would be **{amount}**.",
            "El {share} de los días no perdiste más del **{ratio}** (tu valor en riesgo), que hoy "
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
    arguments=_Arguments,
    tier=Tier.EXTENDED,
    default_budget=1500,
    handler=_measure,
    question=ASK_RISK,
)
