"""Losses that a repurchase within the year may defer (art. 33.5.e). They still count."""

from collections.abc import Iterator
from decimal import Decimal

from criptofolio_desktop.portfolio.accounting.records import Books, Disposal
from criptofolio_desktop.portfolio.values import ZERO, Kind, instant_of, moment_of


def repurchased_losses(books: Books) -> Iterator[tuple[Disposal, Decimal]]:
    """Each such sale, with the part of its loss at stake. A rebought unit counts once."""
    # Per asset, the time and the unclaimed units of each purchase, with the oldest last.
    purchases: dict[str, list[tuple[int, Decimal]]] = {}
    for sale in books.disposals:
        if sale.kind is not Kind.TRADE or not sale.is_loss:
            continue
        sold, asset = sale.coins
        if asset not in purchases:
            purchases[asset] = [
                (lot.transaction.at, lot.quantity)
                for lot in reversed(books.lots.get(asset, ()))
                if lot.transaction.kind is Kind.TRADE
            ]
        if rebought := _claim(purchases[asset], sale.transaction.at, sold):
            assert isinstance(sale.proceeds, Decimal)
            yield sale, (sale.known_cost - sale.proceeds) * rebought / sold


def _claim(purchases: list[tuple[int, Decimal]], sold_at: int, sold: Decimal) -> Decimal:
    while purchases and purchases[-1][0] <= sold_at:
        purchases.pop()
    rebought, deadline = ZERO, _a_year_after(sold_at)
    while purchases and rebought < sold and purchases[-1][0] <= deadline:
        at, quantity = purchases.pop()
        claimed = min(quantity, sold - rebought)
        rebought += claimed
        if claimed < quantity:
            purchases.append((at, quantity - claimed))
    return rebought


def _a_year_after(instant: int) -> int:
    moment = moment_of(instant)
    day = min(moment.day, 28) if moment.month == 2 else moment.day
    return instant_of(moment.replace(year=moment.year + 1, day=day))
