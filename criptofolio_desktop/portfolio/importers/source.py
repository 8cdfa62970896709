"""What a source declares: which export it is, how to recognise it, and how to read a row."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Flag, auto

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import canonical
from criptofolio_desktop.portfolio.importers.entries import Entry
from criptofolio_desktop.portfolio.importers.row import Columns, Row

UNVERIFIED_LAYOUT = Text(
    "No real file has confirmed how this export is read. Compare the balances with the account's.",
    "Ningún archivo real ha confirmado cómo se lee esta exportación. "
    "Compara los saldos con los de la cuenta.",
)


class Covers(Flag):
    TRADES = auto()
    TRANSFERS = auto()
    INCOME = auto()
    DERIVATIVES = auto()
    SPOT = TRADES | TRANSFERS | INCOME
    EVERYTHING = SPOT | DERIVATIVES


@dataclass(frozen=True, slots=True)
class Route:
    """One of the exports that a venue offers, in all its layouts."""

    id: str  # stored, and part of every row's key, so it never changes
    venue: str  # also the account's name, unless the user or the row gives another
    export: Text  # what to download
    steps: Text
    covers: Covers = Covers.SPOT
    self_custody: bool = False
    aggregator: bool = False  # it can hold any venue's activity

    def overlaps(self, other: "Route") -> bool:
        """Whether the same activity can come by both, under keys that cannot tell."""
        related = self.venue == other.venue or self.aggregator or other.aggregator
        return related and self.id != other.id and bool(self.covers & other.covers)


@dataclass(frozen=True, slots=True)
class Source:
    """One layout of a route. Column names are as `headers.column_name` gives them."""

    route: Route
    read: Callable[[Row], Entry | Text]  # a `Text` is the reason to skip the row
    required: tuple[str, ...]  # the date's column comes first
    numbers: tuple[str, ...]  # these settle the file's decimal mark
    zone: str | None = None  # if the venue always uses it; otherwise the user's applies
    usual_zone: str | None = None  # assumed if the user names none; otherwise they are asked
    aliases: Mapping[str, str] = field(default_factory=dict)  # other names of the same columns
    rename: Callable[[Sequence[str]], Sequence[str]] | None = None  # for what aliases cannot say
    excluded: tuple[str, ...] = ()  # these mark a different export with similar columns
    only_with: tuple[str, ...] | None = None  # for names so common that no others may join them
    ticker: Callable[[str], str] = canonical
    clock: str | None = None  # the column of the time of day, if the date's lacks it
    short_year_first: bool = False  # 25-01-04 is in 2025
    account: str = ""  # if not the venue's name
    unverified: Text | None = None  # told to the user with every such file

    def names(self, header: Sequence[str]) -> list[str]:
        return [self.aliases.get(n, n) for n in (self.rename(header) if self.rename else header)]

    def lacks(self, header: Sequence[str]) -> list[str] | None:
        """The required columns that are not there, or `None` if the header is another export's."""
        names = set(self.names(header)) - {""}
        if names.intersection(self.excluded):
            return None
        if self.only_with is not None and names.difference(self.only_with) != set(self.required):
            return None
        return [column for column in self.required if column not in names]

    def columns(self, header: Sequence[str]) -> Columns:
        positions = {name: at for at, name in reversed(list(enumerate(self.names(header))))}
        return Columns(positions, self.required[0], self.clock, self.numbers, self.short_year_first)
