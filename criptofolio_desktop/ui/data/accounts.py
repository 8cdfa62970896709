"""Each account: its name, who holds its keys, and the dates that its files cover."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from criptofolio_desktop.portfolio.jobs.accounts import rename_account, set_custodial
from criptofolio_desktop.portfolio.views.accounts import AccountDetail, Download, Period
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter
from criptofolio_desktop.ui.data.coverage_bar import CoverageBar
from criptofolio_desktop.ui.kit.dialogs import FormDialog, choose
from criptofolio_desktop.ui.kit.icons import Glyph
from criptofolio_desktop.ui.kit.layouts import Item, column, row
from criptofolio_desktop.ui.kit.tasks import ask, spawn
from criptofolio_desktop.ui.kit.widgets import Badge, Button, Choice, Field, Label, labelled
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.transactions.wording import transactions

_MOST_GAPS = 4


def account_cards(session: Session, accounts: Sequence[AccountDetail]) -> list["AccountCard"]:
    now = datetime.now(UTC)
    ends = [end for a in accounts for each in a.covered for end in (each.first_at, each.last_at)]
    scale = Period(min([now, *ends]), max([now, *ends]))
    return [AccountCard(session, account, scale) for account in accounts]


class AccountCard(QFrame):
    def __init__(self, session: Session, account: AccountDetail, scale: Period) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._session, self._account = session, account
        name = Label(account.name, "strong")
        wanted = TransactionFilter(account=account.name)
        listed = transactions(session.formats, account.transaction_count)
        rows = Button(listed, lambda: session.rows_wanted.emit(wanted), "quiet")
        edit = Button.icon_only(
            "pencil",
            self.tr("Edit {account}").format(account=account.name),
            lambda: session.work(ask(AccountDialog(self, session, account)), owner=session),
        )
        heading = row(name, rows, self._custody(), edit)
        heading.setStretchFactor(name, 1)
        covering: list[Item] = []
        if account.covered:
            covering = [CoverageBar(account, scale), *self._coverage()]
        self.setLayout(column(heading, *covering, gap=5, margins=(16, 10)))

    def _custody(self) -> Badge:
        if self._account.custodial is None:
            return Badge(self.tr("Custody not set"), "info", "muted")
        if self._account.custodial:
            return Badge(self.tr("Custodial"), "cloud", "muted")
        return Badge(self.tr("Self-custody"), "key", "accent")

    def _coverage(self) -> Iterator[QLayout]:
        account, span = self._account, self._session.formats.span
        whole = span(account.covered[0].first_at, account.covered[-1].last_at)
        covered = self.tr("Rows in its files: {span}.").format(span=whole)
        if account.only_trades:
            yield self._finding(covered, None)
            partial = self.tr("Its files hold only trades: deposits and withdrawals are missing.")
            yield self._finding(partial, account.download, "warning")
        else:
            yield self._finding(covered, account.download)
        gaps = sorted(account.gaps, key=lambda gap: not gap.unusual)
        for gap in gaps[:_MOST_GAPS]:
            between = span(gap.period.first_at, gap.period.last_at)
            if gap.unusual:
                missing = self.tr("A file may be missing: {span}.").format(span=between)
                yield self._finding(missing, gap.download, "warning")
            else:
                quiet = self.tr("No rows between two files: {span}.").format(span=between)
                yield self._finding(quiet, None)
        if rest := gaps[_MOST_GAPS:]:
            yield self._finding(self.tr("Other gaps: {count}.").format(count=len(rest)), None)

    def _finding(self, text: str, download: Download | None, tone: str = "") -> QLayout:
        words = Label(text, "small", tone=tone)
        line = row(*([Glyph("warning", tone, 14)] if tone else []), words, gap=6)
        line.setStretchFactor(words, 1)
        if download:
            caption = self.tr("How to get it") if tone else self.tr("How to download more")
            steps = Button(
                caption, lambda: spawn(self._explain(text, download), owner=self), "quiet"
            )
            line.addWidget(steps)
        return line

    async def _explain(self, finding: str, download: Download) -> None:
        say = self._session.say
        text = self.tr(
            "{finding}\n\nYou need {export}. {steps}\n\nFiles may overlap: no row counts twice."
        ).format(finding=finding, export=say(download.export), steps=say(download.steps))
        if await choose(self, self._account.name, text, self.tr("Choose files…")) is not None:
            self._session.files_wanted.emit()


class AccountDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session, account: AccountDetail) -> None:
        super().__init__(parent, session.language)
        self._session, self._account = session, account
        self._name = Field(self.tr("Name"), account.name)
        self._answers = {
            self.tr("Not set"): None,
            self.tr("Custodial: an exchange holds the keys"): True,
            self.tr("Self-custody: I hold the keys"): False,
        }
        self._custody = Choice(self.tr("Custody"), [(each, each) for each in self._answers])
        self._custody.setCurrentIndex(list(self._answers.values()).index(account.custodial))
        later = self.tr("Later files from the same source still go into this account.")
        modelo = self.tr("Coins in self-custody are left out of Modelo 721.")
        fields = labelled(self._name, later), labelled(self._custody, modelo)
        self.arrange_form(self.tr("Edit the account"), self.tr("Save"), *fields)

    async def submit(self) -> None:
        portfolio, name = self._session.portfolio, self._account.name
        custodial = self._answers[self._custody.currentText()]
        if self._name.text() != name:
            name = await portfolio.run(rename_account, name, self._name.text())
        if custodial != self._account.custodial:
            await portfolio.run(set_custodial, name, custodial)
        self._session.data_changed.emit()
