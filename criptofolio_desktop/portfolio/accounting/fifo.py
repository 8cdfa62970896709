"""One queue of lots per asset, over all accounts. The oldest units go first."""

from collections import defaultdict, deque
from decimal import Decimal

from criptofolio_desktop.portfolio.accounting.records import Issue, Lot, Piece
from criptofolio_desktop.portfolio.values import ZERO


class Queues:
    def __init__(self, *, itemised: bool) -> None:
        self._itemised = itemised
        self._open: defaultdict[str, deque[Lot]] = defaultdict(deque)
        self.held: defaultdict[str, Decimal] = defaultdict(Decimal)

    def add(self, asset: str, lot: Lot) -> None:
        self._open[asset].append(lot)
        self.held[asset] += lot.quantity

    def take(self, asset: str, quantity: Decimal) -> tuple[Decimal, tuple[Piece, ...], Decimal]:
        """Return the known cost, the pieces, and the units that no lot had.

        Unless itemised, the pieces are only those of unknown cost.
        """
        queue, wanted, cost = self._open[asset], quantity, ZERO
        pieces = []
        while wanted and queue:
            lot = queue[0]
            units, part = lot.remaining, lot.remaining_cost
            emptied = units <= wanted
            taken = units if emptied else wanted
            if isinstance(part, Decimal):
                if emptied:
                    lot.remaining_cost = ZERO
                else:
                    left, part = part, part * taken / units
                    lot.remaining_cost = left - part
                cost += part
            if self._itemised or type(part) is Issue:
                pieces.append(Piece(lot, taken, part))
            if emptied:
                lot.remaining, wanted = ZERO, wanted - taken
                queue.popleft()
            else:
                lot.remaining, wanted = units - taken, ZERO
        self.held[asset] -= quantity - wanted if wanted else quantity
        return cost, tuple(pieces), wanted
