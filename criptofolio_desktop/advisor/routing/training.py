"""Fits the classifier to the example phrasings. `make router` runs it and saves the result."""

import hashlib
import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from datetime import date
from importlib.resources import files
from pathlib import Path
from random import Random

from criptofolio_desktop.advisor.routing.beyond import BEYOND_THE_TOOLS, UNRELATED
from criptofolio_desktop.advisor.routing.classifier import MODEL_FILE, SCALE, Classifier, softmax
from criptofolio_desktop.advisor.routing.features import UNKNOWN, features_of, is_concept
from criptofolio_desktop.advisor.routing.mentions import Sentence, mentions_of
from criptofolio_desktop.advisor.routing.reading import Reader, terms_of
from criptofolio_desktop.advisor.routing.vocabulary import Vocabulary
from criptofolio_desktop.advisor.routing.words import words
from criptofolio_desktop.advisor.tools.registry import TOOLS

VOCABULARY = Vocabulary(date(2027, 1, 5), ("ETH", "SOL", "ADA"), ("Kraken", "Bitvavo"))
_VALUES = {
    "{coin}": ("ETH", "SOL", "ADA"),
    "{benchmark}": ("bitcoin",),
    "{account}": ("Kraken", "Bitvavo"),
    "{year}": ("2023", "2025"),
    "{price}": ("9000 EUR", "700 EUR"),
    "{quantity}": ("0.5",),
    "{change}": ("30%", "10%"),
    "{period}": ("last 90 days", "over the last 90 days", "en los últimos 90 días", "this week"),
    "{dates}": ("in March 2025", "en marzo de 2025"),
}
_HERE = Path(__file__).parent
_VARIANTS = 6
_FITS = 3
_PASSES = 4
_STEP = 0.25
_DROPOUT = 0.25
_LEAST_ERROR = 0.01  # a smaller one changes no weight, which keeps them sparse
_LEAST_WEIGHT = 0.06
_EVIDENCE = 0.3
_FEWEST_CONCEPTS = 3

Sample = tuple[int, dict[str, float]]


def examples() -> dict[str, list[str]]:
    """The phrasings of each tool and topic, with their slots still to fill."""
    folders = {tool.name: _HERE.parent / "tools" / "examples" for tool in TOOLS}
    folders |= {topic.name: _HERE / "examples" for topic in BEYOND_THE_TOOLS}
    return {
        name: (folder / f"{name}.txt").read_text(encoding="utf-8").splitlines()
        for name, folder in folders.items()
    }


def filled(example: str, name: str, random: Random) -> str:
    """The example as somebody might type it."""
    terms = next((terms_of(tool) for tool in TOOLS if tool.name == name), None)
    choices = {slot: random.sample(values, len(values)) for slot, values in _VALUES.items()}
    if terms:
        choices["{term}"] = [random.choice(n) for n in random.sample([*terms.names.values()], 2)]
    return re.sub(r"\{\w+\}", lambda slot: choices[slot[0]].pop(), example)


def fingerprint() -> str:
    """It changes with the examples, and with anything that changes how they are read."""
    phrasings, random = examples(), Random(0)
    reader = Reader(TOOLS, _words(phrasings))
    names = reader.names(VOCABULARY)
    seen = [
        (name, sorted(features_of(reader.read(filled(line, name, random), names), reader)))
        for name, lines in phrasings.items()
        for line in lines
    ]
    return hashlib.sha256(json.dumps(seen).encode()).hexdigest()


def train() -> Classifier:
    phrasings, random = examples(), Random(0)
    known, labels = _words(phrasings), list(phrasings)
    reader = Reader(TOOLS, known)
    names = reader.names(VOCABULARY)
    slots: dict[str, set[str]] = {name: set() for name in labels}
    samples: list[Sample] = []
    for name, lines in phrasings.items():
        for line in lines * _VARIANTS:
            sentence = reader.read(filled(line, name, random), names)
            slots[name].update(mention.slot for mention in mentions_of(sentence))
            samples += (
                (labels.index(label), features_of(variant, reader))
                for label, variant in _roughened(name, sentence, reader, random)
            )
    return Classifier(
        fingerprint(),
        {name: sorted(named) for name, named in slots.items()},
        known,
        _packed(_with_evidence(_averaged_fit(samples, len(labels), random), samples)),
    )


