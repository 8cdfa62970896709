"""What one exchange or wallet holds."""

from collections.abc import Sequence

from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import AccountName, Arguments, Offset
from criptofolio_desktop.advisor.tools.declaration import Tier, Tone, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line
from criptofolio_desktop.advisor.tools.holdings import Listing, price_dates, unvalued_notes
from criptofolio_desktop.advisor.tools.phrases import (
    MOST_NAMES,
    Subject,
    from_ledger,
    is_synthetic,
    partial_if,
    price_notes,
    quantity,
    some_of,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.accounts import list_accounts
from criptofolio_desktop.portfolio.jobs.holdings import get_account_holdings

_MOST_ACCOUNTS = 25


class _Arguments(Arguments):
    account_name: AccountName
    offset: Offset = 0


@from_ledger
async def _list_account(context: ToolContext, arguments: _Arguments) -> Draft:
    names = [account.name for account in await context.portfolio.run(list_accounts)]
    matches = _matching(arguments.account_name, names)
    found = None
    if len(matches) == 1:
        found = await context.portfolio.run(get_account_holdings, matches[0], context.currency)
    if found is None:
        return _which_account(arguments.account_name, matches, names)

    name, holdings = found.account.name, found.holdings + found.unvalued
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
            *([below_zero] if negative else []),
            *unvalued_notes(holdings),
            *price_notes(holding.price for holding in holdings),
        ],
        small_print=price_dates(holdings),
        verdict=listing.coins,
        tone=Tone.WARNING if incomplete else Tone.NEUTRAL,
        facts=[value, *listing.cash],
        table=listing.table(),
        incomplete=incomplete,
        next_questions=[_ask_account(other) for other in names if other != name][:2],
    )


def _matching(asked: str, names: Sequence[str]) -> list[str]:
    """The accounts with that name, or else those that start with it, or else that contain it."""
    if asked in names:
        return [asked]
    wanted = asked.strip("'\"").casefold()
    for fits in (str.__eq__, str.startswith, str.__contains__):
        if matches := [name for name in names if fits(name.casefold(), wanted)]:
            return matches
    return []


def _which_account(asked: str, matches: Sequence[str], names: Sequence[str]) -> Draft:
    choices = (matches or names)[:_MOST_ACCOUNTS]
    ambiguous = Line(
        "“{asked}” could be several accounts: {choices}. Which do you mean?",
        "«{asked}» puede ser varias cuentas: {choices}. ¿A cuál te refieres?",
        asked=asked,
        choices=choices,
    )
    unknown = Line(
        "You have no account called “{asked}”. What I have is {choices}. Import its export to "
        "add it.",
        "No tienes ninguna cuenta llamada «{asked}». Lo que tengo es {choices}. Importa su archivo "
        "para añadirla.",
        asked=asked,
        choices=choices,
    )
    return Draft(
        payload={"status": "ambiguous" if matches else "not_found", "accounts": choices},
        title=asked,
        lead=[ambiguous if matches else unknown],
        verdict=Text("Several accounts match", "Coinciden varias cuentas")
        if matches
        else Text("No such account", "No existe esa cuenta"),
        tone=Tone.WARNING,
        next_questions=[_ask_account(name) for name in choices[:4]],
    )


def _ask_account(name: str) -> Line:
    return Line("What do I have in {name}?", "¿Qué tengo en {name}?", name=name)


TOOL = Tool(
    name="account_holdings",
    description="What one exchange or wallet holds.",
    title=Text("Reading an account", "Consultando una cuenta"),
    arguments=_Arguments,
    tier=Tier.CORE,
    default_budget=5000,
    handler=_list_account,
    pages=True,
    examples=Text(
        """
        What do I have in {account}?
        {account}
        what is in my {account} account
        which coins do I keep on {account}
        how much is in {account}
        how much money do I have on {account}
        how much is my {account} account worth
        total value of my {account} holdings
        {account} balance
        my {account} holdings
        is there anything left on {account}
        how much {coin} do I have on {account}
        my {coin} balance in {account}
        what is on my {account}
        """,
        """
        ¿Qué tengo en {account}?
        cuánto tengo en {account}
        qué hay en {account}
        qué monedas hay en mi cuenta de {account}
        cuál es el saldo de mi cuenta de {account}
        cuánto vale lo que tengo en {account}
        resumen de mi cartera de {account}
        desglose de {account}
        tengo {coin} en {account}
        """,
    ),
)
