"""How a visit to the sources went."""

from dataclasses import dataclass
from datetime import datetime

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import PriceSource
from criptofolio_desktop.portfolio.views.prices import SOURCE_NAMES

_DOWN = Text("{source} did not answer.", "{source} no ha respondido.")
_LIMITED = Text(
    "{source} asked for a pause, until {until}.", "{source} ha pedido una pausa, hasta el {until}."
)


@dataclass(frozen=True, slots=True)
class Trouble:
    source: PriceSource
    paused_until: datetime | None  # None if it is down

    @property
    def text(self) -> Text:
        name = SOURCE_NAMES[self.source]
        if self.paused_until is None:
            return _DOWN.fill(source=name)
        return _LIMITED.fill(source=name, until=f"{self.paused_until.astimezone():%d/%m %H:%M}")


@dataclass(frozen=True, slots=True)
class Outcome:
    quoted: int = 0  # coins with a live price
    added: int = 0  # historical prices
    published: bool = False  # so any figure may have changed
    troubles: tuple[Trouble, ...] = ()
