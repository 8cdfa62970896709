"""Shares of a whole, as a ring with its key beside it."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import accumulate
from math import atan2, hypot, tau
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPen

from criptofolio_desktop.portfolio.values import ZERO
from criptofolio_desktop.ui.charts.chart import (
    CENTRE,
    LEFT,
    RIGHT,
    Chart,
    Reading,
    dot,
    fitted,
    sized,
    tint,
    write,
)
from criptofolio_desktop.ui.charts.scales import Scale

# Mid tones, which stand out on a light card and on a dark one.
_HUES = ("#5a66e0", "#1fa89a", "#e8a13a", "#d9648f", "#4aa3e8", "#8f6ad9", "#7fae45")
_REST = "#8b92a8"
_SIDE = 176
_THICKNESS = 20
_ROW_HEIGHT = 22
_KEY_WIDTH = 340
_SIXTEENTHS = 360 * 16  # Qt's unit of angle


def colour_of(rank: int) -> QColor:
    """Of the largest share, the next, and so on."""
    return QColor(_HUES[rank] if rank < len(_HUES) else _REST)


class AllocationChart(Chart):
    opened = Signal(int)  # a share, by its rank, on a click or Enter

    STEPS: ClassVar[Mapping[int, int]] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setFixedHeight(_SIDE + 8)
        self.setMinimumWidth(_SIDE + 130)

    def plot(self, shares: Sequence[tuple[str, Decimal]], scale: Scale) -> None:
        """The smallest are gathered into one, so that the key always fits."""
        ranked = sorted((each for each in shares if each[1] > 0), key=lambda each: -each[1])
        self._named = len(ranked)
        if len(ranked) > len(_HUES) + 1:
            self._named = len(_HUES)
            rest = ranked[len(_HUES) :]
            others = self.tr("{count} others").format(count=len(rest))
            ranked[len(_HUES) :] = [(others, sum((value for _, value in rest), ZERO))]
        self._shares, self._scale = ranked, scale
        self._whole = sum((value for _, value in ranked), ZERO)
        self._ends = [float(end / self._whole) for end in accumulate(v for _, v in ranked)]
        self._refilled(len(ranked))

    def readings(self, place: int) -> Sequence[Reading]:
        name, value = self._shares[place]
        share = self._scale.formats.percent(value / self._whole)
        return [Reading(name, share), Reading("", self._scale.text(value))]

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._count and event.button() == Qt.MouseButton.LeftButton:
            self._open(self._place_at(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open(self.pointed)
        else:
            super().keyPressEvent(event)

    def _open(self, place: int | None) -> None:
        if place is not None and place < self._named:
            self.opened.emit(place)

    def _place_at(self, position: QPointF) -> int | None:
        offset = position - self._ring.center()
        if abs(hypot(offset.x(), offset.y()) - self._ring.width() / 2) <= _THICKNESS:
            turn = atan2(offset.x(), -offset.y()) / tau % 1
            return min(bisect_right(self._ends, turn), self._count - 1)
        return next((n for n in range(self._count) if self._row(n).contains(position)), None)

    def _paint(self, painter: QPainter) -> None:
        gap = 24 if self._count > 1 else 0
        for place, (start, end) in enumerate(zip([0, *self._ends], self._ends, strict=False)):
            colour = colour_of(place)
            colour.setAlphaF(1 if self.pointed in (None, place) else 0.35)
            pen = QPen(colour, _THICKNESS + 5 * (place == self.pointed))
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
            painter.setPen(pen)
            sweep = max(round((end - start) * _SIXTEENTHS) - gap, 6)
            painter.drawArc(self._ring, round((0.25 - start) * _SIXTEENTHS - gap / 2), -sweep)
            self._paint_row(painter, place)
        self._paint_middle(painter)

    def _paint_row(self, painter: QPainter, place: int) -> None:
        area, (share, _) = self._row(place), self.readings(place)
        if place == self.pointed:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(tint("hover"))
            painter.drawRoundedRect(area, 6, 6)
        dot(painter, QPointF(area.left() + 11, area.center().y()), 4, colour_of(place))
        painter.setFont(sized(self.font(), 9))
        write(painter, area.adjusted(0, 0, -6, 0), RIGHT, share.value, "muted")
        taken = QFontMetricsF(painter.font()).horizontalAdvance(share.value) + 12
        painter.setFont(sized(self.font(), 9, strong=True))
        write(painter, area.adjusted(22, 0, -taken, 0), LEFT, share.name, "text")

    def _paint_middle(self, painter: QPainter) -> None:
        whole = self.tr("Total"), self._whole
        name, value = whole if self.pointed is None else self._shares[self.pointed]
        hole = self._ring.adjusted(_THICKNESS * 0.75, 0, -_THICKNESS * 0.75, 0)
        painter.setFont(self._small)
        write(painter, hole.translated(0, -10), CENTRE, name, "muted")
        text = self._scale.text(value)
        painter.setFont(fitted(sized(self.font(), 11, strong=True), text, hole.width()))
        write(painter, hole.translated(0, 8), CENTRE, text, "text")

    @property
    def _ring(self) -> QRectF:
        inset = _THICKNESS / 2 + 3
        return QRectF(2, 4, _SIDE, _SIDE).adjusted(inset, inset, -inset, -inset)

    def _row(self, place: int) -> QRectF:
        top = (self.height() - self._count * _ROW_HEIGHT) / 2 + place * _ROW_HEIGHT
        return QRectF(_SIDE + 12, top, min(self.width() - _SIDE - 14, _KEY_WIDTH), _ROW_HEIGHT)
