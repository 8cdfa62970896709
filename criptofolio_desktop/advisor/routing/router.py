"""Chooses the tools and arguments that answer a question, or says that it is not sure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from criptofolio_desktop.advisor.routing.beyond import Topic
from criptofolio_desktop.advisor.routing.classifier import Classifier
from criptofolio_desktop.advisor.routing.clauses import (
    asks,
    clauses_of,
    is_remark,
    is_substantial,
    sets_the_scene,
)
from criptofolio_desktop.advisor.routing.deriving import REPLACED_BY, TIMES
from criptofolio_desktop.advisor.routing.filling import fill, mentions_in
from criptofolio_desktop.advisor.routing.focus import focused
from criptofolio_desktop.advisor.routing.guesses import guesses
from criptofolio_desktop.advisor.routing.matching import OVERLAPPING, Matcher, Ranking
from criptofolio_desktop.advisor.routing.mentions import Mention, Sentence, mentions_of, said_in
from criptofolio_desktop.advisor.routing.plan import PlannedCall, Route
from criptofolio_desktop.advisor.routing.reading import Reader
from criptofolio_desktop.advisor.routing.vocabulary import Vocabulary
from criptofolio_desktop.advisor.routing.wording import STARTER_QUESTIONS
from criptofolio_desktop.advisor.routing.words import tokens
from criptofolio_desktop.advisor.tools.arguments import Slot
from criptofolio_desktop.advisor.tools.declaration import Tool
from criptofolio_desktop.advisor.tools.glossary import GLOSSARY
from criptofolio_desktop.language import Text

_LONGEST_QUESTION = 120  # in tokens; anything longer is for a model to read
_MOST_CLAUSES = 5
_WORTH_A_GUESS = 0.08
_GENERAL = frozenset(("total", "portfolio", "coins", "data"))  # these are never about one coin
# All that a follow-up says besides its new value: "what about ETH?", "¿y si llega a 200k?"
_FOLLOW_UP = frozenset(("what", "how", "my", "it", "year", "same", "latest", "since"))
_WITH_AN_AMOUNT = frozenset(("if", "reach", "rise", "fall", "up", "down", "would"))
_BEFORE_A_PRICE = ("at", "for", "to", "hits", "reaches", "price", "a", "por", "precio")
_HOW_MUCH = ("much", "many", "cuanto", "cuanta", "cuantos", "cuantas")
_MINE = ("mine", "mio", "mia", "mios", "mias")
_AMOUNTS = frozenset((Slot.PRICE, Slot.CHANGE, Slot.QUANTITY))


def route(
    question: str,
    tools: Sequence[Tool],
    vocabulary: Vocabulary,
    previous_calls: Sequence[PlannedCall] = (),
) -> Route:
    """`previous_calls` are those of the conversation's last answer."""
    if len(tokens(question)) > _LONGEST_QUESTION:
        return Route(guesses=STARTER_QUESTIONS)
    matcher = _matcher(tuple(tools))
    reader = matcher.reader
    router = _Router({tool.name: tool for tool in tools}, matcher, reader, vocabulary)
    sentence = reader.read(question, reader.names(vocabulary), router.mentions_in(previous_calls))
    found = router.route(sentence, previous_calls)
    said = {*said_in(sentence), *reader.concepts(sentence)}
    if _asks_for_their_own(sentence, reader):
        said |= {str(call.arguments.get("metric")) for call in previous_calls}
    return replace(found, calls=tuple(focused(call, said) for call in found.calls))


@lru_cache(maxsize=2)
def _matcher(tools: tuple[Tool, ...]) -> Matcher:
    return Matcher(tools, Classifier.shipped())


