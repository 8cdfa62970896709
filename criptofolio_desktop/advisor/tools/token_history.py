"""A coin's lots, in the order in which they will be sold."""

from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import Arguments, Offset, Symbol
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import (
    ask_breakeven,
    ask_holding,
    not_held,
    unknown_cost_notes,
)
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_HOLDINGS,
    Subject,
    count,
    counted,
    from_ledger,
    page_marks,
    quantity,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.holdings import get_overview, list_lots
from criptofolio_desktop.portfolio.values import ZERO, Kind
from criptofolio_desktop.portfolio.views.holdings import Lot

_MOST_SPOKEN = 10
_UNSPOKEN = Text("and the rest, not listed here", "y el resto, que no aparece aquí")
_LOTS = Text("Lots", "Lotes")
_LEFT = Text("Left", "Queda")
_UNIT_COST = Text("Unit cost", "Coste unitario")
_HOW_ACQUIRED = {
    Kind.TRADE: Text("bought", "compra"),
    Kind.REWARD: Text("reward", "recompensa"),
    Kind.AIRDROP: Text("airdrop", "airdrop"),
    Kind.DEPOSIT: Text("deposited", "depósito"),
    Kind.HOLDING: Text("typed in", "anotación manual"),
}


class _Arguments(Arguments):
    symbol: Symbol
    offset: Offset = 0


class _LotFigures:
    def __init__(self, lot: Lot, symbol: str, currency: str) -> None:
        about = Subject(currency, symbol)
        self.lot = lot
        self.day = lot.acquired_at.date()
        self.quantity = quantity(lot.quantity, symbol)
        self.remaining = quantity(lot.remaining, symbol, _LEFT)
        self.cost = about.money(labels.COST, lot.cost)
        self.unit_cost = about.price(_UNIT_COST, lot.unit_cost)

    def row(self) -> dict[str, object]:
        return {
            "date": self.day,
            "account": self.lot.account,
            "kind": self.lot.kind,
            "quantity": self.quantity,
            "cost": self.cost,
            "unitCost": self.unit_cost,
            "remaining": self.remaining,
        }

    def bullet(self) -> Line:
        lot = self.lot
        cost: Part = Line("at {x} each", "a {x} la unidad", x=self.unit_cost)
        if lot.cost is None:
            cost = Text("of unknown cost", "de coste desconocido")
        left: Part = Line("{x} left", "quedan {x}", x=self.remaining)
        if lot.remaining == lot.quantity:
            left = Text("all left", "queda todo")
        elif not lot.remaining:
            left = Text("none left", "no queda nada")
        return Line(
            "{day}: **{quantity}** {cost} ({how}, {account}); {left}",
            "{day}: **{quantity}** {cost} ({how}, {account}); {left}",
            day=self.day,
            quantity=self.quantity,
            cost=cost,
            how=_HOW_ACQUIRED.get(lot.kind, Text("received", "entrada")),
            account=lot.account,
            left=left,
        )


@from_ledger
async def _list_lots(context: ToolContext, arguments: _Arguments) -> Draft:
    symbol, currency = arguments.symbol, context.currency
    page = await context.portfolio.run(
        list_lots, symbol, currency, arguments.offset, context.lots_page_size
    )
    if not page.total:
        return await not_held(context, symbol)

    holding = (await context.portfolio.run(get_overview, currency)).holding(symbol)
    held = quantity(holding.quantity if holding else ZERO, symbol)
    lots = [_LotFigures(lot, symbol, currency) for lot in page.items]
    total = count(_LOTS, page.total)
    how_many = counted(total, Text("lot", "lote"), Text("lots", "lotes"))
    spoken = lots[:_MOST_SPOKEN]
    order = Text(
        "Those that remain come first, oldest first, as that is the order in which they are sold.",
        "Primero van los que quedan, del más antiguo al más nuevo, que es como se venden (FIFO).",
    )
    return Draft(
        payload={
            "symbol": symbol,
            "currency": currency,
            "held": held,
            "lotCount": total,
            "order": "open lots oldest first, then used lots",
            "lots": [lot.row() for lot in lots],
            **page_marks(page.offset, len(lots), page.total),
        },
        title=Line("{coin} lots", "Lotes de {coin}", coin=symbol),
        lead=[
            Line(
                "You acquired {coin} in **{lots}**, and hold {held} now.",
                "Adquiriste {coin} en **{lots}**, y ahora tienes {held}.",
                coin=symbol,
                lots=how_many,
                held=held,
            ),
            *([order] if holding and page.total > 1 else []),
        ],
        bullets=[
            *(lot.bullet() for lot in spoken),
            *([_UNSPOKEN] if page.offset + len(spoken) < page.total else []),
        ],
        notes=unknown_cost_notes([holding] if holding else []),
        verdict=how_many,
        facts=[held],
        table=[
            {
                labels.DATE: lot.day,
                labels.QUANTITY: lot.quantity,
                _UNIT_COST: lot.unit_cost,
                _LEFT: lot.remaining,
            }
            for lot in lots
        ],
        incomplete=any(lot.cost is None for lot in page.items),
        next_questions=[ask_breakeven(symbol), ask_holding(symbol)] if holding else [ASK_HOLDINGS],
    )


TOOL = Tool(
    name="token_history",
    description="One coin's purchases (FIFO lots): dates, quantities and costs.",
    title=Text("Reading a coin's lots", "Consultando los lotes"),
    arguments=_Arguments,
    tier=Tier.CORE,
    default_budget=6000,
    handler=_list_lots,
    pages=True,
    examples=Text(
        """
        When did I buy my {coin}?
        when did I get my {coin}
        {coin} history
        history of my {coin} purchases
        show my {coin} lots
        what are my open {coin} lots
        which fifo lots of {coin} do I have left
        how many lots of {coin} do I have
        list all my {coin} buys
        when and at what price did I buy {coin}
        how many times have I bought {coin}
        what is my oldest {coin} lot
        my {coin} purchases
        when did I first buy {coin}
        """,
        """
        ¿Cuándo compré mis {coin}?
        mi historial de {coin}
        historial de compras de {coin}
        lotes de {coin}
        lotes fifo abiertos de {coin}
        qué compras de {coin} he hecho
        en qué fechas compré {coin}
        desde cuándo tengo {coin}
        cuántas veces he comprado {coin}
        detalle de las compras de {coin}
        cuál fue mi primera compra de {coin}
        """,
    ),
)
