"""The gain and the tax that a sale today would bring."""

from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from criptofolio_desktop.advisor.figures import Qualifier
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import (
    EVERYTHING,
    AnyPrice,
    Arguments,
    PriceCurrency,
    Slot,
    Symbol,
)
from criptofolio_desktop.advisor.tools.declaration import Tier, Tone, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import ask_lots, not_held
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_HARVEST,
    Subject,
    at_latest_prices,
    count,
    gain_or_loss,
    labelled,
    partial_if,
    price_figure,
    price_notes,
)
from criptofolio_desktop.advisor.tools.tax_effects import SIMULATED, EffectFigures
from criptofolio_desktop.advisor.tools.years import why_no_tax
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.portfolio.jobs.simulation import simulate_sale
from criptofolio_desktop.portfolio.values import EXACT, TAX_CURRENCY, is_sane, plain

_SOLD = Text("Quantity sold", "Cantidad vendida")
_SHARE = Text("Share of the holding", "Parte de la posición")
_SALE_PRICE = Text("Sale price", "Precio de venta")
_PROCEEDS = Text("Proceeds", "Valor de transmisión")
_GAIN = Text("Gain or loss", "Ganancia o pérdida")
_KEPT = Text("Left after tax", "Te queda tras impuestos")
_NO_FEE = Text("The exchange's fee is not counted.", "No se cuenta la comisión del exchange.")


def _how_much(said: str) -> str:
    said = said.strip("'\" ").casefold()
    if said in (EVERYTHING, "todo"):
        return EVERYTHING
    digits = said.removesuffix("%")
    try:
        number = Decimal(digits)
    except ArithmeticError:
        raise ValueError("use digits, a share such as 50%, or all") from None
    if not is_sane(number) or number <= 0 or (digits != said and number > 100):
        raise ValueError("sell more than nothing, and at most 100%")
    return plain(number) + said[len(digits) :]


class _Arguments(Arguments):
    symbol: Symbol
    quantity: Annotated[
        str,
        Slot.QUANTITY,
        Field(max_length=80, description='Coins to sell: digits, a share such as "50%", or "all"'),
        BeforeValidator(str),
        AfterValidator(_how_much),
    ]
    price: AnyPrice = None
    currency: PriceCurrency = None

    def share(self) -> Decimal | None:
        return Decimal(self.quantity[:-1]) / 100 if self.quantity.endswith("%") else None

    def units(self, held: Decimal) -> Decimal:
        if share := self.share():
            return EXACT.multiply(held, share)
        return held if self.quantity == EVERYTHING else Decimal(self.quantity)


@at_latest_prices
async def _simulate(context: ToolContext, arguments: _Arguments) -> Draft:
    symbol, stated_in = arguments.symbol, arguments.currency or context.currency
    holding = (await context.portfolio.run(get_overview, context.currency)).holding(symbol)
    if holding is None:
        return await not_held(context, symbol)

    sale = await context.portfolio.run(
        simulate_sale, symbol, arguments.units(holding.quantity), arguments.price, stated_in
    )
    about = Subject(TAX_CURRENCY, symbol, source=SIMULATED)
    bound = Qualifier.EXACT if sale.cost_known else Qualifier.AT_MOST
    sold = about.quantity(_SOLD, sale.quantity)
    price = price_figure(sale.quote) if sale.quote else about.price(_SALE_PRICE, sale.price)
    asked = Subject(stated_in, symbol, source=SIMULATED).price(_SALE_PRICE, arguments.price)
    proceeds, gain = about.money(_PROCEEDS, sale.proceeds), about.result(_GAIN, sale.gain, bound)
    cost = Subject(TAX_CURRENCY, symbol).money(
        labels.COST, sale.cost, partial_if(not sale.cost_known)
    )
    effect = EffectFigures(sale.effect)
    kept = about.money(_KEPT, sale.after_tax, partial_if(effect.incomplete))
    taxed = context.spanish_tax

    at: Part = price
    if sale.quote:
        at = Line("{x} (price of {day})", "{x} (precio del {day})", x=price, day=sale.quote.day)
    elif stated_in != TAX_CURRENCY:
        at = Line("{asked} ({x})", "{asked} ({x})", asked=asked, x=price)
    with_tax = Line(
        "Selling {sold} today would {effect}.",
        "Vender hoy {sold} {effect}.",
        sold=sold,
        effect=effect.change_in_words(),
    )
    outcome = Line(
        "At {at}, {sold} would bring in {proceeds} against a cost of {cost}: {result}.",
        "A {at}, por {sold} cobrarías {proceeds} frente a un coste de {cost}: {result}.",
        at=at,
        sold=sold,
        proceeds=proceeds,
        cost=cost,
        result=gain_or_loss(gain),
    )
    after_tax = Line("After tax you would keep {x}.", "Tras impuestos te quedarían {x}.", x=kept)
    tax = {**effect.payload(), "afterTax": kept}
    return Draft(
        payload={
            "status": "computed",
            "symbol": symbol,
            "currency": TAX_CURRENCY,
            "quantity": sold,
            "sharePct": about.percent(_SHARE, EXACT.divide(sale.quantity, sale.held)),
            "price": price,
            **({"priceDate": sale.quote.day} if sale.quote else {}),
            **({} if sale.quote else {"askedPrice": {"price": asked, "currency": stated_in}}),
            "proceeds": proceeds,
            "cost": cost,
            "gain": gain,
            "lotsUsed": count(Text("Lots used", "Lotes usados"), sale.lot_count),
            **(tax if taxed else {"whyNoTax": why_no_tax(context)[context.language]}),
            "notices": [notice[context.language] for notice in sale.notices if taxed],
        },
        title=Line("Selling {sold}", "Vender {sold}", sold=sold),
        lead=[with_tax, outcome] if taxed else [outcome],
        details=[*([after_tax] if sale.effect.tax_change > 0 else []), *effect.details()]
        if taxed
        else [],
        notes=[
            *(sale.notices if taxed else [why_no_tax(context)]),
            _NO_FEE,
            *price_notes([sale.quote]),
        ],
        verdict=labelled(effect.change) if taxed else gain_or_loss(gain),
        tone=Tone.WARNING if effect.incomplete else Tone.NEUTRAL,
        facts=[proceeds, cost, gain, *([kept] if taxed else [])],
        incomplete=effect.incomplete if taxed else not sale.cost_known,
        next_questions=[ASK_HARVEST, ask_lots(symbol)],
    )


TOOL = Tool(
    name="sale_tax_simulation",
    description="The gain, and the change in this year's Spanish tax, if a coin were sold today.",
    title=Text("Simulating a sale", "Simulando una venta"),
    arguments=_Arguments,
    tier=Tier.EXTENDED,
    default_budget=2500,
    handler=_simulate,
    question=Text(
        "How much tax would I pay if I sold all my {coin}?",
        "¿Cuánto pagaría si vendo todo mi {coin}?",
    ),
)
