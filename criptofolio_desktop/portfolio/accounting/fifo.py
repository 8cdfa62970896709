"""One queue of lots per asset, over all accounts. The oldest units go first."""

from collections import defaultdict, deque
from decimal import Decimal

from criptofolio_desktop.portfolio.accounting.records import Issue, Lot
from criptofolio_desktop.portfolio.values import ZERO


class Queues:
    def __init__(self) -> None:
        self._open: defaultdict[str, deque[Lot]] = defaultdict(deque)
        self.held: defaultdict[str, Decimal] = defaultdict(Decimal)

    def add(self, asset: str, lot: Lot) -> None:
        self._open[asset].append(lot)
        self.held[asset] += lot.quantity

    def take(self, asset: str, quantity: Decimal) -> tuple[Decimal, tuple[Issue, ...], Decimal]:
        """Return the known cost, why any of it is unknown, and the units that no lot had."""
        queue, wanted, cost = self._open[asset], quantity, ZERO
        unknown: list[Issue] = []
        while wanted and queue:
            lot = queue[0]
            emptied = lot.remaining <= wanted
            if isinstance(lot.remaining_cost, Decimal):
                left = lot.remaining_cost
                part = left if emptied else left * wanted / lot.remaining
                cost += part
                lot.remaining_cost = left - part
            else:
                unknown.append(lot.remaining_cost)
            if emptied:
                wanted -= lot.remaining
                lot.remaining = ZERO
                queue.popleft()
            else:
                lot.remaining -= wanted
                wanted = ZERO
        self.held[asset] -= quantity - wanted
        return cost, tuple(unknown), wanted
