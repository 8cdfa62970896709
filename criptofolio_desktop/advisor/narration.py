"""Passes an answer's text on to the listener, through the figure check."""

import re
from collections.abc import Callable, Sequence

from criptofolio_desktop.advisor import events
from criptofolio_desktop.advisor.checking.evidence import Evidence, Fact
from criptofolio_desktop.advisor.checking.stream import FigureCheck, trace_all
from criptofolio_desktop.advisor.provenance import Quote, quotes_of
from criptofolio_desktop.advisor.toolbox import Result

_BOLD = re.compile(r"\*\*.+?\*\*")


class Narration:
    def __init__(self, evidence: Evidence, listener: Callable[[events.Event], None]) -> None:
        self._evidence, self._listener = evidence, listener
        self._is_showing = False
        self.begin()

    def begin(self) -> None:
        """Take back whatever is showing, to start again."""
        self.retract()
        self.check = FigureCheck(self._evidence)
        self.quotes: list[Quote] = []

    def retract(self) -> None:
        if self._is_showing:
            self._is_showing = False
            self._listener(events.Retract())

    def add(self, text: str) -> None:
        """A model's words."""
        self._pass_on(self.check.feed(text))

    def finish(self) -> None:
        self._pass_on(self.check.close())

    def state(self, text: str) -> None:
        """Words that code wrote. They are exact, and are traced only for their sources."""
        self._show(text, quotes_of(trace_all(text, self._evidence), self._evidence.language))

    def leaves_out_the_answer(self, results: Sequence[Result]) -> bool:
        """Whether it quotes none of the figures that some result stresses in its opening."""
        quoted = {each.found.size for each in self.check.quotes if isinstance(each.found, Fact)}
        stressed = map(self._stressed, results)
        return any(sizes and sizes.isdisjoint(quoted) for sizes in stressed)

    def _stressed(self, result: Result) -> set[float]:
        opening = result.finding.prose.partition("\n\n")[0]
        bold = [range(*found.span()) for found in _BOLD.finditer(opening)]
        return {
            each.found.size
            for each in trace_all(opening, self._evidence)
            if isinstance(each.found, Fact) and any(each.start in span for span in bold)
        }

    def _pass_on(self, text: str) -> None:
        if self.check.miss:
            self.retract()
        elif text:
            fresh = self.check.quotes[len(self.quotes) :]
            self._show(text, quotes_of(fresh, self._evidence.language) if fresh else ())

    def _show(self, text: str, quotes: tuple[Quote, ...]) -> None:
        self._is_showing = True
        self.quotes += quotes
        self._listener(events.Token(text, quotes))
