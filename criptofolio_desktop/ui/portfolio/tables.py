"""The tables of coins and of the places that keep them."""

from collections.abc import Callable
from decimal import Decimal
from typing import TypeVar

from PySide6.QtCore import QObject

from criptofolio_desktop.portfolio.views.breakdown import Whereabouts
from criptofolio_desktop.portfolio.views.holdings import Holding
from criptofolio_desktop.ui.kit.formats import Formats, tone_of
from criptofolio_desktop.ui.kit.tables import Column
from criptofolio_desktop.ui.portfolio.cells import TallTable, two_lines
from criptofolio_desktop.ui.portfolio.view import View
from criptofolio_desktop.ui.portfolio.words import age_of, is_old

Row = TypeVar("Row", Holding, Whereabouts)


class Tables(QObject):
    """Builds them for a view, whose currency and formats they follow."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._view, self._words = view, view.words

    def of_coins(self) -> TallTable[Holding]:
        columns: list[Column[Holding]] = [
            Column(
                self.tr("Coin"),
                lambda h: two_lines(h.symbol, h.name or ""),
                14,
                sort=lambda h: h.symbol.casefold(),
            ),
            Column(
                self.tr("Price"),
                lambda h: two_lines(
                    self._price(h.price.price if h.price else None), self._words.freshness(h)
                ),
                15,
                numeric=True,
                sort=lambda h: h.price.price if h.price else None,
                tone=lambda h: "warning" if not h.price or is_old(h.price) else "",
                hint=lambda h: self._words.origin(h.price) if h.price else "",
            ),
            Column(
                self.tr("Value"),
                lambda h: two_lines(
                    self._view.money(h.value), self._formats.quantity(h.quantity, h.symbol)
                ),
                19,
                numeric=True,
                sort=lambda h: h.value,
            ),
            self._share(),
            Column(
                self.tr("Cost"),
                self._cost,
                16,
                numeric=True,
                sort=lambda h: h.cost,
                tone=lambda h: "warning" if h.cost is None else "",
            ),
            self._unrealized(lambda h: h.cost is None),
            Column(
                self.tr("Return %"),
                lambda h: self._doubted(
                    self._formats.percent(h.unrealized_ratio, signed=True),
                    h.cost is None and h.unrealized_ratio is not None,
                ),
                12,
                numeric=True,
                sort=lambda h: h.unrealized_ratio,
                tone=lambda h: "warning" if h.cost is None else tone_of(h.unrealized_ratio),
            ),
        ]
        table = TallTable(self.tr("Coins"), columns, lambda holding: holding.symbol)
        table.sort_by(2, descending=True)
        table.opened.connect(lambda holding: self._view.coin_wanted.emit(holding.symbol))
        return table

    def of_places(self) -> TallTable[Whereabouts]:
        columns: list[Column[Whereabouts]] = [
            Column(
                self.tr("Account"),
                self._place,
                38,
                sort=lambda p: self._words.place(p.account).casefold(),
                tone=lambda p: "warning" if p.negative else "",
            ),
            Column(
                self.tr("Value"),
                self._place_value,
                20,
                numeric=True,
                sort=lambda p: p.value,
                tone=self._place_value_tone,
            ),
            self._share(),
            Column(
                self.tr("Cost"),
                lambda p: self._doubted(self._view.money(p.cost), p.lacks_costs),
                16,
                numeric=True,
                sort=lambda p: p.cost,
                tone=lambda p: "warning" if p.lacks_costs else "",
            ),
            self._unrealized(lambda p: p.lacks_costs or p.lacks_prices),
        ]
        table = TallTable(self.tr("Accounts"), columns, lambda place: place.account)
        table.sort_by(1, descending=True)
        table.opened.connect(lambda place: self._view.place_wanted.emit(place.account))
        return table

    @property
    def _formats(self) -> Formats:
        return self._view.session.formats

    def _share(self) -> Column[Row]:
        return Column(
            self.tr("Share"),
            lambda row: self._formats.percent(row.weight),
            10,
            numeric=True,
            sort=lambda row: row.weight,
        )

    def _unrealized(self, is_doubtful: Callable[[Row], bool]) -> Column[Row]:
        return Column(
            self.tr("Unrealised"),
            lambda row: self._doubted(
                self._view.money(row.unrealized, signed=True),
                is_doubtful(row) and row.unrealized is not None,
            ),
            16,
            numeric=True,
            sort=lambda row: row.unrealized,
            tone=lambda row: "warning" if is_doubtful(row) else tone_of(row.unrealized),
        )

    def _doubted(self, figure: str, is_doubtful: bool) -> str:
        return two_lines(figure, self.tr("incomplete") if is_doubtful else "")

    def _price(self, price: Decimal | None) -> str:
        return self._formats.price(price, self._view.overview.currency)

    def _cost(self, holding: Holding) -> str:
        if holding.cost is not None:
            each = self.tr("at {price}").format(price=self._price(holding.average_cost))
            return two_lines(self._view.money(holding.cost), each)
        if holding.unknown_cost_quantity < holding.quantity:
            return self._doubted(self._view.money(holding.known_cost), True)
        return two_lines(self._view.money(None), self.tr("unknown"))

    def _place(self, place: Whereabouts) -> str:
        held = [holding.symbol for holding in place.holdings] + [c.asset for c in place.fiat]
        if place.negative:
            short = self._words.some([amount.asset for amount in place.negative])
            detail = self.tr("Below zero: {coins}").format(coins=short)
        else:
            detail = self._words.some(held)
        return two_lines(self._words.place(place.account), detail)

    def _place_value(self, place: Whereabouts) -> str:
        value = self._view.money(place.value)
        prices = [holding.price for holding in place.holdings if holding.price]
        if place.lacks_prices or not prices:
            return self._doubted(value, place.lacks_prices)
        return two_lines(value, self._words.age(max(prices, key=age_of)))

    def _place_value_tone(self, place: Whereabouts) -> str:
        is_sound = all(h.price and not is_old(h.price) for h in place.holdings)
        return "" if is_sound else "warning"
