"""Values over time, as lines and shaded areas. A day without a value is a gap, never zero."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import groupby, pairwise
from typing import ClassVar

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QLinearGradient, QPainter, QPen, QPixmap, QPolygonF

from criptofolio_desktop.ui.charts.chart import (
    CENTRE,
    LEFT,
    RIGHT,
    Chart,
    Reading,
    dot,
    tint,
    write,
)
from criptofolio_desktop.ui.charts.scales import Scale, day_marks, value_marks

_AXIS_HEIGHT = 24
_KEY_HEIGHT = 22
_ROOM_FOR_A_DAY = 80
_ROOM_FOR_A_VALUE = 26


@dataclass(frozen=True, slots=True)
class Line:
    name: str
    values: Sequence[Decimal | None]
    tone: str = "primary"
    is_guide: bool = False  # thin, dashed and unshaded: something to compare with


@dataclass(frozen=True, slots=True)
class _Frame:
    """Where days and values fall on the widget."""

    area: QRectF
    first: date
    span: int
    low: Decimal
    high: Decimal

    def x(self, day: date) -> float:
        share = (day - self.first).days / self.span if self.span else 0.5
        return self.area.left() + share * self.area.width()

    def y(self, value: Decimal) -> float:
        share = float((value - self.low) / (self.high - self.low))
        return self.area.bottom() - share * self.area.height()


class LineChart(Chart):
    STEPS: ClassVar[Mapping[int, int]] = {
        Qt.Key.Key_Left: -1,
        Qt.Key.Key_Right: 1,
        Qt.Key.Key_PageUp: -30,
        Qt.Key.Key_PageDown: 30,
    }

    def __init__(self, name: str, height: int = 220) -> None:
        super().__init__(name)
        self.setFixedHeight(height)
        # The lines are painted once, so that following the mouse costs next to nothing.
        self._painted: tuple[_Frame, QPixmap] | None = None

    def plot(
        self, days: Sequence[date], lines: Sequence[Line], scale: Scale, notes: Sequence[str] = ()
    ) -> None:
        """`days` ascend, evenly or not. Each may have a note for its tip."""
        self._days, self._lines, self._scale, self._notes = days, lines, scale, notes
        self._values = [value for line in lines for value in line.values if value is not None]
        self._painted = None
        self._refilled(len(days) if self._values else 0)

    def readings(self, place: int) -> Sequence[Reading]:
        note = self._notes[place] if self._notes else ""
        return [
            Reading(self._scale.formats.day(self._days[place])),
            *(
                Reading(line.name, self._scale.text(line.values[place]), tint(line.tone))
                for line in self._lines
            ),
            *([Reading(note)] if note else []),
        ]

    def event(self, event: QEvent) -> bool:
        if event.type() in _OUTDATING:
            self._painted = None
        return super().event(event)

    def _place_at(self, position: QPointF) -> int | None:
        x = self._picture()[0].x
        after = min(bisect_left(self._days, position.x(), key=x), len(self._days) - 1)
        return min(after, max(after - 1, 0), key=lambda n: abs(x(self._days[n]) - position.x()))

    def _paint(self, painter: QPainter) -> None:
        frame, picture = self._picture()
        painter.drawPixmap(0, 0, picture)
        if self.pointed is None:
            return
        x = frame.x(self._days[self.pointed])
        painter.setPen(QPen(tint("control"), 1))
        painter.drawLine(
            QLineF(round(x) + 0.5, frame.area.top(), round(x) + 0.5, frame.area.bottom())
        )
        for line in reversed(self._lines):
            if (value := line.values[self.pointed]) is not None:
                dot(painter, QPointF(x, frame.y(value)), 5.5, tint("card"))
                dot(painter, QPointF(x, frame.y(value)), 3.8, tint(line.tone))
        self._paint_tip(painter, self.pointed, QPointF(x, frame.area.top()))

    def _picture(self) -> tuple[_Frame, QPixmap]:
        if self._painted is None:
            picture = QPixmap(self.size() * self.devicePixelRatioF())
            picture.setDevicePixelRatio(self.devicePixelRatioF())
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                painter.setFont(self._small)
                frame = self._paint_axes(painter)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for line in self._lines:
                    self._paint_line(painter, frame, line)
                if len(self._lines) > 1:
                    self._paint_key(painter, frame)
            self._painted = frame, picture
        return self._painted

    def _paint_axes(self, painter: QPainter) -> _Frame:
        below = _AXIS_HEIGHT + _KEY_HEIGHT * (len(self._lines) > 1)
        area = QRectF(self.rect()).adjusted(0, 10, -8, -below)
        most = max(int(area.height()) // _ROOM_FOR_A_VALUE, 2)
        low, high = min(self._values), max(self._values)
        marks = value_marks(float(low), float(high), most)
        step = marks[1] - marks[0]
        # A mark far beyond the values would leave much of the chart empty.
        near = [mark for mark in marks if low - step / 2 <= mark <= high + step / 2]
        marks = near if len(near) > 1 else marks
        texts = [self._scale.mark(mark, step) for mark in marks]
        metrics = QFontMetricsF(painter.font())
        area.setLeft(max(map(metrics.horizontalAdvance, texts)) + 10)
        first, last = self._days[0], self._days[-1]
        frame = _Frame(area, first, (last - first).days, min(low, marks[0]), max(high, marks[-1]))
        for mark, text in zip(marks, texts, strict=True):
            y = round(frame.y(mark))
            painter.fillRect(
                QRectF(area.left(), y, area.width(), 1), tint("line" if mark else "control")
            )
            write(painter, QRectF(0, y - 8, area.left() - 8, 16), RIGHT, text, "muted")
        for day, pattern in day_marks(first, last, max(int(area.width()) // _ROOM_FOR_A_DAY, 2)):
            text = self._scale.formats.day(day, pattern)
            width = metrics.horizontalAdvance(text) + 2
            left = min(max(frame.x(day) - width / 2, 0), self.width() - width)
            write(painter, QRectF(left, area.bottom() + 6, width, 16), CENTRE, text, "muted")
        return frame

    def _paint_line(self, painter: QPainter, frame: _Frame, line: Line) -> None:
        points = [
            None if value is None else QPointF(frame.x(day), frame.y(value))
            for day, value in zip(self._days, line.values, strict=True)
        ]
        for _, stretch in groupby(points, lambda point: point is None):
            known = [point for point in stretch if point is not None]
            if len(known) == 1:
                dot(painter, known[0], 2, tint(line.tone))
            elif known and line.is_guide:
                painter.setPen(QPen(tint(line.tone), 1.2, Qt.PenStyle.DashLine))
                painter.drawPolyline(known)
            elif known:
                _shade(painter, frame, known, line.tone)
                is_dense = len(points) > frame.area.width() / 2
                pen = QPen(tint(line.tone), 1.4 if is_dense else 2)
                pen.setCapStyle(Qt.PenCapStyle.SquareCap if is_dense else Qt.PenCapStyle.RoundCap)
                painter.setPen(pen)
                # Stroking these as one polyline takes several times as long.
                painter.drawLines([QLineF(*ends) for ends in pairwise(known)])

    def _paint_key(self, painter: QPainter, frame: _Frame) -> None:
        left, middle = frame.area.left(), self.height() - _KEY_HEIGHT / 2
        for line in self._lines:
            style = Qt.PenStyle.DashLine if line.is_guide else Qt.PenStyle.SolidLine
            painter.setPen(QPen(tint(line.tone), 1.2 if line.is_guide else 2, style))
            painter.drawLine(QLineF(left, middle, left + 16, middle))
            width = QFontMetricsF(painter.font()).horizontalAdvance(line.name)
            write(painter, QRectF(left + 22, middle - 8, width, 16), LEFT, line.name, "muted")
            left += width + 42


_OUTDATING = frozenset(
    {
        QEvent.Type.Resize,
        QEvent.Type.PaletteChange,
        QEvent.Type.StyleChange,
        QEvent.Type.FontChange,
        QEvent.Type.DevicePixelRatioChange,
    }
)


def _shade(painter: QPainter, frame: _Frame, points: Sequence[QPointF], tone: str) -> None:
    """Between the line and zero, fading as it nears zero."""
    top, bottom = frame.area.top(), frame.area.bottom()
    base = min(max(frame.y(Decimal(0)), top), bottom)
    fade = QLinearGradient(0, top, 0, bottom)
    for at, opacity in ((0.0, 0.26), (1.0, 0.26), ((base - top) / (bottom - top), 0.02)):
        fade.setColorAt(at, tint(tone, opacity))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fade)
    feet = QPointF(points[-1].x(), base), QPointF(points[0].x(), base)
    # The line covers the edge, and smoothing a jagged one is slow.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawPolygon(QPolygonF([*points, *feet]))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
