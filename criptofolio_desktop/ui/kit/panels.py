"""Pieces that pages share: headline figures, a switch between views, and states with no figures."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QProgressBar, QSizePolicy, QWidget

from criptofolio_desktop.ui.kit.icons import Glyph
from criptofolio_desktop.ui.kit.layouts import Item, centred, column, row
from criptofolio_desktop.ui.kit.widgets import Button, Label, Remark, set_tone

_GAP = 12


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


class Tiles(QWidget):
    """Figures side by side and of one width, or two to a line if one of them would not fit."""

    def __init__(self, *stats: Stat) -> None:
        super().__init__()
        self._stats, self._across = stats, 0
        self._grid = QGridLayout(self)
        self._grid.setSpacing(_GAP)
        self._grid.setContentsMargins(0, 0, 0, 0)
        for stat in stats:
            stat.setMinimumWidth(1)
        self._arrange(len(stats))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            count = len(self._stats)
            needed = (max(stat.width_needed() for stat in self._stats) + _GAP) * count - _GAP
            self._arrange(count if needed <= self.width() else 2)
        return super().event(event)

    def _arrange(self, across: int) -> None:
        if across != self._across:
            self._across = across
            for place, stat in enumerate(self._stats):
                self._grid.addWidget(stat, *divmod(place, across))
                self._grid.setColumnStretch(place, int(place < across))


def titled(title: str, *aside: Item) -> QHBoxLayout:
    return row(Label(title, "heading", wrap=False), *aside)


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


class Waiting(QWidget):
    def __init__(self) -> None:
        super().__init__()
        bar = QProgressBar(maximum=0, textVisible=False)
        bar.setFixedWidth(220)
        words = Label(self.tr("Working out your figures…"), "muted", wrap=False)
        bar.setAccessibleName(words.text())
        self.setLayout(column(..., row(..., words, ...), row(..., bar, ...), ..., ...))
