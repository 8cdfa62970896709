"""Offsets between the two classes of the savings base, and the losses carried forward."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from criptofolio_desktop.portfolio.tax.rules import CARRY_YEARS, FIRST_YEAR, offset_share
from criptofolio_desktop.portfolio.values import ZERO, to_cents
from criptofolio_desktop.portfolio.views.tax import CarriedLoss, Offset, TaxClass

_OTHER = {TaxClass.NET_GAIN: TaxClass.CAPITAL_INCOME, TaxClass.CAPITAL_INCOME: TaxClass.NET_GAIN}


@dataclass(frozen=True, slots=True)
class Settlement:
    savings_base: Decimal
    offsets: tuple[Offset, ...]
    carried: tuple[CarriedLoss, ...]  # oldest first
    lapsed: Decimal


def settle(
    year: int, net_gain: Decimal, capital_income: Decimal, brought: Sequence[CarriedLoss]
) -> Settlement:
    """Use as much of the losses as art. 49 allows, in the order of AEAT's manual."""
    balances = {TaxClass.NET_GAIN: net_gain, TaxClass.CAPITAL_INCOME: capital_income}
    left = {name: max(balance, ZERO) for name, balance in balances.items()}
    limits = {name: to_cents(balance * offset_share(year)) for name, balance in left.items()}
    offsets: list[Offset] = []

    def use(loss: CarriedLoss, against: TaxClass) -> CarriedLoss:
        used = min(loss.amount, left[against])
        if against is not loss.source:
            used = min(used, limits[against])
            limits[against] -= used
        if used:
            left[against] -= used
            offsets.append(Offset(loss.source, loss.year, against, used))
        return replace(loss, amount=loss.amount - used)

    new = [CarriedLoss(n, year, -b, year + CARRY_YEARS) for n, b in balances.items() if b < ZERO]
    new = [use(loss, _OTHER[loss.source]) for loss in new]
    old = [use(loss, loss.source) for loss in brought]
    old = [use(loss, _OTHER[loss.source]) for loss in old]
    carried = tuple(
        loss
        for loss in old + new
        if loss.amount and loss.usable_until > year and loss.year >= FIRST_YEAR
    )
    lapsed = to_cents(sum((loss.amount for loss in old if loss.usable_until == year), ZERO))
    return Settlement(to_cents(sum(left.values(), ZERO)), tuple(offsets), carried, lapsed)
