"""What the user holds, and what it is worth."""

from criptofolio_desktop.advisor.tools.arguments import Paged
from criptofolio_desktop.advisor.tools.declaration import Tier, Tone, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import (
    Listing,
    holding_notes,
    own_wallet_notes,
)
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_ALLOCATION,
    ASK_GAINS,
    ASK_GAPS,
    at_latest_prices,
    gain_or_loss,
)
from criptofolio_desktop.advisor.tools.totals import TotalFigures
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.holdings import get_overview


@at_latest_prices
async def _summarise(context: ToolContext, arguments: Paged) -> Draft:
    overview = await context.portfolio.run(get_overview, context.currency)
    totals = TotalFigures(overview)
    listing = Listing(context, totals.holdings, overview.fiat, arguments.offset)

    lead: Part
    if not totals.holdings:
        lead = Text("You hold no coins now.", "Ahora no tienes ninguna moneda.")
    elif totals.value.value is None:
        lead = Line(
            "You hold {coins}, with no price to value them at.",
            "Tienes {coins}, sin ningún precio con el que calcular su valor.",
            coins=listing.coins,
        )
    else:
        lead = Line(
            "You hold {coins}, worth **{value}**.",
            "Tienes {coins}, con un valor de **{value}**.",
            coins=listing.coins,
            value=totals.value,
        )
    has_result = bool(totals.holdings) and totals.unrealized.value is not None
    result = gain_or_loss(totals.unrealized)
    on_paper = Line(
        "Against what you paid, that is {result}, not yet realised.",
        "Frente a lo que pagaste, supone {result}, aún sin realizar.",
        result=result,
    )
    worth = Line(
        "{coins}, worth {value}",
        "{coins}, por valor de {value}",
        coins=listing.coins,
        value=totals.value,
    )
    return Draft(
        payload={"metrics": totals.payload(), **listing.payload()},
        title=Text("Your portfolio", "Tu cartera"),
        lead=[lead],
        bullets=listing.bullets(),
        details=[on_paper] if has_result else [],
        notes=[
            *listing.date_note,
            *own_wallet_notes(totals.holdings),
            *holding_notes(totals.holdings),
        ],
        small_print=listing.date_range,
        verdict=worth if totals.holdings and totals.value.value is not None else listing.coins,
        tone=Tone.WARNING if overview.totals.incomplete else Tone.NEUTRAL,
        facts=[totals.cost, totals.unrealized],
        table=listing.table(),
        incomplete=overview.totals.incomplete,
        next_questions=[ASK_GAINS, ASK_GAPS if overview.totals.incomplete else ASK_ALLOCATION],
    )


TOOL = Tool(
    name="portfolio_summary",
    description="Everything held: quantities, values, total value and cash.",
    title=Text("Reading your portfolio", "Consultando tu cartera"),
    arguments=Paged,
    tier=Tier.CORE,
    default_budget=4000,
    handler=_summarise,
    pages=True,
    question=Text("What do I hold?", "¿Qué tengo?"),
)
