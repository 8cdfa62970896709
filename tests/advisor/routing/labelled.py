"""Scores the router on a file of labelled questions."""

from datetime import date
from pathlib import Path

from criptofolio_desktop.advisor.routing.router import route
from criptofolio_desktop.advisor.routing.vocabulary import Vocabulary
from criptofolio_desktop.advisor.tools.registry import TOOLS

VOCABULARY = Vocabulary(
    today=date(2027, 1, 5),
    symbols=("BTC", "ETH", "SOL", "ADA", "DOT", "LINK", "USDC", "ALGO", "NEAR", "ONE"),
    accounts=("Kraken", "Binance", "Bitvavo", "Cold wallet"),
    years=(2023, 2024, 2025, 2026),
)


def written(planned):
    """A route as the labels write it: "holding_detail BTC + kpis", or "-" if it is not sure."""

    def value(argument):
        return ",".join(argument) if isinstance(argument, list) else str(argument)

    calls = (" ".join([c.tool, *map(value, c.arguments.values())]) for c in planned.calls)
    return " + ".join(calls) or "-"


def outcomes(path: Path):
    """Each question, the answers that are right, and the router's own."""
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            question, labels = line.split(" | ")
            yield question, labels.split(" / "), written(route(question, TOOLS, VOCABULARY))
