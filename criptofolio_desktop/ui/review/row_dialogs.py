"""The forms that settle one thing about a flagged row: its value, or what it is."""

from PySide6.QtWidgets import QCheckBox, QWidget

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.jobs.quality import transactions_of_problem
from criptofolio_desktop.portfolio.jobs.transactions import relabel, set_value
from criptofolio_desktop.portfolio.kinds import kinds_for
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, Amount, Flag, Kind
from criptofolio_desktop.portfolio.views.quality import Problem
from criptofolio_desktop.portfolio.views.transactions import Change, TransactionRow
from criptofolio_desktop.ui.kit.dialogs import FormDialog
from criptofolio_desktop.ui.kit.layouts import card
from criptofolio_desktop.ui.kit.widgets import Choice, Label, labelled
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.transactions.amount_field import AmountField
from criptofolio_desktop.ui.transactions.wording import exact, kind_options, summary

_NO_KIND = Text("Choose what it was.", "Elige qué fue.")


class ChangeDialog(FormDialog):
    """Once it is accepted, `change` is what it did to the ledger."""

    change: Change

    def __init__(self, parent: QWidget, session: Session, width: int = 540) -> None:
        super().__init__(parent, session.language, width)
        self.session = session


def quoted(session: Session, transaction: TransactionRow) -> QWidget:
    return card(Label(summary(session.formats, transaction)).selectable())


class ValueDialog(ChangeDialog):
    def __init__(self, parent: QWidget, session: Session, transaction: TransactionRow) -> None:
        super().__init__(parent, session)
        self._id, formats = transaction.id, session.formats
        if transaction.kind in (Kind.DEPOSIT, Kind.HOLDING):
            title, name = self.tr("What did these coins cost?"), self.tr("Total cost")
            meaning = self.tr(
                "What you paid for all {coins}, with fees. They count as bought on this row's date."
            ).format(coins=exact(formats, transaction.received))
        else:
            title, name = self.tr("What was it worth?"), self.tr("Total value")
            meaning = self.tr(
                "The whole transaction at the time, before fees. Type 0 for a token that had no "
                "market."
            )
        self._value = AmountField(formats, name, sorted(FIAT), None)
        self._value.coin.setEditText(TAX_CURRENCY)
        body = quoted(session, transaction), self._value, Label(meaning, "muted")
        self.arrange_form(title, self.tr("Save"), *body)
        self._value.quantity.setFocus()

    async def submit(self) -> None:
        value = Amount(self._value.quantity.required(), self._value.coin.text())
        self.change = await self.session.portfolio.run(set_value, self._id, value)


class LabelDialog(ChangeDialog):
    def __init__(
        self, parent: QWidget, session: Session, transaction: TransactionRow, problem: Problem
    ) -> None:
        super().__init__(parent, session)
        self._id, self._key, formats = transaction.id, problem.key, session.formats
        kinds = [
            kind
            for kind in kinds_for(transaction.sent, transaction.received)
            if kind is not transaction.kind or transaction.flag is Flag.UNKNOWN_TX_TYPE
        ]
        # Nothing is chosen at first: each label has its own tax.
        options = [("", self.tr("Choose…")), *kind_options(formats, kinds)]
        self._kind = Choice(self.tr("Type"), options)
        self._kind.setMaxVisibleItems(len(options))
        everywhere = self.tr("Also the other rows of this problem that can take it: {count} in all")
        self._all = QCheckBox(everywhere.format(count=formats.count(problem.count)))
        called = self.tr("Its file calls it “{label}”.").format(label=transaction.label)
        self.arrange_form(
            self.tr("What was this?"),
            self.tr("Save"),
            quoted(session, transaction),
            *([Label(called, "muted")] if transaction.label else []),
            labelled(self._kind),
            *([self._all] if problem.count > 1 else []),
        )
        self._kind.setFocus()

    async def submit(self) -> None:
        if not (kind := self._kind.currentData()):
            raise UserError(_NO_KIND)
        run, ids = self.session.portfolio.run, (self._id,)
        chosen = await run(transactions_of_problem, self._key) if self._all.isChecked() else ids
        self.change = await run(relabel, chosen, Kind(kind))
