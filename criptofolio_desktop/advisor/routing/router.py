"""Chooses the tools and arguments that answer a question, or says that it is not sure."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from criptofolio_desktop.advisor.routing.beyond import Topic
from criptofolio_desktop.advisor.routing.clauses import clauses_of
from criptofolio_desktop.advisor.routing.filling import fill, mentions_in, slots_of
from criptofolio_desktop.advisor.routing.guesses import guesses
from criptofolio_desktop.advisor.routing.matching import Matcher, Ranking
from criptofolio_desktop.advisor.routing.mentions import Mention, Sentence
from criptofolio_desktop.advisor.routing.names import Names
from criptofolio_desktop.advisor.routing.numbers import mark_numbers
from criptofolio_desktop.advisor.routing.plan import PlannedCall, Route
from criptofolio_desktop.advisor.routing.vocabulary import Vocabulary
from criptofolio_desktop.advisor.routing.wording import STARTER_QUESTIONS
from criptofolio_desktop.advisor.routing.words import detect_language, tokens
from criptofolio_desktop.advisor.tools.arguments import Slot
from criptofolio_desktop.advisor.tools.declaration import Tool
from criptofolio_desktop.language import Text

_LONGEST_QUESTION = 120  # in tokens; anything longer is for a model to read
_MOST_CLAUSES = 4
_WHOLE_SCORE = 0.95  # a sentence this close to one example is one question
_WORTH_A_GUESS = 0.3
_CONTEXT_BONUS = 0.25
_GENERAL = frozenset(("total", "portfolio", "coins", "data"))  # these are never about one coin
# All that a follow-up says besides its new value: "what about ETH?", "¿y si llega a 200k?"
_FOLLOW_UP = frozenset(("what", "how", "my", "it", "year", "same", "instead", "mismo", "igual"))
_WITH_A_PRICE = frozenset(("if", "reach", "move"))


def route(
    question: str,
    tools: Sequence[Tool],
    vocabulary: Vocabulary,
    previous_calls: Sequence[PlannedCall] = (),
) -> Route:
    """`previous_calls` are those of the conversation's last answer."""
    typed = tokens(question)
    if len(typed) > _LONGEST_QUESTION:
        return Route(guesses=STARTER_QUESTIONS)
    matcher = _matcher(tuple(tools))
    named = Names(vocabulary, matcher.words, matcher.filler).mark(typed)
    router = _Router({tool.name: tool for tool in tools}, matcher, vocabulary)
    earlier = router.mentions_in(previous_calls)
    sentence = mark_numbers(named, detect_language(question), vocabulary.today, earlier)
    return router.route(sentence, previous_calls)


@lru_cache(maxsize=2)
def _matcher(tools: tuple[Tool, ...]) -> Matcher:
    return Matcher(tools)


