"""Markdown as a reader will see it. Rendering makes new figures: `1**2**3` is shown as 123."""

import html
import re
import unicodedata
from collections.abc import Sequence

_CHANGES = re.compile(r"&#?\w{1,31};|[*_`\\]|[^ -~\n€£áéíóúñü¿¡]")
_UNACCENTED = str.maketrans("áéíóúñüÁÉÍÓÚÑÜ’‘–−‐‑‒", "aeiounuAEIOUNU''-----")
_MARKUP = frozenset("*_`\\")
_INVISIBLE = ("Cf", "Cc", "Mn", "Me")


def displayed(markdown: str) -> tuple[str, Sequence[int]]:
    """The text without markup or accents, and where each of its characters came from."""
    pieces: list[str] = []
    places: list[int] = []
    done = 0
    for change in _CHANGES.finditer(markdown):
        start, written = change.start(), change[0]
        shown = "" if written in _MARKUP else "".join(map(_plain, html.unescape(written)))
        pieces += markdown[done:start], shown
        places += range(done, start)
        places += [start] * len(shown)
        done = change.end()
    if not done:
        return _unaccented(markdown), range(len(markdown))
    places += range(done, len(markdown))
    return _unaccented("".join(pieces) + markdown[done:]), places


def _unaccented(text: str) -> str:
    return text if text.isascii() else text.translate(_UNACCENTED)


def _plain(character: str) -> str:
    if character.isspace():
        return " "
    if (digit := unicodedata.digit(character, None)) is not None:
        return str(digit)
    forms = unicodedata.normalize("NFKD", character)
    return "".join(form for form in forms if unicodedata.category(form) not in _INVISIBLE)
