"""A document, ready to lay out. Every string is plain text, in the reader's language."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    numeric: bool  # aligned right, and never wrapped


@dataclass(frozen=True, slots=True)
class Table:
    columns: tuple[Column, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Section:
    """Its title, then its paragraphs, then its table."""

    title: str
    paragraphs: tuple[str, ...]
    table: Table | None


@dataclass(frozen=True, slots=True)
class Report:
    title: str
    subtitle: str
    status: str  # for the foot of every page
    ready: bool
    sections: tuple[Section, ...]
