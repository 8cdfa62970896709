"""Which accounts hold the coins. It has no bearing on tax."""

from criptofolio_desktop.advisor.figures import Chart, ChartKind, Unit
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import AnySymbol, Arguments, Offset
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import ask_holding, not_held, unvalued_notes
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_CUSTODY,
    ASK_HOLDINGS,
    MOST_NAMES,
    Subject,
    at_latest_prices,
    count,
    counted,
    demo_notes,
    more_bullet,
    page_marks,
    partial_if,
    some_of,
)
from criptofolio_desktop.advisor.tools.places import Places, ask_account, cash_locations
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.jobs.holdings import get_overview, list_account_holdings
from criptofolio_desktop.portfolio.values import ZERO
from criptofolio_desktop.portfolio.views.holdings import AccountHoldings, Overview
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter

_TITLE = Text("Where your coins are", "Dónde están tus monedas")
_ACCOUNTS = Text("Accounts", "Cuentas")
_COINS_PER_ACCOUNT = 4


class _Arguments(Arguments):
    symbol: AnySymbol = None
    offset: Offset = 0


class _Account:
    def __init__(self, found: AccountHoldings) -> None:
        holdings = found.holdings + found.unvalued
        self.name = found.account.name
        about = Subject(found.currency, source=TransactionFilter(account=self.name))
        self.value = about.money(labels.VALUE, found.value, partial_if(bool(found.unvalued)))
        self.coin_count = count(labels.COINS, len(holdings))
        self.largest = [
            Subject(found.currency, h.symbol).quantity(labels.QUANTITY, h.quantity)
            for h in holdings[:_COINS_PER_ACCOUNT]
        ]
        self._has_more = len(holdings) > _COINS_PER_ACCOUNT

    def row(self) -> dict[str, object]:
        return {
            "account": self.name,
            "value": self.value,
            "coinCount": self.coin_count,
            "largest": {held.denomination: held for held in self.largest},
        }

    def bullet(self) -> Line:
        coins: list[Part] = [*self.largest, *([Text("more", "más")] if self._has_more else [])]
        worth: Part = Text("not valued", "sin valorar") if self.value.value is None else self.value
        return Line(
            "**{name}**: {worth}, in {coins}",
            "**{name}**: {worth}, en {coins}",
            name=self.name,
            worth=worth,
            coins=coins,
        )


@at_latest_prices
async def _locate(context: ToolContext, arguments: _Arguments) -> Draft:
    overview = await context.portfolio.run(get_overview, context.currency)
    if arguments.symbol:
        return await _one_coin(context, overview, arguments.symbol, arguments.offset)

    every = await context.portfolio.run(list_account_holdings, context.currency)
    used = sorted((a for a in every if a.holdings or a.unvalued), key=lambda a: -(a.value or ZERO))
    page = [_Account(a) for a in used[arguments.offset :][: context.top_n_holdings]]
    marks = page_marks(arguments.offset, len(page), len(used))
    total = count(_ACCOUNTS, len(used))
    accounts = counted(total, Text("account", "cuenta"), Text("accounts", "cuentas"))
    away = [
        Subject(context.currency, holding.symbol).quantity(labels.QUANTITY, place.quantity)
        for holding in overview.holdings + overview.unvalued
        for place in holding.locations
        if place.account is None
    ]
    withdrawn = Line(
        "You also withdrew {coins}, taken to be in a wallet of your own.",
        "Además retiraste {coins}, que se suponen en un monedero tuyo.",
        coins=some_of(away),
    )
    return Draft(
        payload={
            "currency": context.currency,
            "accountCount": total,
            "accounts": [account.row() for account in page],
            **marks,
            "ownWallet": {held.denomination: held for held in away[:MOST_NAMES]},
            "syntheticPrices": overview.synthetic_prices,
            "chart": Chart(
                ChartKind.SHARES,
                tuple((a.account.name, a.value) for a in used if a.value),
                Unit.MONEY,
                context.currency,
            ),
        },
        title=_TITLE,
        lead=[Line("You hold coins in **{n}**.", "Tienes monedas en **{n}**.", n=accounts)],
        bullets=[*(account.bullet() for account in page), *more_bullet(marks)],
        details=[withdrawn] if away else [],
        notes=[*unvalued_notes(overview.unvalued), *demo_notes(overview.synthetic_prices)],
        verdict=accounts,
        table=[
            {labels.ACCOUNT: a.name, labels.COINS: a.coin_count, labels.VALUE: a.value}
            for a in page
        ],
        incomplete=bool(overview.unvalued),
        next_questions=[ask_account(account.name) for account in page[:2]] or [ASK_HOLDINGS],
    )


async def _one_coin(context: ToolContext, overview: Overview, symbol: str, offset: int) -> Draft:
    holding = overview.holding(symbol)
    if symbol in FIAT:
        locations = await cash_locations(context, symbol)
    else:
        locations = holding.locations if holding else ()
    if not locations:
        return await not_held(context, symbol)
    page = locations[offset:][: context.top_n_holdings]
    places, marks = Places(symbol, page), page_marks(offset, len(page), len(locations))
    lead = Line("Your {coin} is kept here:", "Tu {coin} está aquí:", coin=symbol)
    return Draft(
        payload={"status": "held", "symbol": symbol, "locations": places.rows(), **marks},
        title=Line("Where your {coin} is", "Dónde está tu {coin}", coin=symbol),
        lead=[lead],
        bullets=[*places.each(), *more_bullet(marks)],
        notes=places.notes(),
        verdict=some_of(places.names()) if page else symbol,
        table=places.table(),
        next_questions=[ask_holding(symbol), ASK_CUSTODY],
    )


TOOL = Tool(
    name="custody_locations",
    description="Which exchanges and wallets hold the coins, or one coin, and how much in each.",
    title=Text("Finding where your coins are", "Buscando dónde están tus monedas"),
    arguments=_Arguments,
    tier=Tier.EXTENDED,
    default_budget=4000,
    handler=_locate,
    pages=True,
    question=ASK_CUSTODY,
)
