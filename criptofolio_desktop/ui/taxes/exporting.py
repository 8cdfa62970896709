"""Saves a year for an adviser or a spreadsheet, showing how far it has got."""

import asyncio
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMenu, QWidget

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.reports import export_year, get_report
from criptofolio_desktop.ui.data.progress import ProgressCard
from criptofolio_desktop.ui.kit.dialogs import save_file
from criptofolio_desktop.ui.kit.slots import Slot
from criptofolio_desktop.ui.kit.widgets import Button, Notice
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.taxes.view import is_in_spain


class Exports(Slot):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._menu = session, QMenu(self)
        self._task: asyncio.Task[None] | None = None
        self.hide()

    def offer(self, year: int, under: QWidget) -> None:
        self._menu.clear()
        for suffix, caption in (
            (".pdf", self.tr("PDF report for an adviser…")),
            (".xlsx", self.tr("Spreadsheet with every disposal and its lots…")),
            (".csv", self.tr("CSV with every disposal and its lots…")),
        ):
            action = self._menu.addAction(caption, partial(self._start, year, suffix))
            action.setEnabled(self._task is None or self._task.done())
        corner = QPoint(under.width() - self._menu.sizeHint().width(), under.height() + 4)
        self._menu.popup(under.mapToGlobal(corner))

    def _start(self, year: int, suffix: str) -> None:
        self._task = self._session.work(self._export(year, suffix), owner=self)

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self.hide()

    async def _export(self, year: int, suffix: str) -> None:
        name = self.tr("crypto-tax-{year}").format(year=year) + suffix
        title = self.tr("Export {year}").format(year=year)
        dismiss = partial(Button.icon_only, "close", self.tr("Dismiss"), self.hide)
        try:
            path = await save_file(self, title, name, partial(self._write, year))
        except UserError as error:
            self.fill(Notice(self._session.say(error.text), "bad", dismiss()))
            return
        if path:
            address = QUrl.fromLocalFile(path)
            look = Button(self.tr("Open"), lambda: QDesktopServices.openUrl(address))
            saved = self.tr("Saved as {path}. The file is not encrypted.").format(path=path)
            self.fill(Notice(saved, "good", look, dismiss()))

    async def _write(self, year: int, path: Path) -> None:
        """The name decides the kind, so that a file never belies it."""
        session = self._session
        progress = ProgressCard(session, self.tr("Writing the file"), self._cancel)
        self.fill(progress)
        self.show()
        watch, options = session.portfolio.watch, (session.language, is_in_spain(session))
        if path.suffix.lower() == ".pdf":
            from criptofolio_desktop.ui.taxes.pdf import write_pdf

            await write_pdf(await watch(progress.follow, get_report, year, *options), path)
        else:
            await watch(progress.follow, export_year, year, path, *options)
