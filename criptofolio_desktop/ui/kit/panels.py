"""Pieces that pages share: a headline figure, a switch between views, and an empty state."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from criptofolio_desktop.ui.kit.icons import Glyph
from criptofolio_desktop.ui.kit.layouts import centred, column, row
from criptofolio_desktop.ui.kit.widgets import Button, Label, Remark, set_tone


class Stat(QFrame):
    def __init__(self, caption: str, *aside: QWidget) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._value, self._detail = Label(look="verdict").selectable(), Remark()
        title = Label(caption, "caption")
        top = row(title, *aside)
        top.setStretchFactor(title, 1)
        self.setLayout(column(top, self._value, self._detail, ..., gap=3, margins=(14, 12)))

    def say(self, value: str, detail: str = "", tone: str = "", detail_tone: str = "") -> None:
        self._value.setText(value)
        set_tone(self._value, tone)
        self._detail.say(detail, detail_tone)

    def width_needed(self) -> int:
        """For its value to stay on one line."""
        self._value.ensurePolished()
        return self._value.fontMetrics().horizontalAdvance(self._value.text()) + 32


class Segments(QFrame):
    """A few choices side by side, of which one is on."""

    chosen = Signal(str)

    def __init__(self, options: Iterable[tuple[str, str]], value: str) -> None:
        """Each option is its value and its caption."""
        super().__init__()
        self.setProperty("look", "segments")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._buttons = {
            key: Button(caption, partial(self._press, key), "segment") for key, caption in options
        }
        self.setLayout(row(*self._buttons.values(), gap=2, margins=(2, 2)))
        self.choose(value)

    def choose(self, value: str) -> None:
        self.value = value
        for key, button in self._buttons.items():
            button.setCheckable(True)
            button.setChecked(key == value)

    def _press(self, value: str) -> None:
        self.choose(value)
        self.chosen.emit(value)


class EmptyState(QWidget):
    """Says why there is nothing, and what to do next."""

    def __init__(self, glyph: str, title: str, text: str, *buttons: QWidget) -> None:
        super().__init__()
        words = Label(title, "verdict"), Label(text, "muted")
        for label in words:
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        body = column(row(..., Glyph(glyph, "accent", 40), ...), *words, 4, row(..., *buttons, ...))
        self.setLayout(column(..., centred(body, (24, 40), width=460), ..., ...))
