"""Holdings as figures and as sentences, for the tools that list them or pick one."""

from collections.abc import Sequence

from criptofolio_desktop.advisor.figures import Chart, ChartKind, Figure, Unit
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.declaration import Tone, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_GAPS,
    ASK_HOLDINGS,
    Subject,
    count,
    counted,
    gain_or_loss,
    more_bullet,
    page_marks,
    partial_if,
    price_figure,
    price_notes,
    quantity,
    some_of,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.jobs.accounts import list_symbols
from criptofolio_desktop.portfolio.values import Amount
from criptofolio_desktop.portfolio.views.holdings import Holding, Overview
from criptofolio_desktop.portfolio.views.prices import Unvalued

WHY_UNVALUED = {
    Unvalued.NO_PRICE: Text("no price", "sin precio"),
    Unvalued.NO_RATE: Text("no exchange rate for its price", "sin tipo de cambio para su precio"),
}


class Position:
    """The figures of one holding."""

    def __init__(self, holding: Holding, currency: str) -> None:
        about = Subject(currency, holding.symbol)
        self.holding = holding
        self.symbol = holding.symbol
        self.quantity = quantity(holding.quantity, holding.symbol)
        self.price = (
            price_figure(holding.price) if holding.price else about.price(labels.PRICE, None)
        )
        self.value = about.money(labels.VALUE, holding.value)
        self.weight = about.percent(labels.WEIGHT, holding.weight)
        self.cost = about.money(labels.COST, holding.cost)
        self.average_cost = about.price(labels.AVERAGE_COST, holding.average_cost)
        self.unknown_cost = quantity(
            holding.unknown_cost_quantity, holding.symbol, labels.UNKNOWN_COST
        )
        self.unrealized = about.result(
            labels.UNREALIZED, holding.unrealized, partial_if(holding.cost is None)
        )
        self.unrealized_ratio = about.percent(
            labels.UNREALIZED_RATIO, holding.unrealized_ratio, is_result=True
        )

    def row(self) -> dict[str, object]:
        row: dict[str, object] = {"symbol": self.symbol, "quantity": self.quantity}
        if self.holding.unvalued:
            return row | {"reason": self.holding.unvalued, "cost": self.cost}
        return row | {
            "value": self.value,
            "priceDate": self.holding.price.day if self.holding.price else None,
            "cost": self.cost,
            "averagePrice": self.average_cost,
            "unrealizedPnl": self.unrealized,
        }

    def worth(self, dated: bool = True) -> Part:
        if self.holding.unvalued or not self.holding.price:
            why = WHY_UNVALUED[self.holding.unvalued or Unvalued.NO_PRICE]
            return Line("{why}, so not valued", "{why}, así que no se valora", why=why)
        if not dated:
            return self.value
        return Line(
            "{value} (price of {day})",
            "{value} (precio del {day})",
            value=self.value,
            day=self.holding.price.day,
        )

    def bullet(self, dated: bool = True) -> Line:
        return Line("**{held}**: {x}", "**{held}**: {x}", held=self.quantity, x=self.worth(dated))

    def price_date(self) -> list[Part]:
        price = self.holding.price
        return [Line("Price of {day}.", "Precio del {day}.", day=price.day)] if price else []

    def notes(self) -> list[Part]:
        return holding_notes([self.holding], in_totals=False)