def _words(phrasings: Mapping[str, list[str]]) -> list[str]:
    said = (word for lines in phrasings.values() for line in lines for word in words(line))
    return sorted({word for word in said if word.isalpha()})


def _roughened(
    name: str, sentence: Sentence, reader: Reader, random: Random
) -> Iterator[tuple[str, Sentence]]:
    """Real questions hold words that no example has, so the examples are given some."""
    vague = [
        UNKNOWN
        if isinstance(word, str)
        and word.isalpha()
        and word not in reader.lexicon.words
        and random.random() < (0.6 if name == UNRELATED.name else 0.2)
        else word
        for word in sentence
    ]
    noisy = list(vague)
    for _ in range(random.choice((1, 1, 2, 3))):
        noisy.insert(random.randint(0, len(noisy)), UNKNOWN)
    if len(reader.concepts(sentence)) >= _FEWEST_CONCEPTS:
        yield name, noisy if random.random() < 0.35 else vague
        return
    yield name, vague
    if set(reader.concepts(sentence)) <= {"{coin}", "{account}", "my"}:
        yield UNRELATED.name, noisy  # "ETH" asks for a holding, and "ETH whitepaper" does not


def _averaged_fit(
    samples: list[Sample], classes: int, random: Random
) -> dict[str, dict[int, float]]:
    """One fit alone leaves close questions to the luck of its shuffle."""
    mean: dict[str, dict[int, float]] = {}
    for _ in range(_FITS):
        for feature, weights in _fit(samples, classes, random).items():
            total = mean.setdefault(feature, defaultdict(float))
            for position, weight in weights.items():
                total[position] += weight / _FITS
    return mean


def _fit(samples: list[Sample], classes: int, random: Random) -> dict[str, dict[int, float]]:
    """Logistic regression by stochastic gradient descent, with dropout against overconfidence."""
    uses = Counter(feature for _, features in samples for feature in features)
    weights: dict[str, dict[int, float]] = {f: defaultdict(float) for f, n in uses.items() if n > 3}
    for done in range(_PASSES):
        random.shuffle(samples)
        step = _STEP / (1 + done) ** 1.5
        for label, features in samples:
            kept = [
                (weights[feature], value / (1 - _DROPOUT))
                for feature, value in features.items()
                if feature in weights and random.random() > _DROPOUT
            ]
            _learn(label, kept, classes, step)
    return weights


def _learn(
    label: int, features: Sequence[tuple[dict[int, float], float]], classes: int, step: float
) -> None:
    scores = [0.0] * classes
    for weights, value in features:
        for position, weight in weights.items():
            scores[position] += value * weight
    for position, probability in enumerate(softmax(scores)):
        if abs(error := (position == label) - probability) > _LEAST_ERROR:
            for weights, value in features:
                weights[position] += step * error * value


def _with_evidence(
    weights: dict[str, dict[int, float]], samples: Sequence[Sample]
) -> dict[str, dict[int, float]]:
    """Adds a little naive Bayes, so that a concept counts against the tools that never use it."""
    sizes = Counter(label for label, _ in samples)
    uses = Counter((f, label) for label, features in samples for f in features if is_concept(f))
    for (concept, label), times in uses.items():
        if concept in weights:
            weights[concept][label] += _EVIDENCE * math.log1p(1000 * times / sizes[label])
    return weights


def _packed(weights: Mapping[str, Mapping[int, float]]) -> dict[str, str]:
    packed = {
        feature: " ".join(
            f"{position} {round(weight * SCALE)}"
            for position, weight in sorted(weights[feature].items())
            if abs(weight) >= _LEAST_WEIGHT
        )
        for feature in sorted(weights)
    }
    return {feature: text for feature, text in packed.items() if text}


if __name__ == "__main__":
    Path(str(files("criptofolio_desktop.resources") / MODEL_FILE)).write_text(
        json.dumps(asdict(train()), indent=0) + "\n", encoding="utf-8"
    )
