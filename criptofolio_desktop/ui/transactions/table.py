"""The list of transactions, of any length, and what is selected in it."""

from collections.abc import Callable, Sequence
from itertools import chain

from PySide6.QtCore import QCoreApplication, QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTableView

from criptofolio_desktop.portfolio.jobs.transactions import ids_at, search_transactions
from criptofolio_desktop.portfolio.kinds import KIND_NAMES
from criptofolio_desktop.portfolio.values import Amount, Kind
from criptofolio_desktop.portfolio.views.common import Page
from criptofolio_desktop.portfolio.views.transactions import (
    SortKey,
    TransactionFilter,
    TransactionRow,
)
from criptofolio_desktop.ui.kit.tables import Column, PagedTable
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.transactions.wording import brief, exact

Amounts = Callable[[TransactionRow], Sequence[Amount | None]]
_Select = QItemSelectionModel.SelectionFlag

_MOST_IN_HAND = 200
_ROOM_FOR_FEE, _ROOM_FOR_VALUE, _ROOM_FOR_NOTE = 900, 1080, 1260


class TransactionTable(PagedTable[TransactionRow]):
    searching = Signal()

    def __init__(self, session: Session, wanted: Callable[[], TransactionFilter]) -> None:
        name = QCoreApplication.translate("TransactionTable", "Transactions")
        super().__init__(name, _columns(session, self._outgoing), self._page, session.work)
        self._session, self._wanted = session, wanted
        self._listed = self._fetched = self._query()
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.counted.connect(self._note_query)

    @property
    def selected_count(self) -> int:
        return sum(map(len, self.selected_places()))

    def selected_rows(self) -> list[TransactionRow] | None:
        """`None` if they are too many, or not all at hand."""
        if self.selected_count > _MOST_IN_HAND:
            return None
        rows = [row for place in chain(*self.selected_places()) if (row := self.row(place))]
        return rows if len(rows) == self.selected_count else None

    async def selected_ids(self) -> Sequence[int]:
        if (rows := self.selected_rows()) is not None:
            return [row.id for row in rows]
        (wanted, key, descending), places = self._listed, self.selected_places()
        return await self._session.portfolio.run(ids_at, wanted, places, key, descending)

    async def reload(self, *, keep_place: bool = False) -> None:
        """Rows that are still where they were stay selected."""
        rows, current = self.selected_rows() or [], self.currentIndex().row()
        chosen = dict(zip(chain(*self.selected_places()), rows, strict=False))
        self.searching.emit()
        await super().reload(keep_place=keep_place)
        model, selection = self.model(), QItemSelection()
        for place, row in chosen.items():
            if (now := self.row(place)) and now.id == row.id:
                selection.select(model.index(place, 0), model.index(place, model.columnCount() - 1))
        if keep_place:
            self.setAutoScroll(False)
            self.selectionModel().setCurrentIndex(model.index(current, 0), _Select.NoUpdate)
            self.setAutoScroll(True)
            self.selectionModel().select(selection, _Select.Select)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The details below may grow over the very row that they describe."""
        was_in_sight = 0 <= self.visualRect(self.currentIndex()).top() < event.oldSize().height()
        super().resizeEvent(event)
        if was_in_sight:
            self.scrollTo(self.currentIndex())

    def _outgoing(self, row: TransactionRow) -> Sequence[Amount | None]:
        """A row that is nothing but a fee would look empty where the fees have no column."""
        only_fees = not (row.sent or row.received) and self.width() < _ROOM_FOR_FEE
        return row.fees if only_fees else [row.sent]

    def _query(self) -> tuple[TransactionFilter, SortKey, bool]:
        key, descending = self.order or (SortKey.DATE, True)
        return self._wanted(), SortKey(key), descending

    def _note_query(self) -> None:
        """A selection is places in the list on screen, even while a newer search is running."""
        self._listed = self._fetched

    async def _page(self, offset: int, limit: int) -> Page[TransactionRow]:
        wanted, key, descending = query = self._query()
        portfolio = self._session.portfolio
        page = await portfolio.run(search_transactions, wanted, offset, limit, key, descending)
        self._fetched = query
        return page


def _columns(session: Session, outgoing: Amounts) -> list[Column[TransactionRow]]:
    def amounts(
        title: str,
        of: Amounts,
        width: int,
        sort: SortKey,
        tone: str = "",
        shown_from: int = 0,
    ) -> Column[TransactionRow]:
        return Column(
            title,
            lambda row: brief(session.formats, *of(row)),
            width,
            numeric=True,
            sort=sort,
            tone=lambda _: tone,
            hint=lambda row: exact(session.formats, *of(row)),
            shown_from=shown_from,
        )

    return [
        Column(
            QCoreApplication.translate("TransactionTable", "Date"),
            lambda row: session.formats.moment(row.at),
            24,
            sort=SortKey.DATE,
        ),
        Column(
            QCoreApplication.translate("TransactionTable", "Type"),
            lambda row: session.say(KIND_NAMES[row.kind]) + " ✎" * row.edited,
            21,
            sort=SortKey.KIND,
            tone=lambda row: "warning" if row.kind is Kind.UNKNOWN else "",
        ),
        Column(
            QCoreApplication.translate("TransactionTable", "Account"),
            lambda row: row.account,
            14,
            sort=SortKey.ACCOUNT,
        ),
        amounts(
            QCoreApplication.translate("TransactionTable", "Sent"),
            outgoing,
            22,
            SortKey.SENT,
        ),
        amounts(
            QCoreApplication.translate("TransactionTable", "Received"),
            lambda row: [row.received],
            22,
            SortKey.RECEIVED,
            "good",
        ),
        amounts(
            QCoreApplication.translate("TransactionTable", "Fee"),
            lambda row: row.fees,
            20,
            SortKey.FEE,
            "muted",
            _ROOM_FOR_FEE,
        ),
        amounts(
            QCoreApplication.translate("TransactionTable", "Value"),
            lambda row: [row.value],
            16,
            SortKey.VALUE,
            shown_from=_ROOM_FOR_VALUE,
        ),
        Column(
            QCoreApplication.translate("TransactionTable", "Note"),
            lambda row: session.formats.prose(" ".join(row.note.split())),
            24,
            tone=lambda _: "muted",
            shown_from=_ROOM_FOR_NOTE,
        ),
    ]
