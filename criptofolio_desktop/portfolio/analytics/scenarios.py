"""What-if arithmetic on today's holdings."""

from decimal import Decimal

from criptofolio_desktop.portfolio.analytics.holdings import ratio
from criptofolio_desktop.portfolio.values import ZERO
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
