"""A year as a calendar: a column to a week, and a stronger colour for a greater value."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from decimal import Decimal
from math import ceil
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QResizeEvent

from criptofolio_desktop.ui.charts.chart import LEFT, RIGHT, Chart, Reading, tint, write
from criptofolio_desktop.ui.charts.scales import Scale

_MARGIN = 34
_MONTHS_HEIGHT = 22
_KEY_HEIGHT = 28
_WIDEST_PITCH = 22
_KEY_CELLS = 6


class CalendarHeatmap(Chart):
    STEPS: ClassVar[Mapping[int, int]] = {
        Qt.Key.Key_Up: -1,
        Qt.Key.Key_Down: 1,
        Qt.Key.Key_Left: -7,
        Qt.Key.Key_Right: 7,
    }

    _weeks = 53  # or 54, in a leap year that begins on a Sunday

    def plot(self, year: int, values: Mapping[date, Decimal], scale: Scale) -> None:
        self._first, self._values, self._scale = date(year, 1, 1), values, scale
        self._refilled((date(year + 1, 1, 1) - self._first).days)
        self._weeks = ceil((self._first.weekday() + self._count) / 7)
        self._fit()

    def readings(self, place: int) -> Sequence[Reading]:
        day = self._first + timedelta(place)
        value = self._scale.text(self._values.get(day))
        return [Reading(self._scale.formats.day(day)), Reading(self.accessibleName(), value)]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.setFixedHeight(round(_MONTHS_HEIGHT + 7 * self._pitch + _KEY_HEIGHT))

    def _place_at(self, position: QPointF) -> int | None:
        week = int((position.x() - _MARGIN) // self._pitch)
        weekday = int((position.y() - _MONTHS_HEIGHT) // self._pitch)
        place = week * 7 + weekday - self._first.weekday()
        return place if 0 <= weekday < 7 and 0 <= place < self._count else None

    def _paint(self, painter: QPainter) -> None:
        low, high = min(self._values.values(), default=0), max(self._values.values(), default=0)
        formats = self._scale.formats
        for place in range(self._count):
            day, cell = self._first + timedelta(place), self._cell(place)
            value = self._values.get(day)
            heat = None if value is None else float((value - low) / (high - low or 1))
            _fill(painter, cell, heat)
            if day.day == 1:
                above = QRectF(cell.left(), 2, self._pitch * 4, 16)
                write(painter, above, LEFT, formats.day(day, "MMM"), "muted")
            if place < 7 and day.weekday() in (0, 2, 4):
                beside = QRectF(3, cell.top(), _MARGIN - 5, cell.height())
                write(painter, beside, LEFT, formats.day(day, "ddd"), "muted")
        if self._values:
            self._paint_key(painter, *(self._scale.text(Decimal(end)) for end in (low, high)))
        if self.pointed is not None:
            cell = self._cell(self.pointed)
            painter.setPen(QPen(tint("text"), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(cell, 2.5, 2.5)
            self._paint_tip(painter, self.pointed, cell.center())

    def _paint_key(self, painter: QPainter, lowest: str, highest: str) -> None:
        top, right = self.height() - 18, self._cell(self._count - 1).right()
        width = QFontMetricsF(painter.font()).horizontalAdvance(highest)
        write(painter, QRectF(right - width, top, width, 11), RIGHT, highest, "muted")
        left = round(right - width - 4 - _KEY_CELLS * 13)
        for step in range(_KEY_CELLS):
            _fill(painter, QRectF(left + step * 13, top, 11, 11), step / (_KEY_CELLS - 1))
        write(painter, QRectF(0, top, left - 6, 11), RIGHT, lowest, "muted")

    @property
    def _pitch(self) -> float:
        """A whole number of the screen's own pixels, which keeps every cell sharp."""
        ratio = self.devicePixelRatioF()
        return (
            max(int(min((self.width() - _MARGIN) / self._weeks, _WIDEST_PITCH) * ratio), 3) / ratio
        )

    def _cell(self, place: int) -> QRectF:
        (week, weekday), pitch = divmod(place + self._first.weekday(), 7), self._pitch
        return QRectF(
            _MARGIN + week * pitch, _MONTHS_HEIGHT + weekday * pitch, pitch - 2, pitch - 2
        )


def _fill(painter: QPainter, cell: QRectF, heat: float | None) -> None:
    """From a faint amber to a full red. A day with no value is grey."""
    painter.setPen(Qt.PenStyle.NoPen)
    if heat is None:
        painter.setBrush(tint("hover", 0.7))
    else:
        painter.setBrush(
            QColor.fromHsvF(0.115 - 0.11 * heat, 0.78, 0.96 - 0.1 * heat, 0.3 + 0.7 * heat)
        )
    painter.drawRoundedRect(cell, 2.5, 2.5)
