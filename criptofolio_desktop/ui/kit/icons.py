"""Our SVG icons, drawn at any scale in a colour of the theme in force."""

from functools import cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from criptofolio_desktop.ui.kit.theme import RESOURCES, colours


@cache
def _drawing(name: str, colour: str) -> bytes:
    return (
        (RESOURCES / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    )


def _paint(painter: QPainter, area: QRect, name: str, tone: str) -> None:
    """`tone` is a colour of the theme, such as "good", or one of its own, such as "white"."""
    QSvgRenderer(_drawing(name, getattr(colours(), tone, tone))).render(painter, area)


def icon(name: str, tone: str = "muted") -> QIcon:
    return _icon_in(name, getattr(colours(), tone, tone))


@cache  # every button asks again at each change of palette, which happens as a page is built
def _icon_in(name: str, colour: str) -> QIcon:
    drawn = QIcon()
    for side in (16, 32, 64):
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            _paint(painter, pixmap.rect(), name, colour)
        drawn.addPixmap(pixmap)
    return drawn


class Glyph(QWidget):
    """An icon that stands alone."""

    def __init__(self, name: str, tone: str = "muted", side: int = 16) -> None:
        super().__init__()
        self._name, self._tone = name, tone
        self.setFixedSize(QSize(side, side))

    def change(self, name: str, tone: str) -> None:
        self._name, self._tone = name, tone
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            _paint(painter, self.rect(), self._name, self._tone)
