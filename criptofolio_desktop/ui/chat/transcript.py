"""The scrolling part of the conversation, which keeps the right thing in view as it grows."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from criptofolio_desktop.ui.kit.layouts import Page

_HEADROOM = 12


class Transcript(Page):
    def __init__(self) -> None:
        super().__init__()
        self._from_end: int | None = 0  # None once the user has scrolled away
        self._stop: QWidget | None = None
        self._bar = self.verticalScrollBar()
        self._bar.rangeChanged.connect(self._keep_place)
        self._bar.actionTriggered.connect(self._hand_over)

    def follow(self, *, up_to: QWidget | None) -> None:
        """Keep the end in view, but never scroll past the top of `up_to`."""
        self._from_end = 0
        self.stop_at(up_to)

    def stop_at(self, widget: QWidget | None) -> None:
        if self._from_end is not None:
            self._stop = widget
            self._keep_place()

    def hold_place(self) -> None:
        """Before adding above what is in view."""
        self._from_end, self._stop = self._bar.maximum() - self._bar.value(), None

    def _keep_place(self) -> None:
        if self._from_end is None:
            return
        place = self._bar.maximum() - self._from_end
        if self._stop and (content := self.widget()):
            place = min(place, self._stop.mapTo(content, QPoint()).y() - _HEADROOM)
        self._bar.setValue(place)

    def _hand_over(self) -> None:
        at_end = self._bar.sliderPosition() >= self._bar.maximum()
        self._from_end, self._stop = (0 if at_end else None), None
