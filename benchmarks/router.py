"""Scores the router on labelled questions: `python -m benchmarks.router FILE… [--misses]`.

A line is `question | tool key=value …`. `+` joins the calls of one answer, `/` separates answers
that are equally right, and `-` says that no tool should run. `>>` puts earlier questions first.
"""

import shlex
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from criptofolio_desktop.advisor.routing.intent import Intent, classify
from criptofolio_desktop.advisor.routing.plan import PlannedCall
from criptofolio_desktop.advisor.routing.router import route
from criptofolio_desktop.advisor.routing.vocabulary import Vocabulary
from criptofolio_desktop.advisor.tools.declaration import InvalidArguments
from criptofolio_desktop.advisor.tools.registry import TOOLS

VOCABULARY = Vocabulary(
    today=date(2027, 1, 5),
    symbols=("BTC", "ETH", "SOL", "ADA", "DOT", "LINK", "USDC", "ALGO", "NEAR", "ONE"),
    accounts=("Kraken", "Binance", "Bitvavo", "Cold wallet"),
    years=(2023, 2024, 2025, 2026),
)
_TOOLS = {tool.name: tool for tool in TOOLS}


class Verdict(StrEnum):
    RIGHT = "right"
    UNSURE = "unsure, where a tool was wanted"
    PARTIAL = "sure, with one of the calls missing"
    WRONG_ARGUMENTS = "sure, with wrong arguments"
    WRONG_TOOL = "sure, with a wrong tool"


class Outcome(NamedTuple):
    question: str
    label: str
    got: str
    verdict: Verdict


def outcomes(path: Path) -> Iterator[Outcome]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            question, label = (part.strip() for part in line.rsplit(" | ", 1))
            calls = _calls_for(question.split(" >> "))
            answers = [_calls_in(answer) for answer in label.split(" / ")]
            yield Outcome(question, label, written(calls), _verdict(calls, answers))


def _calls_for(conversation: Sequence[str]) -> Sequence[PlannedCall]:
    calls: Sequence[PlannedCall] = ()
    for question in conversation:
        is_request = classify(question) is Intent.REQUEST
        calls = route(question, TOOLS, VOCABULARY, calls).calls if is_request else ()
    return calls


def _calls_in(answer: str) -> list[PlannedCall]:
    calls = [] if answer.strip() == "-" else map(shlex.split, answer.split(" + "))
    return [PlannedCall(tool, dict(a.split("=", 1) for a in given)) for tool, *given in calls]


def written(calls: Sequence[PlannedCall]) -> str:
    """As a label."""

    def argument(key: str, value: object) -> str:
        return f"{key}={shlex.quote(','.join(value) if isinstance(value, list) else str(value))}"

    each = (
        " ".join([c.tool, *(argument(*a) for a in c.arguments.items() if a[0] != "focus")])
        for c in calls
    )
    return " + ".join(each) or "-"


def _verdict(calls: Sequence[PlannedCall], answers: Sequence[list[PlannedCall]]) -> Verdict:
    made, wanted = _meanings(calls), [_meanings(answer) for answer in answers]
    if made in wanted:
        return Verdict.RIGHT
    if not calls:
        return Verdict.UNSURE
    if any(made < answer for answer in wanted):
        return Verdict.PARTIAL
    tools = {call.tool for call in calls}
    if any(tools <= {call.tool for call in answer} for answer in answers):
        return Verdict.WRONG_ARGUMENTS
    return Verdict.WRONG_TOOL


def _meanings(calls: Sequence[PlannedCall]) -> set[object]:
    """Calls as their tools understand them, so that 0.50 is 0.5 and order does not count."""
    meanings: set[object] = set()
    for call in calls:
        try:
            parsed = _TOOLS[call.tool].parse_arguments(call.arguments).model_dump()
        except (KeyError, InvalidArguments) as error:
            raise SystemExit(f"Bad label, {written([call])}: {error}") from None
        values = (frozenset(v) if isinstance(v, list) else v for v in parsed.values())
        meanings.add((call.tool, *values))
    return meanings


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="list what was not right")
    arguments = parser.parse_args()
    results = [outcome for path in arguments.files for outcome in outcomes(path)]
    for question, label, got, verdict in results:
        if arguments.misses and verdict is not Verdict.RIGHT:
            print(f"{question}\n    wanted {label}; got {got}")
    counts = Counter(outcome.verdict for outcome in results)
    print(f"{len(results)} questions")
    for verdict in Verdict:
        print(f"{counts[verdict]:5} {counts[verdict] / len(results):6.1%}  {verdict}")


if __name__ == "__main__":
    main()
