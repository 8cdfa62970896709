"""Which of a tool's figures a question asks for, so that the answer can lead with it."""

from dataclasses import replace

from criptofolio_desktop.advisor.routing.plan import PlannedCall

# By tool and figure: the concepts or words that ask for it. The first figure that matches leads.
_CUES = {
    "kpis": {
        "winRate": "rate acierto aciertos",
        "extremes": "best worst most",
        "high": "peak max",
        "today": "today",
        "realized": "realized",
        "unrealized": "unrealized",
        "income": "income",
        "invested": "invested invest put invertido inverti metido meti puesto",
        "cost": "cost",
    },
    "holding_detail": {"realized": "realized", "cost": "cost pay"},
    "risk_metrics": {
        "ratios": "sharpe sortino",
        "benchmark": "beta alpha alfa correlation correlated correlacion benchmark",
        "var": "var cvar worth day",
    },
    "spanish_tax_report": {"income": "income", "gains": "gain realized"},
}
# With one of these, the tool's own headline is what is asked for: "how much tax on my gains?"
_HEADLINE = {
    "spanish_tax_report": "owe pay impuestos cuota irpf",
    "risk_metrics": "volatility drawdown",
}


def focused(call: PlannedCall, said: set[str]) -> PlannedCall:
    """`said` holds the question's words and concepts."""
    if not said.isdisjoint(_HEADLINE.get(call.tool, "").split()):
        return call
    for figure, cues in _CUES.get(call.tool, {}).items():
        if not said.isdisjoint(cues.split()):
            return replace(call, arguments=call.arguments | {"focus": figure})
    return call
