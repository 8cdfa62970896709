"""Losses that a repurchase within the year may defer (art. 33.5.e). They still count."""

from collections.abc import Iterator
from decimal import Decimal

from criptofolio_desktop.portfolio.accounting.records import Books, Disposal, known
from criptofolio_desktop.portfolio.values import DAY, ZERO, Kind, instant_of, moment_of

_SALES = frozenset({Kind.TRADE, Kind.PAYMENT})


def repurchased_losses(books: Books) -> Iterator[tuple[Disposal, Decimal]]:
    """Each such sale, with the part of its loss at stake. A rebought unit counts once."""
    # Per asset, the time and the unclaimed units of each purchase, with the oldest last.
    purchases: dict[str, list[tuple[int, Decimal]]] = {}
    for sale in [each for each in books.disposals if each.is_loss and each.kind in _SALES]:
        sold, asset = sale.coins
        if asset not in purchases:
            purchases[asset] = [
                (lot.transaction.at, lot.quantity)
                for lot in reversed(books.lots.get(asset, ()))
                if lot.transaction.kind is Kind.TRADE
            ]
        if rebought := _claim(purchases[asset], sale.transaction.at, sold):
            loss = sale.known_cost - known(sale.proceeds)
            yield sale, loss if rebought == sold else loss * rebought / sold


def _claim(purchases: list[tuple[int, Decimal]], sold_at: int, sold: Decimal) -> Decimal:
    while purchases and purchases[-1][0] <= sold_at:
        purchases.pop()
    wanted = sold
    while purchases and wanted and _within_a_year(sold_at, purchases[-1][0]):
        at, quantity = purchases.pop()
        if quantity > wanted:
            purchases.append((at, quantity - wanted))
            wanted = ZERO
        else:
            wanted -= quantity
    return sold - wanted


def _within_a_year(earlier: int, later: int) -> bool:
    if later - earlier <= 365 * DAY:
        return True
    moment = moment_of(earlier)
    day = min(moment.day, 28) if moment.month == 2 else moment.day
    return later <= instant_of(moment.replace(year=moment.year + 1, day=day))
