"""A coin's lots, fetched as they scroll into view."""

from PySide6.QtCore import QObject

from criptofolio_desktop.portfolio.jobs.analytics import list_valued_lots
from criptofolio_desktop.portfolio.kinds import KIND_NAMES
from criptofolio_desktop.portfolio.views.breakdown import ValuedLot
from criptofolio_desktop.portfolio.views.common import Page
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter
from criptofolio_desktop.ui.kit.formats import tone_of
from criptofolio_desktop.ui.kit.tables import Column, PagedTable
from criptofolio_desktop.ui.portfolio.view import View

_MOST_SHOWN = 8


class Lots(QObject):
    def __init__(self, view: View, symbol: str) -> None:
        super().__init__(view)
        self._session = session = view.session
        self._symbol = symbol
        columns: list[Column[ValuedLot]] = [
            Column(
                self.tr("Acquired"),
                lambda row: session.formats.day(row.lot.acquired_at.astimezone()),
                15,
                hint=lambda row: session.formats.moment(row.lot.acquired_at),
            ),
            Column(self.tr("Account"), lambda row: row.lot.account, 17, hint=self._origin),
            Column(
                self.tr("Quantity"),
                lambda row: session.formats.quantity(row.lot.quantity),
                17,
                numeric=True,
            ),
            Column(
                self.tr("Still held"),
                self._remaining,
                17,
                numeric=True,
                tone=lambda row: "" if row.lot.remaining else "muted",
            ),
            Column(
                self.tr("Cost of one"),
                self._unit_cost,
                17,
                numeric=True,
                tone=lambda row: "warning" if row.lot.unit_cost is None else "",
            ),
            Column(
                self.tr("Unrealised"),
                lambda row: session.formats.money(row.unrealized, self._currency, signed=True),
                17,
                numeric=True,
                tone=lambda row: tone_of(row.unrealized),
            ),
        ]
        self.table = PagedTable(self.tr("Lots"), columns, self._fetch, session.work)
        self.table.counted.connect(self._fit)
        self.table.opened.connect(self._show_origin)

    async def load(self, currency: str) -> None:
        self._currency = currency
        await self.table.reload(keep_place=True)

    async def _fetch(self, offset: int, limit: int) -> Page[ValuedLot]:
        run = self._session.portfolio.run
        return await run(list_valued_lots, self._symbol, self._currency, offset, limit)

    def _origin(self, row: ValuedLot) -> str:
        return f"{row.lot.account}: {self._session.say(KIND_NAMES[row.lot.kind])}"

    def _remaining(self, row: ValuedLot) -> str:
        remaining = row.lot.remaining
        return self._session.formats.quantity(remaining) if remaining else self.tr("used up")

    def _unit_cost(self, row: ValuedLot) -> str:
        if row.lot.unit_cost is None:
            return self.tr("unknown")
        return self._session.formats.price(row.lot.unit_cost, self._currency)

    def _fit(self, count: int) -> None:
        self.table.fit_rows(min(count, _MOST_SHOWN))

    def _show_origin(self, row: ValuedLot) -> None:
        self._session.rows_wanted.emit(TransactionFilter(ids=(row.lot.transaction_id,)))
