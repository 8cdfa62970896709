"""Bringing data in, and taking a past import out again."""

import asyncio
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar, QWidget
from shiboken6 import isValid

from criptofolio_desktop.advisor.routing.wording import STARTER_QUESTIONS
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.errors import AmbiguousFile
from criptofolio_desktop.portfolio.jobs.imports import import_file, list_imports, undo_import
from criptofolio_desktop.portfolio.values import Notation
from criptofolio_desktop.portfolio.views.imports import ImportBatch, ImportReport
from criptofolio_desktop.ui.data.drop_zone import DropZone
from criptofolio_desktop.ui.data.holdings_dialog import HoldingsDialog
from criptofolio_desktop.ui.data.report_card import ReportCard
from criptofolio_desktop.ui.kit.dialogs import choose, confirm
from criptofolio_desktop.ui.kit.layouts import (
    Flow,
    Page,
    card,
    clear,
    column,
    discard,
    holding,
    row,
)
from criptofolio_desktop.ui.kit.tasks import ask
from criptofolio_desktop.ui.kit.widgets import Button, Label, Notice
from criptofolio_desktop.ui.session import Session


class DataPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._one_at_a_time = asyncio.Lock()
        self._news, self._batches = column(gap=10), column(gap=8)
        questions = [session.say(question) for question in STARTER_QUESTIONS]
        chips = Flow(
            *(Button(q, partial(session.question_asked.emit, q), "chip") for q in questions)
        )
        self._with_data = holding(
            column(chips, 10, Label(self.tr("Imported so far"), "heading"), self._batches)
        )
        self.fill(
            Label(self.tr("Your data"), "title"),
            DropZone(session.files_wanted.emit, session.typing_wanted.emit),
            self._news,
            self._with_data,
            ...,
        )
        self._with_data.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self._session.work(self._list_batches(), owner=self)

    def import_files(self, paths: Sequence[Path]) -> None:
        self._session.work(self._import_files(paths), owner=self)

    def type_holdings(self) -> None:
        self._session.work(self._type_holdings(), owner=self)

    async def _import_files(self, paths: Sequence[Path]) -> None:
        async with self._one_at_a_time:
            clear(self._news)
            try:
                for path in paths:
                    await self._import(path)
            finally:
                if isValid(self):
                    self._session.work(self._list_batches(), owner=self)

    async def _import(self, path: Path) -> None:
        bar, task = QProgressBar(), asyncio.current_task()
        bar.setRange(0, 0)
        bar.setFixedWidth(140)
        cancel = Button(self.tr("Cancel"), lambda: task and task.cancel())
        reading = self.tr("Importing {file}…").format(file=path.name)
        progress = Notice(reading, "accent", bar, cancel, glyph="clock")
        self._news.addWidget(progress)
        try:
            report = await self._read(path)
        except UserError as error:
            refused = self.tr("{file} was not imported, and nothing has changed. {reason}")
            text = refused.format(file=path.name, reason=self._session.say(error.text))
            self._news.addWidget(Notice(text, "bad"))
        else:
            self._news.addWidget(ReportCard(self._session, path.name, report))
            self._announce(self._session.app.adopt_currency(report.main_currency))
        finally:
            if isValid(progress):
                discard(progress)

    async def _read(self, path: Path) -> ImportReport:
        notation: Notation | None = None
        while True:
            try:
                return await self._session.app.services.portfolio.run(
                    import_file, path, notation=notation
                )
            except AmbiguousFile as doubt:
                say = self._session.say
                labels = [say(reading.label) for reading in doubt.readings]
                title = self.tr("Which way is it meant?")
                chosen = await choose(self, title, f"{path.name}: {say(doubt.text)}", *labels)
                if chosen is None:
                    raise
                notation = doubt.readings[chosen].notation

    async def _type_holdings(self) -> None:
        dialog = HoldingsDialog(self, self._session)
        if await ask(dialog):
            clear(self._news)
            self._news.addWidget(Notice(self.tr("Your holdings were added."), "good"))
            self._announce(dialog.currency_notice)
            await self._list_batches()

    def _announce(self, currency_notice: Text | None) -> None:
        self._session.data_changed.emit()
        if currency_notice:
            self._news.addWidget(Notice(self._session.say(currency_notice)))
            self._session.changed.emit()

    async def _list_batches(self) -> None:
        batches = self._session.app.services.portfolio.peek(list_imports)
        clear(self._batches)
        for batch in batches:
            self._batches.addWidget(self._batch_card(batch))
        self._with_data.setVisible(bool(batches))

    def _batch_card(self, batch: ImportBatch) -> QWidget:
        moment = QDateTime.fromSecsSinceEpoch(int(batch.imported_at.timestamp()))
        detail = self.tr("{accounts} · transactions: {count} · added {date}").format(
            accounts=", ".join(batch.accounts),
            count=self._session.formats.count(batch.transaction_count),
            date=self._session.formats.locale.toString(moment, "d MMM yyyy, HH:mm"),
        )
        name = batch.file_name or (
            self.tr("The demo") if self._session.app.in_demo else self.tr("Typed in")
        )
        words = column(Label(name, "strong"), Label(detail, "small"), gap=1)
        undo = Button(
            self.tr("Undo"), lambda: self._session.work(self._undo(batch, name), owner=self)
        )
        line = row(words, undo)
        line.setStretchFactor(words, 1)
        return card(line)

    async def _undo(self, batch: ImportBatch, name: str) -> None:
        warning = self.tr("The transactions that “{name}” added will leave your portfolio.")
        title = self.tr("Undo this import?")
        if await confirm(self, title, warning.format(name=name), self.tr("Undo the import")):
            await self._session.app.services.portfolio.run(undo_import, batch.id)
            self._session.data_changed.emit()
            clear(self._news)
            await self._list_batches()
