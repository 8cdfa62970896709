"""Losses that a repurchase within the year may defer (art. 33.5.e). They still count."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from decimal import Decimal

from criptofolio_desktop.portfolio.accounting.records import Books, Disposal, Lot, known
from criptofolio_desktop.portfolio.values import DAY, ZERO, Kind, instant_of, moment_of

_SALES = frozenset({Kind.TRADE, Kind.PAYMENT})


def repurchased_losses(books: Books) -> Iterator[tuple[Disposal, Decimal]]:
    """Each such sale, with the part of its loss at stake."""
    purchases = {asset: _Purchases(lots) for asset, lots in books.lots.items()}
    for sale in [each for each in books.disposals if each.is_loss and each.kind in _SALES]:
        sold, asset = sale.coins
        if asset in purchases and (rebought := purchases[asset].claim(sale.transaction.at, sold)):
            loss = sale.known_cost - known(sale.proceeds)
            yield sale, loss if rebought == sold else loss * rebought / sold


class _Purchases:
    """A rebought unit counts once. Claims come in the order of their sales."""

    def __init__(self, lots: Sequence[Lot]) -> None:
        self._lots = lots
        self._next, self._claimed = 0, ZERO  # the first lot with units left, and those it gave

    def claim(self, sold_at: int, sold: Decimal) -> Decimal:
        lots, wanted = self._lots, sold
        if self._next < len(lots) and lots[self._next].transaction.at <= sold_at:
            self._next = bisect_right(lots, sold_at, self._next, key=lambda x: x.transaction.at)
            self._claimed = ZERO
        while wanted and self._next < len(lots):
            lot = lots[self._next]
            if lot.transaction.kind is Kind.TRADE:
                if not _within_a_year(sold_at, lot.transaction.at):
                    break
                if (left := lot.quantity - self._claimed) > wanted:
                    self._claimed += wanted
                    return sold
                wanted -= left
            self._next, self._claimed = self._next + 1, ZERO
        return sold - wanted


def _within_a_year(earlier: int, later: int) -> bool:
    if later - earlier <= 365 * DAY:
        return True
    moment = moment_of(earlier)
    day = min(moment.day, 28) if moment.month == 2 else moment.day
    return later <= instant_of(moment.replace(year=moment.year + 1, day=day))
