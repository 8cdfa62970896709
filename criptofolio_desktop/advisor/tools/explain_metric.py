"""What a term means."""

from typing import Annotated

from pydantic import AfterValidator, Field

from criptofolio_desktop.advisor.tools import phrases
from criptofolio_desktop.advisor.tools.arguments import (
    Arguments,
    Slot,
    Terms,
)
from criptofolio_desktop.advisor.tools.declaration import Finding, Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.glossary import GLOSSARY
from criptofolio_desktop.language import Text

_TERMS = Terms({key: (key.replace("_", " "), *term.names()) for key, term in GLOSSARY.items()})

# How to ask for one's own figure, by the tool that reports it.
_ASK = {
    "kpis": phrases.ASK_GAINS,
    "data_gaps": phrases.ASK_GAPS,
    "spanish_tax_report": phrases.ASK_TAX,
    "risk_metrics": phrases.ASK_RISK,
    "drawdown_curve": phrases.ASK_DRAWDOWN,
    "performance_history": phrases.ASK_HISTORY,
    "concentration_risk": phrases.ASK_CONCENTRATION,
    "loss_harvesting": phrases.ASK_HARVEST,
    "foreign_holdings_721": phrases.ASK_721,
}


class _Arguments(Arguments):
    metric: Annotated[
        str,
        Slot.TERM,
        _TERMS,
        AfterValidator(_TERMS.value_of),
        Field(description="The term", json_schema_extra={"enum": list(GLOSSARY)}),
    ]


async def _explain(context: ToolContext, arguments: _Arguments) -> Finding:
    term, language = GLOSSARY[arguments.metric], context.language
    return Finding(
        payload={
            "metric": arguments.metric,
            "definition": term.definition[language],
            "producedBy": term.produced_by,
        },
        prose=f"**{term.name[language]}.** {term.definition[language]}",
        next_questions=(_ASK.get(term.produced_by or "", phrases.ASK_HOLDINGS)[language],),
    )


TOOL = Tool(
    name="explain_metric",
    description="The definition of a term. It gives none of the user's figures.",
    title=Text("Looking up a term", "Buscando un término"),
    arguments=_Arguments,
    tier=Tier.CORE,
    default_budget=2000,
    handler=_explain,
    question=Text("What does {term} mean?", "¿Qué significa {term}?"),
)
