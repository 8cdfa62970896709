"""Where the question is typed."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from criptofolio_desktop.ui.kit.layouts import row
from criptofolio_desktop.ui.kit.widgets import Button

_MOST_LINES = 6


class QuestionBox(QPlainTextEdit):
    """Grows with its text. Enter sends and Shift+Enter breaks the line."""

    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "bare")
        self.setAccessibleName(self.tr("Your question"))
        self.setPlaceholderText(self.tr("Ask about your holdings, gains or taxes"))
        self.setTabChangesFocus(True)
        # A dropped file is for the window to import, not a path to be typed.
        self.setAcceptDrops(False)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self.ensurePolished()
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        lines = min(max(int(self.document().size().height()), 1), _MOST_LINES)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 12)


class Composer(QFrame):
    submitted = Signal(str)
    stopped = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "composer")
        self.box = QuestionBox()
        self.box.entered.connect(self._submit)
        self._send = Button.icon_only("send", self.tr("Send"), self._submit, "send")
        self._stop = Button.icon_only("stop", self.tr("Stop"), self.stopped.emit, "send")
        layout = row(self.box, self._send, self._stop, margins=(10, 8))
        for button in (self._send, self._stop):
            button.setFixedSize(32, 32)
            layout.setAlignment(button, Qt.AlignmentFlag.AlignBottom)
        self.setLayout(layout)
        self.setFocusProxy(self.box)
        self.set_running(False)

    def set_running(self, running: bool) -> None:
        self._send.setVisible(not running)
        self._stop.setVisible(running)

    def _submit(self) -> None:
        if question := self.box.toPlainText().strip():
            self.submitted.emit(question)
