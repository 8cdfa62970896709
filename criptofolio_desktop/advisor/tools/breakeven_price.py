"""The price at which a holding is worth what it cost."""

from criptofolio_desktop.advisor.figures import Figure
from criptofolio_desktop.advisor.tools.arguments import (
    OneCoin,
)
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import (
    Position,
    ask_holding,
    ask_lots,
    not_held,
    unknown_cost_notes,
    unrealized_verdict,
)
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_GAPS,
    Subject,
    at_latest_prices,
    gain_or_loss,
    labelled,
    tone_of,
    unsigned,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.holdings import get_overview

_BREAKEVEN = Text("Break-even price", "Precio de equilibrio")
_TO_MOVE = Text("Price move to break even", "Variación hasta el equilibrio")
_BEFORE_FEES = Text(
    "It is before selling fees and tax, and past sales do not change it.",
    "No incluye comisiones de venta ni impuestos, ni lo ganado en ventas anteriores.",
)


@at_latest_prices
async def _break_even(context: ToolContext, arguments: OneCoin) -> Draft:
    symbol = arguments.symbol
    holding = (await context.portfolio.run(get_overview, context.currency)).holding(symbol)
    if holding is None:
        return await not_held(context, symbol)

    position, about = Position(holding, context.currency), Subject(context.currency, symbol)
    breakeven = about.price(_BREAKEVEN, holding.average_cost)
    to_move = about.percent(_TO_MOVE, holding.change_to_break_even)
    is_known = holding.average_cost is not None
    known = Line(
        "Your break-even price for {coin} is **{price}**: the average cost of the {held} that you "
        "hold.",
        "Tu precio de equilibrio en {coin} es **{price}**: el coste medio de tus {held}.",
        coin=symbol,
        price=breakeven,
        held=position.quantity,
    )
    unknown = Line(
        "I cannot give your break-even price for {coin}, as I do not know what {part} cost you.",
        "No puedo darte tu precio de equilibrio en {coin}, porque no sé cuánto te costaron {part}.",
        coin=symbol,
        part=position.unknown_cost,
    )
    compared = is_known and holding.unrealized is not None
    return Draft(
        payload={
            "status": "computed" if is_known else "unknown_cost",
            "currency": context.currency,
            **position.row(),
            "avgUnitCost": breakeven,
            "unknownCostQuantity": position.unknown_cost,
            "price": position.price,
            "priceSource": holding.price.source if holding.price else None,
            "moveToBreakEvenPct": to_move,
        },
        title=Line("Break-even for {coin}", "Equilibrio en {coin}", coin=symbol),
        lead=[known if is_known else unknown, *(_standing(position, to_move) if compared else [])],
        notes=[_BEFORE_FEES, *position.notes()] if is_known else unknown_cost_notes([holding]),
        small_print=position.price_date(),
        verdict=unrealized_verdict(position.unrealized) if compared else labelled(breakeven),
        tone=tone_of(position.unrealized),
        facts=[breakeven, position.price, position.quantity, position.cost],
        incomplete=not compared,
        next_questions=[ask_lots(symbol), ask_holding(symbol) if is_known else ASK_GAPS],
    )


def _standing(position: Position, to_move: Figure) -> list[Part]:
    price, move = position.holding.price, to_move.rounded()
    if price is None:
        return []
    standing = Line(
        "At {price} (price of {day}) you have {result}.",
        "A {price} (precio del {day}) llevas {result}.",
        price=position.price,
        day=price.day,
        result=gain_or_loss(position.unrealized),
    )
    if not move:
        return [standing]
    rise = Line(
        "The price would have to rise {x} to get there.",
        "El precio tendría que subir un {x} para alcanzarlo.",
        x=to_move,
    )
    fall = Line(
        "The price could fall {x} before you lost money.",
        "El precio podría bajar un {x} antes de que perdieras dinero.",
        x=unsigned(to_move),
    )
    return [standing, rise if move > 0 else fall]


TOOL = Tool(
    name="breakeven_price",
    description="A coin's break-even price: the average cost of what is held.",
    title=Text("Working out a break-even price", "Calculando el precio de equilibrio"),
    arguments=OneCoin,
    tier=Tier.CORE,
    default_budget=1500,
    handler=_break_even,
    question=Text(
        "What is my break-even price for {coin}?", "¿Cuál es mi precio de equilibrio en {coin}?"
    ),
)
