"""What every kind of result shares."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

Item = TypeVar("Item")


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: tuple[Item, ...]
    offset: int
    total: int


class Completeness(StrEnum):
    COMPLETE = "complete"
    AT_MOST = "at_most"  # some costs are unknown and were taken as zero
    PARTIAL = "partial"  # some proceeds or income are unknown and are missing from the figure

    def worse(self, other: "Completeness") -> "Completeness":
        return max(self, other, key=list(Completeness).index)