class Listing:
    """A page of holdings, the valued ones first, and the cash beside them."""

    def __init__(
        self, context: ToolContext, holdings: Sequence[Holding], fiat: Sequence[Amount], offset: int
    ) -> None:
        page = holdings[offset : offset + context.top_n_holdings]
        self.positions = [Position(holding, context.currency) for holding in page]
        self.cash = [quantity(cash.quantity, cash.asset, labels.CASH) for cash in fiat]
        self.marks = page_marks(offset, len(page), len(holdings))
        self.coin_count = count(labels.COINS, len(holdings))
        self.unvalued_count = count(labels.UNVALUED, sum(h.value is None for h in holdings))
        self.coins = counted(self.coin_count, Text("coin", "moneda"), Text("coins", "monedas"))
        # Prices that share a date have it said once, in a note; others, each beside its coin.
        self.dated = len({holding.price.day for holding in holdings if holding.price}) > 1
        self.date_note = [] if self.dated else price_dates(holdings)
        self.date_range = price_dates(holdings) if self.dated else []

    def payload(self) -> dict[str, object]:
        return {
            "coinCount": self.coin_count,
            "unvaluedCount": self.unvalued_count,
            "ranked": [p.row() for p in self.positions if not p.holding.unvalued],
            "unvalued": [p.row() for p in self.positions if p.holding.unvalued],
            "cash": {cash.denomination: cash for cash in self.cash},
            **self.marks,
        }

    def bullets(self) -> list[Part]:
        coins = (position.bullet(self.dated) for position in self.positions)
        return [*coins, *more_bullet(self.marks), *map(in_cash, self.cash)]

    def table(self) -> list[dict[Text, Part]]:
        return [
            {labels.COIN: p.symbol, labels.QUANTITY: p.quantity, labels.VALUE: p.value}
            for p in self.positions
        ]


def in_cash(cash: Figure) -> Line:
    if cash.value is not None and cash.value < 0:
        return Line(
            "**{cash}** in cash: below zero, so some deposits are not in your files",
            "**{cash}** en efectivo: es negativo, así que faltan ingresos en tus archivos",
            cash=cash,
        )
    return Line(
        "**{cash}** in cash, not counted in the value",
        "**{cash}** en efectivo, que no cuenta en el valor",
        cash=cash,
    )


def holding_notes(holdings: Sequence[Holding], *, in_totals: bool = True) -> list[Part]:
    """What is unvalued or of unknown cost, how to mend it, and where the prices come from."""
    return [
        *unvalued_notes(holdings, in_totals=in_totals),
        *unknown_cost_notes(holdings),
        *price_notes(holding.price for holding in holdings),
    ]


def price_dates(holdings: Sequence[Holding]) -> list[Part]:
    """For an answer that does not give each coin's own date."""
    days = [holding.price.day for holding in holdings if holding.price]
    if not days:
        return []
    first, last = min(days), max(days)
    if first == last:
        return [Line("Valued at prices of {day}.", "Valorado a precios del {day}.", day=last)]
    return [
        Line(
            "Valued at prices dated from {first} to {last}.",
            "Valorado a precios de entre el {first} y el {last}.",
            first=first,
            last=last,
        )
    ]


def unvalued_notes(holdings: Sequence[Holding], *, in_totals: bool = True) -> list[Part]:
    notes = no_price_notes(
        [holding.symbol for holding in holdings if holding.unvalued is Unvalued.NO_PRICE],
        [holding.symbol for holding in holdings if holding.unvalued is Unvalued.NO_RATE],
    )
    left_out = Text(
        "The totals leave out what is not valued.", "Los totales no cuentan lo no valorado."
    )
    return [*notes, left_out] if notes and in_totals else notes


def no_price_notes(no_price: Sequence[str], no_rate: Sequence[str]) -> list[Part]:
    unpriced = Line(
        "I have no price for {coins}: fetch prices, or type one in, on the Portfolio page.",
        "No tengo precio para {coins}: descarga precios, o escribe uno, en la página Cartera.",
        coins=some_of(no_price),
    )
    unconverted = Line(
        "I have no exchange rate to convert the price of {coins} into your currency.",
        "No tengo tipo de cambio para pasar a tu divisa el precio de {coins}.",
        coins=some_of(no_rate),
    )
    return [note for note, coins in ((unpriced, no_price), (unconverted, no_rate)) if coins]


