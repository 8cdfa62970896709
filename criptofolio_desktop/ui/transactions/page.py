"""The Transactions page: find any row of the ledger, and change it."""

from collections.abc import Callable
from datetime import UTC, datetime

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QStackedWidget, QWidget

from criptofolio_desktop.portfolio.values import Kind
from criptofolio_desktop.portfolio.views.transactions import Draft, TransactionFilter
from criptofolio_desktop.ui.kit.layouts import FIGURES_WIDTH, PAGE_MARGINS, centred, column, row
from criptofolio_desktop.ui.kit.panels import EmptyState
from criptofolio_desktop.ui.kit.widgets import Button, Label
from criptofolio_desktop.ui.reloading import Reloader
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.transactions.changes import ChangeBar
from criptofolio_desktop.ui.transactions.details import Details
from criptofolio_desktop.ui.transactions.editor import add_one
from criptofolio_desktop.ui.transactions.filters import FilterBar
from criptofolio_desktop.ui.transactions.selection import SelectionActions
from criptofolio_desktop.ui.transactions.table import TransactionTable
from criptofolio_desktop.ui.transactions.wording import transactions


class TransactionsPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._total = 0
        self._listed: TransactionFilter | None = None
        self._filters = FilterBar(session)
        self._table = TransactionTable(session, lambda: self._filters.wanted)
        self._changes, self._details = ChangeBar(session), Details(session)
        self._actions = SelectionActions(session, self._table, self._changes)
        self._count = Label(look="muted", wrap=False)
        self._no_data = EmptyState(
            "transactions",
            self.tr("No transactions yet"),
            self.tr("Import your exchanges' files, or add a transaction by hand."),
            Button(self.tr("Import files"), session.files_wanted.emit, "primary", glyph="import"),
            Button(self.tr("Add a transaction"), self._add),
        )
        self._no_match = EmptyState(
            "search",
            self.tr("No transaction matches"),
            self.tr("Try fewer words, or clear the filters."),
            Button(self.tr("Clear filters"), self._filters.clear),
        )
        self._stack = QStackedWidget()
        for view in (self._table, self._no_data, self._no_match):
            self._stack.addWidget(view)
        self._arrange()

        self._reloader = Reloader(session, self, self._load)
        self._filters.changed.connect(self._reloader.reload)
        self._filters.search.returnPressed.connect(self._table.setFocus)
        self._table.searching.connect(lambda: self._count.setText(self.tr("Searching…")))
        self._table.counted.connect(self._show_count)
        self._table.selectionModel().selectionChanged.connect(self._follow_selection)
        self._table.model().dataChanged.connect(self._follow_selection)
        self._on("Ctrl+F", self._filters.search.setFocus)
        self._on("Ctrl+Z", self._changes.undo_last)
        self._on("Ins", self._add)
        self.setFocusProxy(self._table)
        self._follow_selection()

    def show_rows(self, wanted: TransactionFilter) -> None:
        self._filters.apply(wanted)

    def _arrange(self) -> None:
        def browse() -> None:
            self._session.work(self._changes.browse(), owner=self)

        heading = row(
            Label(self.tr("Transactions"), "title", wrap=False),
            4,
            self._count,
            ...,
            Button(self.tr("Your changes"), browse, glyph="clock"),
            Button(self.tr("Add"), self._add, "primary", glyph="plus"),
        )
        footer = row(..., self._actions)
        body = column(heading, self._filters, self._stack, self._details, self._changes, footer)
        body.setSpacing(10)
        body.setStretchFactor(self._stack, 1)
        self.setLayout(centred(body, PAGE_MARGINS, FIGURES_WIDTH))

    def _on(self, keys: str, act: Callable[[], object]) -> None:
        action = self.addAction(keys, QKeySequence(keys))
        action.triggered.connect(lambda: act())

    async def _load(self) -> None:
        wanted = self._filters.wanted
        self._filters.refresh()
        await self._table.reload(keep_place=wanted == self._listed)
        if wanted != self._listed and wanted.ids and self._total == 1:
            self._table.selectRow(0)
        self._listed = wanted

    def _show_count(self, total: int) -> None:
        self._total = total
        nothing = self._no_match if self._filters.is_narrowing else self._no_data
        self._stack.setCurrentWidget(self._table if total else nothing)
        self._actions.setVisible(total > 0)
        self._details.setVisible(total > 0)
        self._follow_selection()

    def _follow_selection(self) -> None:
        formats, selected = self._session.formats, self._table.selected_count
        listed = transactions(formats, self._total) if self._total else ""
        some = self.tr("Selected: {count} of {total}").format(
            count=formats.count(selected), total=formats.count(self._total)
        )
        self._count.setText(some if selected > 1 else listed)
        rows = self._table.selected_rows() or []
        self._details.describe(rows[0] if len(rows) == 1 else None)
        self._actions.follow(self._filters.wanted.shown)

    def _add(self) -> None:
        async def add() -> None:
            now = datetime.now(UTC).replace(microsecond=0)
            draft = Draft(now, Kind.TRADE, self._filters.wanted.account or "")
            if change := await add_one(self, self._session, draft):
                self._changes.announce(change)

        self._session.work(add(), owner=self)
