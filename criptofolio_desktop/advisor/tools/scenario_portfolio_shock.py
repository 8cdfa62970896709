"""What the portfolio would be worth if prices moved by a percentage."""

from decimal import Decimal
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, model_validator

from criptofolio_desktop.advisor.figures import Figure
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import (
    Arguments,
    Offset,
    Slot,
    listed,
    symbol_named,
)
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import nothing_valued, unvalued_notes
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_CONCENTRATION,
    ASK_DRAWDOWN,
    ASK_SHOCK,
    MOST_NAMES,
    NOT_A_FORECAST,
    Subject,
    at_latest_prices,
    demo_notes,
    gain_or_loss,
    more_bullet,
    page_marks,
    partial_if,
    some_of,
    tone_of,
    unsigned,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.analytics import shock_coins, shock_everything
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.portfolio.values import is_sane, plain
from criptofolio_desktop.portfolio.views.analytics import Shock, Shocked

_TITLE = Text("If prices moved", "Si los precios cambiaran")
_MOVE = Text("Change in price", "Variación del precio")
_BEFORE = Text("Value now", "Valor actual")
_AFTER = Text("Value after", "Valor después")
_CHANGE = Text("Change in value", "Cambio de valor")


def _percent(said: object) -> Decimal:
    try:
        number = Decimal(str(said).strip("% "))
    except ArithmeticError:
        raise ValueError("give a percentage in digits, such as -30") from None
    if not is_sane(number) or not -100 <= number <= 1000:
        raise ValueError("a price can move by -100 to 1000 percent")
    return number


def _shock(said: str) -> str:
    coin, _, percent = said.strip("'\"").rpartition(":")
    return f"{symbol_named(coin)}:{plain(_percent(percent))}"


def _as_strings(shocks: object) -> object:
    """Models also send {"BTC": -50} and [{"symbol": "BTC", "pct": -50}]."""
    if isinstance(shocks, dict):
        return [f"{coin}:{percent}" for coin, percent in shocks.items()]
    if isinstance(shocks, list):
        return [
            f"{s.get('symbol', '')}:{s.get('pct')}" if isinstance(s, dict) else s for s in shocks
        ]
    return listed(shocks)


class _Arguments(Arguments):
    pct: Annotated[
        Annotated[Decimal, BeforeValidator(_percent), WithJsonSchema({"type": "number"})] | None,
        Slot.CHANGE,
        Field(description="Percent by which the whole market moves, -100 to 1000; -30 is a fall"),
    ] = None
    shocks: Annotated[
        list[Annotated[str, Field(max_length=100), AfterValidator(_shock)]],
        Slot.SHOCK,
        Field(
            default_factory=list,
            max_length=25,
            description='Instead of pct, coin by coin: ["BTC:-50", "ETH:10"]',
        ),
        BeforeValidator(_as_strings),
    ]
    offset: Offset = 0

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.pct is None) == (not self.shocks):
            raise ValueError("give either pct or shocks")
        return self

    def by_coin(self) -> list[tuple[str, Decimal]]:
        return [(c, Decimal(pct)) for c, _, pct in (shock.rpartition(":") for shock in self.shocks)]


class _Move:
    def __init__(self, shocked: Shocked, currency: str) -> None:
        about = Subject(currency, shocked.symbol)
        self.symbol = shocked.symbol
        self.before = about.money(_BEFORE, shocked.before)
        self.after = about.money(_AFTER, shocked.after)
        self.change = about.result(_CHANGE, shocked.change)

    def row(self) -> dict[str, object]:
        return {
            "symbol": self.symbol,
            "before": self.before,
            "after": self.after,
            "delta": self.change,
        }

    def bullet(self) -> Line:
        return Line(
            "**{coin}**: from {before} to {after}",
            "**{coin}**: de {before} a {after}",
            coin=self.symbol,
            before=self.before,
            after=self.after,
        )


