"""The portfolio day by day, as it is cached. Every figure about a period is read off it."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from criptofolio_desktop.portfolio.values import Amount


class Exchange(NamedTuple):
    """A day's dealings between two assets. Fiat is in the base currency; `None` is the outside."""

    sent: Amount | None
    received: Amount | None


class Moves(NamedTuple):
    """What one day's transactions did."""

    balances: dict[str, Decimal]  # of the coins that moved, at the day's end
    exchanges: list[Exchange]


class Close(NamedTuple):
    """Where a day left off."""

    held: dict[str, Decimal]
    prices: dict[str, Decimal]


class Day(NamedTuple):
    day: date
    value: Decimal | None  # None if coins are held and none has a price
    inflow: Decimal
    outflow: Decimal
    growth: float | None  # the day's return; None if nothing was at stake
    benchmark: float | None  # bitcoin's
    unpriced: tuple[str, ...]  # held or moved, and left out


@dataclass(frozen=True, slots=True)
class Timeline:
    days: tuple[Day, ...]  # every finished day since the first transaction
    last_close: Close
    today: date
    todays_moves: Moves
    priced: frozenset[str]  # the coins that have any daily prices

    @property
    def coins_today(self) -> set[str]:
        return self.last_close.held.keys() | self.todays_moves.balances.keys()
