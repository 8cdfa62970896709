"""What a term means."""

from typing import Annotated

from pydantic import AfterValidator, Field

from criptofolio_desktop.advisor.tools.arguments import (
    Arguments,
    Slot,
    Terms,
)
from criptofolio_desktop.advisor.tools.declaration import Finding, Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.glossary import GLOSSARY
from criptofolio_desktop.language import Text

_NAMES = {key: (key.replace("_", " "), *term.names()) for key, term in GLOSSARY.items()}


def _term(said: str) -> str:
    wanted = said.strip("'\"").replace("_", " ").casefold()
    for key, names in _NAMES.items():
        if wanted in map(str.casefold, names):
            return key
    raise ValueError(f"use one of {', '.join(GLOSSARY)}")


class _Arguments(Arguments):
    metric: Annotated[
        str,
        Slot.TERM,
        Terms(_NAMES),
        AfterValidator(_term),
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
    )


TOOL = Tool(
    name="explain_metric",
    description="The definition of a term. It gives none of the user's figures.",
    title=Text("Looking up a term", "Buscando un término"),
    arguments=_Arguments,
    tier=Tier.CORE,
    default_budget=2000,
    handler=_explain,
    examples=Text(
        """
        What does {term} mean?
        what is {term}
        what is {term} gain
        what does {term} profit mean
        explain {term}
        explain what {term} means
        how is {term} calculated
        how does {term} work
        what does {term} measure
        I don't understand {term}
        what is the difference between {term} and {term}
        difference between {term} and {term} gains
        """,
        """
        ¿Qué significa {term}?
        qué es una ganancia {term}
        explícame las plusvalías {term}
        no entiendo qué es {term}
        cómo se calcula {term}
        para qué sirve {term}
        """,
    ),
)
