"""The typed figures of a run's results: all that an answer may quote."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import lru_cache
from operator import attrgetter

from criptofolio_desktop.advisor.checking import words
from criptofolio_desktop.advisor.checking.display import displayed
from criptofolio_desktop.advisor.checking.reading import Reader
from criptofolio_desktop.advisor.checking.words import Role
from criptofolio_desktop.advisor.figures import Figure, Unit
from criptofolio_desktop.advisor.tools.arguments import Arguments
from criptofolio_desktop.advisor.tools.declaration import Finding
from criptofolio_desktop.language import Language, Text
from criptofolio_desktop.portfolio.values import FIRST_YEAR, LAST_YEAR

_ARGUMENT = Text("As you asked", "Según has pedido")
_FROM_THE_QUESTION = Text("It was given in the question.", "Se ha indicado en la pregunta.")
_LISTED = Text("Rows listed", "Filas mostradas")
_COUNTED_ROWS = Text(
    "The rows of the result were counted.", "Se han contado las filas del resultado."
)
IMPLIED = (_ARGUMENT, _LISTED)  # the labels of figures that no payload states
_WIDEST_ROUNDING = 1.2
_size = attrgetter("size")


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a figure's label says about it."""

    words: frozenset[str]
    roles: frozenset[Role]
    direction: int


@dataclass(frozen=True, slots=True, eq=False)
class Fact:
    """A figure, with what the payload around it adds."""

    figure: Figure
    meaning: Meaning
    tool: str
    account: str | None
    years: frozenset[int]  # those of the other fields in its row
    coins: frozenset[str]  # all that its result has figures for
    size: float  # only for finding it; amounts are compared as decimals


@lru_cache(maxsize=1024)
def _meaning_of(label: Text) -> Meaning:
    plain = displayed(f"{label.en} {label.es}")[0].lower()
    said = frozenset(word.strip(",:()") for word in plain.split())
    direction = bool(said & words.UP & words.ROLES.keys()) - bool(said & words.DOWN)
    if said & words.DIRECTIONS >= {"gain", "loss"} or said & words.NEUTRAL:
        direction = 0
    roles = frozenset(words.ROLES[word] for word in said if word in words.ROLES)
    return Meaning(
        said - words.LINKS - words.JOINERS | said & (words.REALISED | words.UNREALISED),
        roles,
        direction,
    )


@dataclass(slots=True)
class Evidence:
    language: Language
    today: date
    lists_problems: bool = False
    named: set[str | int] = field(default_factory=set)  # every text and year in the payloads
    _facts: list[Fact] = field(default_factory=list)
    _reader: Reader | None = None

    def add(self, tool: str, arguments: Arguments, finding: Finding) -> list[Fact]:
        """Returns the result's facts, in the payload's order."""
        payload = finding.payload
        placed = [*self._walk(payload, None, frozenset()), *_given(arguments)]
        coins = frozenset(figure.asset for figure, _, _ in placed if figure.asset)
        facts = [
            Fact(
                figure,
                _meaning_of(figure.label),
                tool,
                account,
                years,
                coins,
                abs(float(figure.value)),
            )
            for figure, account, years in placed
            if figure.value is not None
        ]
        for fact in facts:
            insort(self._facts, fact, key=_size)
        counts = (fact for fact in facts if fact.figure.unit is Unit.COUNT and fact.size)
        self.lists_problems |= finding.incomplete or bool(payload.get("problems"))
        self.lists_problems |= any("problems" in fact.meaning.words for fact in counts)
        self._reader = None
        return facts

    @property
    def reader(self) -> Reader:
        if self._reader is None:
            coins = {fact.figure.asset for fact in self._facts if fact.figure.asset}
            accounts = {fact.account for fact in self._facts if fact.account}
            self._reader = Reader(self.language, self.today.year, coins, accounts)
        return self._reader

    def near(self, value: Decimal) -> list[Fact]:
        """The facts that it could be a rounding of."""
        slack = 0.5 * 10.0 ** min(int(value.as_tuple().exponent), 0)
        low, high = float(value) / _WIDEST_ROUNDING - slack, float(value) * _WIDEST_ROUNDING + slack
        facts = self._facts
        return facts[bisect_left(facts, low, key=_size) : bisect_right(facts, high, key=_size)]

    def has_quantity_of(self, coin: str) -> bool:
        return any(fact.figure.denomination == coin for fact in self._facts)

    def _walk(
        self, value: object, account: str | None, years: frozenset[int]
    ) -> Iterator[tuple[Figure, str | None, frozenset[int]]]:
        match value:
            case Figure():
                yield value, account, years
            case str() | int():
                self.named.add(value)
            case Mapping():
                named = value.get("account")
                account = named if isinstance(named, str) else account
                for inner in value.values():
                    yield from self._walk(inner, account, years)
            case list() | tuple():
                if value and isinstance(value[0], Mapping):
                    count = Figure(_LISTED, Decimal(len(value)), Unit.COUNT, source=_COUNTED_ROWS)
                    yield count, None, frozenset()
                for row in value:
                    fields = row.items() if isinstance(row, Mapping) else ()
                    yield from self._walk(
                        row, account, frozenset(filter(None, map(_year_of, fields)))
                    )


def _year_of(item: tuple[str, object]) -> int | None:
    key, value = item
    if isinstance(value, date):
        return None if key == "priceDate" else value.year
    return value if isinstance(value, int) and FIRST_YEAR <= value <= LAST_YEAR else None


def _given(arguments: Arguments) -> Iterator[tuple[Figure, None, frozenset[int]]]:
    """The amounts that the tool was called with."""
    given = dict(arguments)
    coin = given.get("symbol")
    for name, value in given.items():
        if not isinstance(value, Decimal):
            continue
        if "price" in name:
            unit, denomination = Unit.PRICE, given.get("currency") or ""
        elif "quantity" in name:
            unit, denomination = Unit.QUANTITY, coin or ""
        else:
            unit, denomination = Unit.PERCENT if "pct" in name else Unit.RATIO, ""
        figure = Figure(_ARGUMENT, value, unit, denomination, coin, source=_FROM_THE_QUESTION)
        yield figure, None, frozenset()
