"""What an entry's server says about it: its models, its limits, a test and a download."""

import asyncio
from collections.abc import Coroutine
from contextlib import aclosing
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from criptofolio_desktop.llm.failures import DropReason, EntryUnusable, FailureKind, Remedy, Skipped
from criptofolio_desktop.llm.listing import ListedModel
from criptofolio_desktop.llm.ollama_daemon import ModelFacts
from criptofolio_desktop.llm.providers import CUSTOM
from criptofolio_desktop.ui.entries import remedy_button
from criptofolio_desktop.ui.kit.layouts import clear, column
from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.kit.widgets import Button, Notice
from criptofolio_desktop.ui.session import Mending, Session
from criptofolio_desktop.ui.settings.entry_form import EntryForm, same_model

_TYPING_PAUSE_SECONDS = 0.35
_MENDED_IN_THE_CARD = (Remedy.EDIT_CHAIN, Remedy.SET_PRICE, Remedy.RETRY)


class EntryChecks(QWidget):
    """Shows the latest finding, under the entry's fields."""

    facts_changed = Signal()

    def __init__(self, session: Session, form: EntryForm) -> None:
        super().__init__()
        self._session, self._scout, self._form = session, session.app.scout, form
        self._checked = form.entry
        self._listed: dict[str, ListedModel] = {}
        self._listing: asyncio.Task[None] | None = None
        self._checking: asyncio.Task[None] | None = None
        self.facts: ModelFacts | None = None
        self._layout = column()
        self.setLayout(self._layout)
        self.hide()
        form.edited.connect(self._follow_model)
        form.server_changed.connect(self.list_models)
        form.model.opening.connect(self.list_models)

    def look(self) -> None:
        """Unasked, only the user's own daemon is contacted."""
        if self._form.entry.needs_context_window and not self._is_busy():
            self.list_models()
            self._start(self._read_facts())

    def list_models(self) -> None:
        if self._listing:
            self._listing.cancel()
        self._listing = spawn(self._list_models(), owner=self)

    def test(self) -> None:
        self._start(self._test())

    def download(self) -> None:
        self._start(self._download())

    def notice_for(self, skipped: Skipped, tone: str = "warning", lead: str = "") -> Notice:
        entry, buttons = skipped.entry, []
        if skipped.remedy is Remedy.DOWNLOAD_MODEL:
            buttons = [Button(self.tr("Download"), self.download)]
        elif skipped.remedy is Remedy.MAKE_METERED:
            buttons = [Button(self.tr("Make it metered"), self._make_metered)]
        elif skipped.remedy not in _MENDED_IN_THE_CARD:
            mending = Mending(skipped.remedy, entry.provider.id, entry.model_id)
            buttons = [remedy_button(self._session, mending)]
        return Notice(f"{lead} {self._session.say(skipped.text)}".strip(), tone, *buttons)

    def _is_busy(self) -> bool:
        return self._checking is not None and not self._checking.done()

    def _follow_model(self) -> None:
        entry = self._form.entry
        if not same_model(entry, self._checked):
            self._checked, self.facts = entry, None
            self._start(self._read_facts(newly_named=True))
            self._take_from_list()

    def _start(self, check: Coroutine[Any, Any, None]) -> None:
        self._stop()
        self._checking = spawn(check, owner=self)

    def _stop(self) -> None:
        if self._checking:
            self._checking.cancel()
        self._show(None)

    def _show(self, notice: Notice | None) -> None:
        clear(self._layout)
        if notice:
            self._layout.addWidget(notice)
        self.setVisible(notice is not None)

    def _show_fault(self, skipped: Skipped) -> None:
        # Why an entry is skipped altogether is on its card already.
        self._show(None if isinstance(skipped.reason, DropReason) else self.notice_for(skipped))

    async def _list_models(self) -> None:
        form = self._form
        if form.entry.provider is CUSTOM and not self._session.app.lineup.route(form.entry).address:
            await self._find_server()
        try:
            listed = await self._scout.models_of(form.entry)
        except EntryUnusable as error:
            listed = ()
            if not self._is_busy() and not form.entry.model_id:
                self._show_fault(error.skipped)
        self._listed = {model.id: model for model in listed}
        form.model.offer(list(self._listed))
        self._take_from_list()

    async def _find_server(self) -> None:
        found = [] if self._form.address.text() else await self._scout.servers()
        if found and not self._form.address.text():
            self._form.address.setText(found[0].address)
            text = self.tr("Found {server} running on this machine.").format(server=found[0].name)
            self._show(Notice(text, "good"))

    def _take_from_list(self) -> None:
        entry = self._form.entry
        if (listed := self._listed.get(entry.model_id)) is None:
            return
        if entry.provider is CUSTOM and listed.context_size != entry.context_size:
            self._form.learn(replace(entry, context_size=listed.context_size))
        if listed.dialect and not entry.dialect:
            self._form.dialect.setCurrentIndex(self._form.dialect.findData(listed.dialect.value))

    async def _read_facts(self, *, newly_named: bool = False) -> None:
        if newly_named:
            await asyncio.sleep(_TYPING_PAUSE_SECONDS)
        entry = self._form.entry
        if not (entry.needs_context_window and entry.model_id):
            return
        try:
            self.facts = await self._scout.facts_of(entry)
        except EntryUnusable as error:
            self._show_fault(error.skipped)
            return
        if self.facts.forwarded:
            self._show_fault(Skipped(entry, FailureKind.NOT_LOCAL))
        elif newly_named:
            self._form.window.propose(self.facts.proposed_window)
        self.facts_changed.emit()

    def _make_metered(self) -> None:
        self._show(None)
        self.facts = None
        self._form.learn(replace(self._form.entry, forwarded=True))

    async def _test(self) -> None:
        waiting = self.tr("Testing with a made-up question. None of your data is sent.")
        self._show(Notice(waiting, "muted", Button(self.tr("Cancel"), self._stop), glyph="clock"))
        try:
            result = await self._scout.test(self._form.entry)
        except EntryUnusable as error:
            self._show_fault(error.skipped)
            return
        if result.problem:
            self._show(self.notice_for(result.problem, "bad"))
        else:
            self._show(
                Notice(self._session.say(result.text), "good" if result.calls_tools else "warning")
            )

    async def _download(self) -> None:
        bar, size = QProgressBar(), self._session.formats.locale.formattedDataSize
        bar.setRange(0, 0)
        bar.setTextVisible(False)
        bar.setFixedWidth(160)
        cancel = Button(self.tr("Cancel"), lambda: self._start(self._read_facts()))
        notice = Notice(self.tr("Downloading…"), "accent", bar, cancel, glyph="import")
        self._show(notice)
        try:
            async with aclosing(self._scout.download(self._form.entry)) as download:
                async for progress in download:
                    done, total = progress.completed_bytes, progress.total_bytes
                    bar.setRange(0, 1000)
                    bar.setValue(1000 * done // total)
                    text = self.tr("Downloading: {done} of {total}")
                    notice.label.setText(text.format(done=size(done, 1), total=size(total, 1)))
        except EntryUnusable as error:
            self._show(self.notice_for(error.skipped, "bad", self.tr("The download failed.")))
            return
        self._show(Notice(self.tr("Downloaded and ready."), "good"))
        self._session.model_downloaded.emit()
        self.list_models()
        await self._read_facts(newly_named=True)
