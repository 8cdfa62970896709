"""Figures and sentences that every kind of tool needs."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import reduce, wraps
from typing import Any, TypeVar

from criptofolio_desktop.advisor.figures import Figure, Qualifier, Unit
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.declaration import Finding, Tone, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import EXACT, Price, PriceSource
from criptofolio_desktop.portfolio.views.common import Completeness, Page
from criptofolio_desktop.portfolio.views.prices import SOURCE_NAMES
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter

_Arguments = TypeVar("_Arguments")

MOST_NAMES = 6
_MOST_SPOKEN = 10
QUALIFIERS = {
    Completeness.COMPLETE: Qualifier.EXACT,
    Completeness.AT_MOST: Qualifier.AT_MOST,
    Completeness.PARTIAL: Qualifier.PARTIAL,
}
ASK_HOLDINGS = Text("What do I hold?", "¿Qué tengo?")
ASK_GAINS = Text("How much have I gained?", "¿Cuánto he ganado?")
ASK_ALLOCATION = Text("How is my portfolio split?", "¿Cómo se reparte mi cartera?")
ASK_GAPS = Text("Is anything missing from my data?", "¿Falta algo en mis datos?")
ASK_PROBLEMS = Text("Are there problems in my data?", "¿Hay problemas en mis datos?")
ASK_TAX = Text("How much tax do I owe?", "¿Cuánto tengo que pagar a Hacienda?")
ASK_RISK = Text("How risky is my portfolio?", "¿Cuánto riesgo tiene mi cartera?")
ASK_DRAWDOWN = Text("What was my worst drawdown?", "¿Cuál ha sido mi mayor caída?")
ASK_HISTORY = Text("How has my portfolio evolved?", "¿Cómo ha evolucionado mi cartera?")
ASK_CONCENTRATION = Text("Is my portfolio too concentrated?", "¿Está muy concentrada mi cartera?")
ASK_SHOCK = Text("What if the market falls 30%?", "¿Y si el mercado cae un 30 %?")
ASK_HARVEST = Text(
    "Could selling at a loss lower my tax?", "¿Puedo pagar menos aflorando pérdidas?"
)
ASK_721 = Text("Do I have to file Modelo 721?", "¿Tengo que presentar el Modelo 721?")
ASK_CUSTODY = Text("Where are my coins?", "¿Dónde están mis monedas?")
ASK_TRANSACTIONS = Text("Show my latest transactions", "Muestra mis últimas operaciones")
NOT_A_FORECAST = Text(
    "This is arithmetic, not a forecast, and it is before tax.",
    "Es un cálculo, no una previsión, y no incluye impuestos.",
)

_SOURCES = {
    PriceSource.OWN_ROWS: Text(
        "Prices come from your own transactions and are not live.",
        "Los precios salen de tus propias operaciones y no son en tiempo real.",
    ),
    PriceSource.PEG: Text(
        "A stablecoin with no other price is taken at the value that it is pegged to.",
        "Una stablecoin sin otro precio se valora a su paridad.",
    ),
    PriceSource.TYPED: Text(
        "The prices that you typed in are used as they are.",
        "Los precios que escribiste se usan tal cual.",
    ),
    PriceSource.SYNTHETIC: Text(
        "The demo's prices are synthetic, not real market prices.",
        "Los precios de la demo son sintéticos, no precios reales de mercado.",
    ),
}
_PRICE_SOURCE = Text("Price of {day}. Source: {source}.", "Precio del {day}. Fuente: {source}.")
_EMPTY = Text(
    "There is nothing in your portfolio yet. Import an export from your exchange, or type in "
    "what you hold, and ask me again.",
    "Todavía no hay nada en tu cartera. Importa el archivo que exporta tu exchange, o escribe lo "
    "que tienes, y vuelve a preguntarme.",
)


@dataclass(frozen=True, slots=True)
class Subject:
    """Makes the figures about one thing: the portfolio, a coin or a year."""

    currency: str
    asset: str | None = None
    year: int | None = None
    source: TransactionFilter | Text | None = None

    def _figure(self, label: Text, value: Decimal | None, unit: Unit, of: str = "") -> Figure:
        return Figure(label, value, unit, of, self.asset, self.year, source=self.source)

    def money(
        self, label: Text, value: Decimal | None, qualifier: Qualifier = Qualifier.EXACT
    ) -> Figure:
        return replace(self._figure(label, value, Unit.MONEY, self.currency), qualifier=qualifier)

    def result(
        self, label: Text, value: Decimal | None, qualifier: Qualifier = Qualifier.EXACT
    ) -> Figure:
        return replace(self.money(label, value, qualifier), is_result=True)

    def price(self, label: Text, value: Decimal | None) -> Figure:
        return self._figure(label, value, Unit.PRICE, self.currency)

    def percent(self, label: Text, ratio: Decimal | None, *, is_result: bool = False) -> Figure:
        value = None if ratio is None else ratio.scaleb(2, EXACT)
        return replace(self._figure(label, value, Unit.PERCENT), is_result=is_result)

    def ratio(self, label: Text, value: Decimal | None) -> Figure:
        return self._figure(label, value, Unit.RATIO)

    def quantity(self, label: Text, value: Decimal | None) -> Figure:
        return self._figure(label, value, Unit.QUANTITY, self.asset or "")


def quantity(value: Decimal, symbol: str, label: Text = labels.QUANTITY) -> Figure:
    return Figure(label, value, Unit.QUANTITY, symbol, symbol)


def count(label: Text, number: int) -> Figure:
    return Figure(label, Decimal(number), Unit.COUNT)


def counted(number: Figure, one: Text, several: Text) -> Line:
    return Line("{n} {what}", "{n} {what}", n=number, what=one if number.value == 1 else several)


def labelled(figure: Figure) -> Line:
    return Line("{label}: {x}", "{label}: {x}", label=figure.label, x=figure)


def partial_if(incomplete: bool) -> Qualifier:
    return Qualifier.PARTIAL if incomplete else Qualifier.EXACT


def unsigned(figure: Figure) -> Figure:
    """For a sentence that gives the direction in words."""
    return replace(figure, value=None if figure.value is None else figure.value.copy_abs())


def gain_or_loss(result: Figure, ratio: Figure | None = None) -> Part:
    shown = result.rounded()
    if shown and ratio and ratio.value is not None and result.qualifier is Qualifier.EXACT:
        return Line("{x} ({ratio})", "{x} ({ratio})", x=gain_or_loss(result), ratio=unsigned(ratio))
    if shown is None:
        return Text("an unknown result", "un resultado desconocido")
    if shown > 0:
        return Line("a gain of **{x}**", "una ganancia de **{x}**", x=result)
    if shown == 0 and result.qualifier is Qualifier.EXACT:
        return Text("neither a gain nor a loss", "ni ganancia ni pérdida")
    if shown == 0:
        return Line("a result of **{x}**", "un resultado de **{x}**", x=result)
    if result.qualifier is Qualifier.AT_MOST:  # the unknown costs can only deepen a loss
        loss = replace(unsigned(result), qualifier=Qualifier.EXACT)
        return Line("a loss of **at least {x}**", "una pérdida de **al menos {x}**", x=loss)
    return Line("a loss of **{x}**", "una pérdida de **{x}**", x=unsigned(result))


def tone_of(result: Figure) -> Tone:
    shown = result.rounded()
    if shown is None or result.qualifier is not Qualifier.EXACT:
        return Tone.WARNING
    return Tone.NEUTRAL if shown == 0 else Tone.GOOD if shown > 0 else Tone.BAD


def some_of(names: Sequence[Part]) -> list[Part]:
    others = [Text("others", "otras")] if len(names) > MOST_NAMES else []
    return [*names[:MOST_NAMES], *others]


def joined(parts: Sequence[Part]) -> Part:
    """With commas alone, where a list would end in "and"."""
    return reduce(lambda a, b: Line("{a}, {b}", "{a}, {b}", a=a, b=b), parts)


def price_figure(price: Price) -> Figure:
    source = _PRICE_SOURCE.fill(source=SOURCE_NAMES[price.source], day=price.day.isoformat())
    return Subject(price.currency, price.symbol, source=source).price(labels.PRICE, price.price)


def price_notes(prices: Iterable[Price | None]) -> list[Part]:
    sources = {price.source for price in prices if price}
    return [note for source, note in _SOURCES.items() if source in sources]


def demo_notes(synthetic: bool) -> list[Part]:
    return [_SOURCES[PriceSource.SYNTHETIC]] if synthetic else []


def is_synthetic(prices: Iterable[Price | None]) -> bool:
    return any(price and price.source is PriceSource.SYNTHETIC for price in prices)


def page_marks(offset: int, listed: int, total: int) -> dict[str, object]:
    """The part of a payload that says how much was left off the page, and where to go on."""
    omitted = max(total - offset - listed, 0)
    if not omitted:
        return {}
    return {"omittedCount": count(labels.OMITTED, omitted), "nextOffset": offset + listed}


def more_bullet(marks: dict[str, object]) -> list[Part]:
    omitted = marks.get("omittedCount")
    return [Line("and {n} more", "y {n} más", n=omitted)] if isinstance(omitted, Figure) else []


def spoken(bullets: Sequence[Part], page: Page[Any]) -> list[Part]:
    """The first of a page's bullets, and a word if the list goes on."""
    said = list(bullets[:_MOST_SPOKEN])
    if page.offset + len(said) < page.total:
        said.append(Text("and the rest, not listed here", "y el resto, que no aparece aquí"))
    return said


def from_ledger(
    draft: Callable[[ToolContext, _Arguments], Awaitable[Draft]],
) -> Callable[[ToolContext, _Arguments], Awaitable[Finding]]:
    """Makes a handler of a function that needs at least one transaction."""

    @wraps(draft)
    async def handler(context: ToolContext, arguments: _Arguments) -> Finding:
        if await context.portfolio.is_empty():
            advice = _EMPTY[context.language]
            return Finding({"status": "empty_portfolio", "remedy": advice}, advice)
        return (await draft(context, arguments)).finish(context.language)

    return handler


def at_latest_prices(
    draft: Callable[[ToolContext, _Arguments], Awaitable[Draft]],
) -> Callable[[ToolContext, _Arguments], Awaitable[Finding]]:
    """As `from_ledger`, for a function that values what is held now."""

    @wraps(draft)
    async def refreshed(context: ToolContext, arguments: _Arguments) -> Draft:
        await context.refresh_prices(())
        return await draft(context, arguments)

    return from_ledger(refreshed)
