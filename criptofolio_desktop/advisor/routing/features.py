"""What the classifier sees of a sentence: its concepts, alone and in pairs, and its words."""

from itertools import combinations, pairwise

from criptofolio_desktop.advisor.routing.mentions import Sentence, mentions_of, said_in
from criptofolio_desktop.advisor.routing.reading import Reader
from criptofolio_desktop.advisor.tools.arguments import Slot

UNKNOWN = "unknown"
_WORD = 0.45
_NEIGHBOURS = 0.5
_TOGETHER = 0.5
_USUAL_CONCEPTS = 4
_MOST_COUNTED = 3


def is_concept(feature: str) -> bool:
    return feature.strip("{}").isalpha()


def features_of(sentence: Sentence, reader: Reader) -> dict[str, float]:
    sentence = [
        UNKNOWN if isinstance(w, str) and w[0].isalpha() and w not in reader.words else w
        for w in sentence
    ]
    concepts = reader.concepts(sentence)
    distinct = sorted(set(concepts) - {UNKNOWN})
    # Pairs grow with the square of the length, and must not drown a long question's concepts.
    together = _TOGETHER * min(1, _USUAL_CONCEPTS / max(len(distinct), 1))
    values = sorted(mention.slot for mention in set(mentions_of(sentence)))
    unknown = min(concepts.count(UNKNOWN), _MOST_COUNTED)
    features = {
        **{f"={word}": _WORD for word in said_in(sentence) if word.isalpha() and word != UNKNOWN},
        **{f"{a}+{b}": together for a, b in combinations(distinct, 2)},
        **{f"{a} {b}": _NEIGHBOURS for a, b in pairwise(["^", *concepts, "$"])},
        **dict.fromkeys(distinct, 1.0),
        f"values:{''.join(dict.fromkeys(values))}": 1.0,
        f"years:{values.count(Slot.YEAR)}": 1.0,
        f"unknown:{unknown}/{min(len(distinct), _USUAL_CONCEPTS + 1)}": 1.0,
    }
    for tool, marked in reader.with_terms(sentence).items():
        around = reader.concepts(marked)
        features[f"{tool}:"] = 1.0
        features |= {f"{tool}:{concept}": _TOGETHER for concept in around}
        features |= {
            f"{tool}:{a} {b}": _NEIGHBOURS
            for a, b in pairwise(["^", *around, "$"])
            if Slot.TERM in (a, b)
        }
    return features
