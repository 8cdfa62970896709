"""The stretches of time that an account's files cover."""

from datetime import datetime

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from criptofolio_desktop.portfolio.views.accounts import AccountDetail, Period
from criptofolio_desktop.ui.kit.theme import colours

_HEIGHT = 8


class CoverageBar(QWidget):
    def __init__(self, account: AccountDetail, scale: Period) -> None:
        """Every account's bar has the same `scale`, so that they can be compared."""
        super().__init__()
        self._account, self._scale = account, scale
        self.setFixedHeight(_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        stretches = [
            (self._scale, theme.hover),
            *((gap.period, theme.warning) for gap in self._account.gaps if gap.unusual),
            *((period, theme.primary) for period in self._account.covered),
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for period, colour in stretches:
                left, right = self._x(period.first_at), self._x(period.last_at) + _HEIGHT
                inset = (
                    3 if colour == theme.warning else 0
                )  # a gap is thin, not just another colour
                painter.setBrush(QColor(colour))
                area = QRectF(left, inset, right - left, _HEIGHT - 2 * inset)
                painter.drawRoundedRect(area, _HEIGHT / 2, _HEIGHT / 2)

    def _x(self, moment: datetime) -> float:
        whole = (self._scale.last_at - self._scale.first_at).total_seconds() or 1
        return (moment - self._scale.first_at).total_seconds() / whole * (self.width() - _HEIGHT)
