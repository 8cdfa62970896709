"""How far a long job is, with the button that stops it."""

import asyncio
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget
from shiboken6 import isValid

from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.progress import Progress
from criptofolio_desktop.ui.kit.dialogs import Dialog
from criptofolio_desktop.ui.kit.layouts import column, discard, row
from criptofolio_desktop.ui.kit.widgets import Button, Label
from criptofolio_desktop.ui.session import Session

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_STEPS = 1000
_UNNOTICED_MS = 400


class ProgressCard(QFrame):
    def __init__(self, session: Session, doing: str, cancel: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._session = session
        self._stage, self._bar = Label(doing), QProgressBar()
        self._bar.setRange(0, 0)
        self._bar.setTextVisible(False)
        self._bar.setAccessibleName(self.tr("Progress"))
        self.cancel = Button(self.tr("Cancel"), cancel)
        words = column(self._stage, self._bar)
        line = row(words, self.cancel, gap=18, margins=(16, 14))
        line.setStretchFactor(words, 1)
        self.setLayout(line)

    def follow(self, progress: Progress) -> None:
        self._stage.setText(self._session.say(progress.stage))
        self._bar.setRange(0, 0 if progress.fraction is None else _STEPS)
        self._bar.setValue(round((progress.fraction or 0) * _STEPS))
        self.cancel.setEnabled(progress.cancellable)


class _Wait(Dialog):
    def __init__(self, parent: QWidget, card: ProgressCard) -> None:
        super().__init__(parent)
        self._card = card
        self.setWindowTitle(parent.window().windowTitle())
        self.setLayout(column(card, margins=(16, 16)))
        self.delay = QTimer(self, singleShot=True, interval=_UNNOTICED_MS)
        self.delay.timeout.connect(self.open)

    def reject(self) -> None:
        self._card.cancel.click()


async def with_progress(
    parent: QWidget,
    session: Session,
    doing: str,
    job: Callable[Concatenate[Desk, Arguments], Result],
    /,
    *arguments: Arguments.args,
    **options: Arguments.kwargs,
) -> Result:
    """Runs a job. If it turns out to be slow, a dialog shows it, whose Cancel ends this task."""
    task = asyncio.current_task()
    card = ProgressCard(session, doing, lambda: task and task.cancel())
    wait = _Wait(parent, card)
    wait.delay.start()
    try:
        return await session.portfolio.watch(card.follow, job, *arguments, **options)
    finally:
        if isValid(wait):
            wait.delay.stop()
            discard(wait)
