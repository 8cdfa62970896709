"""Each coin's share of the portfolio's value."""

from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import Paged
from criptofolio_desktop.advisor.tools.declaration import Tier, Tone, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import (
    Listing,
    Position,
    ask_holding,
    shares_chart,
    unvalued_notes,
)
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_CONCENTRATION,
    Subject,
    at_latest_prices,
    more_bullet,
    price_notes,
)
from criptofolio_desktop.advisor.tools.totals import TotalFigures
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.holdings import get_overview

_NOT_ABOUT_SHARES = ("cost", "averagePrice", "unrealizedPnl")


@at_latest_prices
async def _allocate(context: ToolContext, arguments: Paged) -> Draft:
    overview = await context.portfolio.run(get_overview, context.currency)
    totals = TotalFigures(overview)
    listing = Listing(context, totals.holdings, (), arguments.offset)
    stablecoins = Subject(context.currency).percent(labels.STABLECOINS, overview.stablecoin_weight)

    lead: Part
    verdict: Part
    if overview.holdings and overview.holdings[0].weight is not None:
        largest = Position(overview.holdings[0], context.currency)
        lead = Line(
            "Your largest holding is **{coin}**, with **{weight}** of a total value of {value}.",
            "Tu mayor posición es **{coin}**, con el **{weight}** de un valor total de {value}.",
            coin=largest.symbol,
            weight=largest.weight,
            value=totals.value,
        )
        verdict = Line(
            "{weight} in {coin}", "{weight} en {coin}", weight=largest.weight, coin=largest.symbol
        )
    else:
        lead = Text(
            "You hold no coin with a known value, so there are no shares to give.",
            "No tienes ninguna moneda con valor conocido, así que no hay reparto que dar.",
        )
        verdict = Text("Nothing is valued", "No hay nada valorado")
    in_stablecoins = Line(
        "Stablecoins make up {x}.", "Las stablecoins suponen el {x}.", x=stablecoins
    )
    return Draft(
        payload={
            "currency": context.currency,
            "value": totals.value,
            "stablecoinPct": stablecoins,
            "syntheticPrices": overview.synthetic_prices,
            "unvaluedCount": listing.unvalued_count,
            "ranked": [_row(p) for p in listing.positions if not p.holding.unvalued],
            "unvalued": [_row(p) for p in listing.positions if p.holding.unvalued],
            **listing.marks,
            "chart": shares_chart(overview.holdings, context.currency),
        },
        title=Text("Allocation", "Reparto de la cartera"),
        lead=[lead],
        bullets=[
            *(_bullet(p, listing.dated) for p in listing.positions),
            *more_bullet(listing.marks),
        ],
        details=[in_stablecoins] if stablecoins.value else [],
        notes=[
            *listing.date_note,
            *unvalued_notes(totals.holdings),
            *price_notes(holding.price for holding in totals.holdings),
        ],
        small_print=listing.date_range,
        verdict=verdict,
        tone=Tone.WARNING if overview.unvalued else Tone.NEUTRAL,
        facts=[totals.value, stablecoins],
        table=[
            {labels.COIN: p.symbol, Text("Share", "Peso"): p.weight, labels.VALUE: p.value}
            for p in listing.positions
        ],
        incomplete=bool(overview.unvalued),
        next_questions=[*(ask_holding(h.symbol) for h in overview.holdings[:1]), ASK_CONCENTRATION],
    )


def _row(position: Position) -> dict[str, object]:
    row = {key: figure for key, figure in position.row().items() if key not in _NOT_ABOUT_SHARES}
    return row if position.holding.unvalued else row | {"allocationPct": position.weight}


def _bullet(position: Position, dated: bool) -> Line:
    if position.weight.value is None:
        return position.bullet()
    return Line(
        "**{coin}**: {share}, {worth}",
        "**{coin}**: {share}, {worth}",
        coin=position.symbol,
        share=position.weight,
        worth=position.worth(dated),
    )


TOOL = Tool(
    name="asset_allocation",
    description="Each coin's percentage of the portfolio's value.",
    title=Text("Working out your allocation", "Calculando el reparto"),
    arguments=Paged,
    tier=Tier.CORE,
    default_budget=3000,
    handler=_allocate,
    pages=True,
    question=Text("How is my portfolio split?", "¿Cómo se reparte mi cartera?"),
)
