"""What is missing: prices, exchange rates, costs and history."""

from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import Paged
from criptofolio_desktop.advisor.tools.declaration import Tier, Tone, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import (
    WHY_UNVALUED,
    Listing,
    Position,
    unknown_cost_notes,
    unvalued_notes,
)
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_HOLDINGS,
    ASK_PROBLEMS,
    ASK_TAX,
    count,
    from_ledger,
    more_bullet,
)
from criptofolio_desktop.advisor.tools.problems import ONLY_IMPORTED, group_bullet, group_row
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.portfolio.jobs.quality import get_quality
from criptofolio_desktop.portfolio.views.quality import Severity


@from_ledger
async def _find_gaps(context: ToolContext, arguments: Paged) -> Draft:
    overview = await context.portfolio.run(get_overview, context.currency)
    quality = await context.portfolio.run(get_quality)
    lacking = [*overview.unvalued, *(h for h in overview.holdings if h.cost is None)]
    listing = Listing(context, lacking, (), arguments.offset)
    groups = [group for group in quality.groups if group.severity is not Severity.NOTICE]
    has_gaps = bool(lacking or groups)

    lead: list[Part] = [
        Text("Yes, your data has gaps.", "Sí, faltan datos.")
        if has_gaps
        else Text(
            "I see **nothing missing**: every holding has a price and a cost.",
            "**No veo que falte nada**: todas tus posiciones tienen precio y coste.",
        )
    ]
    if quality.incomplete_years:
        lead.append(
            Line(
                "The tax figures for {years} are incomplete.",
                "Las cifras fiscales de {years} están incompletas.",
                years=quality.incomplete_years,
            )
        )
    return Draft(
        payload={
            "unvaluedCount": listing.unvalued_count,
            "holdings": [_row(position) for position in listing.positions],
            **listing.marks,
            "totalDefects": count(Text("Problems", "Problemas"), quality.problem_count),
            "incompleteYears": quality.incomplete_years,
            "groups": [group_row(group, context.language) for group in groups],
            "nextTools": ("fiscal_integrity", "fiscal_integrity_rows"),
        },
        title=Text("Missing data", "Datos que faltan"),
        lead=lead,
        bullets=[
            *map(_bullet, listing.positions),
            *more_bullet(listing.marks),
            *map(group_bullet, groups),
        ],
        details=[
            *unvalued_notes(lacking, in_totals=False),
            *([] if groups else unknown_cost_notes(lacking)),
        ],
        notes=[ONLY_IMPORTED],
        verdict=Text("Some data is missing", "Faltan datos")
        if has_gaps
        else Text("Nothing is missing", "No falta nada"),
        tone=Tone.WARNING if has_gaps else Tone.GOOD,
        table=[
            {labels.QUANTITY: p.quantity, Text("Missing", "Qué falta"): _missing(p)}
            for p in listing.positions
        ],
        incomplete=bool(lacking or quality.incomplete_years),
        next_questions=[ASK_PROBLEMS if groups else ASK_TAX, ASK_HOLDINGS],
    )


def _row(position: Position) -> dict[str, object]:
    row: dict[str, object] = {"symbol": position.symbol, "quantity": position.quantity}
    if position.holding.unvalued:
        row["reason"] = position.holding.unvalued
    if position.holding.cost is None:
        row["unknownCostQuantity"] = position.unknown_cost
    return row


def _missing(position: Position) -> list[Part]:
    holding = position.holding
    missing: list[Part] = [WHY_UNVALUED[holding.unvalued]] if holding.unvalued else []
    if holding.unknown_cost_quantity == holding.quantity:
        missing.append(Text("no known cost", "sin coste conocido"))
    elif holding.cost is None:
        missing.append(
            Line("no known cost for {x}", "sin coste conocido para {x}", x=position.unknown_cost)
        )
    return missing


def _bullet(position: Position) -> Line:
    return Line(
        "**{held}**: {what}", "**{held}**: {what}", held=position.quantity, what=_missing(position)
    )


TOOL = Tool(
    name="data_gaps",
    description="What is missing: coins with no price or cost, and absent history.",
    title=Text("Looking for missing data", "Buscando datos que falten"),
    arguments=Paged,
    tier=Tier.CORE,
    default_budget=4000,
    handler=_find_gaps,
    pages=True,
    question=Text("Is anything missing from my data?", "¿Falta algo en mis datos?"),
)
