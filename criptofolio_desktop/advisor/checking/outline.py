"""Checks an answer sentence by sentence, with what its headings, lists and tables add to each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from criptofolio_desktop.advisor.checking import words
from criptofolio_desktop.advisor.checking.claims import Claim, kind_of
from criptofolio_desktop.advisor.checking.display import displayed
from criptofolio_desktop.advisor.checking.evidence import Evidence, Fact
from criptofolio_desktop.advisor.checking.reading import Amount, Kind, Name, Token
from criptofolio_desktop.advisor.checking.tracing import Fault, denies_problems, trace

_MARKER = re.compile(r"[\s>]*(?:(?P<heading>#{1,6})\s+)?(?P<item>(?:[-+*•]|\**\d{1,2}[.)])\s+)?")
_CELL = re.compile(r"(?:\\.|[^|\\])+")
_RULE = re.compile(r"[\s|:-]*")
_RANKS = ("#", "no.", "n.o", "no", "rank", "lot", "lote")
_MOST_COLUMNS = 20


@dataclass(frozen=True, slots=True)
class Traced:
    """An amount, by its place in the Markdown, and the figure that it quotes or why it has none."""

    start: int
    end: int
    found: Fact | Fault


class Outline:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._is_at_line_start = True
        self._heading: list[Token] = []
        self._lead: list[Token] = []  # a line that ends in a colon, or is a title
        self._parent: list[Token] = []  # the item that an indented one is under
        self._previous = ""
        self._columns: list[list[Token]] = []
        self._has_ranks = False
        self._in_list = self._is_indented = False

    def read(self, markdown: str, offset: int) -> Iterator[Traced]:
        """Take the next sentence, or the next row of a table, which starts at `offset`."""
        starts_line, self._is_at_line_start = self._is_at_line_start, markdown.endswith("\n")
        if not markdown.strip():
            return
        if starts_line and markdown.count("|") > markdown.count("\\|"):
            yield from self._row(markdown, offset)
            return
        marker = _MARKER.match(markdown) if starts_line else None
        skipped = marker.end() if marker else 0
        if marker:
            self._begin_line(marker, markdown)
        text, places = displayed(markdown[skipped:])
        tokens = self._evidence.reader.read(text)
        yield from self._trace(tokens, 0, self._context(tokens), places, offset + skipped)
        if self._evidence.lists_problems and denies_problems(text, tokens, self._evidence):
            yield Traced(offset, offset + len(markdown.rstrip()), Fault.PROBLEMS)
        self._remember(tokens, text.rstrip(), marker)

    def skim(self, markdown: str) -> bool:
        """Take a sentence that has no figure, if it is in mid-line and so can head nothing."""
        if self._is_at_line_start or markdown.endswith("\n"):
            return False
        self._previous = markdown
        return True

    def _begin_line(self, marker: re.Match[str], line: str) -> None:
        self._columns = []
        self._is_indented = line[:1] in " \t"
        if not self._is_indented:
            self._parent = []
            if self._in_list and not marker["item"]:
                self._lead = []
            self._in_list = bool(marker["item"])

    def _context(self, tokens: Sequence[Token]) -> list[Token]:
        """The nearest that names anything; an outer one adds only the other kinds of name."""
        refers_back = bool(tokens) and tokens[0] in words.PRONOUNS
        previous = self._evidence.reader.read(displayed(self._previous)[0]) if refers_back else []
        context: list[Token] = []
        for outer in (
            previous,
            self._parent,
            self._lead,
            self._heading,
        ):
            if outer:
                kinds = {kind_of(token) for token in context} - {None}
                context[:0] = (token for token in outer if kind_of(token) not in kinds)
        return context

    def _remember(self, tokens: list[Token], text: str, marker: re.Match[str] | None) -> None:
        self._previous = text
        is_title = marker and self._is_at_line_start and not text.endswith((".", "!", "?"))
        if marker and marker["heading"]:
            self._heading, self._lead = tokens, []
        elif self._in_list:
            if marker and not self._is_indented:
                self._parent = tokens
        elif text.endswith(":") or (is_title and not any(isinstance(t, Amount) for t in tokens)):
            self._lead = tokens
        elif not is_title:
            self._lead = []

    def _row(self, line: str, offset: int) -> Iterator[Traced]:
        if _RULE.fullmatch(line):
            return
        spans = [cell for cell in _CELL.finditer(line.rstrip()) if cell.start() or cell[0].strip()]
        shown = [displayed(cell[0]) for cell in spans]
        cells = [self._evidence.reader.read(text) for text, _ in shown]
        columns = self._columns
        if not columns:
            self._has_ranks = bool(shown) and shown[0][0].strip().lower() in _RANKS
            if not any(isinstance(token, Amount) for cell in cells for token in cell):
                self._columns = cells
        # What the whole row is about: its cells of words, and the coin of any quantity in it.
        about: list[Token] = []
        for cell in cells[:_MOST_COLUMNS]:
            amounts = [token for token in cell if isinstance(token, Amount)]
            about += [Name(Kind.COIN, (a.coin,)) for a in amounts if a.coin] if amounts else cell
        for place, (span, (text, places), cell) in enumerate(zip(spans, shown, cells, strict=True)):
            if place == 0 and self._has_ranks and re.fullmatch(r"\s*\d{1,2}\s*", text):
                continue
            said = [*about, *(columns[place] if place < len(columns) else ()), ":"]
            said = [token for token in said if token not in words.PAUSES]
            context = self._context(())
            yield from self._trace(
                [*said, *cell], len(said), context, places, offset + span.start()
            )

    def _trace(
        self,
        tokens: Sequence[Token],
        first: int,
        context: Sequence[Token],
        places: Sequence[int],
        offset: int,
    ) -> Iterator[Traced]:
        for at in range(first, len(tokens)):
            if isinstance(amount := tokens[at], Amount) and (
                found := trace(amount, Claim(tokens, at, context), self._evidence)
            ):
                yield Traced(
                    offset + places[amount.start], offset + places[amount.end - 1] + 1, found
                )
