"""Values for an official form: each is shown as it is to be typed, and one click copies it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from criptofolio_desktop.portfolio.views.tax_return import Box
from criptofolio_desktop.ui.kit.formats import HIDDEN
from criptofolio_desktop.ui.kit.layouts import Item, abreast, column, row
from criptofolio_desktop.ui.kit.slots import Slot
from criptofolio_desktop.ui.kit.widgets import Button, Label, frame, restyle, set_hint
from criptofolio_desktop.ui.session import Session

_ROWS_AT_ONCE = 8
_BESIDE_THE_VALUE = 46  # pixels of icon and padding


@dataclass
class Progress:
    """How far the user has got with a form. A value that changes has to be copied again."""

    copied: set[tuple[str, str]] = field(default_factory=set)
    first_rows: dict[str, int] = field(default_factory=dict)


class CopyBox(QWidget):
    def __init__(self, session: Session, progress: Progress, box: Box, of: str = "") -> None:
        """`of` names its row, if it is in one."""
        super().__init__()
        caption = " · ".join(filter(None, (box.number, session.say(box.label))))
        self._name = f"{of}, {caption}" if of else caption
        self._progress, self._typed = progress, box.as_typed
        is_hidden = session.formats.hides_amounts and not isinstance(box.value, str)
        self._shown = HIDDEN if is_hidden else box.as_typed
        self._button = Button("", self._copy, "value")
        self._button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(..., Label(caption, "small"), self._button, gap=3))
        self._mark()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._mark()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._typed)
        self._progress.copied.add((self._name, self._typed))
        self._mark()

    def _mark(self) -> None:
        is_copied = (self._name, self._typed) in self._progress.copied
        # A value that is cut must look cut, or someone would type the part that they see.
        self._button.ensurePolished()
        room = self.width() - _BESIDE_THE_VALUE
        fitting = self._button.fontMetrics().elidedText(
            self._shown, Qt.TextElideMode.ElideRight, room
        )
        self._button.change(fitting, *(("check", "good") if is_copied else ("copy", "accent")))
        self._button.setAccessibleName(self.tr("Copy {box}").format(box=self._name))
        state = self.tr("Copied: {value}") if is_copied else self.tr("Copy {value}")
        self._button.setAccessibleDescription(state.format(value=self._shown))
        set_hint(self._button, self._button.accessibleDescription())
        restyle(self._button, "tone", "good" if is_copied else "")


def copy_boxes(
    session: Session, progress: Progress, boxes: Iterable[Box], of: str = "", *, across: int
) -> Item:
    return abreast(across, *(CopyBox(session, progress, box, of) for box in boxes))


class FormRows(Slot):
    """A few rows at a time: a form can have 300."""

    def __init__(
        self, progress: Progress, name: str, count: int, build: Callable[[int], Item]
    ) -> None:
        super().__init__()
        self._progress, self._name, self._count, self._build = progress, name, count, build
        first = progress.first_rows.get(name, 0)
        self._turn_to(first if first < count else 0)

    def _turn_to(self, first: int) -> None:
        self._progress.first_rows[self._name] = first
        shown = range(first, min(first + _ROWS_AT_ONCE, self._count))
        rows = [item for place in shown for item in (frame("rule"), self._build(place))]
        self.fill(*([self._pager(shown)] if self._count > _ROWS_AT_ONCE else []), *rows, gap=10)

    def _pager(self, shown: range) -> Item:
        back = Button(self.tr("Previous rows"), partial(self._turn_to, shown.start - _ROWS_AT_ONCE))
        on = Button(self.tr("Next rows"), partial(self._turn_to, shown.stop))
        back.setEnabled(shown.start > 0)
        on.setEnabled(shown.stop < self._count)
        text = self.tr("Rows {first} to {last} of {count}")
        where = text.format(first=shown.start + 1, last=shown.stop, count=self._count)
        return row(Label(where, "strong", wrap=False), ..., back, on)
