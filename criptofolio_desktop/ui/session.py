"""What the pages share: the app, and signals through which they tell each other of changes."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from PySide6.QtCore import QObject, Signal

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.app import App
from criptofolio_desktop.language import Text
from criptofolio_desktop.llm.failures import Remedy
from criptofolio_desktop.portfolio.service import Portfolio
from criptofolio_desktop.ui.kit.formats import Formats
from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.kit.theme import Appearance, dress
from criptofolio_desktop.ui.memory import WindowMemory


@dataclass(frozen=True, slots=True)
class Mending:
    """A remedy that the user asked for, and the entry that it is meant for."""

    remedy: Remedy
    provider_id: str = ""
    model_id: str = ""
    question: str = ""  # to ask again, if the remedy needs nothing more from the user


class Place(StrEnum):
    ADVISOR = "advisor"
    PORTFOLIO = "portfolio"
    TRANSACTIONS = "transactions"
    TAXES = "taxes"
    REVIEW = "review"
    DATA = "data"
    SETTINGS = "settings"


class Session(QObject):
    data_changed = Signal()  # the ledger or its prices
    page_wanted = Signal(str)  # a `Place`
    rows_wanted = Signal(object)  # a filter, for the transactions page
    question_asked = Signal(str)  # for a new conversation
    files_wanted = Signal()
    typing_wanted = Signal()
    changed = Signal()  # a setting, a key or the vault's state
    conversations_changed = Signal()
    model_downloaded = Signal()
    replaced = Signal()  # the language or the open data, so every page must be built again
    restart_wanted = Signal(object)  # with what to do while every file is closed
    mending_wanted = Signal(object)

    def __init__(self, app: App, parent: QObject) -> None:
        super().__init__(parent)
        self.app = app
        self.language = app.preferences.language
        self.memory = WindowMemory(app.store)
        self.are_files_closed = False
        self._work: set[asyncio.Task[Any]] = set()

    @property
    def formats(self) -> Formats:
        return Formats(self.language, self.memory.hides_amounts)

    @property
    def portfolio(self) -> Portfolio:
        return self.app.services.portfolio

    def hide_amounts(self, hidden: bool) -> None:
        self.memory.hides_amounts = hidden
        self.changed.emit()

    def change_appearance(self, chosen: str) -> None:
        self.memory.appearance = Appearance(chosen)
        dress(self.memory.appearance)

    def say(self, text: Text) -> str:
        return text[self.language]

    def save(self, setting: Setting, written: str | None) -> None:
        """`None` goes back to the default."""
        if written is None:
            self.app.preferences.reset(setting)
        else:
            self.app.preferences.save(setting, written)
        self.changed.emit()

    @property
    def is_working(self) -> bool:
        return bool(self._work)

    def work(self, job: Coroutine[Any, Any, Any], *, owner: QObject) -> asyncio.Task[Any]:
        """For a job that uses the portfolio or conversations, and must end before they close."""
        task = spawn(job, owner=owner)
        self._work.add(task)
        task.add_done_callback(self._work.discard)
        return task

    @asynccontextmanager
    async def files_closed(self) -> AsyncIterator[None]:
        """For closing, swapping or encrypting the files: nothing is using them meanwhile."""
        self.are_files_closed = True
        try:
            while self._work:
                for task in self._work:
                    task.cancel()
                await asyncio.wait(self._work)
            yield
        finally:
            self.are_files_closed = False