def own_wallet_notes(holdings: Sequence[Holding]) -> list[Part]:
    """Why a quantity is larger than the one that the exchange shows."""
    away = [h.symbol for h in holdings if any(place.account is None for place in h.locations)]
    note = Line(
        "This includes the {coins} that you withdrew, taken to be in your own wallet.",
        "Incluye lo que retiraste de {coins}, que se supone en tu propio monedero.",
        coins=some_of(away),
    )
    return [note] if away else []


def unknown_cost_notes(holdings: Sequence[Holding]) -> list[Part]:
    coins = some_of([holding.symbol for holding in holdings if holding.cost is None])
    if not coins:
        return []
    return [
        Line(
            "Some units of {coins} have no known cost and are left out of the gain: import the "
            "export that shows their purchase.",
            "Hay unidades de {coins} sin coste conocido, que no cuentan en la ganancia: importa "
            "el archivo en el que aparece su compra.",
            coins=coins,
        )
    ]


async def not_held(context: ToolContext, symbol: str) -> Draft:
    if symbol in FIAT:
        status = "is_cash"
        lead = Line(
            "{coin} is cash, not a coin, so it has no lots, cost or gain here.",
            "{coin} es efectivo, no una cripto, así que aquí no tiene lotes, coste ni ganancia.",
            coin=symbol,
        )
    elif symbol in (await context.portfolio.run(list_symbols)).known:
        status = "not_held"
        lead = Line(
            "You hold no {coin} now, though it appears in your transactions.",
            "Ahora no tienes {coin}, aunque aparece en tus operaciones.",
            coin=symbol,
        )
    else:
        status = "not_held"
        lead = Line(
            "You hold no {coin}: it appears in none of your transactions.",
            "No tienes {coin}: no aparece en ninguna de tus operaciones.",
            coin=symbol,
        )
    return Draft(
        payload={"status": status, "symbol": symbol},
        title=symbol,
        lead=[lead],
        verdict=Text("Not among your coins", "No está entre tus monedas"),
        next_questions=[ASK_HOLDINGS],
    )


def nothing_valued(title: Text, overview: Overview) -> Draft:
    lead = Text(
        "You hold no coin with a known value, so there is nothing to work that out from.",
        "No tienes ninguna moneda con valor conocido, así que no hay con qué calcularlo.",
    )
    return Draft(
        payload={
            "status": "empty",
            "unvaluedCount": count(labels.UNVALUED, len(overview.unvalued)),
        },
        title=title,
        lead=[lead],
        notes=unvalued_notes(overview.unvalued, in_totals=False),
        verdict=Text("Nothing is valued", "No hay nada valorado"),
        tone=Tone.WARNING,
        incomplete=bool(overview.unvalued),
        next_questions=[ASK_GAPS, ASK_HOLDINGS],
    )


def shares_chart(holdings: Sequence[Holding], currency: str) -> Chart:
    values = tuple((holding.symbol, holding.value) for holding in holdings if holding.value)
    return Chart(ChartKind.SHARES, values, Unit.MONEY, currency)


def ask_holding(symbol: str) -> Line:
    return Line("How much {coin} do I have?", "¿Cuánto {coin} tengo?", coin=symbol)


def ask_breakeven(symbol: str) -> Line:
    return Line(
        "What is my break-even price for {coin}?",
        "¿Cuál es mi precio de equilibrio en {coin}?",
        coin=symbol,
    )


def ask_lots(symbol: str) -> Line:
    return Line("When did I buy my {coin}?", "¿Cuándo compré mis {coin}?", coin=symbol)


def ask_sale(symbol: str) -> Line:
    return Line(
        "How much tax would I pay if I sold all my {coin}?",
        "¿Cuánto pagaría si vendo todo mi {coin}?",
        coin=symbol,
    )


def unrealized_verdict(result: Figure) -> Line:
    return Line("{result}, unrealised", "{result}, sin realizar", result=gain_or_loss(result))
