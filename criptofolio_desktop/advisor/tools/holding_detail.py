"""One coin: how much is held, where, and how it has done."""

from collections.abc import Sequence

from criptofolio_desktop.advisor.figures import Figure
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import OneCoin
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import (
    Position,
    ask_breakeven,
    ask_lots,
    in_cash,
    not_held,
    unrealized_verdict,
)
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_HOLDINGS,
    from_ledger,
    gain_or_loss,
    quantity,
    some_of,
    tone_of,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.jobs.accounts import get_balances
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.portfolio.values import ZERO

_OWN_WALLET = Text("a wallet of your own", "un monedero propio")
_WITHDRAWN = Text(
    "Coins that were withdrawn and never deposited again are taken to be in your own wallet.",
    "Doy por hecho que lo retirado y no vuelto a depositar está en un monedero tuyo.",
)


@from_ledger
async def _detail(context: ToolContext, arguments: OneCoin) -> Draft:
    if arguments.symbol in FIAT:
        return await _cash(context, arguments.symbol)
    holding = (await context.portfolio.run(get_overview, context.currency)).holding(
        arguments.symbol
    )
    if holding is None:
        return await not_held(context, arguments.symbol)

    position = Position(holding, context.currency)
    places = [(at.account, quantity(at.quantity, holding.symbol)) for at in holding.locations]
    withdrawn = [_WITHDRAWN] if any(account is None for account, _ in places) else []
    has_result = holding.unrealized is not None
    return Draft(
        payload={
            "status": "unvalued" if holding.unvalued else "valued",
            "currency": context.currency,
            **position.row(),
            "price": position.price,
            "priceSource": holding.price.source if holding.price else None,
            "averageCost": position.average_cost,
            "unknownCostQuantity": position.unknown_cost,
            "unrealizedPct": position.unrealized_ratio,
            "allocationPct": position.weight,
            "locations": _location_rows(places),
        },
        title=holding.name or holding.symbol,
        lead=[_held(position), *_result(position)],
        details=[_kept(places)] if places else [],
        notes=[*withdrawn, *position.notes()],
        verdict=unrealized_verdict(position.unrealized) if has_result else position.quantity,
        tone=tone_of(position.unrealized),
        facts=[position.quantity, position.value, position.price, position.average_cost],
        small_print=position.price_date(),
        incomplete=holding.value is None or holding.cost is None,
        next_questions=[ask_breakeven(holding.symbol), ask_lots(holding.symbol)],
    )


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


def _result(position: Position) -> list[Part]:
    holding = position.holding
    said: list[Part] = []
    if holding.cost is not None:
        said.append(
            Line(
                "It cost you {cost}, an average of {average} each.",
                "Te costó {cost}, a una media de {average} la unidad.",
                cost=position.cost,
                average=position.average_cost,
            )
        )
    if holding.unrealized is not None:
        said.append(
            Line(
                "That is {result}, not yet realised and not counting past sales.",
                "Supone {result}, aún sin realizar y sin contar ventas anteriores.",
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


def _location_rows(places: Sequence[tuple[str | None, Figure]]) -> list[dict[str, object]]:
    return [{"account": account or "own wallet", "quantity": held} for account, held in places]


def _kept(places: Sequence[tuple[str | None, Figure]]) -> Line:
    if len(places) == 1:
        return Line("It is all in {x}.", "Todo está en {x}.", x=places[0][0] or _OWN_WALLET)
    each: list[Part] = [
        Line("{held} in {account}", "{held} en {account}", held=held, account=name or _OWN_WALLET)
        for name, held in places
    ]
    return Line("You have {each}.", "Tienes {each}.", each=some_of(each))


async def _cash(context: ToolContext, code: str) -> Draft:
    fiat = (await context.portfolio.run(get_overview, context.currency)).fiat
    balance = next((cash.quantity for cash in fiat if cash.asset == code), ZERO)
    cash = quantity(balance, code, labels.CASH)
    places = [
        (account, quantity(held[code], code, labels.CASH))
        for account, held in (await context.portfolio.run(get_balances)).items()
        if code in held
    ]
    return Draft(
        payload={
            "status": "cash",
            "symbol": code,
            "quantity": cash,
            "locations": _location_rows(places),
        },
        title=labels.CASH,
        lead=[Line("You hold {cash}.", "Tienes {cash}.", cash=in_cash(cash))],
        details=[_kept(places)] if places else [],
        verdict=cash,
        incomplete=balance < 0,
        next_questions=[ASK_HOLDINGS],
    )


TOOL = Tool(
    name="holding_detail",
    description="One coin: quantity, value, cost, unrealised gain and where it is kept.",
    title=Text("Looking up a holding", "Consultando una posición"),
    arguments=OneCoin,
    tier=Tier.CORE,
    default_budget=3000,
    handler=_detail,
    examples=Text(
        """
        How much {coin} do I have?
        {coin}
        my {coin}
        do I own any {coin}
        what do I have in {coin}
        how many {coin} coins do I hold in total
        how much {coin} is in my portfolio
        how much money do I have in {coin}
        what is my {coin} worth
        how much is my {coin} worth today
        value of my {coin} holdings
        {coin} balance
        {coin} holdings
        what is my {coin} position
        details of my {coin} position
        how is my {coin} doing
        how is my {coin} investment performing
        am I up on {coin}
        how much have I made on {coin}
        what is my unrealised gain on {coin}
        what is my return on {coin}
        how much have I invested in {coin}
        what is my cost basis for {coin}
        how much did I pay for my {coin}
        where is my {coin}
        which accounts hold my {coin}
        what is my profit on {coin}
        which wallet is my {coin} in
        """,
        """
        ¿Cuánto {coin} tengo?
        tengo {coin}
        cuánto {coin} me queda en cartera
        cuánto valen mis {coin}
        cuánto vale lo que tengo en {coin}
        valor de mi posición en {coin}
        mi saldo de {coin}
        detalle de {coin}
        resumen de mi {coin}
        cómo voy con {coin}
        cómo está mi {coin}
        gano o pierdo con {coin}
        cuánto dinero llevo ganado con mis {coin}
        cuánto me costaron mis {coin}
        dónde tengo mis {coin}
        cuánto he ganado con {coin}
        en qué cuenta están mis {coin}
        qué tal va mi {coin}
        """,
    ),
)
