"""A coin's lots, in the order in which they will be sold."""

from criptofolio_desktop.advisor.tools.arguments import OneCoinPaged
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import (
    ask_breakeven,
    ask_sale,
    not_held,
    unknown_cost_notes,
)
from criptofolio_desktop.advisor.tools.lots import LotFigures, Lots
from criptofolio_desktop.advisor.tools.phrases import ASK_HOLDINGS, from_ledger
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.holdings import get_overview, list_lots

_ONE_QUEUE = Text(
    "The oldest units are sold first (FIFO), whichever account holds them.",
    "Se venden primero las unidades más antiguas (FIFO), estén en la cuenta que estén.",
)


@from_ledger
async def _list(context: ToolContext, arguments: OneCoinPaged) -> Draft:
    symbol, currency = arguments.symbol, context.currency
    page = await context.portfolio.run(
        list_lots, symbol, currency, arguments.offset, context.lots_page_size
    )
    if not page.total:
        return await not_held(context, symbol)

    holding = (await context.portfolio.run(get_overview, currency)).holding(symbol)
    lots = Lots(page, symbol, holding, currency)
    lead = Line(
        "Your {coin} came in **{lots}**, of which **{held}** is left.",
        "Tu {coin} llegó en **{lots}**, de los que quedan **{held}**.",
        coin=symbol,
        lots=lots.how_many,
        held=lots.held,
    )
    rows = [lot.row() | {"remainingCost": lot.remaining_cost} for lot in lots.each]
    return Draft(
        payload={**lots.payload(), "lots": rows},
        title=Line("{coin} lots", "Lotes de {coin}", coin=symbol),
        lead=[lead, *(_next_out(lots.each[0]) if holding and not arguments.offset else [])],
        bullets=lots.bullets(),
        notes=[_ONE_QUEUE, *unknown_cost_notes([holding] if holding else [])],
        verdict=lots.how_many,
        facts=[lots.held],
        table=lots.table(),
        incomplete=lots.incomplete,
        next_questions=[ask_sale(symbol), ask_breakeven(symbol)] if holding else [ASK_HOLDINGS],
    )


def _next_out(lot: LotFigures) -> list[Part]:
    return [
        Line(
            "A sale would start with the {left} acquired on {day}.",
            "Una venta empezaría por los {left} adquiridos el {day}.",
            left=lot.remaining,
            day=lot.day,
        )
    ]


TOOL = Tool(
    name="token_lots",
    description="A page of one coin's FIFO lots, in the order in which they will be sold.",
    title=Text("Reading a coin's lots", "Consultando los lotes"),
    arguments=OneCoinPaged,
    tier=Tier.EXTENDED,
    default_budget=4000,
    handler=_list,
    pages=True,
    question=Text("Show my {coin} lots", "Muestra mis lotes de {coin}"),
)
