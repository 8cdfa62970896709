"""Lets an answer through as it is written, but holds each figure until its sentence has passed."""

import re
from dataclasses import dataclass
from functools import cache

from criptofolio_desktop.advisor.checking.evidence import Evidence
from criptofolio_desktop.advisor.checking.numerals import NUMBER_WORDS, either_of
from criptofolio_desktop.advisor.checking.outline import Outline, Traced
from criptofolio_desktop.advisor.checking.tracing import Fault

_LONGEST_SENTENCE = 2000
_LOOK_BACK = 24  # more than the longest number word
_END = re.compile(
    r"(?<!\b[aA]pprox)(?<!\b[aA]prox)(?<!\bvs)(?<!\b[aA]rt)(?<!\be\.g)(?<!\bi\.e)(?<!\bej)"
    r"[.!?][*_)\"”»]{0,4} +(?=[^a-z\s%€])|\n(?=[^a-z%])"
)
_NOT_A_SENTENCE = re.compile(r"[\s>#*]*\d{1,2}\.[* ]+")  # a list's number


@cache
def _figure_start() -> re.Pattern[str]:
    """Also whatever could be rendered into one: an entity, an odd character, a split word."""
    return re.compile(
        rf"[-+]?(?:[\d$&]|[^\0-~áéíóúñü¿¡—“”’«»…])|\b{either_of(NUMBER_WORDS)}\b"
        r"|(?<=[a-z])[*_`\\]+(?:[a-z]|$)|\b(?:mill|bill|veinti|diecis)[óúé]",
        re.IGNORECASE,
    )


@dataclass(frozen=True, slots=True)
class Miss:
    words: str
    fault: Fault


class FigureCheck:
    """`feed` and `close` return the text that may now be shown. After a miss, none may."""

    def __init__(self, evidence: Evidence) -> None:
        self.quotes: list[Traced] = []
        self.miss: Miss | None = None
        self._holds_all = evidence.lists_problems  # any sentence might deny them
        self._outline = Outline(evidence)
        self._sentence = ""
        self._offset = 0  # of the sentence in the answer
        self._shown = 0  # of the sentence's characters
        self._searched = 0

    def feed(self, text: str) -> str:
        if self.miss:
            return ""
        self._sentence += text
        passed = []
        while not self.miss and (end := self._next_end()):
            passed.append(self._check(end))
        if not (self.miss or self._holds_all):
            figure = _figure_start().search(self._sentence, max(self._shown - _LOOK_BACK, 0))
            end = max(figure.start(), self._shown) if figure else len(self._sentence)
            passed.append(self._sentence[self._shown : end])
            self._shown = end
        return "".join(passed)

    def close(self) -> str:
        return "" if self.miss else self._check(len(self._sentence))

    def _next_end(self) -> int | None:
        sentence = self._sentence
        for found in _END.finditer(sentence, self._searched, _LONGEST_SENTENCE):
            is_in_a_row = found[0] != "\n" and "|" in sentence[: found.start()]
            if not is_in_a_row and not _NOT_A_SENTENCE.fullmatch(sentence, 0, found.end()):
                return found.end()
        if len(sentence) > _LONGEST_SENTENCE:
            # Between two words, if there are any, so that no amount is parted from its unit.
            gaps = re.finditer(r"(?<=[a-z,;] )(?=[a-z]{2})", sentence[:_LONGEST_SENTENCE])
            return max((gap.end() for gap in gaps), default=_LONGEST_SENTENCE)
        self._searched = max(len(sentence.rstrip(" ")) - 6, 0)
        return None

    def _check(self, end: int) -> str:
        sentence, start = self._sentence[:end], self._offset
        is_plain = not (self._holds_all or _figure_start().search(sentence))
        is_skimmed = is_plain and self._outline.skim(sentence)
        traced = [] if is_skimmed else list(self._outline.read(sentence, start))
        for each in traced:
            if isinstance(each.found, Fault):
                self.miss = Miss(sentence[each.start - start : each.end - start], each.found)
                return ""
        self.quotes += traced
        unshown = sentence[self._shown :]
        self._sentence, self._offset = self._sentence[end:], start + end
        self._shown, self._searched = max(self._shown - end, 0), 0
        return unshown


def trace_all(markdown: str, evidence: Evidence) -> list[Traced]:
    """Every amount of a text that code wrote, which nothing is held back from."""
    outline, start = Outline(evidence), 0
    traced: list[Traced] = []
    for end in (*(found.end() for found in _END.finditer(markdown)), len(markdown)):
        traced += outline.read(markdown[start:end], start)
        start = end
    return traced
