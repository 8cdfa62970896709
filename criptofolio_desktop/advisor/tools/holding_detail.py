"""One coin: how much is held, where, and how it has done."""

from dataclasses import replace

from criptofolio_desktop.advisor.figures import Figure
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import Focus, OneCoin
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import (
    Position,
    ask_breakeven,
    ask_lots,
    ask_sale,
    in_cash,
    not_held,
    unrealized_verdict,
)
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_HOLDINGS,
    QUALIFIERS,
    Subject,
    at_latest_prices,
    gain_or_loss,
    quantity,
    tone_of,
)
from criptofolio_desktop.advisor.tools.places import Places, cash_locations
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.portfolio.jobs.realized import get_realized
from criptofolio_desktop.portfolio.values import ZERO


class _Arguments(OneCoin):
    focus: Focus = ""


@at_latest_prices
async def _detail(context: ToolContext, arguments: _Arguments) -> Draft:
    if arguments.symbol in FIAT:
        return await _cash(context, arguments.symbol)
    holding = (await context.portfolio.run(get_overview, context.currency)).holding(
        arguments.symbol
    )
    if holding is None:
        gone, realized = (
            await not_held(context, arguments.symbol),
            await _realized(context, arguments.symbol),
        )
        payload = {**gone.payload, "realizedPnl": realized} if realized else gone.payload
        return replace(gone, payload=payload, details=_past_sales(arguments.symbol, realized))

    position = Position(holding, context.currency)
    places = Places(holding.symbol, holding.locations[: context.top_n_holdings])
    realized = await _realized(context, holding.symbol)
    has_result = holding.unrealized is not None
    said = {"cost": _cost(position), "realized": _past_sales(holding.symbol, realized)}
    draft = Draft(
        payload={
            "status": "unvalued" if holding.unvalued else "valued",
            "currency": context.currency,
            **position.row(),
            "price": position.price,
            "priceSource": holding.price.source if holding.price else None,
            "realizedPnl": realized,
            "unknownCostQuantity": position.unknown_cost,
            "unrealizedPct": position.unrealized_ratio,
            "allocationPct": position.weight,
            "locations": places.rows(),
        },
        title=holding.name or holding.symbol,
        lead=[_held(position), *said["cost"], *_result(position)],
        details=[*said["realized"], *places.sentence()],
        notes=[*places.notes(), *position.notes()],
        verdict=unrealized_verdict(position.unrealized) if has_result else position.quantity,
        tone=tone_of(position.unrealized),
        facts=[position.quantity, position.value, position.price, position.average_cost],
        small_print=position.price_date(),
        incomplete=holding.value is None or holding.cost is None,
        next_questions=[
            ask_breakeven(holding.symbol),
            ask_sale(holding.symbol),
            ask_lots(holding.symbol),
        ],
    )
    return draft.leading_with(said.get(arguments.focus, []))


async def _realized(context: ToolContext, symbol: str) -> Figure | None:
    coins = (await context.portfolio.run(get_realized, context.currency)).coins
    if (sold := next((coin for coin in coins if coin.symbol == symbol), None)) is None:
        return None
    about = Subject(context.currency, symbol)
    return about.result(labels.REALIZED, sold.gain, QUALIFIERS[sold.completeness])


def _past_sales(symbol: str, realized: Figure | None) -> list[Part]:
    if realized is None or not realized.rounded():
        return []
    return [
        Line(
            "The {coin} that you have sold or spent realised {result}.",
            "Al vender o gastar {coin} realizaste {result}.",
            coin=symbol,
            result=gain_or_loss(realized),
        )
    ]


def _held(position: Position) -> Line:
    price = position.holding.price
    if price is None or position.holding.unvalued:
        return Line(
            "You hold **{held}**, which I cannot value.",
            "Tienes **{held}**, que no puedo valorar.",
            held=position.quantity,
        )
    return Line(
        "You hold **{held}**, worth **{value}** at {price} each (price of {day}).",
        "Tienes **{held}**, con un valor de **{value}** a {price} la unidad (precio del {day}).",
        held=position.quantity,
        value=position.value,
        price=position.price,
        day=price.day,
    )


def _cost(position: Position) -> list[Part]:
    line = Line(
        "Your {coin} cost you **{cost}**, an average of {average} each.",
        "Tu {coin} te costó **{cost}**, a una media de {average} la unidad.",
        coin=position.symbol,
        cost=position.cost,
        average=position.average_cost,
    )
    return [] if position.holding.cost is None else [line]


def _result(position: Position) -> list[Part]:
    holding = position.holding
    said: list[Part] = []
    if holding.unrealized is not None:
        said.append(
            Line(
                "That is {result}, not yet realised.",
                "Supone {result}, aún sin realizar.",
                result=gain_or_loss(position.unrealized, position.unrealized_ratio),
            )
        )
    if holding.weight is not None:
        said.append(
            Line(
                "It makes up {weight} of your portfolio's value.",
                "Representa el {weight} del valor de tu cartera.",
                weight=position.weight,
            )
        )
    return said


async def _cash(context: ToolContext, code: str) -> Draft:
    fiat = (await context.portfolio.run(get_overview, context.currency)).fiat
    balance = next((cash.quantity for cash in fiat if cash.asset == code), ZERO)
    cash = quantity(balance, code, labels.CASH)
    places = Places(code, await cash_locations(context, code))
    return Draft(
        payload={
            "status": "cash",
            "symbol": code,
            "quantity": cash,
            "locations": places.rows(),
        },
        title=labels.CASH,
        lead=[Line("You hold {cash}.", "Tienes {cash}.", cash=in_cash(cash))],
        details=places.sentence(),
        verdict=cash,
        incomplete=balance < 0,
        next_questions=[ASK_HOLDINGS],
    )


TOOL = Tool(
    name="holding_detail",
    description="One coin: quantity, value, cost, unrealised gain and where it is kept.",
    title=Text("Looking up a holding", "Consultando una posición"),
    arguments=_Arguments,
    tier=Tier.CORE,
    default_budget=3000,
    handler=_detail,
    question=Text("How much {coin} do I have?", "¿Cuánto {coin} tengo?"),
)
