"""What earlier imports left behind: their transactions, and the columns that the user matched."""

from PySide6.QtWidgets import QFrame, QWidget

from criptofolio_desktop.portfolio.importers.mapping import ColumnMapping
from criptofolio_desktop.portfolio.jobs.imports import forget_mapping, undo_import
from criptofolio_desktop.portfolio.views.imports import ImportBatch
from criptofolio_desktop.portfolio.views.transactions import Shown, TransactionFilter
from criptofolio_desktop.ui.data.progress import with_progress
from criptofolio_desktop.ui.kit.dialogs import confirm
from criptofolio_desktop.ui.kit.layouts import column, row
from criptofolio_desktop.ui.kit.widgets import Button, Label
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.transactions.wording import joined, transactions

_LONGEST_HEADER = 160


class _Card(QFrame):
    def arrange(self, name: str, detail: str, *buttons: QWidget) -> None:
        self.setProperty("look", "card")
        words = column(Label(name, "strong"), Label(detail, "small"), gap=1)
        line = row(words, *buttons, margins=(16, 10))
        line.setStretchFactor(words, 1)
        self.setLayout(line)


class BatchCard(_Card):
    def __init__(self, session: Session, batch: ImportBatch) -> None:
        super().__init__()
        self._session, self._batch, formats = session, batch, session.formats
        by_hand = self.tr("The demo") if session.app.in_demo else self.tr("Typed in")
        self._name = batch.file_name or by_hand
        added = self.tr("added {date}").format(date=formats.moment(batch.imported_at))
        copies = self.tr("duplicates set aside: {count}").format(
            count=formats.count(batch.copy_count)
        )
        detail = joined((", ".join(batch.accounts), added, copies if batch.copy_count else ""))
        only_copies = batch.copy_count and not batch.transaction_count
        wanted = TransactionFilter(
            batch_id=batch.id, shown=Shown.COPIES if only_copies else Shown.COUNTED
        )
        listed = transactions(formats, batch.transaction_count)
        rows = Button(listed, lambda: session.rows_wanted.emit(wanted), "quiet")
        undo = Button(self.tr("Undo"), self._start, glyph="undo")
        undo.setAccessibleName(self.tr("Undo {name}").format(name=self._name))
        self.arrange(self._name, detail, rows, undo)

    def _start(self) -> None:
        # The session owns the task, since any change of the data replaces this card.
        self._session.work(self._take_out(), owner=self._session)

    async def _take_out(self) -> None:
        session, title = self._session, self.tr("Undo this import?")
        warning = self.tr(
            "The transactions that “{name}” added will leave your portfolio, with any edits that "
            "you made to them. Those that another imported file also holds will stay."
        ).format(name=self._name)
        window, doing = self.window(), self.tr("Undoing…")
        if await confirm(window, title, warning, self.tr("Undo the import")):
            await with_progress(window, session, doing, undo_import, self._batch.id)
            session.data_changed.emit()


class MappingCard(_Card):
    def __init__(self, session: Session, mapping: ColumnMapping) -> None:
        super().__init__()

        async def forget() -> None:
            await session.portfolio.run(forget_mapping, mapping.key)
            session.data_changed.emit()

        header = ", ".join(mapping.header)
        self.arrange(
            mapping.account or self.tr("A table"),
            header[:_LONGEST_HEADER] + "…" * bool(header[_LONGEST_HEADER:]),
            Button(self.tr("Forget"), lambda: session.work(forget(), owner=session)),
        )
