"""An answer's Markdown as HTML, in which the only links are its figures."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from criptofolio_desktop.advisor.provenance import Quote, amounts_in
from criptofolio_desktop.language import Language
from criptofolio_desktop.ui.kit.formats import HIDDEN

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# Private-use characters carry each figure's place through the renderer.
_OPEN, _NUMBERED, _CLOSE = "\ue000", "\ue001", "\ue002"
_MARKS = re.compile(f"[{_OPEN}-{_CLOSE}]")
_MARKED = re.compile(f"{_OPEN}([0-9]+){_NUMBERED}(.*?){_CLOSE}", re.DOTALL)
_BETWEEN_TAGS = re.compile(r"(?<![^>])[^<]+")


@cache
def _renderer() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Qt would load a local file that an image or a link named.
    unsafe = ["image", "link", "autolink", "reference"]
    options = {"html": False, "breaks": True}
    return MarkdownIt("commonmark", options).enable("table").disable(unsafe)


def as_html(markdown: str, quotes: Sequence[Quote], hiding_in: Language | None) -> str:
    """Each of `quotes` links to `figure:N`. With `hiding_in`, private amounts are hidden."""
    markdown = _MARKS.sub("\ufffd", markdown)
    spans: list[tuple[int, int, int | None]] = [
        (quote.start, quote.end, number) for number, quote in enumerate(quotes)
    ]
    if hiding_in:
        spans += [(start, end, None) for start, end in amounts_in(markdown, hiding_in)]
    pieces: list[str] = []
    done = 0
    for start, end, number in sorted(spans, key=lambda span: (span[0], span[2] is None)):
        if start < done or end > len(markdown):
            continue
        shown = markdown[start:end]
        if hiding_in and (number is None or quotes[number].source.is_private):
            shown = HIDDEN + "".join(re.findall("[*_`]", shown))
        if number is not None:
            shown = f"{_OPEN}{number}{_NUMBERED}{shown}{_CLOSE}"
        pieces += markdown[done:start], shown
        done = end
    html: str = _renderer().render("".join(pieces) + markdown[done:])
    return _MARKED.sub(_linked, html)


def _linked(marked: re.Match[str]) -> str:
    return _BETWEEN_TAGS.sub(rf'<a href="figure:{int(marked[1])}">\g<0></a>', marked[2])
