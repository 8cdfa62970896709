"""A value that a question names."""

from dataclasses import dataclass
from datetime import date

from criptofolio_desktop.advisor.tools.arguments import Slot
from criptofolio_desktop.language import Text


@dataclass(frozen=True, slots=True)
class Mention:
    slot: Slot
    value: str | int
    currency: str | None = None  # of a price
    doubt: Text | None = None  # what to ask, if it can be read in two ways
    days: int | None = None  # if it is, or can be, a stretch that runs up to today
    span: tuple[date | None, date | None] | None = None  # its first and last day


# A question as it is scored: words and marks in lower case, and the values among them.
Sentence = list[str | Mention]


def said_in(sentence: Sentence) -> list[str]:
    """The words, with each value as its slot."""
    return [item if isinstance(item, str) else item.slot.value for item in sentence]


def mentions_of(sentence: Sentence) -> list[Mention]:
    return [item for item in sentence if isinstance(item, Mention)]
