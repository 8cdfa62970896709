"""Typing in the purchases that no file holds, such as those of an exchange that has closed."""

from datetime import UTC, datetime, time, timedelta
from decimal import Decimal
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtWidgets import QGridLayout, QWidget

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.accounts import describe_accounts
from criptofolio_desktop.portfolio.jobs.transactions import add_transactions
from criptofolio_desktop.portfolio.values import EXACT, TAX_CURRENCY, Amount, Flag, Kind
from criptofolio_desktop.portfolio.views.quality import FlaggedRow
from criptofolio_desktop.portfolio.views.transactions import Draft
from criptofolio_desktop.ui.kit.layouts import led_by, row
from criptofolio_desktop.ui.kit.number_field import NumberField
from criptofolio_desktop.ui.kit.widgets import Button, Field, Label, Suggesting, labelled
from criptofolio_desktop.ui.prices.typing import currency_choice
from criptofolio_desktop.ui.review.row_dialogs import ChangeDialog
from criptofolio_desktop.ui.session import Session

_MOST_LINES = 7  # what fits in the smallest window

_NO_ACCOUNT = Text(
    "Name the exchange at which you bought them.", "Indica el exchange en el que las compraste."
)
_NO_DAY = Text("Type the date of each purchase.", "Escribe la fecha de cada compra.")
_TOO_LATE = Text(
    "These coins were already yours on {day}, so the purchase cannot be later.",
    "Estas monedas ya eran tuyas el {day}, así que la compra no puede ser posterior.",
)


def before(flagged: FlaggedRow, seconds: int = 1) -> datetime:
    """On a whole second, because a fraction marks an opening balance whose date is unknown."""
    return flagged.at.replace(microsecond=0) - timedelta(seconds=seconds)


class _Line(NamedTuple):
    day: Field
    quantity: NumberField
    paid: NumberField


class PurchasesDialog(ChangeDialog):
    """Each becomes an opening balance with its date and cost, so that no cash balance moves."""

    def __init__(
        self, parent: QWidget, session: Session, flagged: FlaggedRow, lacking_at: str
    ) -> None:
        """`lacking_at` is the account that sold or sent coins which it never got."""
        super().__init__(parent, session, width=600)
        self._flagged, formats = flagged, session.formats
        self._came_from_outside = flagged.flag is Flag.UNTRACKED_INFLOW
        accounts = [each.name for each in session.portfolio.peek(describe_accounts)]
        if self._came_from_outside:
            purpose = self.tr(
                "{coins} reached {account} on {day}. Enter the purchases behind them, and each "
                "keeps its own date and cost. Their withdrawal is added for you."
            )
            name, account = self.tr("Bought at"), ""
        else:
            purpose = self.tr(
                "On {day}, {coins} left {account} that no file shows you acquiring. Enter the "
                "purchase, or several."
            )
            name, account = self.tr("Kept at"), lacking_at
        self._account = Suggesting(
            name, accounts, account, placeholder=self.tr("Any exchange, even one that has closed")
        )
        self._currency = currency_choice(self.tr("Paid in"), TAX_CURRENCY)
        self._titles = self.tr("Bought on"), self.tr("Quantity"), self.tr("Total paid, with fees")
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(4)
        for place, title in enumerate(self._titles):
            self._grid.addWidget(Label(title, "caption"), 0, place)
            self._grid.setColumnStretch(place, 1)
        self._lines: list[_Line] = []
        self._more = Button(self.tr("Another purchase"), self._extend, "quiet", glyph="plus")
        self._add_line(flagged.quantity)
        coins = formats.quantity(flagged.quantity, flagged.symbol)
        day = formats.day(flagged.at.astimezone())
        self.arrange_form(
            self.tr("Your purchases of {coin}").format(coin=flagged.symbol),
            self.tr("Add"),
            Label(purpose.format(coins=coins, account=flagged.account, day=day), "muted"),
            led_by(labelled(self._account), labelled(self._currency)),
            self._grid,
            row(self._more, ...),
        )
        (self._lines[0].day if account else self._account).setFocus()

    async def submit(self) -> None:
        if not self._account.text():
            self._account.setFocus()
            raise UserError(_NO_ACCOUNT)
        typed = [line for line in self._lines if any(field.text().strip() for field in line)]
        drafts = [self._purchase(line) for line in typed or self._lines]
        if self._came_from_outside:
            total = reduce(EXACT.add, (each.received.quantity for each in drafts if each.received))
            left_at, sent = before(self._flagged), Amount(total, self._flagged.symbol)
            note = self.tr("Added in Review, with the purchases")
            drafts.append(Draft(left_at, Kind.WITHDRAWAL, self._account.text(), sent, note=note))
        self.change = await self.session.portfolio.run(add_transactions, drafts)

    def _purchase(self, line: _Line) -> Draft:
        return Draft(
            self._bought_at(line.day),
            Kind.HOLDING,
            self._account.text(),
            received=Amount(line.quantity.required(), self._flagged.symbol),
            value=Amount(line.paid.required(), self._currency.currentData()),
            note=self.tr("A purchase entered in Review"),
        )

    def _bought_at(self, field: Field) -> datetime:
        """Noon, unless the coins were needed earlier that day."""
        formats, needed_at = self.session.formats, self._flagged.at.astimezone()
        field.setFocus()
        if not field.text().strip():
            raise UserError(_NO_DAY)
        if (day := formats.read_day(field.text())) > needed_at.date():
            raise UserError(_TOO_LATE.fill(day=formats.day(needed_at)))
        return min(datetime.combine(day, time(12)).astimezone(UTC), before(self._flagged, 2))

    def _add_line(self, quantity: Decimal | None = None) -> None:
        formats, number = self.session.formats, len(self._lines) + 1
        day, units, paid = (f"{title} {number}" if number > 1 else title for title in self._titles)
        line = _Line(
            Field(day, placeholder=self.tr("dd/mm/yyyy")),
            NumberField(formats, units, quantity),
            NumberField(formats, paid),
        )
        for place, field in enumerate(line):
            self._grid.addWidget(field, number, place)
        self._lines.append(line)
        self._more.setEnabled(number < _MOST_LINES)

    def _extend(self) -> None:
        self._add_line()
        last, added = self._lines[-2:]
        for earlier, later in pairwise([last.paid, *added]):
            self.setTabOrder(earlier, later)
        added.day.setFocus()
