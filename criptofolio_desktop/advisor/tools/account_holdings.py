"""What one exchange or wallet holds."""

from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import AccountName, Arguments, Offset
from criptofolio_desktop.advisor.tools.declaration import Tier, Tone, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line
from criptofolio_desktop.advisor.tools.holdings import Listing, unvalued_notes
from criptofolio_desktop.advisor.tools.phrases import (
    MOST_NAMES,
    Subject,
    at_latest_prices,
    is_synthetic,
    partial_if,
    price_notes,
    quantity,
    some_of,
)
from criptofolio_desktop.advisor.tools.places import account_called, ask_account
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.holdings import list_account_holdings


class _Arguments(Arguments):
    account_name: AccountName
    offset: Offset = 0


@at_latest_prices
async def _list_account(context: ToolContext, arguments: _Arguments) -> Draft:
    name = await account_called(context, arguments.account_name)
    if isinstance(name, Draft):
        return name

    accounts = await context.portfolio.run(list_account_holdings, context.currency)
    names = [each.account.name for each in accounts]
    found = accounts[names.index(name)]
    holdings = found.holdings + found.unvalued
    listing = Listing(context, holdings, found.fiat, arguments.offset)
    value = Subject(context.currency).money(
        labels.VALUE, found.value, partial_if(bool(found.unvalued))
    )
    negative = [quantity(short.quantity, short.asset) for short in found.negative]
    if not holdings:
        lead = Line("You hold no coins in {name}.", "No tienes monedas en {name}.", name=name)
    elif found.value is None:
        lead = Line(
            "In {name} you hold {coins}, with no price to value them at.",
            "En {name} tienes {coins}, sin ningún precio con el que calcular su valor.",
            name=name,
            coins=listing.coins,
        )
    else:
        lead = Line(
            "In {name} you hold {coins}, worth **{value}**.",
            "En {name} tienes {coins}, con un valor de **{value}**.",
            name=name,
            coins=listing.coins,
            value=value,
        )
    below_zero = Line(
        "Some balances are below zero ({short}): import this account's earlier history.",
        "Hay saldos negativos ({short}): importa el historial anterior de esta cuenta.",
        short=some_of(negative),
    )
    incomplete = bool(found.unvalued or negative)
    return Draft(
        payload={
            "status": "resolved",
            "account": name,
            "currency": context.currency,
            "value": value,
            "costs": "the portfolio's average, as lots belong to no account",
            "syntheticPrices": is_synthetic(holding.price for holding in holdings),
            "negativeBalances": {short.denomination: short for short in negative[:MOST_NAMES]},
            **listing.payload(),
        },
        title=name,
        lead=[lead],
        bullets=listing.bullets(),
        notes=[
            *listing.date_note,
            *([below_zero] if negative else []),
            *unvalued_notes(holdings),
            *price_notes(holding.price for holding in holdings),
        ],
        small_print=listing.date_range,
        verdict=listing.coins,
        tone=Tone.WARNING if incomplete else Tone.NEUTRAL,
        facts=[value, *listing.cash],
        table=listing.table(),
        incomplete=incomplete,
        next_questions=[ask_account(other) for other in names if other != name][:2],
    )


TOOL = Tool(
    name="account_holdings",
    description="What one exchange or wallet holds.",
    title=Text("Reading an account", "Consultando una cuenta"),
    arguments=_Arguments,
    tier=Tier.CORE,
    default_budget=5000,
    handler=_list_account,
    pages=True,
    question=Text("What do I have in {account}?", "¿Qué tengo en {account}?"),
)
