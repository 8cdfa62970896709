"""Every disposal of a year, each opening to the lots that it took."""

from collections.abc import Iterator

from PySide6.QtCore import QModelIndex

from criptofolio_desktop.portfolio.jobs.disposal_lots import list_taken_lots
from criptofolio_desktop.portfolio.jobs.taxes import list_disposals
from criptofolio_desktop.portfolio.kinds import KIND_NAMES
from criptofolio_desktop.portfolio.values import EXACT, Amount
from criptofolio_desktop.portfolio.views.common import Page
from criptofolio_desktop.portfolio.views.disposal_lots import TakenLot
from criptofolio_desktop.portfolio.views.tax import Disposal
from criptofolio_desktop.portfolio.views.tax_return import TaxReturn
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter
from criptofolio_desktop.ui.kit.formats import tone_of
from criptofolio_desktop.ui.kit.layouts import Item, card, led_by
from criptofolio_desktop.ui.kit.panels import EmptyState
from criptofolio_desktop.ui.kit.slots import Slot
from criptofolio_desktop.ui.kit.tables import Column, PagedTable, table_of
from criptofolio_desktop.ui.kit.widgets import Button, Label
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.taxes.view import View
from criptofolio_desktop.ui.transactions.wording import brief, joined

_MOST_SHOWN = 8


class Disposals(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._listed_year = 0
        self._chosen: Disposal | None = None
        self._taken: tuple[TakenLot, ...] | None = None  # of the chosen one, once they are found
        self._is_asking = False
        self._table = PagedTable(self.tr("Disposals"), self._columns(), self._page, session.work)
        self._summary, self._lots = Label(look="muted"), Slot()
        self._lots_card = card(self._lots)
        self._none = EmptyState(
            "transactions",
            self.tr("No disposals in this year"),
            self.tr("A disposal is a sale, a swap, a payment or a fee paid in coins."),
        )
        self.fill(self._none, self._summary, self._table, self._lots_card, ...)
        self._table.counted.connect(lambda count: self._table.fit_rows(min(count, _MOST_SHOWN)))
        self._table.selectionModel().currentRowChanged.connect(self._choose)
        self._table.opened.connect(self._show_origin)

    async def load(self, tax_return: TaxReturn) -> None:
        year, self._listed_year = self._listed_year, tax_return.figures.year
        self._chosen = None
        await self._table.reload(keep_place=year == self._listed_year)
        await super().load(tax_return)
        self._draw_lots()

    def draw(self) -> None:
        figures = self.tax_return.figures
        self._none.setVisible(not figures.disposal_count)
        for part in (self._summary, self._table, self._lots_card):
            part.setVisible(bool(figures.disposal_count))
        text = self.tr("Sales, swaps, payments and fees paid in coins: {count}. The newest first.")
        self._summary.setText(text.format(count=self.session.formats.count(figures.disposal_count)))
        self._table.viewport().update()
        self._draw_lots()

    def _columns(self) -> list[Column[Disposal]]:
        session = self.session
        return [
            Column(self.tr("Date"), lambda row: self.day(row.at), 14),
            Column(self.tr("Account"), lambda row: row.account, 14, shown_from=900),
            Column(self.tr("Type"), lambda row: session.say(KIND_NAMES[row.kind]), 14),
            Column(self.tr("Coins"), self._coins, 22, numeric=True),
            Column(self.tr("Proceeds"), lambda row: self.money(row.proceeds), 16, numeric=True),
            Column(
                self.tr("Cost"),
                lambda row: self.tr("unknown") if row.cost is None else self.money(row.cost),
                16,
                numeric=True,
                tone=lambda row: "warning" if row.cost is None else "",
            ),
            Column(
                self.tr("Gain or loss"),
                lambda row: self.money(row.gain, signed=True),
                17,
                numeric=True,
                tone=lambda row: tone_of(row.gain),
            ),
        ]

    def _coins(self, sale: Disposal) -> str:
        coins = Amount(sale.quantity, sale.symbol)
        return brief(self.session.formats, coins) if sale.quantity else sale.symbol

    async def _page(self, offset: int, limit: int) -> Page[Disposal]:
        return await self.session.portfolio.run(list_disposals, self._listed_year, offset, limit)

    def _choose(self, index: QModelIndex) -> None:
        self._chosen, self._taken = self._table.row(index.row()), None
        self._draw_lots()
        if not self._is_asking:
            self._is_asking = True
            self.session.work(self._find_lots(), owner=self)

    async def _find_lots(self) -> None:
        """One at a time, so that holding an arrow key queues no work."""
        try:
            while (chosen := self._chosen) and self._taken is None:
                taken = await self.session.portfolio.run(list_taken_lots, chosen)
                if chosen is self._chosen:
                    self._taken = taken
                    self._draw_lots()
        finally:
            self._is_asking = False

    def _draw_lots(self) -> None:
        if (sale := self._chosen) is None:
            self._lots.fill(Label(self.tr("Select one to see which coins it used."), "muted"))
            return
        title = joined((self._coins(sale), sale.account, self.day(sale.at)))
        see = Button(self.tr("See the transaction"), lambda: self._show_origin(sale), "quiet")
        self._lots.fill(led_by(Label(title, "strong"), see), *self._lots_of(sale), gap=6)

    def _lots_of(self, sale: Disposal) -> Iterator[Item]:
        formats, lacking = self.session.formats, sale.quantity
        if self._taken is None:
            yield Label(self.tr("Finding its lots…"), "muted")
            return
        if not sale.quantity:
            yield Label(self.tr("The result of a contract uses no coins."), "muted")
        if self._taken:
            columns: list[Column[TakenLot]] = [
                Column(self.tr("Acquired"), lambda lot: self.day(lot.acquired_at)),
                Column(self.tr("Account"), lambda lot: lot.account),
                Column(self.tr("Quantity"), lambda lot: formats.quantity(lot.quantity), 12, True),
                Column(self.tr("Cost"), lambda lot: self.money(lot.cost), numeric=True),
            ]
            table = table_of(self.tr("Lots"), columns, self._taken)
            table.opened.connect(self._show_origin)
            yield Label(self.tr("It used these lots: the oldest first, from any account."), "small")
            yield table
        for lot in self._taken:
            lacking = EXACT.subtract(lacking, lot.quantity)
        if lacking:
            text = self.tr("No purchase accounts for {coins}.")
            coins = formats.quantity(lacking, sale.symbol)
            yield led_by(Label(text.format(coins=coins), tone="warning"), self.to_review())

    def _show_origin(self, row: Disposal | TakenLot) -> None:
        self.session.rows_wanted.emit(TransactionFilter(ids=(row.transaction_id,)))
