"""Tries a sale on a copy of a coin's open lots, with the engine that books real ones."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from itertools import takewhile
from typing import NamedTuple

from criptofolio_desktop.portfolio.accounting.records import Disposal, Lot
from criptofolio_desktop.portfolio.accounting.replay import replay
from criptofolio_desktop.portfolio.tax.tally import with_sales
from criptofolio_desktop.portfolio.tax.years import settled_again
from criptofolio_desktop.portfolio.values import (
    TAX_CURRENCY,
    ZERO,
    Amount,
    Flag,
    Kind,
    Transaction,
)
from criptofolio_desktop.portfolio.views.simulation import TaxEffect
from criptofolio_desktop.portfolio.views.tally import OpenLots, Stretch, Tally
from criptofolio_desktop.portfolio.views.tax import TaxYear


class OpenLot(NamedTuple):
    transaction_id: int
    quantity: Decimal
    cost: Decimal | None


class Trial(NamedTuple):
    disposal: Disposal
    lot_count: int


class _NoMarket:
    """Every amount of a trial is in euros already."""

    def rate(self, source: str, target: str, at: int) -> None:
        return None

    def estimate(self, coins: Amount, at: int) -> None:
        return None


def summary_of(lots: Sequence[Lot], chunk_size: int, *, in_doubt: bool) -> OpenLots:
    """`lots` are the open ones, oldest first."""
    each_lot = [
        Stretch(lot.remaining, lot.remaining_cost)
        if isinstance(lot.remaining_cost, Decimal)
        else Stretch(lot.remaining, ZERO, lot.remaining)
        for lot in lots
    ]
    chunks = [Stretch()]
    for start in range(0, len(lots), chunk_size):
        chunks.append(_joined([chunks[-1], *each_lot[start : start + chunk_size]]))
    descent: list[Stretch] = []
    for stretch in takewhile(lambda lot: not lot.unknown_cost_quantity, each_lot):
        quantity, cost, _ = stretch
        while descent and descent[-1].known_cost * quantity <= cost * descent[-1].quantity:
            earlier = descent.pop()
            quantity, cost = quantity + earlier.quantity, cost + earlier.known_cost
        descent.append(Stretch(quantity, cost))
    return OpenLots(tuple(chunks[1:]), tuple(descent), in_doubt)


def units_of_greatest_loss(lots: OpenLots, price: Decimal) -> Decimal:
    """FIFO sells the oldest first, so it can pay to sell cheap lots to reach dear ones."""
    return _joined(takewhile(lambda s: s.known_cost > s.quantity * price, lots.descent)).quantity


def try_sale(
    sale: Transaction, lots: OpenLots, read_chunk: Callable[[int], Sequence[OpenLot]], size: int
) -> Trial:
    """The chunks that the sale empties stand as one lot of known cost and one of unknown cost."""
    assert sale.sent
    sold, symbol = sale.sent
    last = bisect_left(lots.chunks, sold, key=lambda chunk: chunk.quantity)
    quantity, cost, uncosted = lots.chunks[last - 1] if last else Stretch()
    emptied = [OpenLot(0, quantity - uncosted, cost), OpenLot(0, uncosted, None)]
    emptied = [lot for lot in emptied if lot.quantity]
    copy = [
        Transaction(
            at=position,
            kind=Kind.HOLDING,
            received=Amount(lot.quantity, symbol),
            value=None if lot.cost is None else Amount(lot.cost, TAX_CURRENCY),
            flag=Flag.UNKNOWN_TX_TYPE if lots.in_doubt else None,
            id=lot.transaction_id,
        )
        for position, lot in enumerate([*emptied, *read_chunk(last)])
    ]
    (disposal,) = replay([*copy, sale], {}, _NoMarket(), TAX_CURRENCY, itemised=True).disposals
    return Trial(disposal, last * size + len(disposal.pieces) - len(emptied))


def effect_of(sales: Sequence[Disposal], tally: Tally, before: TaxYear) -> TaxEffect:
    after = settled_again(before, with_sales(tally, sales))
    return TaxEffect(
        before,
        after,
        tax_change=(after.savings_tax or ZERO) - (before.savings_tax or ZERO),
        carried_change=after.carried_total - before.carried_total,
    )


def _joined(stretches: Iterable[Stretch]) -> Stretch:
    return Stretch(*(sum(column, ZERO) for column in zip(*stretches, strict=True)))
