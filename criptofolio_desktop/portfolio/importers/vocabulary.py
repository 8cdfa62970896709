"""A venue's own words for the kinds of transaction."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import lru_cache

from criptofolio_desktop.portfolio.values import Kind


def words(text: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in text.split(","))


class Vocabulary:
    """Labels are spelled as `headers.folded` gives them, and `*` stands for any text.

    A label spelled in full comes before a pattern, and patterns are tried in order.
    """

    def __init__(self, labels: Mapping[Kind, str]) -> None:
        self._kinds = {label: kind for kind, text in labels.items() for label in words(text)}
        self._patterns = [label for label in self._kinds if "*" in label]
        self.kind = lru_cache(256)(self._kind)

    def _kind(self, label: str) -> Kind | None:
        matches = (self._kinds[each] for each in self._patterns if fnmatchcase(label, each))
        return self._kinds.get(label) or next(matches, None)
