"""Parts of a page that are drawn anew from their data, and parts that open on demand."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from criptofolio_desktop.ui.kit.layouts import Item, column, discard, holding, row
from criptofolio_desktop.ui.kit.widgets import Button


class Slot(QWidget):
    """Replacing what it holds keeps the keyboard's place, and that of the scroll bar."""

    def __init__(self) -> None:
        super().__init__()
        self._held, self._frame = QWidget(), column()
        self._frame.addWidget(self._held)
        self.setLayout(self._frame)

    def fill(self, *items: Item, gap: int = 12) -> None:
        old, self._held = self._held, holding(column(*items, gap=gap))
        self._frame.addWidget(self._held)
        self._held.show()
        focused = self.window().focusWidget()
        if focused and old.isAncestorOf(focused):
            self._successor(focused.accessibleName()).setFocus()
        discard(old)

    def _successor(self, name: str) -> QWidget:
        for widget in self._held.findChildren(QWidget):
            takes_keys = widget.focusPolicy() != Qt.FocusPolicy.NoFocus
            if name and widget.accessibleName() == name and takes_keys and widget.isVisible():
                return widget
        return self


class Disclosure(QWidget):
    """`opened` holds the captions of those that are open, and outlives a redrawing."""

    def __init__(self, caption: str, build: Callable[[], Item], opened: set[str]) -> None:
        super().__init__()
        self._caption, self._build, self._opened = caption, build, opened
        self._button, self._body = Button(caption, self._toggle, "quiet"), Slot()
        self.setLayout(column(row(self._button, ...), self._body, gap=6))
        self._draw()

    def _toggle(self) -> None:
        self._opened ^= {self._caption}
        self._draw()

    def _draw(self) -> None:
        is_open = self._caption in self._opened
        self._button.change(self._caption, "chevron-up" if is_open else "chevron", "accent")
        if is_open:
            self._body.fill(self._build())
        self._body.setVisible(is_open)
