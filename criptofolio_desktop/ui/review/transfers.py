"""Withdrawals and deposits that are, or may be, the two ends of one transfer."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from criptofolio_desktop.portfolio.jobs.transfers import list_transfers
from criptofolio_desktop.portfolio.values import TransferStatus
from criptofolio_desktop.portfolio.views.common import Page
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter, TransactionRow
from criptofolio_desktop.portfolio.views.transfers import TransferPair
from criptofolio_desktop.ui.kit.dialogs import Dialog
from criptofolio_desktop.ui.kit.formats import Formats
from criptofolio_desktop.ui.kit.tables import Column, Table
from criptofolio_desktop.ui.kit.widgets import Button, Label
from criptofolio_desktop.ui.review.picker import Picker, Places
from criptofolio_desktop.ui.review.row_dialogs import quoted
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.transactions.wording import brief, joined

DOUBTFUL = (TransferStatus.DOUBTFUL,)
SETTLED = (TransferStatus.MATCHED, TransferStatus.CONFIRMED, TransferStatus.REJECTED)

Decide = Callable[[TransferPair, bool | None], object]


def _columns(formats: Formats) -> list[Column[TransferPair]]:
    def end(row: TransactionRow) -> str:
        return joined((row.account, formats.moment(row.at)))

    return [
        Column(QCoreApplication.translate("Transfers", "From"), lambda p: end(p.withdrawal), 20),
        Column(QCoreApplication.translate("Transfers", "To"), lambda p: end(p.deposit), 20),
        Column(
            QCoreApplication.translate("Transfers", "Sent"),
            lambda pair: brief(formats, pair.withdrawal.sent),
            numeric=True,
        ),
        Column(
            QCoreApplication.translate("Transfers", "Received"),
            lambda pair: brief(formats, pair.deposit.received),
            numeric=True,
        ),
    ]


class Transfers(Picker[TransferPair]):
    def __init__(
        self,
        session: Session,
        name: str,
        statuses: Sequence[TransferStatus],
        count: int,
        places: Places,
        decide: Decide,
    ) -> None:
        columns = _columns(session.formats)
        if statuses == SETTLED:
            words = {
                TransferStatus.MATCHED: QCoreApplication.translate("Transfers", "Matched"),
                TransferStatus.CONFIRMED: QCoreApplication.translate("Transfers", "Confirmed"),
                TransferStatus.REJECTED: QCoreApplication.translate("Transfers", "Unrelated"),
            }
            title = QCoreApplication.translate("Transfers", "Status")
            columns.append(Column(title, lambda pair: words[pair.status]))

        async def fetch(offset: int, limit: int) -> Page[TransferPair]:
            return await session.portfolio.run(list_transfers, statuses, offset, limit)

        super().__init__(session, name, columns, fetch, count, places)

        def offer(caption: str, word: bool | None, *open_to: TransferStatus) -> None:
            if set(open_to) & set(statuses):
                look = "primary" if word else ""
                self.offer(caption, lambda p: decide(p, word), lambda p: p.status in open_to, look)

        offer(self.tr("It is one transfer"), True, *DOUBTFUL)
        offer(self.tr("They are unrelated"), False, *DOUBTFUL, TransferStatus.MATCHED)
        offer(self.tr("Take back my answer"), None, *SETTLED[1:])
        self.table.opened.connect(
            lambda p: session.rows_wanted.emit(
                TransactionFilter(ids=(p.withdrawal.id, p.deposit.id))
            )
        )


class PartnerDialog(Dialog):
    def __init__(
        self, parent: QWidget, session: Session, end: TransactionRow, pairs: Sequence[TransferPair]
    ) -> None:
        super().__init__(parent, width=820 if pairs else 540)
        self.chosen: TransferPair | None = None
        title = self.tr("Find the other end")
        if not pairs:
            none = self.tr(
                "No other row can be the other end of this one. Import the account that it came "
                "from or went to."
            )
            close = Button(self.tr("Close"), self.reject, "primary")
            self.arrange(title, quoted(session, end), Label(none), buttons=(..., close))
            return
        self._table = Table(title, _columns(session.formats), most_shown=6)
        self._table.show_rows(pairs)
        self._table.selectRow(0)
        meaning = self.tr(
            "The likeliest first. A transfer is not a sale, and what was lost on the way counts "
            "as its fee."
        )
        cancel = Button(self.tr("Cancel"), self.reject)
        pair = Button(self.tr("Pair them"), self._choose, "primary")
        body = quoted(session, end), self._table, Label(meaning, "muted")
        self.arrange(title, *body, buttons=(..., cancel, pair))

    def _choose(self) -> None:
        self.chosen = self._table.row(self._table.currentIndex().row())
        self.accept()
