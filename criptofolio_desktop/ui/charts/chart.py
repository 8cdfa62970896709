"""What every chart shares: one item pointed at, by mouse or keyboard, and a tip that reads it."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFont,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from criptofolio_desktop.ui.kit.theme import colours

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter

_TIP_PADDING = 10
_TIP_DISTANCE = 14
_SWATCH_WIDTH = 14
_LEAST_POINTS = 7


class Reading(NamedTuple):
    """One line of a tip."""

    name: str
    value: str = ""
    colour: QColor | None = None


def tint(tone: str, opacity: float = 1) -> QColor:
    """A colour of the theme in force, by name."""
    colour = QColor(getattr(colours(), tone))
    colour.setAlphaF(opacity)
    return colour


def sized(font: QFont, points: float, *, strong: bool = False) -> QFont:
    changed = QFont(font)
    changed.setPointSizeF(points)
    changed.setWeight(QFont.Weight.DemiBold if strong else QFont.Weight.Normal)
    return changed


def fitted(font: QFont, text: str, width: float) -> QFont:
    """Smaller if need be, because a figure that is cut short is another figure."""
    smaller = QFont(font)
    while smaller.pointSizeF() > _LEAST_POINTS and (
        QFontMetricsF(smaller).horizontalAdvance(text) > width
    ):
        smaller.setPointSizeF(smaller.pointSizeF() - 0.5)
    return smaller


def write(painter: QPainter, area: QRectF, align: Qt.AlignmentFlag, text: str, tone: str) -> None:
    """On one line, and cut short if it does not fit."""
    fitting = QFontMetricsF(painter.font()).elidedText(
        text, Qt.TextElideMode.ElideRight, area.width() + 1
    )
    painter.setPen(tint(tone))
    painter.drawText(area, align | Qt.TextFlag.TextDontClip, fitting)


def dot(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawEllipse(centre, radius, radius)


class Chart(QWidget):
    STEPS: ClassVar[Mapping[int, int]]  # how many items each key moves by

    def __init__(self, name: str) -> None:
        super().__init__()
        self.pointed: int | None = None
        self._count = 0
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def readings(self, place: int) -> Sequence[Reading]:
        """The first is the heading."""
        raise NotImplementedError

    def _place_at(self, position: QPointF) -> int | None:
        raise NotImplementedError

    def _paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def _refilled(self, count: int) -> None:
        """A refresh of the same items must not take the tip from under the reader."""
        kept = self.pointed if count == self._count else None
        self._count = count
        self._point_at(kept)

    def _point_at(self, place: int | None) -> None:
        self.pointed = place
        readings = () if place is None else self.readings(place)
        self.setAccessibleDescription(", ".join(f"{r.name} {r.value}".strip() for r in readings))
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = self._place_at(event.position()) if self._count else None
        if place != self.pointed:
            self._point_at(place)

    def leaveEvent(self, event: QEvent) -> None:
        if not self.hasFocus():
            self._point_at(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._point_at(self._count - 1 if self._count else None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {Qt.Key.Key_Home: -self._count, Qt.Key.Key_End: self._count, **self.STEPS}
        if self._count and event.key() in steps:
            self._point_at(min(max((self.pointed or 0) + steps[event.key()], 0), self._count - 1))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QPen(tint("accent"), 1))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            painter.setFont(self._small)
            if self._count:
                self._paint(painter)

    @property
    def _small(self) -> QFont:
        return sized(self.font(), 8.5)

    def _paint_tip(self, painter: QPainter, place: int, beside: QPointF) -> None:
        readings = self.readings(place)
        plain, strong = sized(self.font(), 9), sized(self.font(), 9, strong=True)
        metrics = QFontMetricsF(strong)
        line_height = metrics.height() + 3
        width = max(
            metrics.horizontalAdvance(f"{r.name}    {r.value}") + _SWATCH_WIDTH * bool(r.colour)
            for r in readings
        )
        width = min(width + 2 * _TIP_PADDING, self.width() - 2)
        height = line_height * len(readings) + _TIP_PADDING * 1.4
        left = beside.x() + _TIP_DISTANCE
        if left + width > self.width() - 1:
            left = max(beside.x() - _TIP_DISTANCE - width, 1)
        top = max(min(beside.y() - height / 2, self.height() - height - 3), 1)
        box = QRectF(round(left) + 0.5, round(top) + 0.5, round(width), round(height))

        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 22))
        painter.drawRoundedRect(box.translated(0, 2), 8, 8)
        painter.setPen(QPen(tint("control"), 1))
        painter.setBrush(tint("card"))
        painter.drawRoundedRect(box, 8, 8)
        line = box.adjusted(_TIP_PADDING, _TIP_PADDING * 0.7, -_TIP_PADDING, 0)
        line.setHeight(line_height)
        for number, (name, value, colour) in enumerate(readings):
            if colour:
                dot(painter, QPointF(line.left() + 4, line.center().y()), 3.5, colour)
            painter.setFont(plain if number else strong)
            named = line.adjusted(_SWATCH_WIDTH * bool(colour), 0, 0, 0)
            write(painter, named, LEFT, name, "muted" if number else "text")
            painter.setFont(strong)
            write(painter, line, RIGHT, value, "text")
            line.translate(0, line_height)
