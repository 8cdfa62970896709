"""A file to import, with what the user has said about it."""

from dataclasses import dataclass, field
from pathlib import Path

from criptofolio_desktop.portfolio.importers.options import ReadOptions


@dataclass(frozen=True, slots=True)
class ImportRequest:
    path: Path
    account: str | None = None  # for the rows that name none; by default, the venue's name
    options: ReadOptions = field(default_factory=ReadOptions)
    separate: bool = False  # its activity is real, however much it looks like another import's
