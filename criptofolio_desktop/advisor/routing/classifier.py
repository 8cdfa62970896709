"""A linear classifier over a question's features. `training` makes it from the examples."""

import json
import math
import pkgutil
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

MODEL_FILE = "router.json"
SCALE = 100  # weights are kept as whole hundredths


@dataclass(frozen=True, slots=True)
class Classifier:
    fingerprint: str  # of what it was trained on
    slots: Mapping[str, Sequence[str]]  # by tool or topic: the values that its examples name
    words: Sequence[str]  # of all the examples
    # By feature: a position in `slots` and its weight, then the next. Text is quick to load.
    weights: Mapping[str, str]

    @classmethod
    def shipped(cls) -> Self:
        return cls(
            **json.loads(pkgutil.get_data("criptofolio_desktop.resources", MODEL_FILE) or b"")
        )

    def probabilities(self, features: Mapping[str, float]) -> dict[str, float]:
        scores = [0.0] * len(self.slots)
        for feature, value in features.items():
            numbers = map(int, self.weights.get(feature, "").split())
            for position, weight in zip(numbers, numbers, strict=True):
                scores[position] += value * weight / SCALE
        return dict(zip(self.slots, softmax(scores), strict=True))


def softmax(scores: Iterable[float]) -> list[float]:
    scores = list(scores)
    top = max(scores)
    odds = [math.exp(score - top) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]
