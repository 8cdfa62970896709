"""Scores a question against example phrasings. A concept counts for more the fewer share it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

_UNKNOWN_WEIGHT = 2.5
_PAIR_WEIGHT = 0.25
_MISSING_WEIGHT = 0.7  # what only the example says matters less than what only the question says
_COVERAGE_SHARE = 0.35


@dataclass(frozen=True, slots=True)
class Match:
    group: int  # the position of the examples, as given to the scorer
    score: float  # from 0 to 1, which is an example's very wording
    unexplained: frozenset[str]  # the question's concepts that none of those examples has


class Scorer:
    def __init__(self, groups: Sequence[Iterable[Sequence[str]]]) -> None:
        """Each group holds the examples of one kind of question, as lists of concepts."""
        examples = [[_features(example) for example in group] for group in groups]
        counts = [Counter(feature for e in group for feature in e) for group in examples]
        shares: defaultdict[str, list[float]] = defaultdict(list)
        for group, counted in zip(examples, counts, strict=True):
            for feature, times in counted.items():
                shares[feature].append(times / len(group))
        self._weights = {
            feature: _weight(spread, len(groups)) * (_PAIR_WEIGHT if " " in feature else 1)
            for feature, spread in shares.items()
        }
        self._examples = [[(e, self._total(e)) for e in group] for group in examples]
        self._vocabularies = [frozenset(counted) for counted in counts]

    def matches(self, concepts: Sequence[str], groups: Iterable[int]) -> list[Match]:
        # A pair of words that no example has says nothing that its two words do not.
        asked = {f for f in _features(concepts) if " " not in f or f in self._weights}
        return [self._match(asked, frozenset(concepts), group) for group in groups if asked]

    def _match(self, asked: set[str], concepts: frozenset[str], group: int) -> Match:
        size = self._total(asked)
        nearest = 0.0
        for example, example_size in self._examples[group]:
            shared = self._total(asked & example)
            nearest = max(nearest, shared / (size + _MISSING_WEIGHT * (example_size - shared)))
        unexplained = concepts - self._vocabularies[group]
        coverage = 1 - self._total(unexplained) / self._total(concepts)
        # Coverage alone must not lift a question that resembles no example.
        score = nearest + _COVERAGE_SHARE * (coverage * math.sqrt(nearest) - nearest)
        return Match(group, score, unexplained)

    def _total(self, features: Iterable[str]) -> float:
        return math.fsum(self._weights.get(feature, _UNKNOWN_WEIGHT) for feature in features)


def _features(concepts: Sequence[str]) -> frozenset[str]:
    return frozenset((*concepts, *map(" ".join, pairwise(concepts))))


def _weight(shares: Sequence[float], groups: int) -> float:
    """Inverse frequency, where a group that uses a concept rarely counts as part of a group."""
    users = sum(shares) / max(shares)
    return math.log(1 + groups / users**1.5)
