"""Says whether Ollama is running, and offers each of its models in one click."""

import asyncio
from functools import partial

from PySide6.QtGui import QDesktopServices, QShowEvent
from PySide6.QtWidgets import QWidget

from criptofolio_desktop.llm.entry import Entry
from criptofolio_desktop.llm.failures import EntryUnusable
from criptofolio_desktop.llm.providers import OLLAMA
from criptofolio_desktop.ui.kit.layouts import Flow, clear, column
from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.kit.widgets import Button, Label
from criptofolio_desktop.ui.session import Session

_DOWNLOAD_PAGE = "https://ollama.com/download"
_MOST_OFFERED = 8


class OllamaOffer(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._looking: asyncio.Task[None] | None = None
        self._models: list[str] | None = None  # None while no daemon answers
        self._status, self._buttons = Label(look="muted"), Flow()
        self.setLayout(column(self._status, self._buttons))
        session.changed.connect(self._draw)
        session.model_downloaded.connect(self.look)

    def showEvent(self, event: QShowEvent) -> None:
        self.look()

    def look(self) -> None:
        if self._looking:
            self._looking.cancel()
        self._looking = spawn(self._look(), owner=self)

    async def _look(self) -> None:
        try:
            listed = await self._session.app.scout.models_of(Entry(OLLAMA, ""))
        except EntryUnusable:
            self._models = None
        else:
            self._models = [model.id for model in listed if not model.forwarded]
        self._looking = None
        self._draw(looked=True)

    def _draw(self, *, looked: bool = False) -> None:
        if not looked and not self._status.text():
            return
        clear(self._buttons)
        if self._models is None:
            status = self.tr(
                "Ollama is not running. With it, a free model on this computer can answer "
                "questions in any wording, and still nothing leaves the machine."
            )
            buttons = [
                Button(self.tr("Get Ollama"), partial(QDesktopServices.openUrl, _DOWNLOAD_PAGE)),
                Button(self.tr("Look again"), self.look),
            ]
        elif not self._models:
            status = self.tr(
                "Ollama is running, but has no model yet. Add an Ollama entry to the chain, type "
                "a model's name and press Download."
            )
            buttons = []
        else:
            chain = self._session.app.preferences.chain or ()
            in_use = {entry.model_id for entry in chain if entry.provider is OLLAMA}
            unused = [model for model in self._models if model not in in_use][:_MOST_OFFERED]
            buttons = [
                Button(self.tr("Use {model}").format(model=m), partial(self._use, m), glyph="plus")
                for m in unused
            ]
            status = self.tr("Ollama is running.")
            if unused:
                status = self.tr("Ollama is running. One of its models can write the answers:")
        self._status.setText(status)
        for button in buttons:
            self._buttons.addWidget(button)

    def _use(self, model_id: str) -> None:
        async def use() -> None:
            await self._session.app.scout.put_first(model_id)
            self._session.changed.emit()

        spawn(use(), owner=self)
