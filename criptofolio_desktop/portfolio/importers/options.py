"""What the user has said about a file that the file does not say itself."""

from dataclasses import dataclass, field

from criptofolio_desktop.portfolio.importers.mapping import ColumnMapping
from criptofolio_desktop.portfolio.values import Notation


@dataclass(frozen=True, slots=True)
class ReadOptions:
    zone: str | None = None  # answers `ZoneNeeded`
    notation: Notation = field(default_factory=Notation)  # answers `AmbiguousFile`
    coin: str | None = None  # answers `CoinNeeded`
    mappings: tuple[ColumnMapping, ...] = ()  # answer `UnknownTable`; the first that fits is used
