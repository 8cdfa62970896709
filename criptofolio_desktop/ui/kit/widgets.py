"""Small widgets. Whatever text they are given stays text: none of them reads it as markup."""

import html
from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QCompleter,
    QFrame,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from criptofolio_desktop.ui.kit.icons import Glyph, icon
from criptofolio_desktop.ui.kit.layouts import column, holding, row


def set_tone(widget: QWidget, tone: str) -> None:
    restyle(widget, "tone", tone)


def restyle(widget: QWidget, trait: str, value: object) -> None:
    """Change a property that the style sheet selects by."""
    if widget.property(trait) != value:
        widget.setProperty(trait, value)
        widget.style().polish(widget)
        widget.update()


def set_hint(widget: QWidget, text: str) -> None:
    widget.setToolTip(f"<qt>{html.escape(text)}</qt>" if text else "")


def frame(look: str, tone: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("look", look)
    made.setProperty("tone", tone)
    return made


class Label(QLabel):
    def __init__(
        self, text: str = "", look: str = "", *, tone: str = "", wrap: bool = True
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        self.setProperty("look", look)
        self.setProperty("tone", tone)
        if wrap:
            # Else one long word, such as a path, would widen the whole page.
            self.setMinimumWidth(1)

    def selectable(self) -> "Label":
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        return self


class Remark(Label):
    """A line under a field, which takes no room while there is nothing to say."""

    def __init__(self) -> None:
        super().__init__(look="small")
        self.hide()

    def say(self, text: str, tone: str = "bad") -> None:
        self.setText(text)
        set_tone(self, tone)
        self.setVisible(bool(text))


class Button(QPushButton):
    def __init__(
        self, text: str, pressed: Callable[[], object], look: str = "", *, glyph: str = ""
    ) -> None:
        super().__init__()
        self.setProperty("look", look)
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # A click must not leave a focus ring behind, nor take the cursor out of a field.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: pressed())
        self.change(text, glyph)

    @classmethod
    def icon_only(
        cls, glyph: str, name: str, pressed: Callable[[], object], look: str = "quiet"
    ) -> "Button":
        button = cls("", pressed, look, glyph=glyph)
        button.setAccessibleName(name)
        set_hint(button, name)
        return button

    def change(self, text: str, glyph: str = "", tone: str = "") -> None:
        self.setText((" " if glyph and text else "") + text.replace("&", "&&"))
        self.setAccessibleName(text)
        filled = self.property("look") in ("primary", "send")
        self._glyph = (glyph, tone or ("white" if filled else "muted"))
        self._draw_glyph()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._draw_glyph()
        super().changeEvent(event)

    _glyph = ("", "")

    def _draw_glyph(self) -> None:
        if self._glyph[0]:
            self.setIcon(icon(*self._glyph))


class Field(QLineEdit):
    def __init__(self, name: str, text: str = "", *, placeholder: str = "", width: int = 0) -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        if width:
            self.setFixedWidth(width)


class Choice(QComboBox):
    def __init__(
        self, name: str, options: Iterable[tuple[str, str]] = (), chosen: str = ""
    ) -> None:
        """Each option is its value and its caption."""
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setItemDelegate(QStyledItemDelegate(self))  # the default one ignores the style sheet
        for value, caption in options:
            self.addItem(caption, value)
        self.setCurrentIndex(max(self.findData(chosen), 0))

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Choices are saved as they change, so scrolling past one must not change it.
        event.ignore()


class Suggesting(Choice):
    """Takes any text, and offers the options that hold what has been typed."""

    def __init__(
        self, name: str, options: Iterable[str] = (), text: str = "", *, placeholder: str = ""
    ) -> None:
        super().__init__(name, ((option, option) for option in options))
        self.setEditable(True)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(14)
        self.setEditText(text)
        if (line := self.lineEdit()) and (completer := self.completer()):
            line.setPlaceholderText(placeholder)
            # Inline completion would save an option that the user was only typing past.
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)

    def text(self) -> str:
        return self.currentText().strip()


def labelled(field: QWidget, help_text: str = "") -> QWidget:
    """A field under its accessible name."""
    below = [Label(help_text, "small")] if help_text else []
    return holding(column(Label(field.accessibleName(), "caption"), field, *below, gap=4))


class Badge(QFrame):
    """A word and an icon, so that its meaning never rests on colour alone."""

    def __init__(self, text: str = "", glyph: str = "info", tone: str = "muted") -> None:
        super().__init__()
        self.setProperty("look", "badge")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setMinimumHeight(22)
        self._glyph, self._label = Glyph(glyph, side=13), Label(wrap=False)
        self.setLayout(row(self._glyph, self._label, gap=5, margins=(8, 2)))
        self.change(text, glyph, tone)

    def change(self, text: str, glyph: str, tone: str) -> None:
        self._label.setText(text)
        self._glyph.change(glyph, tone)
        set_tone(self._label, tone)
        set_tone(self, tone)

    def text(self) -> str:
        return self._label.text()


class Notice(QFrame):
    """A message on a tinted strip, with the buttons that act on it."""

    def __init__(self, text: str, tone: str = "accent", *buttons: QWidget, glyph: str = "") -> None:
        super().__init__()
        self.setProperty("look", "notice")
        self.setProperty("tone", tone)
        usual = {"good": "check", "bad": "warning", "warning": "warning"}.get(tone, "info")
        self.label = Label(text).selectable()
        line = row(Glyph(glyph or usual, tone), self.label, *buttons, gap=10, margins=(12, 8))
        line.setStretchFactor(self.label, 1)
        self.setLayout(line)

    def say(self, text: str) -> None:
        """With nothing to say, it takes no room."""
        self.label.setText(text)
        self.setVisible(bool(text))
