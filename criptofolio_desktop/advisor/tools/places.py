"""Accounts: finding one by what the user calls it, and saying what sits in each."""

from collections.abc import Sequence

from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.declaration import Tone, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.phrases import quantity, some_of
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.accounts import get_balances, list_accounts
from criptofolio_desktop.portfolio.views.holdings import Location

_MOST_ACCOUNTS = 25
_OWN_WALLET = Text("a wallet of your own", "un monedero propio")
_WITHDRAWN = Text(
    "Coins that were withdrawn and never deposited again are taken to be in your own wallet.",
    "Doy por hecho que lo retirado y no vuelto a depositar está en un monedero tuyo.",
)


class Places:
    """Where one coin is kept."""

    def __init__(self, symbol: str, locations: Sequence[Location]) -> None:
        self._held = {at.account: quantity(at.quantity, symbol) for at in locations}

    def names(self) -> list[Part]:
        return [account or _OWN_WALLET for account in self._held]

    def rows(self) -> list[dict[str, object]]:
        return [
            {"account": account, "quantity": held}
            if account
            else {"ownWallet": True, "quantity": held}
            for account, held in self._held.items()
        ]

    def each(self) -> list[Part]:
        return [
            Line("**{held}** in {name}", "**{held}** en {name}", held=held, name=name)
            for name, held in zip(self.names(), self._held.values(), strict=True)
        ]

    def sentence(self) -> list[Part]:
        if len(self._held) == 1:
            return [Line("It is all in {x}.", "Todo está en {x}.", x=self.names())]
        each = some_of(self.each())
        return [Line("You have {each}.", "Tienes {each}.", each=each)] if each else []

    def table(self) -> list[dict[Text, Part]]:
        return [
            {labels.ACCOUNT: name, labels.QUANTITY: held}
            for name, held in zip(self.names(), self._held.values(), strict=True)
        ]

    def notes(self) -> list[Part]:
        return [_WITHDRAWN] if None in self._held else []


async def cash_locations(context: ToolContext, code: str) -> tuple[Location, ...]:
    balances = await context.portfolio.run(get_balances)
    return tuple(Location(name, held[code]) for name, held in balances.items() if code in held)


async def account_called(context: ToolContext, asked: str) -> str | Draft:
    """The account's full name, or else an answer that asks which is meant."""
    names = [account.name for account in await context.portfolio.run(list_accounts)]
    matches = _matching(asked, names)
    return matches[0] if len(matches) == 1 else _which_account(asked, matches, names)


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
        next_questions=[ask_account(name) for name in choices[:4]],
    )


def ask_account(name: str) -> Line:
    return Line("What do I have in {name}?", "¿Qué tengo en {name}?", name=name)
