"""The selected transaction in full: where it came from, and what it was before any edit."""

from collections.abc import Iterator

from PySide6.QtWidgets import QFrame

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.transactions import get_transaction
from criptofolio_desktop.portfolio.jobs.transfers import transfer_of
from criptofolio_desktop.portfolio.values import Kind, TransferStatus
from criptofolio_desktop.portfolio.views.transactions import TransactionDetail, TransactionRow
from criptofolio_desktop.portfolio.views.transfers import TransferPair
from criptofolio_desktop.ui.kit.layouts import column
from criptofolio_desktop.ui.kit.widgets import Label
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.transactions.wording import joined, summary

_LONGEST_NOTE = 240
_MOST_COPIES = 2


class Details(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self.setAccessibleName(self.tr("The selected transaction"))
        self._session = session
        self._row: TransactionRow | None = None
        self._is_asking = False
        self._summary, self._rest = Label().selectable(), Label(look="small").selectable()
        self.setLayout(column(self._summary, self._rest, gap=3, margins=(12, 9)))

    def describe(self, row: TransactionRow | None) -> None:
        self._row = row
        if row is None:
            self._summary.setText(self.tr("Select a transaction to see where it came from."))
            self._rest.setText(self.tr("Select several to relabel or delete them together."))
        else:
            self._summary.setText(summary(self._session.formats, row))
            self._rest.setText("\n".join(self._own_lines(row)))
            if not self._is_asking:
                self._is_asking = True
                self._session.work(self._add_related(), owner=self)

    async def _add_related(self) -> None:
        """One row at a time, so that holding an arrow key queues no work."""
        portfolio = self._session.portfolio
        try:
            while row := self._row:
                detail = await portfolio.run(get_transaction, row.id)
                may_pair = row.kind in (Kind.DEPOSIT, Kind.WITHDRAWAL)
                pair = await portfolio.run(transfer_of, row.id) if may_pair else None
                if row is self._row:
                    related = self._related_lines(detail, pair)
                    self._rest.setText("\n".join((*self._own_lines(row), *related)))
                    return
        except UserError:
            pass  # the row has just been taken out, and the list is about to follow
        finally:
            self._is_asking = False

    def _own_lines(self, row: TransactionRow) -> Iterator[str]:
        label = self.tr("called “{label}” there").format(label=row.label)
        reference = self.tr("reference {reference}").format(reference=row.reference)
        yield joined((self._origin(row), row.label and label, row.reference and reference))
        if note := self._session.formats.prose(" ".join(row.note.split())):
            cut = note[:_LONGEST_NOTE] + "…" * (len(note) > _LONGEST_NOTE)
            yield self.tr("Note: {note}").format(note=cut)

    def _origin(self, row: TransactionRow) -> str:
        if row.file_name:
            return self.tr("From {file}, line {line}").format(file=row.file_name, line=row.line)
        in_demo = self._session.app.in_demo and row.batch_id
        return self.tr("From the demo") if in_demo else self.tr("Typed in")

    def _related_lines(self, detail: TransactionDetail, pair: TransferPair | None) -> Iterator[str]:
        formats = self._session.formats
        if detail.original:
            yield self.tr("Originally: {row}").format(row=summary(formats, detail.original))
        for other in detail.same_activity[:_MOST_COPIES]:
            same = self.tr("The same activity, counted once: {file}, line {line}")
            yield same.format(file=other.file_name or self.tr("Typed in"), line=other.line)
        if pair:
            sure = self.tr("A transfer from {source} to {target}, which is not a sale.")
            doubt = self.tr("Perhaps a transfer from {source} to {target}: decide in Review.")
            text = doubt if pair.status is TransferStatus.DOUBTFUL else sure
            yield text.format(source=pair.withdrawal.account, target=pair.deposit.account)
