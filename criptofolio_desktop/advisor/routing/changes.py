"""Gives each percentage in a question its meaning: a rise, a fall, or a share of a holding."""

from collections.abc import Sequence
from dataclasses import replace

from criptofolio_desktop.advisor.routing.lexicon import Lexicon
from criptofolio_desktop.advisor.routing.mentions import Mention, Sentence, said_in
from criptofolio_desktop.advisor.tools.arguments import Slot
from criptofolio_desktop.language import Text

_MULTIPLES = {"double": "+100", "triple": "+200", "halve": "-50"}
_SHARES = {"half": "50", "fourth": "25"}
_SIGNS = {"rise": "+", "up": "+", "profit": "+", "fall": "-", "down": "-", "loss": "-"}
_WHICH_WAY = Text("Is that a rise or a fall?", "¿Es una subida o una bajada?")
_LONGEST_PHRASE = 3
_STOPS = frozenset(("and", "y", ",", ";", "but", "pero", "while", "mientras"))


def mark_changes(sentence: Sentence, lexicon: Lexicon, earlier: Sequence[Mention]) -> Sentence:
    said = said_in(sentence)
    meanings = [_meaning(said, at, lexicon) for at in range(len(said))]
    marked: Sentence = []
    for at, item in enumerate(sentence):
        worded = [size for name, size in (_MULTIPLES | _SHARES).items() if name in meanings[at]]
        if said[at - 1 : at + 1] == ["in", "half"]:
            worded = [_MULTIPLES["halve"]]
        change = Mention(Slot.CHANGE, worded[0]) if worded else item
        if not isinstance(change, Mention) or change.slot is not Slot.CHANGE or change.doubt:
            marked.append(item)
        elif str(change.value)[0] in "+-":
            marked.append(change)
        elif _is_sold(meanings[max(at - 4, 0) : at], earlier, meanings):
            marked.append(Mention(Slot.QUANTITY, f"{change.value}%"))
        elif sign := _sign(said, meanings, at) or _last_sign(earlier):
            marked.append(replace(change, value=f"{sign}{change.value}"))
        else:
            marked.append(item if worded else replace(change, doubt=_WHICH_WAY))
    return marked


def _meaning(said: list[str], at: int, lexicon: Lexicon) -> set[str]:
    """A word's concepts, and those of a phrase that it ends: "cash out", "get rid of"."""
    before = said[max(at - _LONGEST_PHRASE + 1, 0) : at]
    ended = set(lexicon.concepts([*before, said[at]])) - set(lexicon.concepts(before))
    return ended.union(lexicon.concepts([said[at]]))


def _is_sold(before: list[set[str]], earlier: Sequence[Mention], every: list[set[str]]) -> bool:
    verb = next((m for m in reversed(before) if "sell" in m or m & {"rise", "fall"}), None)
    if verb:
        return "sell" in verb
    # "And half?" after a simulated sale, or "half my ETH: what if I sell it?"
    after_a_sale = any(mention.slot is Slot.QUANTITY for mention in earlier)
    is_a_sale = after_a_sale or {"sell", Slot.COIN} <= set().union(*every)
    return is_a_sale and not any(meaning & _SIGNS.keys() for meaning in every)


def _sign(said: list[str], meanings: list[set[str]], at: int) -> str | None:
    """From the nearest word of direction: one in the same clause, and one about prices, first."""

    def remoteness(position: int) -> tuple[bool, bool, int]:
        between = said[min(position, at) : max(position, at)]
        is_a_result = bool(meanings[position] & {"profit", "loss"})
        return not _STOPS.isdisjoint(between), is_a_result, abs(2 * (position - at) + 1)

    directed = [position for position, meaning in enumerate(meanings) if meaning & _SIGNS.keys()]
    if not directed:
        return None
    nearest = meanings[min(directed, key=remoteness)]
    return next(sign for name, sign in _SIGNS.items() if name in nearest)


def _last_sign(earlier: Sequence[Mention]) -> str | None:
    changes = [str(mention.value) for mention in earlier if mention.slot is Slot.CHANGE]
    return ("-" if changes[-1].startswith("-") else "+") if changes else None