@at_latest_prices
async def _suppose(context: ToolContext, arguments: _Arguments) -> Draft:
    portfolio, currency = context.portfolio, context.currency
    if arguments.pct is None:
        shock = await portfolio.run(shock_coins, arguments.by_coin(), currency)
    else:
        shock = await portfolio.run(shock_everything, arguments.pct, currency)
    overview = await portfolio.run(get_overview, currency)
    if not shock.holdings:
        return nothing_valued(_TITLE, overview)

    about, bound = Subject(currency), partial_if(bool(shock.unvalued))
    percents = dict[str | None, Decimal](arguments.by_coin())
    if arguments.pct is not None:
        percents[None] = arguments.pct
    asked = {
        coin: Subject(currency, coin).percent(_MOVE, percent / 100, is_result=True)
        for coin, percent in percents.items()
    }
    before, after = (
        about.money(_BEFORE, shock.before, bound),
        about.money(_AFTER, shock.after, bound),
    )
    change = about.result(_CHANGE, shock.change, bound)
    ratio = about.percent(_CHANGE, shock.change_ratio, is_result=True)
    moved = [_Move(each, currency) for each in shock.holdings if each.change]
    shown = moved[arguments.offset :][: context.top_n_holdings]
    marks = page_marks(arguments.offset, len(shown), len(moved))
    lead = Line(
        "If {moves}, your portfolio would go from {before} to **{after}**: {result}.",
        "Si {moves}, tu cartera pasaría de {before} a **{after}**: {result}.",
        moves=some_of([_clause(coin, move) for coin, move in asked.items()]),
        before=before,
        after=after,
        result=gain_or_loss(change, ratio),
    )
    return Draft(
        payload={
            "status": "computed",
            "currency": currency,
            "movesPct": {coin or "market": move for coin, move in asked.items()},
            "totalBefore": before,
            "totalAfter": after,
            "delta": change,
            "deltaPct": ratio,
            "holdings": [move.row() for move in shown],
            **marks,
            "stablecoinsUnmoved": shock.spared[:MOST_NAMES],
            "unvaluedSymbols": shock.unvalued[:MOST_NAMES],
            "notHeld": shock.not_held,
            "syntheticPrices": overview.synthetic_prices,
        },
        title=_TITLE,
        lead=[lead],
        bullets=[*(move.bullet() for move in shown), *more_bullet(marks)],
        details=_unmoved(shock),
        notes=[
            NOT_A_FORECAST,
            *unvalued_notes(overview.unvalued),
            *demo_notes(overview.synthetic_prices),
        ],
        verdict=Line("It would be worth {x}", "Valdría {x}", x=after),
        tone=tone_of(change),
        facts=[before, after, change, ratio],
        table=[{labels.COIN: m.symbol, _BEFORE: m.before, _AFTER: m.after} for m in shown],
        incomplete=bool(shock.unvalued),
        next_questions=[ASK_CONCENTRATION, ASK_DRAWDOWN],
    )


def _clause(coin: str | None, move: Figure) -> Line:
    return Line(
        "{what} {way} {x}",
        "{what} {way} un {x}",
        what=coin or Text("the market", "el mercado"),
        way=Text("fell", "cayera") if (move.value or 0) < 0 else Text("rose", "subiera"),
        x=unsigned(move),
    )


def _unmoved(shock: Shock) -> list[Part]:
    spared = Line(
        "Stablecoins ({coins}) are left as they are.",
        "Las stablecoins ({coins}) se quedan como están.",
        coins=some_of(shock.spared),
    )
    absent = Line("You hold no {coins}.", "No tienes {coins}.", coins=some_of(shock.not_held))
    return [line for line, coins in ((spared, shock.spared), (absent, shock.not_held)) if coins]


TOOL = Tool(
    name="scenario_portfolio_shock",
    description="The portfolio's value if the market, or some coins, moved by a percentage.",
    title=Text("Trying a market move", "Probando un movimiento del mercado"),
    arguments=_Arguments,
    tier=Tier.EXTENDED,
    default_budget=4000,
    handler=_suppose,
    pages=True,
    question=ASK_SHOCK,
)
