"""A column of cards that can be dragged into another order."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from criptofolio_desktop.ui.kit.layouts import column, discard
from criptofolio_desktop.ui.kit.widgets import frame, restyle

_SCROLL_EVERY_MS = 30
_SCROLL_STEP = 14
_SCROLL_ZONE = 30


class ReorderColumn(QWidget):
    """The card follows the pointer and the others make way. Its fields stay live throughout."""

    reordered = Signal()

    def __init__(self, scroller: QScrollArea) -> None:
        super().__init__()
        self._scroller = scroller
        self._layout = column(gap=10)
        self.setLayout(self._layout)
        self.cards: list[QWidget] = []
        self._pressed_at: QPoint | None = None  # within the card
        self._pointer = QPoint()
        self._lifted: QWidget | None = None
        self._gap = frame("drop")
        self._gap.setParent(self)
        self._gap.hide()
        self._scrolling = QTimer(self, interval=_SCROLL_EVERY_MS)
        self._scrolling.timeout.connect(self._scroll_at_edges)

    def add(self, card: QWidget) -> None:
        self.cards.append(card)
        self._layout.addWidget(card)
        card.installEventFilter(self)

    def remove(self, card: QWidget) -> None:
        if card is self._lifted:
            self._put_down(self.cards.index(card))
        self.cards.remove(card)
        self._layout.removeWidget(card)
        discard(card)

    def shift(self, card: QWidget, places: int) -> None:
        self._place(card, min(max(self.cards.index(card) + places, 0), len(self.cards) - 1))
        self._layout.activate()
        self._scroller.ensureWidgetVisible(card)

    def eventFilter(self, card: QObject, event: QEvent) -> bool:
        # Fields keep their own mouse events, so these come from the card's grip and its margins.
        if not (isinstance(event, QMouseEvent) and isinstance(card, QWidget)):
            return False
        self._pointer = event.globalPosition().toPoint()
        is_left = event.button() == Qt.MouseButton.LeftButton
        if event.type() == QEvent.Type.MouseButtonPress and is_left:
            self._pressed_at = event.position().toPoint()
        elif event.type() == QEvent.Type.MouseMove and self._pressed_at is not None:
            moved = (event.position().toPoint() - self._pressed_at).manhattanLength()
            if not self._lifted and moved >= QApplication.startDragDistance():
                self._lift(card)
            self._follow_pointer()
        elif event.type() == QEvent.Type.MouseButtonRelease and is_left:
            self._put_down(self._layout.indexOf(self._gap))
        else:
            return False
        return True

    def _lift(self, card: QWidget) -> None:
        self._lifted = card
        self._gap.setFixedHeight(card.height())
        self._layout.replaceWidget(card, self._gap)
        self._gap.show()
        card.raise_()
        restyle(card, "lifted", True)
        QApplication.setOverrideCursor(Qt.CursorShape.ClosedHandCursor)
        self._scrolling.start()

    def _follow_pointer(self) -> None:
        if self._lifted is None or self._pressed_at is None:
            return
        card = self._lifted
        top = self.mapFromGlobal(self._pointer).y() - self._pressed_at.y()
        card.move(0, min(max(top, 0), self.height() - card.height()))
        # The gap goes to the place where the card's top would be nearest to where it is now.
        tops, spacing = [0], self._layout.spacing()
        for other in self.cards:
            if other is not card:
                tops.append(tops[-1] + other.height() + spacing)
        place = min(range(len(tops)), key=lambda each: abs(tops[each] - card.y()))
        if place != self._layout.indexOf(self._gap):
            self._layout.removeWidget(self._gap)
            self._layout.insertWidget(place, self._gap)

    def _scroll_at_edges(self) -> None:
        viewport, bar = self._scroller.viewport(), self._scroller.verticalScrollBar()
        y = viewport.mapFromGlobal(self._pointer).y()
        direction = (y > viewport.height() - _SCROLL_ZONE) - (y < _SCROLL_ZONE)
        bar.setValue(bar.value() + direction * _SCROLL_STEP)
        self._follow_pointer()

    def _put_down(self, place: int) -> None:
        card, self._lifted, self._pressed_at = self._lifted, None, None
        if card:
            self._scrolling.stop()
            restyle(card, "lifted", False)
            QApplication.restoreOverrideCursor()
            self._layout.removeWidget(self._gap)
            self._gap.hide()
            self._place(card, place)

    def _place(self, card: QWidget, place: int) -> None:
        self._layout.removeWidget(card)
        self._layout.insertWidget(place, card)
        if place != self.cards.index(card):
            self.cards.remove(card)
            self.cards.insert(place, card)
            self.reordered.emit()
