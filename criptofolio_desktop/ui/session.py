"""What the pages share: the app, and signals through which they tell each other of changes."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from PySide6.QtCore import QLocale, QObject, Signal

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.app import App
from criptofolio_desktop.language import Language, Text
from criptofolio_desktop.llm.failures import Remedy
from criptofolio_desktop.ui.kit.tasks import spawn


@dataclass(frozen=True, slots=True)
class Mending:
    """A remedy that the user asked for, and the entry that it is meant for."""

    remedy: Remedy
    provider_id: str = ""
    model_id: str = ""
    question: str = ""  # to ask again, if the remedy needs nothing more from the user


class Session(QObject):
    changed = Signal()  # a setting, a key or the vault's state
    conversations_changed = Signal()
    replaced = Signal()  # the language or the open data, so every page must be built again
    mending_wanted = Signal(object)

    def __init__(self, app: App, parent: QObject) -> None:
        super().__init__(parent)
        self.app = app
        self.language = app.preferences.language
        self._work: set[asyncio.Task[Any]] = set()

    @property
    def locale(self) -> QLocale:
        return QLocale("es_ES" if self.language is Language.ES else "en_GB")

    def say(self, text: Text) -> str:
        return text[self.language]

    def number(self, whole: int) -> str:
        return f"{whole:,}".replace(",", self.locale.groupSeparator())

    def decimal(self, amount: Decimal) -> str:
        return f"{amount:f}".replace(".", self.locale.decimalPoint())

    def save(self, setting: Setting, written: str | None) -> None:
        """`None` goes back to the default."""
        if written is None:
            self.app.preferences.reset(setting)
        else:
            self.app.preferences.save(setting, written)
        self.changed.emit()

    def work(self, job: Coroutine[Any, Any, Any], *, owner: QObject) -> asyncio.Task[Any]:
        """For a job that uses the portfolio or conversations, and must end before they close."""
        task = spawn(job, owner=owner)
        self._work.add(task)
        task.add_done_callback(self._work.discard)
        return task

    @asynccontextmanager
    async def files_closed(self) -> AsyncIterator[None]:
        """For closing, swapping or encrypting the files: nothing is using them meanwhile."""
        for task in self._work:
            task.cancel()
        if self._work:
            await asyncio.wait(self._work)
        yield
