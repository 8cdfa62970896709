"""A page of a coin's lots, as figures and as sentences."""

from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.drafting import Line, Part
from criptofolio_desktop.advisor.tools.phrases import (
    Subject,
    count,
    counted,
    page_marks,
    quantity,
    spoken,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import ZERO, Kind
from criptofolio_desktop.portfolio.views.common import Page
from criptofolio_desktop.portfolio.views.holdings import Holding, Lot
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter

_LOTS = Text("Lots", "Lotes")
_LEFT = Text("Left", "Queda")
_COST_LEFT = Text("Cost of what is left", "Coste de lo que queda")
_UNIT_COST = Text("Unit cost", "Coste unitario")
_HOW_ACQUIRED = {
    Kind.TRADE: Text("bought", "compra"),
    Kind.REWARD: Text("reward", "recompensa"),
    Kind.AIRDROP: Text("airdrop", "airdrop"),
    Kind.DEPOSIT: Text("deposited", "depósito"),
    Kind.HOLDING: Text("typed in", "anotación manual"),
}


class LotFigures:
    def __init__(self, lot: Lot, symbol: str, currency: str) -> None:
        about = Subject(currency, symbol, source=TransactionFilter(ids=(lot.transaction_id,)))
        self.lot = lot
        self.day = lot.acquired_at.date()
        self.quantity = about.quantity(labels.QUANTITY, lot.quantity)
        self.remaining = about.quantity(_LEFT, lot.remaining)
        self.cost = about.money(labels.COST, lot.cost)
        self.remaining_cost = about.money(_COST_LEFT, lot.remaining_cost)
        self.unit_cost = about.price(_UNIT_COST, lot.unit_cost)

    def row(self) -> dict[str, object]:
        return {
            "date": self.day,
            "account": self.lot.account,
            "quantity": self.quantity,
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


class Lots:
    def __init__(self, page: Page[Lot], symbol: str, holding: Holding | None, currency: str):
        self._page, self._symbol, self._currency = page, symbol, currency
        self.each = [LotFigures(lot, symbol, currency) for lot in page.items]
        self.held = quantity(holding.quantity if holding else ZERO, symbol)
        self._total = count(_LOTS, page.total)
        self.how_many = counted(self._total, Text("lot", "lote"), Text("lots", "lotes"))
        self.incomplete = any(lot.cost is None for lot in page.items)

    def payload(self) -> dict[str, object]:
        return {
            "symbol": self._symbol,
            "currency": self._currency,
            "held": self.held,
            "lotCount": self._total,
            "order": "open lots oldest first, then used lots",
            **page_marks(self._page.offset, len(self.each), self._page.total),
        }

    def bullets(self) -> list[Part]:
        return spoken([lot.bullet() for lot in self.each], self._page)

    def table(self) -> list[dict[Text, Part]]:
        return [
            {
                labels.DATE: lot.day,
                labels.QUANTITY: lot.quantity,
                _UNIT_COST: lot.unit_cost,
                _LEFT: lot.remaining,
            }
            for lot in self.each
        ]
