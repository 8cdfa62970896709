"""What has been brought in so far, and the ways to bring in more or take it all out."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.advisor.routing.wording import STARTER_QUESTIONS
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.accounts import describe_accounts
from criptofolio_desktop.portfolio.jobs.imports import export_ledger, list_imports, list_mappings
from criptofolio_desktop.portfolio.views.imports import ImportReport
from criptofolio_desktop.ui.data.accounts import account_cards
from criptofolio_desktop.ui.data.drop_zone import DropZone
from criptofolio_desktop.ui.data.past_imports import BatchCard, MappingCard
from criptofolio_desktop.ui.data.progress import with_progress
from criptofolio_desktop.ui.kit.dialogs import save_file
from criptofolio_desktop.ui.kit.layouts import Flow, Page, card, clear, column, row
from criptofolio_desktop.ui.kit.widgets import Button, Label, Notice
from criptofolio_desktop.ui.reloading import Reloader
from criptofolio_desktop.ui.session import Session


class Overview(Page):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._batch_ids: set[int] = set()
        self._news, self._lists = column(gap=8), column(gap=8)
        self._export = Button(self.tr("Export everything…"), self._start_export, glyph="export")
        self.fill(
            row(Label(self.tr("Your data"), "title", wrap=False), ..., self._export),
            self._news,
            DropZone(session),
            self._lists,
            ...,
        )
        Reloader(session, self, self._load)

    def tell_of_import(
        self, outcomes: Sequence[ImportReport | UserError], left_out: Sequence[str]
    ) -> None:
        reports = [each for each in outcomes if isinstance(each, ImportReport)]
        clear(self._news)
        if reports:
            largest_first = sorted(reports, key=lambda each: -each.rows_read)
            currency = next(filter(None, (each.main_currency for each in largest_first)), None)
            self.tell_of_addition(self._totals(reports), self._session.app.adopt_currency(currency))
        if left_out:
            text = self.tr("Not imported: {files}.").format(files=", ".join(left_out))
            self._news.insertWidget(0, Notice(text, "warning"))
        for error in (each for each in outcomes if isinstance(each, UserError)):
            refused = self.tr("A file was not imported after all. {reason}")
            text = refused.format(reason=self._session.say(error.text))
            self._news.insertWidget(0, Notice(text, "bad"))

    def tell_of_addition(self, text: str, currency_notice: Text | None) -> None:
        session = self._session
        session.data_changed.emit()
        clear(self._news)
        self._news.addWidget(Notice(text, "good"))
        if currency_notice:
            self._news.addWidget(Notice(session.say(currency_notice)))
            session.changed.emit()
        questions = [session.say(question) for question in STARTER_QUESTIONS]
        chips = [Button(q, partial(session.question_asked.emit, q), "chip") for q in questions]
        self._news.addWidget(card(Label(self.tr("Now ask about it"), "heading"), Flow(*chips)))
        self.verticalScrollBar().setValue(0)

    def _totals(self, reports: Sequence[ImportReport]) -> str:
        count = self._session.formats.count
        return self.tr(
            "Rows read: {read}. Imported: {imported}. Already present: {present}. "
            "Skipped: {skipped}."
        ).format(
            read=count(sum(each.rows_read for each in reports)),
            imported=count(sum(each.imported for each in reports)),
            present=count(sum(each.already_present for each in reports)),
            skipped=count(sum(len(each.skipped) for each in reports)),
        )

    async def _load(self) -> None:
        session, peek = self._session, self._session.portfolio.peek
        accounts, batches = peek(describe_accounts), peek(list_imports)
        listed, self._batch_ids = self._batch_ids, {batch.id for batch in batches}
        if listed - self._batch_ids:  # the news may be of an import that has been undone
            clear(self._news)
        clear(self._lists)
        self._list(self.tr("Accounts"), account_cards(session, accounts))
        self._list(self.tr("Imported so far"), [BatchCard(session, each) for each in batches])
        remembered = [MappingCard(session, each) for each in peek(list_mappings)]
        self._list(self.tr("Remembered columns"), remembered)
        self._export.setVisible(bool(accounts))

    def _list(self, title: str, cards: Sequence[QWidget]) -> None:
        if cards:
            self._lists.addLayout(column(6, Label(title, "heading"), *cards))

    def _start_export(self) -> None:
        self._session.work(self._export_everything(), owner=self)

    async def _export_everything(self) -> None:
        name = f"criptofolio-{datetime.now().astimezone():%Y-%m-%d}.csv"
        if path := await save_file(self, self.tr("Export every transaction"), name, self._write):
            done = self.tr(
                "Saved to {path}. Importing it gives back the same figures. It is not encrypted."
            )
            self._news.addWidget(Notice(done.format(path=path), "good"))

    async def _write(self, path: Path) -> None:
        clear(self._news)
        await with_progress(self, self._session, self.tr("Exporting…"), export_ledger, path)
