"""Turns a question into a sentence of known words and marked values."""

from collections.abc import Iterable, Sequence

from criptofolio_desktop.advisor.routing.changes import mark_changes
from criptofolio_desktop.advisor.routing.lexicon import Lexicon
from criptofolio_desktop.advisor.routing.mentions import Mention, Sentence, mentions_of, said_in
from criptofolio_desktop.advisor.routing.names import Names
from criptofolio_desktop.advisor.routing.numbers import NUMBER_WORDS, mark_numbers
from criptofolio_desktop.advisor.routing.times import TIME_WORDS, mark_times
from criptofolio_desktop.advisor.routing.vocabulary import Vocabulary
from criptofolio_desktop.advisor.routing.words import Phrases, detect_language, tokens, words
from criptofolio_desktop.advisor.tools.arguments import Slot, Terms
from criptofolio_desktop.advisor.tools.declaration import Tool

_BENCHMARK = Mention(Slot.COIN, "BTC")
_BEFORE_A_BENCHMARK = """
    against vs versus beat beating beaten outperform outperformed outperforming than compared
    relative correlated correlation beta frente contra batido bato superado supero respecto
    comparado comparada correlacion mejor peor
"""


class Reader:
    def __init__(self, tools: Sequence[Tool], example_words: Iterable[str]) -> None:
        self.lexicon = Lexicon()
        self._terms = {tool.name: terms for tool in tools if (terms := _phrases(tool))}
        self.words = self.lexicon.words.union(
            NUMBER_WORDS, TIME_WORDS, example_words, *(t.words() for t in self._terms.values())
        )

    def names(self, vocabulary: Vocabulary) -> Names:
        return Names(vocabulary, self.words, self.lexicon)

    def read(self, question: str, names: Names, earlier: Sequence[Mention] = ()) -> Sentence:
        language, today = detect_language(question), names.vocabulary.today
        sentence = _mark_benchmark(names.mark(tokens(question)))
        sentence = mark_times(sentence, language, today, earlier)
        sentence = mark_numbers(sentence, language, today, self.lexicon)
        return mark_changes(sentence, self.lexicon, earlier)

    def concepts(self, sentence: Sentence) -> list[str]:
        return self.lexicon.concepts(said_in(sentence))

    def knows_every_word(self, sentence: Sentence) -> bool:
        return all(word in self.words for word in said_in(sentence) if word[0].isalpha())

    def with_terms(self, sentence: Sentence) -> dict[str, Sentence]:
        """By tool: "cost basis" is a term to the one that defines it, and words to the others."""
        marked = {tool: _mark_terms(sentence, terms) for tool, terms in self._terms.items()}
        return {tool: found for tool, found in marked.items() if found != sentence}


def terms_of(tool: Tool) -> Terms | None:
    marks = (mark for field in tool.arguments.model_fields.values() for mark in field.metadata)
    return next((mark for mark in marks if isinstance(mark, Terms)), None)


def _phrases(tool: Tool) -> Phrases[str] | None:
    if (terms := terms_of(tool)) is None:
        return None
    return Phrases(
        {tuple(words(name)): value for value, names in terms.names.items() for name in names}
    )


def _mark_terms(sentence: Sentence, terms: Phrases[str]) -> Sentence:
    said = said_in(sentence)
    marked: Sentence = []
    at = 0
    while at < len(said):
        match = terms.at(said, at)
        follows_a_term = said_in(marked[-1:]) == [Slot.TERM]
        if not match:
            marked.append(sentence[at])
        elif not follows_a_term:  # "realised P&L" is one term
            marked.append(Mention(Slot.TERM, match[0]))
        at = match[1] if match else at + 1
    return marked


def _mark_benchmark(sentence: Sentence) -> Sentence:
    """In "did I beat bitcoin?" the coin is a yardstick, and no tool's argument."""
    if [m for m in mentions_of(sentence) if m.slot is Slot.COIN] != [_BENCHMARK]:
        return sentence
    at = sentence.index(_BENCHMARK)
    before = said_in(sentence[max(at - 3, 0) : at])
    if {"my", "mi", "mis"}.intersection(before[-1:]) or set(before).isdisjoint(
        _BEFORE_A_BENCHMARK.split()
    ):
        return sentence
    return [*sentence[:at], "benchmark", *sentence[at + 1 :]]
