"""Cuts a message into the parts that may each be a question."""

from criptofolio_desktop.advisor.routing.mentions import Mention, Sentence, mentions_of, said_in
from criptofolio_desktop.advisor.routing.reading import Reader

_STOPS = ("?", ".", "!", ";")
_JOINS = (",", "and", "y", "also", "tambien", "ademas", "plus", "then", "luego")
_LONGEST_ARTICLE = 3
_ASKING = frozenset(("what", "which", "how", "much", "when", "where", "why"))
_OPENERS = """
    am are is do does did can could have has show list give tell check compare explain hay dime
    dame muestra muestrame ensename lista compara explica explicame revisa simula simulate
"""
_PAIRED = frozenset(("gain", "buy", "sell"))
_SUPPOSING = frozenset(("if", "sell", "rise", "fall", "reach"))


def clauses_of(sentence: Sentence, reader: Reader) -> list[Sentence]:
    """Cuts at stops and at "and", but not inside a list of values or a supposition."""
    clauses: list[Sentence] = [[]]
    for at, item in enumerate(sentence):
        clauses[-1].append(item)
        if item not in _STOPS + _JOINS:
            continue
        so_far = reader.concepts(clauses[-1])
        is_inside = _continues_a_list(sentence, at) or _joins_a_pair(sentence, at, reader)
        is_whole = is_substantial(clauses[-1], reader) and not is_inside
        asks_anew = _asks_anew(sentence[at + 1 :], reader)
        is_cut = (
            asks_anew and "if" not in so_far if item == "," else asks_anew or "if" not in so_far
        )
        if item in _STOPS or (is_whole and is_cut):
            clauses.append([])
    return [clause for clause in clauses if reader.concepts(clause)]


def is_substantial(clause: Sentence, reader: Reader) -> bool:
    """One word is rarely a question of its own: "gains and losses", "their date and cost"."""
    return sum(bool(reader.concepts([word])) for word in clause) > 1


def asks(clause: Sentence, reader: Reader) -> bool:
    """Whether it opens as a question or a request does."""
    said = [word for word in said_in(clause) if word not in _JOINS]
    if said[:3] == ["a", "cuanto", "esta"]:  # its concept, the price, hides the question word
        return True
    return "".join(said[:1]) in _OPENERS.split() or not _ASKING.isdisjoint(
        reader.concepts(clause)[:2]
    )


def is_remark(clause: Sentence, reader: Reader) -> bool:
    """Such as "my accountant keeps nagging me", before or after the question."""
    if clause[-1] in (",", ".", "!"):
        return not asks(clause, reader)
    known = (word for word in clause if reader.knows_every_word([word]))
    return clause[-1] not in _JOINS and not reader.concepts([*known])


def sets_the_scene(remark: Sentence, reader: Reader) -> bool:
    """Whether the question beside it means something else without it: "I want to sell 2 ETH"."""
    return bool(mentions_of(remark)) or not _SUPPOSING.isdisjoint(reader.concepts(remark))


def _asks_anew(rest: Sentence, reader: Reader) -> bool:
    return bool(reader.concepts(rest)) and asks(rest, reader)


def _joins_a_pair(sentence: Sentence, at: int, reader: Reader) -> bool:
    """Whether it stands inside one phrase: "gains and losses", "underwater and could be sold"."""
    sides = (sentence[max(at - 1, 0) : at], sentence[at + 1 : at + 2])
    is_a_pair = all(_PAIRED.intersection(reader.concepts(side)) for side in sides)
    return is_a_pair or sentence[at + 2 : at + 3] == ["be"]


def _continues_a_list(sentence: Sentence, at: int) -> bool:
    """Whether the join stands between two values of one kind: "la de 2024 y la de 2025"."""
    before = next((word for word in reversed(sentence[:at]) if word not in _JOINS), None)
    following = (word for word in sentence[at + 1 : at + 4] if word not in _JOINS)
    after = next(
        (w for w in following if isinstance(w, Mention) or len(w) > _LONGEST_ARTICLE), None
    )
    return isinstance(before, Mention) and isinstance(after, Mention) and before.slot is after.slot
