"""One queue of lots per asset, over all accounts. The oldest units go first."""

from decimal import Decimal

from criptofolio_desktop.portfolio.accounting.records import Issue, Lot, Piece
from criptofolio_desktop.portfolio.values import ZERO


class Queue:
    __slots__ = ("_counted", "_held", "_oldest", "lots")

    def __init__(self) -> None:
        self.lots: list[Lot] = []  # the used ones too; append to add one
        self._oldest = 0  # the first that is still open
        self._held, self._counted = ZERO, 0

    def held(self) -> Decimal:
        """Few rows need this, so new lots are added up only when it is asked for."""
        self._held = sum([lot.quantity for lot in self.lots[self._counted :]], self._held)
        self._counted = len(self.lots)
        return self._held

    def take(self, quantity: Decimal, itemised: bool) -> tuple[Decimal, tuple[Piece, ...], Decimal]:
        """Return the known cost, the pieces, and the units that no lot had.

        Unless itemised, the pieces are only those of unknown cost.
        """
        lots, wanted, cost = self.lots, quantity, ZERO
        position, end = self._oldest, len(lots)
        pieces = []
        while wanted and position < end:
            lot = lots[position]
            units, part = lot.remaining, lot.remaining_cost
            if units <= wanted:
                lot.remaining, wanted = ZERO, wanted - units
                position += 1
                if isinstance(part, Decimal):
                    lot.remaining_cost = ZERO
                    cost += part
            else:
                if isinstance(part, Decimal):
                    whole, part = part, part * wanted / units
                    lot.remaining_cost = whole - part
                    cost += part
                lot.remaining, units, wanted = units - wanted, wanted, ZERO
            if itemised or type(part) is Issue:
                pieces.append(Piece(lot, units, part))
        self._oldest = position
        self._held -= quantity - wanted
        return cost, tuple(pieces), wanted
