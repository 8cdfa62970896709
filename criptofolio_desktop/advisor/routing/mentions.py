"""A value that a question names."""

from dataclasses import dataclass

from criptofolio_desktop.advisor.tools.arguments import Slot
from criptofolio_desktop.language import Text


@dataclass(frozen=True, slots=True)
class Mention:
    slot: Slot
    value: str | int
    currency: str | None = None  # of a price
    doubt: Text | None = None  # what to ask, if it can be read in two ways


# A question as it is scored: words and marks in lower case, and the values among them.
Sentence = list[str | Mention]
