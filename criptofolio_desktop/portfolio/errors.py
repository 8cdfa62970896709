"""The portfolio's errors that a caller can do more with than show."""

from dataclasses import dataclass

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import Notation


@dataclass(frozen=True, slots=True)
class Reading:
    label: Text
    notation: Notation  # import the file again with this


class AmbiguousFile(UserError):
    """The file's dates or numbers can be read in two ways, and only the user knows which."""

    def __init__(self, text: Text, readings: tuple[Reading, ...]) -> None:
        super().__init__(text)
        self.readings = readings
        self.args = (text, readings)  # what pickle rebuilds it from
