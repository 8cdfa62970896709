"""Turns words into concepts. A word that has none stands for itself."""

from collections.abc import Sequence
from functools import cached_property

from criptofolio_desktop.advisor.routing.concepts import CONCEPTS, FILLER
from criptofolio_desktop.advisor.routing.words import Phrases, by_word, stem

_LONGEST_STEM = 7


class Lexicon:
    def __init__(self) -> None:
        meanings = by_word(
            {tuple(c.split()): said for c, said in ({"": FILLER} | CONCEPTS).items()}
        )
        self._phrases = Phrases(meanings)
        self._single = {phrase[0]: found for phrase, found in meanings.items() if len(phrase) == 1}
        self.words = self._phrases.words()
        self.filler = frozenset(word for word, found in self._single.items() if not found)

    @cached_property
    def _by_stem(self) -> dict[str, str]:
        return {stem(word)[:_LONGEST_STEM]: word for word in reversed(self._single)}

    def same_stem(self, word: str) -> str:
        """Another form of the word that has a concept, or else the word itself."""
        return self._by_stem.get(stem(word)[:_LONGEST_STEM], word) if word.isalpha() else word

    def concepts(self, sentence: Sequence[str]) -> list[str]:
        """What the words mean, in order, leaving out filler and punctuation."""
        found: list[str] = []
        at = 0
        while at < len(sentence):
            if match := self._phrases.at(sentence, at):
                found += match[0]
                at = match[1]
                continue
            if sentence[at] not in "?!;,.€$£":
                found.append("share" if sentence[at] == "%" else sentence[at])
            at += 1
        return found
