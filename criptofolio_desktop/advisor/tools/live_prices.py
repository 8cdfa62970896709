"""The latest known prices. It opens no connection."""

from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import Arguments, Symbols
from criptofolio_desktop.advisor.tools.declaration import Tier, Tone, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import ask_holding, no_price_notes
from criptofolio_desktop.advisor.tools.phrases import Subject, from_ledger, price_notes
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.prices import get_quotes
from criptofolio_desktop.portfolio.views.prices import Unvalued


class _Arguments(Arguments):
    symbols: Symbols


@from_ledger
async def _quote(context: ToolContext, arguments: _Arguments) -> Draft:
    quotes = await context.portfolio.run(
        get_quotes, list(dict.fromkeys(arguments.symbols)), context.currency
    )
    priced = [
        (quote, Subject(quote.currency, quote.symbol).price(labels.PRICE, quote.price))
        for quote in quotes.prices
    ]
    missing = [symbol for symbol, why in quotes.missing.items() if why is Unvalued.NO_PRICE]
    unconverted = [symbol for symbol in quotes.missing if symbol not in missing]

    lead: list[Part] = []
    bullets: list[Part] = []
    if len(priced) == 1:
        quote, price = priced[0]
        lead.append(
            Line(
                "The last price that I have for {coin} is **{price}**, from {day}.",
                "El último precio que tengo de {coin} es **{price}**, del {day}.",
                coin=quote.symbol,
                price=price,
                day=quote.day,
            )
        )
    elif priced:
        lead.append(Text("The last prices that I have:", "Los últimos precios que tengo:"))
        bullets += (
            Line(
                "**{coin}**: {price}, from {day}",
                "**{coin}**: {price}, del {day}",
                coin=quote.symbol,
                price=price,
                day=quote.day,
            )
            for quote, price in priced
        )
    return Draft(
        payload={
            "currency": context.currency,
            "live": False,
            "sources": sorted({quote.source for quote in quotes.prices}),
            "prices": {q.symbol: {"price": price, "date": q.day} for q, price in priced},
            "notTracked": quotes.missing,
        },
        title=Text("Prices", "Precios"),
        lead=lead,
        bullets=bullets,
        notes=[*no_price_notes(missing, unconverted), *price_notes(quotes.prices)],
        verdict=Text("Last known, not live", "Últimos conocidos, no en tiempo real")
        if priced
        else Text("No price", "Sin precio"),
        tone=Tone.WARNING if quotes.missing else Tone.NEUTRAL,
        table=[
            {labels.COIN: quote.symbol, labels.PRICE: price, labels.DATE: quote.day}
            for quote, price in priced
        ],
        incomplete=bool(quotes.missing),
        next_questions=[ask_holding(quote.symbol) for quote in quotes.prices[:2]],
    )


TOOL = Tool(
    name="live_prices",
    description="The latest known price of each coin, with its date.",
    title=Text("Looking up prices", "Consultando precios"),
    arguments=_Arguments,
    tier=Tier.CORE,
    default_budget=2000,
    handler=_quote,
    examples=Text(
        """
        What is the price of {coin}?
        {coin} price
        {coin} price today
        latest price of {coin}
        what is the latest market price for {coin}
        what is {coin} trading at
        what is {coin} at
        how much is {coin}
        how much is {coin} worth
        what is {coin} worth today
        how much does {coin} cost
        """,
        """
        ¿Qué precio tiene {coin}?
        a cuánto está {coin} hoy
        cuánto vale {coin} hoy
        cuánto cuesta {coin}
        cotización de {coin}
        valor de {coin}
        cómo está el precio de {coin}
        """,
    ),
)
