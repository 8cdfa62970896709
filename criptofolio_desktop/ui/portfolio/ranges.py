"""The stretch of time that a view's charts and figures cover."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from criptofolio_desktop.ui.kit.panels import Segments

_THIS_YEAR, _ALL = "year", "all"


class Span(NamedTuple):
    """As the jobs take it. With neither, all time."""

    days: int | None = None
    year: int | None = None

    def in_words(self) -> str:
        if self.days:
            last_days = QCoreApplication.translate("Ranges", "over the last {count} days")
            return last_days.format(count=self.days)
        if self.year:
            return QCoreApplication.translate("Ranges", "in {year}").format(year=self.year)
        return QCoreApplication.translate("Ranges", "over all time")


class Ranges(Segments):
    def __init__(self) -> None:
        super().__init__(
            [
                ("7", QCoreApplication.translate("Ranges", "1W")),
                ("30", QCoreApplication.translate("Ranges", "1M")),
                ("90", QCoreApplication.translate("Ranges", "3M")),
                (_THIS_YEAR, QCoreApplication.translate("Ranges", "This year")),
                ("365", QCoreApplication.translate("Ranges", "1Y")),
                (_ALL, QCoreApplication.translate("Ranges", "All")),
            ],
            _ALL,
        )
        self.setAccessibleName(self.tr("Period"))

    def about(self, question: str) -> Callable[[], str]:
        """Fills in `{period}` with whichever is chosen when the question is asked."""
        return lambda: question.format(period=self.span.in_words())

    @property
    def span(self) -> Span:
        if self.value == _THIS_YEAR:
            return Span(year=datetime.now(UTC).year)
        return Span(days=None if self.value == _ALL else int(self.value))
