"""How much of the value sits in how few coins."""

from criptofolio_desktop.advisor.figures import Figure
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import Arguments
from criptofolio_desktop.advisor.tools.declaration import Tier, Tone, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import nothing_valued, shares_chart, unvalued_notes
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_ALLOCATION,
    ASK_CONCENTRATION,
    ASK_SHOCK,
    Subject,
    at_latest_prices,
    count,
    demo_notes,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.analytics import get_concentration
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.portfolio.views.analytics import Spread

_TITLE = Text("Concentration", "Concentración")
_TOP_THREE = Text("Share of the three largest", "Peso de las tres mayores")
_HHI = Text("Herfindahl index (HHI)", "Índice de Herfindahl (HHI)")
_EFFECTIVE = Text("Effective holdings", "Posiciones efectivas")
_APART = Text("{what}, without stablecoins", "{what}, sin stablecoins")
_ALL = Text("{what}", "{what}")


class _Block:
    def __init__(self, spread: Spread, currency: str, naming: Text) -> None:
        about = Subject(currency)
        self.largest = spread.largest
        self.coins = count(naming.fill(what=labels.COINS), spread.count)
        self.top1 = Subject(currency, spread.largest).percent(
            naming.fill(what=labels.WEIGHT), spread.top1_weight
        )
        self.top3 = about.percent(naming.fill(what=_TOP_THREE), spread.top3_weight)
        self.hhi = about.ratio(naming.fill(what=_HHI), spread.hhi)
        self.effective = about.ratio(naming.fill(what=_EFFECTIVE), spread.effective_holdings)

    def payload(self) -> dict[str, object]:
        return {
            "largest": self.largest,
            "coinCount": self.coins,
            "top1WeightPct": self.top1,
            "top3WeightPct": self.top3,
            "hhi": self.hhi,
            "effectiveHoldings": self.effective,
        }


@at_latest_prices
async def _weigh(context: ToolContext, _: Arguments) -> Draft:
    found = await context.portfolio.run(get_concentration, context.currency)
    overview = await context.portfolio.run(get_overview, context.currency)
    if found.all is None:
        return nothing_valued(_TITLE, overview)

    whole = _Block(found.all, context.currency, _ALL)
    rest = found.without_stablecoins
    volatile = _Block(rest, context.currency, _APART) if rest else None
    stablecoins = Subject(context.currency).percent(labels.STABLECOINS, found.stablecoin_weight)
    top = Line(
        "**{coin}** makes up **{share}** of your portfolio.",
        "**{coin}** supone el **{share}** de tu cartera.",
        coin=whole.largest,
        share=whole.top1,
    )
    top_three = Line(
        "Your three largest coins make up {x}.",
        "Tus tres mayores monedas suman el {x}.",
        x=whole.top3,
    )
    spread = Line(
        "It is as spread out as **{n}** holdings of equal size would be (an HHI of {hhi}).",
        "Está tan repartida como **{n}** posiciones del mismo tamaño (un HHI de {hhi}).",
        n=whole.effective,
        hhi=whole.hhi,
    )
    return Draft(
        payload={
            "status": "computed",
            "all": whole.payload(),
            "excludingStablecoins": volatile.payload() if volatile else None,
            "stablecoinWeightPct": stablecoins,
            "unvaluedCount": count(labels.UNVALUED, len(found.unvalued)),
            "syntheticPrices": overview.synthetic_prices,
            "chart": shares_chart(overview.holdings, context.currency),
        },
        title=_TITLE,
        lead=[top, *([top_three] if found.all.count > 3 else []), spread],
        details=_without_stablecoins(stablecoins, volatile),
        notes=[*unvalued_notes(overview.unvalued), *demo_notes(overview.synthetic_prices)],
        verdict=Line("{x} in {coin}", "{x} en {coin}", x=whole.top1, coin=whole.largest),
        tone=Tone.WARNING if found.unvalued else Tone.NEUTRAL,
        facts=[whole.top3, whole.hhi, whole.effective, stablecoins],
        incomplete=bool(found.unvalued),
        next_questions=[ASK_SHOCK, ASK_ALLOCATION],
    )


def _without_stablecoins(stablecoins: Figure, rest: _Block | None) -> list[Part]:
    if not stablecoins.value or rest is None:
        return []
    return [
        Line(
            "Stablecoins make up {share}. Without them, {coin} is {top} of the rest.",
            "Las stablecoins suponen el {share}. Sin ellas, {coin} es el {top} del resto.",
            share=stablecoins,
            coin=rest.largest,
            top=rest.top1,
        )
    ]


TOOL = Tool(
    name="concentration_risk",
    description="How concentrated or diversified the portfolio is: top weights and HHI.",
    title=Text("Measuring concentration", "Midiendo la concentración"),
    arguments=Arguments,
    tier=Tier.EXTENDED,
    default_budget=2000,
    handler=_weigh,
    question=ASK_CONCENTRATION,
)
