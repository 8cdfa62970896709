"""The sales that would realise a loss today, and what they would do to this year's tax."""

from collections.abc import Mapping

from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import Paged
from criptofolio_desktop.advisor.tools.declaration import Tier, Tone, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import ask_sale
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_GAINS,
    ASK_HARVEST,
    ASK_TAX,
    MOST_NAMES,
    Subject,
    at_latest_prices,
    count,
    gain_or_loss,
    labelled,
    more_bullet,
    page_marks,
    price_notes,
    some_of,
)
from criptofolio_desktop.advisor.tools.tax_effects import SIMULATED, EffectFigures
from criptofolio_desktop.advisor.tools.years import why_no_tax
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.simulation import harvest_losses
from criptofolio_desktop.portfolio.values import TAX_CURRENCY
from criptofolio_desktop.portfolio.views.simulation import Harvest, SimulatedSale

_TITLE = Text("Losses that you could realise", "Pérdidas que podrías aflorar")
_TO_SELL = Text("To sell", "A vender")
_LOSS = Text("Loss", "Pérdida")
_ALONE = Text("Change in tax, sold alone", "Cambio en la cuota, por sí sola")
_LONGEST_PAGE = 10  # which fits the default budget


class _Sale:
    def __init__(self, sale: SimulatedSale) -> None:
        about = Subject(TAX_CURRENCY, sale.symbol, source=SIMULATED)
        self.symbol = sale.symbol
        self.quantity = about.quantity(_TO_SELL, sale.quantity)
        self.result = about.result(_LOSS, sale.gain)
        self.tax_change = about.money(_ALONE, sale.effect.tax_change)

    def row(self, taxed: bool) -> dict[str, object]:
        row = {"symbol": self.symbol, "quantity": self.quantity, "gain": self.result}
        return {**row, "taxChangeAlone": self.tax_change} if taxed else {**row}

    def bullet(self) -> Line:
        return Line(
            "Selling {sold}: {result}",
            "Vender {sold}: {result}",
            sold=self.quantity,
            result=gain_or_loss(self.result),
        )


@at_latest_prices
async def _harvest(context: ToolContext, arguments: Paged) -> Draft:
    harvest, taxed = await context.portfolio.run(harvest_losses), context.spanish_tax
    unchecked = {
        "unpriced": harvest.unpriced[:MOST_NAMES],
        "unknownCost": harvest.unknown_cost[:MOST_NAMES],
    }
    if not harvest.sales:
        return _nothing_to_harvest(harvest, unchecked)

    page = harvest.sales[arguments.offset :][: min(context.top_n_holdings, _LONGEST_PAGE)]
    sales, marks = [*map(_Sale, page)], page_marks(arguments.offset, len(page), len(harvest.sales))
    loss = Subject(TAX_CURRENCY, source=SIMULATED).result(_LOSS, -harvest.loss)
    effect = EffectFigures(harvest.effect)
    lead = Line(
        "By selling today you could realise {loss}.",
        "Vendiendo hoy podrías aflorar {loss}.",
        loss=gain_or_loss(loss),
    )
    on_tax = Line("That would {effect}.", "Eso {effect}.", effect=effect.change_in_words())
    return Draft(
        payload={
            "status": "computed",
            "currency": TAX_CURRENCY,
            "totalGain": loss,
            **(effect.payload() if taxed else {"whyNoTax": why_no_tax(context)[context.language]}),
            "coinCount": count(labels.COINS, len(harvest.sales)),
            "sales": [sale.row(taxed) for sale in sales],
            **marks,
            **unchecked,
            "notices": [notice[context.language] for notice in harvest.notices if taxed],
        },
        title=_TITLE,
        lead=[lead, on_tax] if taxed else [lead],
        bullets=[*(sale.bullet() for sale in sales), *more_bullet(marks)],
        details=effect.details() if taxed else [],
        notes=[
            *(harvest.notices if taxed else [why_no_tax(context)]),
            *_unchecked(harvest),
            *price_notes(sale.quote for sale in harvest.sales),
        ],
        verdict=labelled(effect.change) if taxed else gain_or_loss(loss),
        tone=Tone.WARNING if effect.incomplete else Tone.NEUTRAL,
        facts=[loss, effect.before, effect.after] if taxed else [loss],
        table=[{labels.COIN: s.symbol, _TO_SELL: s.quantity, _LOSS: s.result} for s in sales],
        incomplete=effect.incomplete or bool(harvest.unpriced or harvest.unknown_cost),
        next_questions=[ask_sale(harvest.sales[0].symbol), ASK_TAX],
    )


def _nothing_to_harvest(harvest: Harvest, unchecked: Mapping[str, object]) -> Draft:
    lead = Text(
        "**No sale would realise a loss** at the latest prices. The oldest units are sold first "
        "(FIFO), so a recent, dearer purchase cannot be sold by itself.",
        "**Ninguna venta afloraría pérdidas** a los últimos precios. Se venden primero las "
        "unidades más antiguas (FIFO), así que no puedes vender solo una compra reciente.",
    )
    return Draft(
        payload={"status": "no_losses", "sales": [], **unchecked},
        title=_TITLE,
        lead=[lead],
        notes=_unchecked(harvest),
        verdict=Text("No losses to realise", "No hay pérdidas que aflorar"),
        incomplete=bool(harvest.unpriced or harvest.unknown_cost),
        next_questions=[ASK_TAX, ASK_GAINS],
    )


def _unchecked(harvest: Harvest) -> list[Part]:
    coins = some_of([*dict.fromkeys(harvest.unpriced + harvest.unknown_cost)])
    note = Line(
        "I could not fully check {coins}, for lack of a price or a cost.",
        "No he podido revisar del todo {coins}, por falta de precio o de coste.",
        coins=coins,
    )
    return [note] if coins else []


TOOL = Tool(
    name="loss_harvesting",
    description="Which sales would realise a loss today, and the Spanish tax that they would save.",
    title=Text("Looking for losses to realise", "Buscando pérdidas que aflorar"),
    arguments=Paged,
    tier=Tier.EXTENDED,
    default_budget=3000,
    handler=_harvest,
    pages=True,
    question=ASK_HARVEST,
)
