"""The latest prices, and where and when each was quoted."""

from datetime import UTC, datetime

from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import Arguments, Symbols
from criptofolio_desktop.advisor.tools.declaration import Tier, Tone, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import ask_holding, no_price_notes
from criptofolio_desktop.advisor.tools.phrases import (
    count,
    from_ledger,
    is_synthetic,
    price_figure,
    price_notes,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.prices import get_quotes
from criptofolio_desktop.portfolio.values import Price, moment_of
from criptofolio_desktop.portfolio.views.prices import SOURCE_NAMES, Unvalued

_MOST_IN_DETAIL = 12  # more would not fit the default budget
_MOST_IN_A_PARAGRAPH = 3
_AGE = Text("Age in seconds", "Antigüedad en segundos")


class _Arguments(Arguments):
    symbols: Symbols


class _Quote:
    def __init__(self, quote: Price) -> None:
        self._quote = quote
        self.symbol, self.day, self.price = quote.symbol, quote.day, price_figure(quote)
        self._moment = moment_of(quote.at) if quote.at else None

    def row(self, in_detail: bool) -> dict[str, object]:
        row: dict[str, object] = {"price": self.price, "date": self.day}
        if in_detail:
            row["provider"] = self._quote.source
        if in_detail and self._moment:
            age = max(int((datetime.now(UTC) - self._moment).total_seconds()), 0)
            row |= {"timestamp": f"{self._moment:%FT%TZ}", "stalenessSeconds": count(_AGE, age)}
        return row

    def when(self) -> Line:
        if self._moment is None:
            return Line("from {day}", "del {day}", day=self.day)
        return Line(
            "from {source} on {day} at {time} UTC",
            "de {source}, el {day} a las {time} UTC",
            source=SOURCE_NAMES[self._quote.source],
            day=self._moment.date(),
            time=f"{self._moment:%H:%M}",
        )

    def sentence(self) -> Line:
        return Line(
            "The latest price of {coin} is **{price}**, {when}.",
            "El último precio de {coin} es **{price}**, {when}.",
            coin=self.symbol,
            price=self.price,
            when=self.when(),
        )

    def bullet(self) -> Line:
        return Line(
            "{coin}: **{price}**, {when}",
            "{coin}: **{price}**, {when}",
            coin=self.symbol,
            price=self.price,
            when=self.when(),
        )


@from_ledger
async def _quote(context: ToolContext, arguments: _Arguments) -> Draft:
    symbols = list(dict.fromkeys(arguments.symbols))
    await context.refresh_prices(symbols)
    found = await context.portfolio.run(get_quotes, symbols, context.currency)
    quotes = [_Quote(quote) for quote in found.prices]
    missing = [symbol for symbol, why in found.missing.items() if why is Unvalued.NO_PRICE]
    unconverted = [symbol for symbol in found.missing if symbol not in missing]
    said, listed = quotes[:_MOST_IN_A_PARAGRAPH], quotes[_MOST_IN_A_PARAGRAPH:]
    verdict: Part = Text("Latest prices", "Últimos precios")
    if len(quotes) <= 1:
        verdict = quotes[0].price if quotes else Text("No price", "Sin precio")
    return Draft(
        payload={
            "currency": context.currency,
            "prices": {q.symbol: q.row(len(symbols) <= _MOST_IN_DETAIL) for q in quotes},
            "syntheticPrices": is_synthetic(found.prices),
            "notTracked": found.missing,
        },
        title=Text("Prices", "Precios"),
        lead=[quote.sentence() for quote in said],
        bullets=[quote.bullet() for quote in listed],
        notes=[*no_price_notes(missing, unconverted), *price_notes(found.prices)],
        verdict=verdict,
        tone=Tone.WARNING if found.missing else Tone.NEUTRAL,
        table=[{labels.COIN: q.symbol, labels.PRICE: q.price, labels.DATE: q.day} for q in quotes],
        incomplete=bool(found.missing),
        next_questions=[ask_holding(symbol) for symbol in symbols[:2]],
    )


TOOL = Tool(
    name="live_prices",
    description="The latest known price of each coin, with its date.",
    title=Text("Looking up prices", "Consultando precios"),
    arguments=_Arguments,
    tier=Tier.CORE,
    default_budget=2000,
    handler=_quote,
    question=Text("What is the price of {coin}?", "¿Qué precio tiene {coin}?"),
)
