"""Where each figure of an answer or a card comes from."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from functools import cache

from criptofolio_desktop.advisor.checking.display import displayed
from criptofolio_desktop.advisor.checking.evidence import Fact
from criptofolio_desktop.advisor.checking.outline import Traced
from criptofolio_desktop.advisor.checking.reading import PERCENT, TIMES, Amount, Reader
from criptofolio_desktop.advisor.figures import Figure, Qualifier, Unit
from criptofolio_desktop.advisor.tools.declaration import FactCard
from criptofolio_desktop.language import Language
from criptofolio_desktop.portfolio.views.filings import TaxFigure
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter


@dataclass(frozen=True, slots=True)
class Source:
    tool: str
    label: str
    exact: str  # the figure as its tool gave it, which an answer may have rounded
    is_private: bool  # it tells how much the user has
    rows: TransactionFilter | None
    origin: str | None  # a sentence, where no transactions are behind it
    # Narrows `rows` when they are asked for: their ids are too many to keep with each answer.
    of_year: tuple[int, TaxFigure] | None = None


@dataclass(frozen=True, slots=True)
class Quote:
    """A figure, by the place of its characters in the answer's Markdown."""

    start: int
    end: int
    source: Source


@dataclass(frozen=True, slots=True)
class CardSources:
    """In the shape of the card, with `None` wherever it shows no figure."""

    verdict: Source | None
    facts: tuple[Source | None, ...]
    rows: tuple[tuple[Source | None, ...], ...]


def source_of(fact: Fact, language: Language) -> Source:
    figure = fact.figure
    years = "–".join(str(year) for year in (figure.base_year, figure.year) if year)
    label = " · ".join(filter(None, [figure.label[language], figure.asset, years, fact.account]))
    is_private = figure.unit in (Unit.MONEY, Unit.QUANTITY)
    behind = figure.source or _rows_about(fact)
    rows, origin = (
        (behind, None) if isinstance(behind, TransactionFilter) else (None, behind[language])
    )
    exact = figure.display(language)
    return Source(fact.tool, label, exact, is_private, rows, origin, _of_year(figure))


def _of_year(figure: Figure) -> tuple[int, TaxFigure] | None:
    if figure.source or figure.base_year or not (figure.year and figure.tax_figure):
        return None
    return figure.year, figure.tax_figure


def _rows_about(fact: Fact) -> TransactionFilter:
    figure = fact.figure
    years = [year for year in (figure.base_year, figure.year) if year]
    return TransactionFilter(
        asset=figure.asset,
        account=fact.account,
        first_day=date(min(years), 1, 1) if years else None,
        last_day=date(max(years), 12, 31) if years else None,
    )


def quotes_of(traced: Iterable[Traced], language: Language) -> tuple[Quote, ...]:
    return tuple(
        Quote(each.start, each.end, source_of(each.found, language))
        for each in traced
        if isinstance(each.found, Fact)
    )


def card_sources(card: FactCard, facts: Sequence[Fact], language: Language) -> CardSources:
    """Code wrote the card from these facts, so each is found by the very text that it shows."""
    by_text: dict[str, list[Fact]] = {}
    for fact in facts:
        for text in dict.fromkeys([fact.figure.display(language), _bare(fact.figure, language)]):
            by_text.setdefault(text, []).append(fact)
    amounts = sorted((text for text in by_text if not text.isdecimal()), key=len, reverse=True)
    in_the_table: set[Fact] = set()

    def find(text: str, around: Sequence[str], used: set[Fact]) -> Source | None:
        written = text if text in by_text else next((a for a in amounts if _has(text, a)), None)
        if written is None:
            return None
        # Of equal figures, the one that is named; of equal rows, the next.
        fact = max(by_text[written], key=lambda f: (_likeness(f, around, language), f not in used))
        used.add(fact)
        return source_of(fact, language)

    table = card.table
    return CardSources(
        find(card.verdict, [card.verdict.partition(":")[0]], set()),
        tuple(find(value, [label], set()) for label, value in card.facts),
        tuple(
            tuple(
                find(cell, [heading, *row], in_the_table)
                for heading, cell in zip(table.header, row, strict=False)
            )
            for row in table.rows
        )
        if table
        else (),
    )


def _bare(figure: Figure, language: Language) -> str:
    """As a sentence gives it, with its direction and its qualifier in words."""
    size = figure.value and figure.value.copy_abs()
    return replace(figure, value=size, qualifier=Qualifier.EXACT).display(language)


def _has(text: str, amount: str) -> bool:
    return amount in text and bool(re.search(rf"(?<![\d.,]){re.escape(amount)}(?![.,]?\d)", text))


def _likeness(fact: Fact, around: Sequence[str], language: Language) -> int:
    figure = fact.figure
    names = (figure.asset, fact.account, figure.year and str(figure.year))
    is_labelled = any(figure.label[language].startswith(text) for text in around if text)
    return 2 * is_labelled + 2 * sum(name in around for name in names) - bool(figure.asset)


def amounts_in(markdown: str, language: Language) -> list[tuple[int, int]]:
    """The place of whatever may tell how much the user has, in a text with no known sources."""
    text, places = displayed(markdown)
    return [
        (places[token.start], places[token.end - 1] + 1)
        for token in _reader(language).read(text)
        if isinstance(token, Amount) and token.unit not in (PERCENT, TIMES)
        if token.unit or token.coin or token.end - token.start > 2
    ]


@cache
def _reader(language: Language) -> Reader:
    return Reader(language, datetime.now(UTC).year)
