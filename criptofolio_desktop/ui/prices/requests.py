"""The log of what was asked of whom."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.portfolio.jobs.fetching import list_price_requests
from criptofolio_desktop.portfolio.views.prices import PriceRequest, Reply
from criptofolio_desktop.ui.kit.dialogs import Dialog
from criptofolio_desktop.ui.kit.tables import Column, Table
from criptofolio_desktop.ui.kit.tasks import ask
from criptofolio_desktop.ui.kit.widgets import Button, Label
from criptofolio_desktop.ui.session import Session


async def show_requests(session: Session, parent: QWidget) -> None:
    await ask(RequestLog(session, parent, await session.portfolio.run(list_price_requests)))


class RequestLog(Dialog):
    def __init__(self, session: Session, parent: QWidget, requests: Sequence[PriceRequest]) -> None:
        super().__init__(parent, width=920)
        formats, title = session.formats, self.tr("Requests for prices")
        replies = {
            Reply.NONE: self.tr("Unanswered"),
            Reply.ANSWERED: self.tr("Answered"),
            Reply.NOT_LISTED: self.tr("Not listed"),
            Reply.LIMITED: self.tr("Asked to wait"),
            Reply.DOWN: self.tr("Failed"),
        }
        columns: Sequence[Column[PriceRequest]] = (
            Column(self.tr("When"), lambda request: formats.moment(request.at), 18),
            Column(self.tr("Address"), lambda request: request.address, 68),
            Column(self.tr("Reply"), lambda request: replies[request.reply], 14),
        )
        table = Table(title, columns, most_shown=10)
        table.show_rows(requests)
        meaning = self.tr("The latest first. No cookie, key or id goes with any of them.")
        body = (
            (Label(meaning, "muted"), table)
            if requests
            else (Label(self.tr("None has been made.")),)
        )
        self.arrange(title, *body, buttons=(..., Button(self.tr("Close"), self.accept, "primary")))
