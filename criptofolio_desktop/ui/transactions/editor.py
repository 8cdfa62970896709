"""The form that adds or edits a transaction, from any page."""

import re
from datetime import UTC, datetime, time

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import FIAT, NAMES
from criptofolio_desktop.portfolio.jobs.accounts import describe_accounts
from criptofolio_desktop.portfolio.jobs.transactions import add_transactions, edit_transaction
from criptofolio_desktop.portfolio.kinds import SIDES, Sides, fits
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, Kind
from criptofolio_desktop.portfolio.views.transactions import Change, Draft, TransactionRow
from criptofolio_desktop.ui.kit.dialogs import FormDialog
from criptofolio_desktop.ui.kit.layouts import row
from criptofolio_desktop.ui.kit.tasks import ask
from criptofolio_desktop.ui.kit.widgets import Choice, Field, Label, Remark, Suggesting, labelled
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.transactions.amount_field import AmountField
from criptofolio_desktop.ui.transactions.wording import kind_options

_CLOCK = re.compile(r"([01]?[0-9]|2[0-3])(?:[:.]([0-5][0-9])(?:[:.]([0-5][0-9]))?)?")
_NOON = time(12)  # the same day in nearly every zone
_NOT_A_TIME = Text(
    "“{text}” is not a time of day. Type it like 14:30, or leave it empty.",
    "«{text}» no es una hora. Escríbela como 14:30 o déjala en blanco.",
)
_NO_ACCOUNT = Text(
    "Name the exchange or the wallet in which it happened.",
    "Indica el exchange o el monedero en el que ocurrió.",
)


async def add_one(
    parent: QWidget, session: Session, draft: Draft, *, purpose: str = ""
) -> Change | None:
    """Starts from `draft`, with `purpose` said above it. `None` if the user cancels."""
    return await TransactionDialog(parent, session, draft, None, purpose).outcome()


async def edit_one(
    parent: QWidget, session: Session, edited: TransactionRow, *, purpose: str = ""
) -> Change | None:
    """`None` if the user cancels or changes nothing."""
    return await TransactionDialog(parent, session, edited.draft(), edited, purpose).outcome()


