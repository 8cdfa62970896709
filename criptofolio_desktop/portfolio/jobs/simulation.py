"""What selling today would do to this year's tax. Nothing is recorded."""

from decimal import Decimal

from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, ZERO
from criptofolio_desktop.portfolio.views.simulation import Harvest, SimulatedSale


def simulate_sale(
    desk: Desk,
    symbol: str,
    quantity: Decimal | None,
    price: Decimal | None = None,
    price_currency: str = TAX_CURRENCY,
    fee: Decimal = ZERO,
) -> SimulatedSale:
    """With no quantity, all that is held; with no price, the latest. The fee is in euros."""
    from criptofolio_desktop.portfolio.simulator import Simulator

    return Simulator(desk).sale(symbol, quantity, price, price_currency, fee)


def harvest_losses(desk: Desk) -> Harvest:
    from criptofolio_desktop.portfolio.simulator import Simulator

    return Simulator(desk).harvest()
