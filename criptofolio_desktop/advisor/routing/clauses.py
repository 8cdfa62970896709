"""Cuts a message into the parts that may each be a question."""

from criptofolio_desktop.advisor.routing.matching import Matcher
from criptofolio_desktop.advisor.routing.mentions import Mention, Sentence

_STOPS = ("?", ".", "!", ";")
_JOINS = (",", "and", "y", "also", "tambien", "ademas", "plus", "then", "luego")
_LONGEST_ARTICLE = 3


def clauses_of(sentence: Sentence, matcher: Matcher, *, at_commas: bool) -> list[Sentence]:
    """Cuts at stops and at "and", but not inside a list of values or an "if" sentence."""
    cuts = _STOPS if "if" in matcher.concepts(sentence) else _STOPS + _JOINS
    clauses: list[Sentence] = [[]]
    for at, item in enumerate(sentence):
        clauses[-1].append(item)
        if item not in cuts or (item == "," and not at_commas):
            continue
        # One word is rarely a question of its own: "gains and losses in 2024".
        is_whole = len(matcher.concepts(clauses[-1])) > 1
        if item in _STOPS or (is_whole and not _continues_a_list(sentence, at)):
            clauses.append([])
    return [clause for clause in clauses if matcher.concepts(clause)]


def _continues_a_list(sentence: Sentence, at: int) -> bool:
    """Whether the join stands between two values of one kind: "la de 2024 y la de 2025"."""
    before = next((word for word in reversed(sentence[:at]) if word not in _JOINS), None)
    following = (word for word in sentence[at + 1 : at + 4] if word not in _JOINS)
    after = next(
        (w for w in following if isinstance(w, Mention) or len(w) > _LONGEST_ARTICLE), None
    )
    return isinstance(before, Mention) and isinstance(after, Mention) and before.slot is after.slot
