"""Each coin's share of the portfolio's value."""

from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import Paged
from criptofolio_desktop.advisor.tools.declaration import Tier, Tone, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import (
    Listing,
    Position,
    ask_holding,
    price_dates,
    unvalued_notes,
)
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_GAINS,
    Subject,
    from_ledger,
    more_bullet,
    price_notes,
)
from criptofolio_desktop.advisor.tools.totals import TotalFigures
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.holdings import get_overview

_STABLECOINS = Text("Share in stablecoins", "Peso de las stablecoins")
_NOT_ABOUT_SHARES = ("cost", "unrealizedPnl")


@from_ledger
async def _allocate(context: ToolContext, arguments: Paged) -> Draft:
    overview = await context.portfolio.run(get_overview, context.currency)
    totals = TotalFigures(overview)
    listing = Listing(context, totals.holdings, (), arguments.offset)
    stablecoins = Subject(context.currency).percent(_STABLECOINS, overview.stablecoin_weight)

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
            "holdings": [_row(position) for position in listing.positions],
            **listing.marks,
        },
        title=Text("Allocation", "Reparto de la cartera"),
        lead=[lead],
        bullets=[*map(_bullet, listing.positions), *more_bullet(listing.marks)],
        details=[in_stablecoins] if stablecoins.value else [],
        notes=[
            *unvalued_notes(totals.holdings),
            *price_notes(holding.price for holding in totals.holdings),
        ],
        small_print=price_dates(totals.holdings),
        verdict=verdict,
        tone=Tone.WARNING if overview.unvalued else Tone.NEUTRAL,
        facts=[totals.value, stablecoins],
        table=[
            {labels.COIN: p.symbol, Text("Share", "Peso"): p.weight, labels.VALUE: p.value}
            for p in listing.positions
        ],
        incomplete=bool(overview.unvalued),
        next_questions=[*(ask_holding(h.symbol) for h in overview.holdings[:1]), ASK_GAINS],
    )


def _row(position: Position) -> dict[str, object]:
    row = {key: figure for key, figure in position.row().items() if key not in _NOT_ABOUT_SHARES}
    return row if position.holding.unvalued else row | {"allocationPct": position.weight}


def _bullet(position: Position) -> Line:
    if position.weight.value is None:
        return position.bullet()
    return Line(
        "**{coin}**: {share}, {worth}",
        "**{coin}**: {share}, {worth}",
        coin=position.symbol,
        share=position.weight,
        worth=position.worth(),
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
    examples=Text(
        """
        How is my portfolio split?
        asset allocation
        what is my allocation
        portfolio breakdown by percentage
        breakdown of my holdings by coin
        how is my money distributed between coins
        what share does each coin have
        portfolio weights
        what percentage of my portfolio is {coin}
        how much of my portfolio is in {coin}
        what is my exposure to {coin}
        what is my biggest holding
        what are my top coins by value
        which coin do I hold the most of
        am I diversified
        how much of my portfolio is in stablecoins
        what share is in stablecoins
        is my portfolio well diversified
        top holdings
        am I overweight in {coin}
        which coin has the biggest share
        """,
        """
        ¿Cómo se reparte mi cartera?
        distribución de la cartera
        cómo tengo repartidas mis criptos
        reparto por monedas en porcentaje
        qué porcentaje tengo en cada activo
        cuánto pesa cada moneda en mi cartera
        cuánto pesa {coin} en mi cartera
        qué porcentaje del total tengo en {coin}
        peso de {coin}
        cuál es mi mayor posición
        qué moneda pesa más en mi cartera
        de qué moneda tengo más
        estoy bien diversificado
        """,
    ),
)
