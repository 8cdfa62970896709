"""An answer's text: Markdown as it streams, in which a figure leads to its source."""

import time
from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, QTimer, QUrl
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QTextBrowser

from criptofolio_desktop.advisor.provenance import Quote, Source
from criptofolio_desktop.ui.chat.figures import show_source
from criptofolio_desktop.ui.chat.markup import as_html
from criptofolio_desktop.ui.kit.theme import colours
from criptofolio_desktop.ui.kit.widgets import set_hint
from criptofolio_desktop.ui.session import Session

_FASTEST_REDRAW_MS = 33
_REST_PER_REDRAW = 5  # so that drawing a long answer takes at most a sixth of the window's time
_MOST_CHARACTERS_SHOWN = 40_000


class MarkdownView(QTextBrowser):
    """As tall as its text, so that only the conversation scrolls."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._pieces: list[str] = []
        self._quotes: list[Quote] = []
        self._drawn_as = self._look()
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
        self.anchorClicked.connect(self._open_source)
        self.highlighted.connect(self._name_source)
        session.changed.connect(self._follow_look)
        self.hide()

    def add(self, text: str, quotes: Sequence[Quote] = ()) -> None:
        self._pieces.append(text)
        self._quotes += quotes
        if len(self._pieces) == 1:
            self._draw()
        elif not self._timer.isActive():
            self._timer.start()

    def replace(self, text: str, quotes: Sequence[Quote] = ()) -> None:
        if self._pieces != [text]:
            self._pieces, self._quotes = [text] if text else [], list(quotes)
            self._draw()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            QTimer.singleShot(0, self, self._follow_look)
        super().changeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _source_at(self, link: QUrl) -> Source | None:
        number = link.path()
        is_known = number.isdecimal() and int(number) < len(self._quotes)
        return self._quotes[int(number)].source if is_known else None

    def _open_source(self, link: QUrl) -> None:
        if source := self._source_at(link):
            show_source(self, self._session, source)

    def _name_source(self, link: QUrl) -> None:
        source = self._source_at(link)
        hint = self.tr("{label}: click to see its source")
        set_hint(self, hint.format(label=source.label) if source else "")

    def _look(self) -> tuple[bool, str]:
        return self._session.formats.hides_amounts, colours().accent

    def _follow_look(self) -> None:
        if self._drawn_as != self._look():
            self._draw()

    def _draw(self) -> None:
        is_hiding, accent = self._drawn_as = self._look()
        started, text, quotes = time.perf_counter(), "".join(self._pieces), self._quotes
        if len(text) > _MOST_CHARACTERS_SHOWN:
            rest = self.tr("The rest is too long to show. Copy gives all of it.")
            text = text[:_MOST_CHARACTERS_SHOWN].rpartition(" ")[0]
            quotes = [quote for quote in quotes if quote.end <= len(text)]
            text += f" …\n\n{rest}"
        self.document().setDefaultStyleSheet(
            "p, li { line-height: 125%; } p, ul, ol { margin-top: 0; margin-bottom: 8px; }"
            "h1, h2, h3 { font-size: large; } pre { white-space: pre-wrap; }"
            "table { border-collapse: collapse; margin-bottom: 8px; }"
            f"td, th {{ border: 1px solid {colours().control}; padding: 4px 9px; }}"
            f"a {{ color: {accent}; text-decoration: none; }}"
        )
        self.setHtml(as_html(text, quotes, self._session.language if is_hiding else None))
        self.setVisible(bool(text))
        spent_ms = (time.perf_counter() - started) * 1000
        self._timer.stop()
        self._timer.setInterval(max(_FASTEST_REDRAW_MS, round(spent_ms * _REST_PER_REDRAW)))

    def _fit(self) -> None:
        bar = self.horizontalScrollBar()
        room_for_bar = bar.sizeHint().height() if bar.maximum() else 0
        self.setFixedHeight(int(self.document().size().height()) + room_for_bar)