class TransactionDialog(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        session: Session,
        draft: Draft,
        edited: TransactionRow | None,
        purpose: str,
    ) -> None:
        super().__init__(parent, session.language, width=660)
        self._session, self._first, self._edited = session, draft, edited
        self._formats = formats = session.formats.revealing()
        self._change: Change | None = None

        kinds = [kind for kind in Kind if kind is not Kind.UNKNOWN or kind is draft.kind]
        self._kind = Choice(self.tr("Type"), kind_options(formats, kinds), draft.kind.value)
        self._kind.setMaxVisibleItems(len(kinds))
        accounts = [account.name for account in session.portfolio.peek(describe_accounts)]
        self._account = Suggesting(
            self.tr("Account"), accounts, draft.account, placeholder=self.tr("Exchange or wallet")
        )
        here = draft.at.astimezone()
        self._typed_at = formats.typed_day(here), f"{here:%H:%M:%S}"
        self._day = Field(self.tr("Date"), self._typed_at[0], placeholder=self.tr("dd/mm/yyyy"))
        clock = self.tr("Time ({zone})").format(zone=formats.zone)
        self._time = Field(clock, self._typed_at[1], placeholder=f"{_NOON:%H:%M}")

        coins = sorted({*NAMES, *FIAT})
        self._sent = AmountField(formats, self.tr("Sent"), coins, draft.sent)
        self._received = AmountField(formats, self.tr("Received"), coins, draft.received)
        for side, amount in ((self._sent, draft.sent), (self._received, draft.received)):
            if amount and not amount.quantity:  # only its coin is known
                side.quantity.clear()
        self._fees = [
            AmountField(formats, self.tr("Fee") + (f" {n}" if n > 1 else ""), coins, fee)
            for n, fee in enumerate(draft.fees or (None,), 1)
        ]
        self._value = AmountField(formats, self.tr("Value"), sorted(FIAT), draft.value)
        self._value.coin.setEditText(draft.value.asset if draft.value else TAX_CURRENCY)
        for optional in (*self._fees, self._value):
            optional.quantity.setPlaceholderText(self.tr("optional"))
        self._note = Field(self.tr("Note"), draft.note, placeholder=self.tr("optional"))
        self._typed_note = self._note.text()
        self._note.setCursorPosition(0)
        self._help = Remark()

        if edited and edited.batch_id and not purpose:
            purpose = self.tr("The imported original is kept, and you can go back to it.")
        self.arrange_form(
            self.tr("Edit the transaction") if edited else self.tr("Add a transaction"),
            self.tr("Save") if edited else self.tr("Add"),
            *([Label(purpose, "muted")] if purpose else []),
            _halves(labelled(self._kind), labelled(self._account)),
            _halves(labelled(self._day), labelled(self._time)),
            _halves(self._sent, self._received),
            _halves(self._fees[0], self._value),
            *self._fees[1:],
            self._help,
            labelled(self._note),
        )
        self._kind.currentIndexChanged.connect(self._follow_kind)
        self._follow_kind()

    async def outcome(self) -> Change | None:
        await ask(self)
        if self._change:
            self._session.data_changed.emit()
        return self._change

    async def submit(self) -> None:
        draft, portfolio = self._draft(), self._session.portfolio
        if self._edited is None:
            self._change = await portfolio.run(add_transactions, [draft])
        elif draft != self._first:
            self._change = await portfolio.run(edit_transaction, self._edited.id, draft)

    def _draft(self) -> Draft:
        if not self._account.text():
            self._account.setFocus()
            raise UserError(_NO_ACCOUNT)
        kind, note = Kind(self._kind.currentData()), self._note.text()
        sent, received = (
            None if side.isHidden() else side.amount() for side in (self._sent, self._received)
        )
        if SIDES[kind] is Sides.SAME and self._received.isHidden():
            received = sent
        return Draft(
            self._moment(),
            kind,
            self._account.text(),
            sent,
            received,
            tuple(fee for field in self._fees if (fee := field.amount())),
            self._value.amount(),
            self._first.note if note == self._typed_note else note,
        )

    def _moment(self) -> datetime:
        day, clock = self._day.text().strip(), self._time.text().strip()
        # The form shows neither fractions of a second nor which 02:30 of a changed clock it was.
        if (day, clock) == self._typed_at:
            return self._first.at
        return datetime.combine(self._formats.read_day(day), _time_of(clock)).astimezone(UTC)

    def _follow_kind(self) -> None:
        kind, first = Kind(self._kind.currentData()), self._first
        sides = SIDES[kind]
        sends, receives = sides is not Sides.RECEIVED, sides not in (Sides.SENT, Sides.SAME)
        # An export can hold what the form would not offer, such as a reward taken back.
        if kind is first.kind and not fits(kind, first.sent, first.received):
            sends, receives = sends or bool(first.sent), receives or bool(first.received)
        if sends != receives:
            kept, gone = (self._sent, self._received) if sends else (self._received, self._sent)
            if kept.is_empty and not gone.is_empty:
                kept.take_from(gone)
        self._sent.setVisible(sends)
        self._received.setVisible(receives)
        self._help.say(self._explanation(kind), "")

    def _explanation(self, kind: Kind) -> str:
        if kind is Kind.TRADE:
            return self.tr("To buy, send money and receive a coin. The fee is charged on top.")
        if kind in (Kind.DEPOSIT, Kind.HOLDING):
            return self.tr("A value that you type here is taken as what these coins cost you.")
        if SIDES[kind] is Sides.EITHER:
            return self.tr("Fill in either what was sent or what was received.")
        return self.tr("The value is what it was worth at the time. The fee is charged on top.")


def _halves(left: QWidget, right: QWidget) -> QWidget:
    both = QWidget()
    both.setLayout(line := row(gap=16))
    line.addWidget(left, 1)
    line.addWidget(right, 1)
    return both


def _time_of(typed: str) -> time:
    if not typed:
        return _NOON
    if (match := _CLOCK.fullmatch(typed)) is None:
        raise UserError(_NOT_A_TIME.fill(text=typed[:40]))
    hour, minute, second = (int(part or 0) for part in match.groups())
    return time(hour, minute, second)
