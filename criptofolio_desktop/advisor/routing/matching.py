"""Finds the tool, or the topic beyond the tools, that a sentence is most likely to be about."""

from collections.abc import Sequence
from dataclasses import dataclass

from criptofolio_desktop.advisor.routing.beyond import BEYOND_THE_TOOLS, Topic
from criptofolio_desktop.advisor.routing.classifier import Classifier
from criptofolio_desktop.advisor.routing.features import features_of
from criptofolio_desktop.advisor.routing.mentions import Mention, Sentence, mentions_of
from criptofolio_desktop.advisor.routing.reading import Reader
from criptofolio_desktop.advisor.tools.arguments import Slot
from criptofolio_desktop.advisor.tools.declaration import Tool

_SURE = 0.75
# Either of a pair answers a question that falls between them, so doubt between them is no doubt.
OVERLAPPING = (
    {"token_history", "token_lots"},
    {"fiscal_integrity", "data_gaps"},
    {"asset_allocation", "concentration_risk"},
    {"risk_metrics", "drawdown_curve"},
    {"kpis", "performance_history"},
    {"holding_detail", "custody_locations"},
)


@dataclass(frozen=True, slots=True)
class Candidate:
    target: Tool | Topic
    probability: float
    mentions: tuple[Mention, ...]
    fits: bool  # its examples name every kind of value that the sentence does


@dataclass(frozen=True, slots=True)
class Ranking:
    candidates: Sequence[Candidate]  # the likeliest first

    @property
    def confidence(self) -> float:
        best = self.candidates[0]
        alike = {best.target.name}.union(*(p for p in OVERLAPPING if best.target.name in p))
        return sum(c.probability for c in self.candidates if c.target.name in alike and c.fits)

    @property
    def winner(self) -> Candidate | None:
        best = self.candidates[0]
        return best if best.fits and self.confidence >= _SURE else None


class Matcher:
    def __init__(self, tools: Sequence[Tool], classifier: Classifier) -> None:
        self._classifier = classifier
        targets: list[Tool | Topic] = [*tools, *BEYOND_THE_TOOLS]
        self._targets = {target.name: target for target in targets}
        self.reader = Reader(tools, classifier.words)

    def takes(self, tool: Tool) -> set[str]:
        return set(self._classifier.slots.get(tool.name, ()))

    def rank(self, sentence: Sentence) -> Ranking:
        with_terms = self.reader.with_terms(sentence)
        probabilities = self._classifier.probabilities(features_of(sentence, self.reader))
        candidates = []
        for name, probability in probabilities.items():
            if target := self._targets.get(name):
                mentions = tuple(mentions_of(with_terms.get(name, sentence)))
                slots = {mention.slot for mention in mentions} - {Slot.TERM}
                fits = isinstance(target, Topic) or slots <= self.takes(target)
                candidates.append(Candidate(target, probability, mentions, fits))
        return Ranking(sorted(candidates, key=lambda candidate: -candidate.probability))