@dataclass(frozen=True, slots=True)
class _Router:
    tools: dict[str, Tool]
    matcher: Matcher
    vocabulary: Vocabulary

    def route(self, sentence: Sentence, previous: Sequence[PlannedCall]) -> Route:
        whole = self._one_question(sentence, previous)
        clauses = clauses_of(sentence, self.matcher, at_commas=not whole.sure)
        if not 1 < len(clauses) <= _MOST_CLAUSES:
            return whole
        if whole.sure and self.matcher.rank(sentence).score >= _WHOLE_SCORE:
            return whole
        return self._several_questions(clauses, previous) or whole

    def mentions_in(self, calls: Sequence[PlannedCall]) -> list[Mention]:
        known = (call for call in calls if call.tool in self.tools)
        return [mention for call in known for mention in mentions_in(call, self.tools[call.tool])]

    def _several_questions(
        self, clauses: Sequence[Sentence], previous: Sequence[PlannedCall]
    ) -> Route | None:
        calls: list[PlannedCall] = []
        for clause in clauses:
            answer = self._one_question(["and", *clause] if calls else clause, previous)
            if answer.sure:
                calls += (call for call in answer.calls if call not in calls)
                previous = answer.calls
            elif not self._is_chatter(clause):
                return None
        return Route(tuple(calls), sure=True) if calls else None

    def _is_chatter(self, clause: Sentence) -> bool:
        """A remark before or after the question, such as "my accountant keeps nagging me"."""
        if clause[-1] not in (",", ".", "!") or any(isinstance(w, Mention) for w in clause):
            return False
        return self.matcher.rank(clause).score < _WORTH_A_GUESS and self.matcher.is_in_reach(clause)

    def _one_question(self, sentence: Sentence, previous: Sequence[PlannedCall]) -> Route:
        if self._has_an_unknown_unit(sentence):
            return self._unsure(sentence, self.matcher.rank(sentence))
        earlier = self.mentions_in(previous)
        asked = [tool for tool in self.tools.values() if any(c.tool == tool.name for c in previous)]
        if follow_up := self._follow_up(sentence, asked, earlier):
            return follow_up
        ranking = self._rank(sentence, earlier)
        winner = ranking.winner
        if winner and isinstance(winner.target, Tool):
            # "The price of a Tesla" is not about the coin that was last discussed.
            understood = self.matcher.knows_every_word(sentence)
            return self._call(winner.target, winner.mentions, earlier if understood else [])
        return self._unsure(sentence, ranking)

    def _has_an_unknown_unit(self, sentence: Sentence) -> bool:
        """Whether a price is followed by a word that may scale it: "2 billion", "50 sats"."""
        return any(
            isinstance(item, Mention)
            and item.slot is Slot.PRICE
            and not self.matcher.knows_every_word([after])
            for item, after in pairwise(sentence)
        )

    def _follow_up(
        self, sentence: Sentence, asked: Sequence[Tool], earlier: list[Mention]
    ) -> Route | None:
        """The last question again, with another value."""
        concepts = set(self.matcher.concepts(sentence))
        named = [item for item in sentence if isinstance(item, Mention)]
        slots = {mention.slot for mention in named}
        rest = concepts - slots - (_WITH_A_PRICE if Slot.PRICE in slots else set())
        if not asked or not named or not rest <= _FOLLOW_UP:
            return None
        continues = _starts_with_and(sentence) or "about" in sentence
        if not continues and Slot.PRICE not in slots and rest & {"what", "how", "my"}:
            return None  # "what is Solana?" and "my ETH" are new questions
        tools = [tool for tool in asked if slots <= slots_of(tool)]
        if not tools:
            # "And ETH?" after a tax year, or "and in 2024?" after a holding, is beyond the tools.
            is_dated = Slot.YEAR in slots or any(Slot.YEAR in slots_of(tool) for tool in asked)
            if continues and is_dated and Slot.PRICE not in slots:
                return self._unsure(sentence, self.matcher.rank(sentence))
            return None
        if Slot.COIN not in slots and not any(mention.currency for mention in named):
            named += (mention for mention in earlier if mention.slot is Slot.CURRENCY)
        routes = [self._call(tool, named, earlier) for tool in tools]
        unsure = next((found for found in routes if not found.sure), None)
        return unsure or Route(tuple(call for found in routes for call in found.calls), sure=True)

    def _rank(self, sentence: Sentence, earlier: list[Mention]) -> Ranking:
        """A question that says "it", or starts with "and", may be about the last coin or year."""
        ranking = self.matcher.rank(sentence)
        concepts = self.matcher.concepts(sentence)
        refers_back = "it" in concepts or _starts_with_and(sentence)
        if not refers_back or set(concepts) <= {"it"} or _GENERAL.intersection(concepts):
            return ranking
        for slot in (Slot.COIN, Slot.YEAR, Slot.ACCOUNT):
            carried = [mention for mention in earlier if mention.slot is slot]
            if not carried or slot in concepts:
                continue
            mine = ["my"] if slot is Slot.COIN and "price" not in concepts else []
            in_context = self.matcher.rank(
                [*(w for w in sentence if self.matcher.concepts([w]) != ["it"]), *mine, *carried]
            )
            if in_context.winner and in_context.score > ranking.score - _CONTEXT_BONUS:
                return in_context
        return ranking

    def _call(self, tool: Tool, named: Sequence[Mention], earlier: Sequence[Mention]) -> Route:
        filled = fill(tool, named, earlier, self.vocabulary)
        if isinstance(filled, Text):
            usable = [mention for mention in named if not mention.doubt]
            return Route(question_back=filled, guesses=guesses([tool], usable, self.vocabulary))
        return Route(tuple(filled), sure=True)

    def _unsure(self, sentence: Sentence, ranking: Ranking) -> Route:
        named = [item for item in sentence if isinstance(item, Mention) and not item.doubt]
        near = [c.target for c in ranking.candidates if c.score >= _WORTH_A_GUESS]
        topic = near[0] if near and isinstance(near[0], Topic) else None
        if topic:
            tools = [self.tools[name] for name in topic.instead if name in self.tools]
        else:
            tools = [target for target in near if isinstance(target, Tool)]
        is_clear = ranking.winner is not None or not self.matcher.is_in_reach(sentence)
        return Route(
            question_back=topic.reply if topic and is_clear else None,
            guesses=guesses(tools, named, self.vocabulary) or STARTER_QUESTIONS,
        )


def _starts_with_and(sentence: Sentence) -> bool:
    return any(word in ("and", "y") for word in sentence[:2])
