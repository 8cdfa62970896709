"""What a holding would be worth at another price."""

from criptofolio_desktop.advisor.figures import Figure
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import Arguments, PriceCurrency, Symbol, UnitPrice
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import Position, ask_breakeven, not_held
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_ALLOCATION,
    NOT_A_FORECAST,
    Subject,
    at_latest_prices,
    gain_or_loss,
    partial_if,
    tone_of,
    unsigned,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.holdings import get_overview, value_at_price

_ASKED = Text("Hypothetical price", "Precio hipotético")
_WORTH = Text("Value at that price", "Valor a ese precio")
_CHANGE = Text("Change from its value now", "Cambio frente a su valor actual")
_PORTFOLIO = Text("Portfolio value at that price", "Valor de la cartera a ese precio")


class _Arguments(Arguments):
    symbol: Symbol
    hypothetical_price: UnitPrice
    currency: PriceCurrency = None


@at_latest_prices
async def _suppose(context: ToolContext, arguments: _Arguments) -> Draft:
    symbol, currency = arguments.symbol, context.currency
    scenario = await context.portfolio.run(
        value_at_price, symbol, arguments.hypothetical_price, currency, arguments.currency
    )
    if scenario is None:
        return await not_held(context, symbol)

    overview = await context.portfolio.run(get_overview, currency)
    others_unvalued = any(holding.symbol != symbol for holding in overview.unvalued)
    now, about = Position(scenario.holding, currency), Subject(currency, symbol)
    asked = Subject(arguments.currency or currency, symbol).price(
        _ASKED, arguments.hypothetical_price
    )
    price = about.price(_ASKED, scenario.price)
    worth = about.money(_WORTH, scenario.position_value)
    change = about.result(_CHANGE, scenario.change)
    change_ratio = about.percent(_CHANGE, scenario.change_ratio, is_result=True)
    unrealized = about.result(labels.UNREALIZED, scenario.unrealized, now.unrealized.qualifier)
    weight = about.percent(labels.WEIGHT, scenario.weight)
    total = Subject(currency).money(
        _PORTFOLIO, scenario.portfolio_value, partial_if(others_unvalued)
    )

    at: Part = asked
    if asked.denomination != currency:
        at = Line("{asked} ({price})", "{asked} ({price})", asked=asked, price=price)
    lead = Line(
        "At {at} each, your {held} would be worth **{worth}**.",
        "A {at} la unidad, tus {held} valdrían **{worth}**.",
        at=at,
        held=now.quantity,
        worth=worth,
    )
    against_cost = Line(
        "Against what you paid, it would be {result}.",
        "Frente a lo que pagaste, sería {result}.",
        result=gain_or_loss(unrealized),
    )
    whole = Line(
        "Your whole portfolio would be worth {total}.",
        "Toda tu cartera valdría {total}.",
        total=total,
    )
    return Draft(
        payload={
            "status": "unvalued" if scenario.holding.unvalued else "computed",
            "symbol": symbol,
            "currency": currency,
            "quantity": now.quantity,
            "askedPrice": {"price": asked, "currency": asked.denomination},
            "hypotheticalPrice": price,
            "positionValue": worth,
            "currentValue": now.value,
            "priceDate": scenario.holding.price.day if scenario.holding.price else None,
            "syntheticPrices": overview.synthetic_prices,
            "deltaVsCurrent": change,
            "deltaPct": change_ratio,
            "unrealizedPnl": unrealized,
            "costsIncomplete": scenario.holding.cost is None,
            "portfolioValue": total,
            "pricesIncomplete": bool(overview.unvalued),
            "impliedAllocationPct": weight,
        },
        title=Line("{coin} at {price}", "{coin} a {price}", coin=symbol, price=asked),
        lead=[
            lead,
            *_against_now(change, now),
            *([against_cost] if unrealized.value is not None else []),
            whole,
        ],
        notes=[NOT_A_FORECAST, *now.notes()],
        small_print=now.price_date(),
        verdict=Line("It would be worth {x}", "Valdría {x}", x=worth),
        tone=tone_of(change),
        facts=[now.quantity, worth, change, weight],
        incomplete=bool(overview.unvalued) or scenario.holding.cost is None,
        next_questions=[ask_breakeven(symbol), ASK_ALLOCATION],
    )


def _against_now(change: Figure, now: Position) -> list[Part]:
    shown = change.rounded()
    if not shown:
        return []
    return [
        Line(
            "That is {x} {way} than its value now, {worth}.",
            "Son {x} {way} que su valor actual, {worth}.",
            x=unsigned(change),
            way=Text("more", "más") if shown > 0 else Text("less", "menos"),
            worth=now.worth(),
        )
    ]


TOOL = Tool(
    name="scenario_position_value",
    description="What the user's holding of a coin would be worth at another price.",
    title=Text("Trying another price", "Probando otro precio"),
    arguments=_Arguments,
    tier=Tier.CORE,
    default_budget=1500,
    handler=_suppose,
    question=Text(
        "What would my {coin} be worth at {price}?", "¿Cuánto valdrían mis {coin} a {price}?"
    ),
)