@dataclass(frozen=True, slots=True)
class _Router:
    tools: dict[str, Tool]
    matcher: Matcher
    reader: Reader
    vocabulary: Vocabulary

    def route(self, sentence: Sentence, previous: Sequence[PlannedCall]) -> Route:
        whole = self._one_question(sentence, previous)
        clauses = clauses_of(sentence, self.reader)
        if not 1 < len(clauses) <= _MOST_CLAUSES:
            return whole
        remarks = [clause for clause in clauses if is_remark(clause, self.reader)]
        questions = [clause for clause in clauses if clause not in remarks]
        if not questions or any(sets_the_scene(remark, self.reader) for remark in remarks):
            return whole
        apart = self._several_questions(questions, previous)
        if apart is None or not whole.sure:
            return apart or whole
        # "My buys and sells in 2024" is one question, however well each half reads alone.
        stand_alone = all(asks(clause, self.reader) for clause in questions[1:])
        tools = {call.tool for call in apart.calls}
        if tools == {call.tool for call in whole.calls}:
            return apart if stand_alone and len(questions) > 1 else whole
        are_phrases = tools not in OVERLAPPING and all(
            is_substantial(clause, self.reader) for clause in questions
        )
        return apart if stand_alone or (are_phrases and whole.calls[0].tool in tools) else whole

    def mentions_in(self, calls: Sequence[PlannedCall]) -> list[Mention]:
        known = (call for call in calls if call.tool in self.tools)
        return [mention for call in known for mention in mentions_in(call, self.tools[call.tool])]

    def _several_questions(
        self, clauses: Sequence[Sentence], previous: Sequence[PlannedCall]
    ) -> Route | None:
        calls: list[PlannedCall] = []
        for clause in clauses:
            answer = self._one_question(["and", *clause] if calls else clause, previous)
            if not answer.sure:
                return None
            calls += (call for call in answer.calls if call not in calls)
            previous = answer.calls
        return Route(tuple(calls), sure=True)

    def _one_question(self, sentence: Sentence, previous: Sequence[PlannedCall]) -> Route:
        if self._has_an_unknown_unit(sentence) or self._counts_something_unknown(sentence):
            return self._unsure(sentence, self.matcher.rank(sentence))
        earlier = self.mentions_in(previous)
        asked = [tool for tool in self.tools.values() if any(c.tool == tool.name for c in previous)]
        if _asks_for_their_own(sentence, self.reader) and (tool := self._reporting(earlier)):
            return self._call(tool, [], [])
        if follow_up := self._follow_up(sentence, asked, earlier):
            return follow_up
        ranking = self._rank(sentence, earlier)
        winner = ranking.winner
        if winner and isinstance(winner.target, Tool):
            # "The price of a Tesla" is not about the coin that was last discussed.
            understood = self.reader.knows_every_word(sentence)
            return self._call(winner.target, winner.mentions, earlier if understood else [])
        return self._unsure(sentence, ranking)

    def _has_an_unknown_unit(self, sentence: Sentence) -> bool:
        """Whether a bare amount is followed by a word that may scale it: "2 billion", "50 sats"."""
        return any(
            isinstance(item, Mention)
            and item.slot in (Slot.PRICE, Slot.QUANTITY)
            and not item.currency
            and not self.reader.knows_every_word([after])
            for item, after in pairwise(sentence)
        )

    def _counts_something_unknown(self, sentence: Sentence) -> bool:
        """In "how much florin do I have?" the odd word may be a coin, so no total will do."""
        concepts = self.reader.concepts(sentence)
        return (
            "hold" in concepts
            and Slot.COIN not in concepts
            and any(
                word in _HOW_MUCH and not self.reader.knows_every_word([after])
                for word, after in pairwise(sentence)
            )
        )

    def _reporting(self, earlier: Sequence[Mention]) -> Tool | None:
        """The tool that gives the user's own figure for the term that was just explained."""
        terms = (GLOSSARY.get(str(m.value)) for m in earlier if m.slot is Slot.TERM)
        return next((self.tools.get(term.produced_by or "") for term in terms if term), None)

    def _follow_up(
        self, sentence: Sentence, asked: Sequence[Tool], earlier: list[Mention]
    ) -> Route | None:
        """The last question again, with another value."""
        with_terms = self.reader.with_terms(sentence)
        marked = next((with_terms[t.name] for t in asked if t.name in with_terms), sentence)
        named = _as_meant(mentions_of(marked), sentence, earlier)
        slots = {mention.slot for mention in named}
        rest = set(self.reader.concepts(marked)) - frozenset(Slot)
        if "ones" in sentence:  # "only the ones on Kraken"
            rest -= {"coins"}
        if slots & _AMOUNTS:
            rest -= _WITH_AN_AMOUNT | ({"sell"} if Slot.QUANTITY in slots else set())
        if not asked or not named or not rest <= _FOLLOW_UP:
            return None
        continues = _starts_with_and(sentence) or "about" in sentence or "same" in rest
        is_new = rest & {"what", "how", "my"} and not continues and not slots & _AMOUNTS
        if is_new or (Slot.TERM in slots and "my" in rest and asked[0].name == "explain_metric"):
            return None  # "what is Solana?", "my ETH" and "and my Sharpe?" are new questions
        tools = [tool for tool in asked if slots - {Slot.TERM} <= self.matcher.takes(tool)]
        if not tools:
            # "And ETH?" after a tax year, or "and in 2024?" after a holding, is beyond the tools.
            is_dated = slots & TIMES or any(mention.slot is Slot.YEAR for mention in earlier)
            if continues and is_dated and not slots & _AMOUNTS:
                return self._unsure(sentence, self.matcher.rank(sentence))
            return None
        replaced = slots.union(*(REPLACED_BY.get(slot, ()) for slot in slots))
        replaced |= {Slot.CURRENCY} if any(mention.currency for mention in named) else set()
        kept = [mention for mention in earlier if mention.slot not in replaced]
        routes = [self._call(tool, [*kept, *named], earlier) for tool in tools]
        unsure = next((found for found in routes if not found.sure), None)
        return unsure or Route(tuple(call for found in routes for call in found.calls), sure=True)

    def _rank(self, sentence: Sentence, earlier: list[Mention]) -> Ranking:
        """A question that says "it", or starts with "and", may be about the last coin or year."""
        ranking = self.matcher.rank(sentence)
        concepts = self.reader.concepts(sentence)
        refers_back = "it" in concepts or _starts_with_and(sentence)
        is_general = _GENERAL.intersection(concepts) and "sell" not in concepts
        if not refers_back or set(concepts) <= {"it"} or is_general:
            return ranking
        for slot in (Slot.COIN, Slot.YEAR, Slot.ACCOUNT):
            carried = [mention for mention in earlier if mention.slot is slot]
            if not carried or slot in concepts:
                continue
            mine = ["my"] if slot is Slot.COIN and "price" not in concepts else []
            in_context = self.matcher.rank(
                [*(w for w in sentence if self.reader.concepts([w]) != ["it"]), *mine, *carried]
            )
            if in_context.winner and isinstance(in_context.winner.target, Tool):
                return in_context
        return ranking

    def _call(self, tool: Tool, named: Sequence[Mention], earlier: Sequence[Mention]) -> Route:
        filled = fill(tool, named, earlier, self.vocabulary)
        if isinstance(filled, Text):
            usable = [mention for mention in named if not mention.doubt]
            return Route(question_back=filled, guesses=guesses([tool], usable, self.vocabulary))
        return Route(tuple(filled), sure=True)

    def _unsure(self, sentence: Sentence, ranking: Ranking) -> Route:
        named = [mention for mention in mentions_of(sentence) if not mention.doubt]
        near = [c.target for c in ranking.candidates if c.probability >= _WORTH_A_GUESS]
        topic = near[0] if near and isinstance(near[0], Topic) and ranking.winner else None
        if topic:
            tools = [self.tools[name] for name in topic.instead if name in self.tools]
        else:
            tools = [target for target in near if isinstance(target, Tool)]
        return Route(
            question_back=topic.reply if topic else None,
            guesses=guesses(tools, named, self.vocabulary) or STARTER_QUESTIONS,
        )


def _as_meant(named: list[Mention], sentence: Sentence, earlier: list[Mention]) -> list[Mention]:
    """After a simulated sale "and 3?" is a quantity, and "and at 3?" a price."""
    after_a_sale = any(mention.slot is Slot.QUANTITY for mention in earlier)
    if not after_a_sale or any(word in _BEFORE_A_PRICE for word in sentence):
        return named
    return [
        replace(m, slot=Slot.QUANTITY) if m.slot is Slot.PRICE and not m.currency else m
        for m in named
    ]


def _asks_for_their_own(sentence: Sentence, reader: Reader) -> bool:
    """All that it says is "what's mine?"."""
    is_bare = set(reader.concepts(sentence)) <= _FOLLOW_UP | {"which", "much"}
    return is_bare and any(word in _MINE for word in sentence)


def _starts_with_and(sentence: Sentence) -> bool:
    return any(word in ("and", "y") for word in sentence[:2])
