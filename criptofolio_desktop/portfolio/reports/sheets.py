"""Titled tables whose cells keep their types, until each format writes them in its own way."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from criptofolio_desktop.language import Text


class Euros(Decimal):
    """Shown with two decimals. Any other number is shown with all its digits."""

    __slots__ = ()


class Unknown(Enum):
    """A figure that we lack, as opposed to a cell that does not apply."""

    UNKNOWN = auto()


UNKNOWN = Unknown.UNKNOWN
UNKNOWN_WORD = Text("unknown", "desconocido")

# A `datetime` is on the clock of the tax year's zone.
Cell = Text | str | int | Decimal | datetime | date | Unknown


class Heading(NamedTuple):
    title: Text
    numeric: bool = False


@dataclass(frozen=True, slots=True)
class Sheet:
    title: Text
    paragraphs: Sequence[Text] = ()
    headings: Sequence[Heading] = ()
    rows: Iterable[Sequence[Cell]] = ()


def euros(amount: Decimal | None) -> Euros | Unknown:
    return UNKNOWN if amount is None else Euros(amount)


ACCOUNT = Heading(Text("Account", "Cuenta"))
AMOUNT = Heading(Text("Amount (€)", "Importe (€)"), numeric=True)
COIN = Heading(Text("Coin", "Moneda"))
COST = Heading(Text("Acquisition (€)", "Adquisición (€)"), numeric=True)
DATE = Heading(Text("Date", "Fecha"))
GAIN = Heading(Text("Gain or loss (€)", "Resultado (€)"), numeric=True)
ITEM = Heading(Text("Item", "Concepto"))
KEY = Heading(Text("Key", "Clave"))
KIND = Heading(Text("Kind", "Tipo"))
NOTE = Heading(Text("Note", "Nota"))
PRICE = Heading(Text("Price (€)", "Precio (€)"), numeric=True)
PROCEEDS = Heading(Text("Transmission (€)", "Transmisión (€)"), numeric=True)
SOURCE = Heading(Text("Source", "Fuente"))
UNITS = Heading(Text("Units", "Unidades"), numeric=True)
VALUE = Heading(Text("Value (€)", "Valor (€)"), numeric=True)
