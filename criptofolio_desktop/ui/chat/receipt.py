"""Who received what for one answer, and what it cost."""

from decimal import Decimal

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from criptofolio_desktop.advisor.events import Receipt, ReceiptLine
from criptofolio_desktop.ui.entries import dollars, entry_name
from criptofolio_desktop.ui.kit.dialogs import Dialog
from criptofolio_desktop.ui.kit.formats import HIDDEN
from criptofolio_desktop.ui.kit.tasks import ask, spawn
from criptofolio_desktop.ui.kit.widgets import Button, Label, set_hint
from criptofolio_desktop.ui.session import Session


class ReceiptButton(Button):
    """Says the receipt in one line, and opens the whole of it."""

    def __init__(self, session: Session, receipt: Receipt) -> None:
        def open_receipt() -> None:
            spawn(ask(ReceiptDialog(self, session, receipt, self.text())), owner=self)

        super().__init__("", open_receipt, "quiet")
        set_hint(self, self.tr("See the receipt"))
        away = [line for line in receipt if line.recipient]
        costs = [line.cost_usd for line in away if line.cost_usd is not None]
        total = dollars(session.formats, sum(costs, Decimal(0)))
        sent = self.tr("Sent to {recipients} · {cost}").format(
            recipients=", ".join(dict.fromkeys(str(line.recipient) for line in away)),
            cost=total if len(costs) == len(away) else self.tr("cost unknown"),
        )
        self.change(sent if away else self.tr("Nothing left this machine"))


class ReceiptDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, receipt: Receipt, summary: str) -> None:
        super().__init__(parent, width=620)
        self._session = session
        body: list[QWidget] = [Label(summary, "strong")]
        if receipt:
            details = QPlainTextEdit("\n\n\n".join(map(self._describe, receipt)), readOnly=True)
            details.setAccessibleName(self.tr("What each model received"))
            details.setFixedHeight(340)
            body += details, Label(self.tr("Costs are estimates; the provider bills."), "small")
        else:
            body.append(Label(self.tr("No model outside this application was asked."), "muted"))
        self.arrange(
            self.tr("Receipt"),
            *body,
            buttons=(..., Button(self.tr("Close"), self.accept, "primary")),
        )

    def _describe(self, line: ReceiptLine) -> str:
        session, unknown = self._session, self.tr("unknown")
        facts = self.tr(
            "Received by: {recipient}\n"
            "Requests: {requests}\n"
            "Tokens: {read} read, {written} written\n"
            "Cost: {cost}\n"
            "Sent: your question and Criptofolio's instructions\n"
            "Earlier messages sent: {earlier}\n"
            "Tool results sent: {results}"
        ).format(
            recipient=line.recipient or self.tr("this machine only"),
            requests=line.requests,
            read=unknown if line.input_tokens is None else session.formats.count(line.input_tokens),
            written=unknown
            if line.output_tokens is None
            else session.formats.count(line.output_tokens),
            cost=unknown if line.cost_usd is None else dollars(session.formats, line.cost_usd),
            earlier=line.earlier_messages,
            results=len(line.results),
        )
        is_hidden = session.formats.hides_amounts
        results = "".join(
            f"\n\n[{result.tool}]\n{HIDDEN if is_hidden else result.text}"
            for result in line.results
        )
        return f"{entry_name(session, line.provider_id, line.model_id)}\n{facts}{results}"
