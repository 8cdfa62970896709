"""Sums that every part of the return needs."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal

from criptofolio_desktop.portfolio.values import ZERO, to_cents


def total(amounts: Iterable[Decimal]) -> Decimal:
    return to_cents(sum(amounts, ZERO))


def by_asset(amounts: Iterable[tuple[Decimal, str]]) -> dict[str, Decimal]:
    totals: defaultdict[str, Decimal] = defaultdict(Decimal)
    for quantity, asset in amounts:
        totals[asset] += quantity
    return dict(sorted(totals.items()))
