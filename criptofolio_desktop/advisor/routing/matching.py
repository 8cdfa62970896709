"""Finds the tool, or the topic beyond the tools, that a sentence is most like."""

from collections.abc import Sequence
from dataclasses import dataclass

from criptofolio_desktop.advisor.routing.beyond import BEYOND_THE_TOOLS, Topic
from criptofolio_desktop.advisor.routing.lexicon import Lexicon
from criptofolio_desktop.advisor.routing.mentions import Mention, Sentence
from criptofolio_desktop.advisor.routing.numbers import NUMBER_WORDS
from criptofolio_desktop.advisor.routing.scoring import Scorer
from criptofolio_desktop.advisor.routing.words import Phrases, words
from criptofolio_desktop.advisor.tools.arguments import Slot, Terms
from criptofolio_desktop.advisor.tools.declaration import Tool
from criptofolio_desktop.language import Language

_LACKING_A_VALUE = 0.8
_MORE_THAN_A_TERM = 0.8  # "how much unrealised profit" uses a term without asking what it means
_SURE_SCORE = 0.5
_CLEAR_LEAD = 0.2  # how much nearer to a perfect score the best must be than the next


@dataclass(frozen=True, slots=True)
class Candidate:
    target: Tool | Topic
    score: float
    mentions: tuple[Mention, ...]
    fits: bool  # it has a use for every value named, and nothing said is beyond the tools


@dataclass(frozen=True, slots=True)
class Ranking:
    candidates: Sequence[Candidate]  # the best first

    @property
    def score(self) -> float:
        return self.candidates[0].score if self.candidates else 0

    @property
    def winner(self) -> Candidate | None:
        if self.score < _SURE_SCORE:
            return None
        best, *others = self.candidates
        rival = max((other.score for other in others if other.fits), default=0)
        return best if best.fits and best.score - rival > _CLEAR_LEAD * (1 - rival) else None


class Matcher:
    def __init__(self, tools: Sequence[Tool]) -> None:
        self._lexicon = Lexicon()
        self._targets: list[Tool | Topic] = [*tools, *BEYOND_THE_TOOLS]
        said = [[words(line) for line in _phrasings(target)] for target in self._targets]
        groups = [[self._lexicon.concepts(example) for example in group] for group in said]
        self._scorer = Scorer(groups)
        slots = frozenset(Slot)
        self._signatures = [{slots.intersection(e) for e in group} for group in groups]
        self._terms = {at: terms for at, tool in enumerate(tools) if (terms := _terms(tool))}
        ours, beyond = (
            {concept for group in part for example in group for concept in example}
            for part in (groups[: len(tools)], groups[len(tools) :])
        )
        self._beyond = beyond - ours
        self.filler = self._lexicon.filler
        self.words = self._lexicon.words.union(
            NUMBER_WORDS,
            (word for group in said for example in group for word in example),
            *(terms.words() for terms in self._terms.values()),
        )

    def concepts(self, sentence: Sentence) -> list[str]:
        return self._lexicon.concepts([w if isinstance(w, str) else w.slot for w in sentence])

    def knows_every_word(self, sentence: Sentence) -> bool:
        return all(
            word in self.words for word in sentence if isinstance(word, str) and word[0].isalpha()
        )

    def is_in_reach(self, sentence: Sentence) -> bool:
        return self._beyond.isdisjoint(self.concepts(sentence))

    def rank(self, sentence: Sentence) -> Ranking:
        # "Cost basis" is a term to the tool that defines it, and plain words to all the others.
        plain = [at for at in range(len(self._targets)) if at not in self._terms]
        candidates = self._candidates(sentence, plain)
        for at, terms in self._terms.items():
            marked = _mark_terms(sentence, terms)
            if marked != sentence:
                candidates += (c for c in self._candidates(marked, [at]) if c.fits)
        return Ranking(sorted(candidates, key=lambda candidate: -candidate.score))

    def _candidates(self, sentence: Sentence, groups: Sequence[int]) -> list[Candidate]:
        mentions = tuple(dict.fromkeys(item for item in sentence if isinstance(item, Mention)))
        slots = {mention.slot for mention in mentions}
        candidates = []
        for match in self._scorer.matches(self.concepts(sentence), groups):
            target = self._targets[match.group]
            # A tool whose every example names a coin is less likely when no coin is named.
            lacks_a_value = not any(
                signature <= slots for signature in self._signatures[match.group]
            )
            score = match.score * (_LACKING_A_VALUE if lacks_a_value else 1)
            if match.group in self._terms and match.unexplained:
                score *= _MORE_THAN_A_TERM
            fits = isinstance(target, Topic) or (
                any(slots <= signature for signature in self._signatures[match.group])
                and match.unexplained.isdisjoint(self._beyond)
            )
            candidates.append(Candidate(target, score, mentions, fits))
        return candidates


def _phrasings(target: Tool | Topic) -> list[str]:
    if isinstance(target, Topic):
        return target.examples.strip().splitlines()
    return [line for language in Language for line in target.phrasings(language)]


def _terms(tool: Tool) -> Phrases[str] | None:
    names = {
        tuple(words(name)): value
        for field in tool.arguments.model_fields.values()
        for terms in field.metadata
        if isinstance(terms, Terms)
        for value, names in terms.names.items()
        for name in names
    }
    return Phrases(names) if names else None


def _mark_terms(sentence: Sentence, terms: Phrases[str]) -> Sentence:
    said = [item if isinstance(item, str) else "" for item in sentence]
    marked: Sentence = []
    at = 0
    while at < len(said):
        match = terms.at(said, at)
        if not match:
            marked.append(sentence[at])
        elif not (marked and isinstance(marked[-1], Mention)):  # "realised P&L" is one term
            marked.append(Mention(Slot.TERM, match[0]))
        at = match[1] if match else at + 1
    return marked
