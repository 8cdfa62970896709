"""An import from the drop to the save. Nothing is kept until the user has seen the preview."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.errors import CoinNeeded, TableSample, UnknownTable
from criptofolio_desktop.portfolio.intake.request import ImportRequest
from criptofolio_desktop.portfolio.jobs.imports import import_files, preview_import
from criptofolio_desktop.portfolio.progress import Watcher
from criptofolio_desktop.portfolio.views.imports import ImportPreview, ImportReport
from criptofolio_desktop.ui.data.effects import Balances, TaxChanges
from criptofolio_desktop.ui.data.file_cards import QUESTIONS, FileCard
from criptofolio_desktop.ui.data.file_dialog import FileDialog
from criptofolio_desktop.ui.data.mapper import MapperDialog
from criptofolio_desktop.ui.data.progress import ProgressCard
from criptofolio_desktop.ui.kit.layouts import PAGE_MARGINS, Page, centred, clear, column, row
from criptofolio_desktop.ui.kit.tasks import ask, spawn
from criptofolio_desktop.ui.kit.widgets import Button, Label, frame, set_tone
from criptofolio_desktop.ui.session import Session


class ImportFlow(QWidget):
    saved = Signal(object, object)  # each file's report or error; the names of those left out
    left = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._requests: dict[Path, ImportRequest] = {}
        self._samples: dict[Path, TableSample] = {}  # of the files whose columns the user matches
        self._outcomes: dict[Path, ImportReport | UserError] = {}
        self._preview: ImportPreview | None = None
        self._task: asyncio.Task[None] | None = None
        self._is_saving = self._is_stale = False

        self._body, self._status = column(gap=12), Label(look="muted")
        self._import = Button(self.tr("Import"), self._save, "primary")
        self._import.setAutoDefault(True)  # so that Enter presses it
        self._cancel = Button(self.tr("Cancel"), self._leave)
        actions = row(self._status, self._cancel, self._import)
        actions.setStretchFactor(self._status, 1)
        self._footer = QWidget()
        self._footer.setLayout(
            column(frame("rule"), centred(actions, (PAGE_MARGINS[0], 10)), gap=0)
        )
        more = Button(self.tr("Add files…"), session.files_wanted.emit, glyph="plus")
        page = Page()
        page.fill(row(Label(self.tr("Import"), "title", wrap=False), ..., more), self._body, ...)
        self.setLayout(column(page, self._footer, gap=0))
        session.changed.connect(self._draw)
        session.data_changed.connect(self._note_change)

    def add(self, paths: Sequence[Path]) -> None:
        for path in paths:
            self._requests.setdefault(path, ImportRequest(path))
        if not self._is_saving:
            self._rehearse()

    def showEvent(self, event: QShowEvent) -> None:
        if self._preview and self._is_stale:
            self._rehearse()

    def _note_change(self) -> None:
        """The user may edit on another page while the preview waits."""
        self._is_stale = not self.isVisible()

    def _rehearse(self) -> None:
        self._is_stale = False
        if self._requests:
            self._start(self._read, self.tr("Reading…"))
        else:
            self._leave()

    async def _read(self, watcher: Watcher) -> None:
        requests = dict(self._requests)
        portfolio = self._session.portfolio
        self._preview = await portfolio.watch(watcher, preview_import, list(requests.values()))
        self._outcomes = dict(zip(requests, self._preview.files, strict=True))
        for path, outcome in self._outcomes.items():
            if isinstance(outcome, UnknownTable):
                self._samples[path] = outcome.table
        self._draw()
        (self._import if self._import.isEnabled() else self._cancel).setFocus()

    def _save(self) -> None:
        self._is_saving = True
        self._start(self._write, self.tr("Importing…"))

    async def _write(self, watcher: Watcher) -> None:
        ready = [path for path, each in self._outcomes.items() if isinstance(each, ImportReport)]
        requests = [self._requests[path] for path in ready]
        reports = await self._session.portfolio.watch(watcher, import_files, requests)
        self._is_saving = False
        for path in self._outcomes:
            del self._requests[path]
        self.saved.emit(reports, [path.name for path in self._outcomes if path not in ready])
        self._rehearse()  # whatever was dropped meanwhile

    def _start(self, job: Callable[[Watcher], Coroutine[Any, Any, None]], doing: str) -> None:
        self._stop()
        self.setFocus()
        self._footer.hide()
        progress = ProgressCard(self._session, doing, self._leave)
        self._body.addWidget(progress)
        self._task = self._session.work(job(progress.follow), owner=self)
        self._task.add_done_callback(self._leave_if_broken_off)

    def _stop(self) -> None:
        task, self._task, self._preview = self._task, None, None
        if task and task is not asyncio.current_task():
            task.cancel()
        clear(self._body)

    def _leave_if_broken_off(self, task: asyncio.Task[None]) -> None:
        if task is self._task and (task.cancelled() or task.exception()) and isValid(self):
            self._leave()

    def _leave(self) -> None:
        self._stop()
        self._is_saving = False
        self._requests.clear()
        self._samples.clear()
        self.left.emit()

    def _draw(self) -> None:
        if self._preview is None:
            return
        clear(self._body)
        if self._preview.tax_changes:
            self._body.addWidget(TaxChanges(self._session, self._preview.tax_changes))
        # What waits for the user comes first.
        for path in sorted(
            self._outcomes, key=lambda p: isinstance(self._outcomes[p], ImportReport)
        ):
            self._body.addWidget(self._card(path))
        if self._preview.balances:
            self._body.addWidget(Balances(self._session, self._preview))
        self._sum_up(self._preview.files)
        self._footer.show()

    def _sum_up(self, outcomes: Sequence[ImportReport | UserError]) -> None:
        reports = [each for each in outcomes if isinstance(each, ImportReport)]
        has_news = any(each.imported or each.copies or each.replaced for each in reports)
        left_out = len(outcomes) - len(reports)
        if has_news and left_out:
            status = self.tr("Files that would be left out: {count}.").format(count=left_out)
        elif has_news:
            status = self.tr("Nothing is saved until you import. You can undo it later.")
        elif any(isinstance(each, QUESTIONS) for each in outcomes):
            status = self.tr("Answer the question above to go on.")
        else:
            status = self.tr("There is nothing new to import, and nothing has changed.")
        self._status.setText(status)
        set_tone(self._status, "warning" if has_news and left_out else "")
        self._import.setEnabled(has_news)

    def _card(self, path: Path) -> FileCard:
        request, outcome = self._requests[path], self._outcomes[path]
        card = FileCard(self._session, request, outcome, is_mapped=path in self._samples)
        card.answered.connect(self._amend)
        card.removed.connect(partial(self._remove, path))
        card.details_wanted.connect(lambda: spawn(self._ask_details(path), owner=self))
        card.mapper_wanted.connect(lambda: spawn(self._map(path), owner=self))
        return card

    def _amend(self, request: ImportRequest) -> None:
        self._requests[request.path] = request
        self._rehearse()

    def _remove(self, path: Path) -> None:
        del self._requests[path]
        self._samples.pop(path, None)
        self._rehearse()

    async def _ask_details(self, path: Path) -> None:
        asks_coin = isinstance(self._outcomes[path], CoinNeeded)
        dialog = FileDialog(self, self._session, self._requests[path], asks_coin=asks_coin)
        if await ask(dialog):
            self._amend(dialog.request)

    async def _map(self, path: Path) -> None:
        request = self._requests[path]
        dialog = MapperDialog(self, self._session, self._samples[path], request.options)
        if await ask(dialog):
            self._amend(replace(request, options=dialog.options))
