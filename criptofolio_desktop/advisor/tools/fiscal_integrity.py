"""Whether the data is sound enough to file a return from."""

from criptofolio_desktop.advisor.tools.arguments import Arguments
from criptofolio_desktop.advisor.tools.declaration import Tier, Tone, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.phrases import ASK_GAPS, ASK_TAX, count, counted, from_ledger
from criptofolio_desktop.advisor.tools.problems import (
    ONLY_IMPORTED,
    ask_rows,
    group_bullet,
    group_row,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.quality import get_quality

_PROBLEMS = Text("Problems", "Problemas")
_BLOCKING = Text(
    "Problems that leave a tax year incomplete", "Problemas que dejan un año incompleto"
)


@from_ledger
async def _check(context: ToolContext, _: Arguments) -> Draft:
    quality = await context.portfolio.run(get_quality)
    problems = count(_PROBLEMS, quality.problem_count)
    blocking = count(_BLOCKING, quality.blocking_count)
    found = counted(problems, Text("problem", "problema"), Text("problems", "problemas"))

    lead: list[Part]
    if quality.problem_count:
        lead = [
            Line("I found **{n}** in your data.", "He encontrado **{n}** en tus datos.", n=found)
        ]
    else:
        lead = [
            Text("I found **no problems** in your data.", "**No hay problemas** en tus datos."),
        ]
    if quality.incomplete_years:
        lead.append(
            Line(
                "The figures for {years} are incomplete, and not ready to file.",
                "Las cifras de {years} están incompletas, y no están listas para presentar.",
                years=quality.incomplete_years,
            )
        )
    elif quality.problem_count:
        lead.append(Text("No tax year is left incomplete.", "Ningún ejercicio queda incompleto."))
    return Draft(
        payload={
            "totalDefects": problems,
            "blockingCount": blocking,
            "incompleteYears": quality.incomplete_years,
            "groups": [
                group_row(group, context.language) | {"meaning": group.meaning[context.language]}
                for group in quality.groups
            ],
        },
        title=Text("Data check", "Revisión de los datos"),
        lead=lead,
        bullets=[group_bullet(group) for group in quality.groups],
        notes=[ONLY_IMPORTED],
        verdict=found if quality.problem_count else Text("No problems", "Sin problemas"),
        tone=Tone.BAD
        if quality.incomplete_years
        else Tone.WARNING
        if quality.problem_count
        else Tone.GOOD,
        facts=[problems, blocking] if quality.problem_count else [],
        incomplete=bool(quality.incomplete_years),
        next_questions=[*(ask_rows(group.flag) for group in quality.groups[:2]), ASK_GAPS, ASK_TAX][
            :3
        ],
    )


TOOL = Tool(
    name="fiscal_integrity",
    description="Errors and warnings in the data that affect tax, and how to mend them.",
    title=Text("Checking your data", "Revisando tus datos"),
    arguments=Arguments,
    tier=Tier.CORE,
    default_budget=6000,
    handler=_check,
    question=Text("Are there problems in my data?", "¿Hay problemas en mis datos?"),
)
