"""One cause of trouble: what it affects, its rows and its fixes."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from criptofolio_desktop.advisor.tools.drafting import plain
from criptofolio_desktop.advisor.tools.problems import ask_rows
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.jobs.quality import list_problem_rows
from criptofolio_desktop.portfolio.kinds import KIND_NAMES
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, Amount, Flag, Kind
from criptofolio_desktop.portfolio.views.common import Page
from criptofolio_desktop.portfolio.views.quality import Fix, FlaggedRow, Problem, Severity
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter
from criptofolio_desktop.ui.asking import Asker
from criptofolio_desktop.ui.kit.formats import UNKNOWN
from criptofolio_desktop.ui.kit.icons import Glyph
from criptofolio_desktop.ui.kit.layouts import Item, column, led_by, row
from criptofolio_desktop.ui.kit.tables import Column
from criptofolio_desktop.ui.kit.widgets import Button, Label, set_hint
from criptofolio_desktop.ui.review.mender import Mender
from criptofolio_desktop.ui.review.picker import Picker, Places
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.transactions.wording import brief, exact, joined

_LOOKS = {
    Severity.BLOCKS: ("warning", "bad"),
    Severity.WARNS: ("warning", "warning"),
    Severity.NOTICE: ("info", "muted"),
}


def _coins(flagged: FlaggedRow) -> Amount | None:
    return None if flagged.quantity is None else Amount(flagged.quantity, flagged.symbol)


def _applies(fix: Fix, flagged: FlaggedRow) -> bool:
    if fix is Fix.PAIR_TRANSFER:
        return flagged.kind in (Kind.DEPOSIT, Kind.WITHDRAWAL)
    if fix is Fix.ADD_PURCHASE:
        # An opening balance is in the ledger already: it would be counted twice.
        return flagged.kind is not Kind.HOLDING
    return fix is not Fix.EDIT_ROW or flagged.transaction_id is not None


class ProblemCard(QFrame):
    def __init__(self, session: Session, problem: Problem, mender: Mender, places: Places) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._session, self._problem, self._mender = session, problem, mender
        self._title = session.say(problem.title)
        self.setAccessibleName(self._title)
        name = self.tr("Rows: {title}").format(title=self._title)
        self._rows = Picker(session, name, self._columns(), self._fetch, problem.count, places)
        self._rows.table.opened.connect(self._show_transaction)
        self._offer_fixes()
        meaning = Label(f"{session.say(problem.meaning)} {self._advice()}".strip())
        self.setLayout(column(self._heading(), meaning, self._rows, gap=10, margins=(16, 14)))

    async def _fetch(self, offset: int, limit: int) -> Page[FlaggedRow]:
        return await self._session.portfolio.run(
            list_problem_rows, self._problem.key, offset, limit
        )

    def _heading(self) -> Item:
        session, problem = self._session, self._problem
        title = row(Glyph(*_LOOKS[problem.severity]), Label(self._title, "strong"))
        words = column(title, Label(joined(self._facts()), "small"), gap=2)
        effect = Label(session.formats.money(problem.effect, TAX_CURRENCY), "strong", wrap=False)
        is_known = problem.effect is not None
        caption = self.tr("affected") if is_known else self.tr("no known value")
        measure = effect, Label(caption, "small", wrap=False)
        for label in measure:
            label.setAlignment(Qt.AlignmentFlag.AlignRight)
            set_hint(label, self.tr("The value that is in doubt. It is not a change in your tax."))
        trace = Button.icon_only(
            "transactions",
            self.tr("See the transactions"),
            partial(self._mender.show_transactions, problem),
        )
        trace.setEnabled(bool(problem.transaction_ids))
        asker = Asker(session, self._title, lambda: plain(ask_rows(problem.flag), session.language))
        trace.setFixedSize(asker.size())
        return led_by(words, column(*measure, gap=2), 4, trace, asker, gap=4)

    def _facts(self) -> Iterator[str]:
        formats, problem = self._session.formats, self._problem
        if years := formats.locale.createSeparatedList([*map(str, problem.blocked_years)]):
            yield self.tr("Holds up {years}").format(years=years)
        if problem.count > 1:
            yield self.tr("{count} rows").format(count=formats.count(problem.count))
        if problem.quantity is not None:
            yield brief(formats, Amount(problem.quantity, problem.symbols[0]))
        yield formats.span(problem.first_at, problem.last_at)

    def _advice(self) -> str:
        """The problem's own remedy mostly says to come to this page."""
        match self._problem.flag:
            case Flag.CUSTODY_RESIDUAL:
                return self.tr("If they were a payment or a gift, tax is due: label them.")
            case Flag.CUSTODY_IMBALANCE if all(each in FIAT for each in self._problem.symbols):
                return self.tr(
                    "Only cash is affected. If the file just leaves out your bank deposits, no "
                    "gain changes."
                )
            case Flag.CUSTODY_IMBALANCE | Flag.REPURCHASE:
                return self._session.say(self._problem.remedy)
        return ""

    def _columns(self) -> list[Column[FlaggedRow]]:
        formats, stated = self._session.formats, self.tr("Stated balance")
        return [
            Column(self.tr("Date"), lambda row: formats.moment(row.at), 14),
            Column(self.tr("Account"), lambda row: row.account, 9),
            Column(
                self.tr("Type"),
                lambda row: KIND_NAMES[row.kind][formats.language] if row.kind else stated,
                14,
            ),
            Column(
                self.tr("Quantity"),
                lambda row: brief(formats, _coins(row)) or UNKNOWN,
                14,
                numeric=True,
                hint=lambda row: exact(formats, _coins(row)),
            ),
            Column(
                self.tr("Affected"),
                lambda row: formats.money(row.effect, TAX_CURRENCY),
                numeric=True,
            ),
        ]

    def _offer_fixes(self) -> None:
        problem, mender, offer = self._problem, self._mender, self._rows.offer
        for fix in problem.fixes:
            is_urged = fix is problem.fixes[0] and problem.severity is Severity.BLOCKS
            act, applies = partial(mender.fix, fix, problem), partial(_applies, fix)
            offer(self._caption(fix), act, applies, "primary" if is_urged else "")
        if problem.flag is Flag.MISSING_PRICE:
            offer(self.tr("Find its prices…"), lambda row: mender.show_prices(row.symbol), bool)
        if problem.flag in (Flag.DUPLICATE_ID, Flag.NEGATIVE_COST_BASIS, Flag.UNKNOWN_TX_TYPE):
            offer(self.tr("Delete the row"), mender.delete, bool)

    def _caption(self, fix: Fix) -> str:
        problem = self._problem
        if fix is Fix.ACKNOWLEDGE and problem.acknowledged:
            return self.tr("Bring it back")
        special = {
            (Fix.SET_PRICE, Flag.MISSING_FX_RATE): self.tr("Enter the rate…"),
            (Fix.ADD_PURCHASE, Flag.UNTRACKED_INFLOW): self.tr("Enter the original purchases…"),
            (Fix.ADD_PURCHASE, Flag.CUSTODY_IMBALANCE): self.tr("Add what is missing…"),
            (Fix.ACKNOWLEDGE, Flag.CUSTODY_RESIDUAL): self.tr("They are in my wallet"),
        }
        usual = {
            Fix.SET_PRICE: self.tr("Enter the price…"),
            Fix.SET_VALUE: self.tr("Enter the value…"),
            Fix.SET_COST: self.tr("Enter the cost…"),
            Fix.PAIR_TRANSFER: self.tr("Pair as a transfer…"),
            Fix.RELABEL: self.tr("Label it…"),
            Fix.IMPORT_FILE: self.tr("Import the missing file…"),
            Fix.ADD_PURCHASE: self.tr("Enter the purchase…"),
            Fix.EDIT_ROW: self.tr("Edit the row…"),
            Fix.ACKNOWLEDGE: self.tr("Set aside"),
        }
        return special.get((fix, problem.flag), usual[fix])

    def _show_transaction(self, flagged: FlaggedRow) -> None:
        if flagged.transaction_id is not None:
            self._session.rows_wanted.emit(TransactionFilter(ids=(flagged.transaction_id,)))
