"""When a coin was acquired, and at what cost."""

from criptofolio_desktop.advisor.tools.arguments import OneCoinPaged
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line
from criptofolio_desktop.advisor.tools.holdings import (
    ask_breakeven,
    ask_holding,
    not_held,
    unknown_cost_notes,
)
from criptofolio_desktop.advisor.tools.lots import Lots
from criptofolio_desktop.advisor.tools.phrases import ASK_HOLDINGS, from_ledger
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.holdings import get_overview, list_lots

_ORDER = Text(
    "Those that remain come first, oldest first, as that is the order in which they are sold.",
    "Primero van los que quedan, del más antiguo al más nuevo, que es como se venden (FIFO).",
)


@from_ledger
async def _recount(context: ToolContext, arguments: OneCoinPaged) -> Draft:
    symbol, currency = arguments.symbol, context.currency
    page = await context.portfolio.run(
        list_lots, symbol, currency, arguments.offset, context.lots_page_size
    )
    if not page.total:
        return await not_held(context, symbol)

    holding = (await context.portfolio.run(get_overview, currency)).holding(symbol)
    lots = Lots(page, symbol, holding, currency)
    lead = Line(
        "You acquired {coin} in **{lots}**, and hold **{held}** now.",
        "Adquiriste {coin} en **{lots}**, y ahora tienes **{held}**.",
        coin=symbol,
        lots=lots.how_many,
        held=lots.held,
    )
    rows = [lot.row() | {"kind": lot.lot.kind, "cost": lot.cost} for lot in lots.each]
    return Draft(
        payload={**lots.payload(), "lots": rows},
        title=Line("Your {coin} history", "Tu historial de {coin}", coin=symbol),
        lead=[lead, *([_ORDER] if holding and page.total > 1 else [])],
        bullets=lots.bullets(),
        notes=unknown_cost_notes([holding] if holding else []),
        verdict=lots.how_many,
        facts=[lots.held],
        table=lots.table(),
        incomplete=lots.incomplete,
        next_questions=[ask_breakeven(symbol), ask_holding(symbol)] if holding else [ASK_HOLDINGS],
    )


TOOL = Tool(
    name="token_history",
    description="One coin's purchases (FIFO lots): dates, quantities and costs.",
    title=Text("Reading a coin's history", "Consultando el historial de una moneda"),
    arguments=OneCoinPaged,
    tier=Tier.CORE,
    default_budget=6000,
    handler=_recount,
    pages=True,
    question=Text("When did I buy my {coin}?", "¿Cuándo compré mis {coin}?"),
)
