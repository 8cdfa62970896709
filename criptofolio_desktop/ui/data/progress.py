"""How far a long job is, with the button that stops it."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QProgressBar

from criptofolio_desktop.portfolio.progress import Progress
from criptofolio_desktop.ui.kit.layouts import column, row
from criptofolio_desktop.ui.kit.widgets import Button, Label
from criptofolio_desktop.ui.session import Session

_STEPS = 1000


class ProgressCard(QFrame):
    def __init__(self, session: Session, doing: str, cancel: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._session = session
        self._stage, self._bar = Label(doing), QProgressBar()
        self._bar.setRange(0, 0)
        self._bar.setTextVisible(False)
        self._bar.setAccessibleName(self.tr("Progress"))
        self._cancel = Button(self.tr("Cancel"), cancel)
        words = column(self._stage, self._bar)
        line = row(words, self._cancel, gap=18, margins=(16, 14))
        line.setStretchFactor(words, 1)
        self.setLayout(line)

    def follow(self, progress: Progress) -> None:
        self._stage.setText(self._session.say(progress.stage))
        self._bar.setRange(0, 0 if progress.fraction is None else _STEPS)
        self._bar.setValue(round((progress.fraction or 0) * _STEPS))
        self._cancel.setEnabled(progress.cancellable)
