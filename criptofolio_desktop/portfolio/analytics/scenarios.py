"""What-if arithmetic on today's holdings."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from criptofolio_desktop.portfolio.analytics.holdings import ratio
from criptofolio_desktop.portfolio.values import ZERO
from criptofolio_desktop.portfolio.views.analytics import Shock, Shocked
from criptofolio_desktop.portfolio.views.holdings import Holding, Overview, Scenario


def at_price(overview: Overview, holding: Holding, price: Decimal) -> Scenario:
    position = holding.quantity * price
    others = sum((h.value or ZERO for h in overview.holdings if h.symbol != holding.symbol), ZERO)
    change = None if holding.value is None else position - holding.value
    costed = holding.quantity - holding.unknown_cost_quantity
    return Scenario(
        holding=holding,
        currency=overview.currency,
        price=price,
        position_value=position,
        change=change,
        change_ratio=ratio(change, holding.value),
        unrealized=costed * price - holding.known_cost if costed else None,
        portfolio_value=others + position,
        weight=ratio(position, others + position),
    )


def uniform_shock(overview: Overview, move: Decimal) -> Shock:
    """Everything moves by this ratio, but for stablecoins."""
    held = overview.holdings + overview.unvalued
    shock = shock_by_coin(overview, {h.symbol: move for h in held if not h.is_stablecoin})
    return replace(shock, spared=tuple(h.symbol for h in overview.holdings if h.is_stablecoin))


def shock_by_coin(overview: Overview, moves: Mapping[str, Decimal]) -> Shock:
    shocked = [
        _shocked(holding.symbol, holding.value, moves.get(holding.symbol, ZERO))
        for holding in overview.holdings
        if holding.value is not None
    ]
    before = sum((each.before for each in shocked), ZERO)
    change = sum((each.change for each in shocked), ZERO)
    return Shock(
        currency=overview.currency,
        holdings=tuple(sorted(shocked, key=lambda each: -abs(each.change))),
        before=before,
        after=before + change,
        change=change,
        change_ratio=ratio(change, before),
        spared=(),
        unvalued=tuple(holding.symbol for holding in overview.unvalued),
        not_held=tuple(symbol for symbol in moves if overview.holding(symbol) is None),
    )


def _shocked(symbol: str, value: Decimal, move: Decimal) -> Shocked:
    return Shocked(symbol, move, value, value * (1 + move), value * move)
