"""An answer's text: Markdown as it streams, with no HTML, images or links."""

import time
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QTextBrowser

from criptofolio_desktop.ui.kit.theme import colours

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_FASTEST_REDRAW_MS = 33
_REST_PER_REDRAW = 5  # so that drawing a long answer takes at most a sixth of the window's time
_MOST_CHARACTERS_SHOWN = 40_000


@cache
def _renderer() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Qt would load a local file that an image or a link named.
    unsafe = ["image", "link", "autolink", "reference"]
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable(unsafe)


class MarkdownView(QTextBrowser):
    """As tall as its text, so that only the conversation scrolls."""

    def __init__(self) -> None:
        super().__init__()
        self._pieces: list[str] = []
        self._timer = QTimer(self, singleShot=True, interval=_FASTEST_REDRAW_MS)
        self._timer.timeout.connect(self._draw)
        self.setProperty("look", "bare")
        self.setAccessibleName(self.tr("Answer"))
        self.setOpenLinks(False)
        self.setUndoRedoEnabled(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(2)
        self.document().setIndentWidth(20)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self.horizontalScrollBar().rangeChanged.connect(self._fit)
        self.hide()

    def add(self, text: str) -> None:
        self._pieces.append(text)
        if len(self._pieces) == 1:
            self._draw()
        elif not self._timer.isActive():
            self._timer.start()

    def replace(self, text: str) -> None:
        self._pieces = [text] if text else []
        self._draw()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _draw(self) -> None:
        started, text = time.perf_counter(), "".join(self._pieces)
        if len(text) > _MOST_CHARACTERS_SHOWN:
            rest = self.tr("The rest is too long to show. Copy gives all of it.")
            text = f"{text[:_MOST_CHARACTERS_SHOWN].rpartition(' ')[0]} …\n\n{rest}"
        self.document().setDefaultStyleSheet(
            "p, li { line-height: 125%; } p, ul, ol { margin-top: 0; margin-bottom: 8px; }"
            "h1, h2, h3 { font-size: large; } pre { white-space: pre-wrap; }"
            "table { border-collapse: collapse; margin-bottom: 8px; }"
            f"td, th {{ border: 1px solid {colours().control}; padding: 4px 9px; }}"
        )
        self.setHtml(_renderer().render(text))
        self.setVisible(bool(text))
        spent_ms = (time.perf_counter() - started) * 1000
        self._timer.stop()
        self._timer.setInterval(max(_FASTEST_REDRAW_MS, round(spent_ms * _REST_PER_REDRAW)))

    def _fit(self) -> None:
        bar = self.horizontalScrollBar()
        room_for_bar = bar.sizeHint().height() if bar.maximum() else 0
        self.setFixedHeight(int(self.document().size().height()) + room_for_bar)
