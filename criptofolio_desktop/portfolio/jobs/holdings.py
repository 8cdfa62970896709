"""What is held, what it cost and what it is worth."""

from decimal import Decimal
from typing import cast

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.analytics.holdings import Quotes, account_holdings
from criptofolio_desktop.portfolio.analytics.overview import kpis_of, overview_of
from criptofolio_desktop.portfolio.assets import FIAT, currency_named
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.history import period_of
from criptofolio_desktop.portfolio.results import Topic, lot_of
from criptofolio_desktop.portfolio.tax_desk import TaxDesk
from criptofolio_desktop.portfolio.values import is_sane
from criptofolio_desktop.portfolio.views.common import Page
from criptofolio_desktop.portfolio.views.holdings import (
    AccountHoldings,
    Kpis,
    Lot,
    Overview,
    Scenario,
)
from criptofolio_desktop.portfolio.views.positions import Positions

_BAD_PRICE = Text(
    "The price must be zero or more, with at most 20 whole digits.",
    "El precio debe ser cero o más y tener como mucho 20 cifras enteras.",
)
_NO_RATE = Text(
    "There is no exchange rate from {source} to {target}. Give the price in {target}.",
    "No hay tipo de cambio de {source} a {target}. Indica el precio en {target}.",
)


def get_overview(desk: Desk, currency: str) -> Overview:
    positions = _positions(desk, currency)
    return overview_of(positions, _quotes(desk, positions))


def list_account_holdings(desk: Desk, currency: str) -> tuple[AccountHoldings, ...]:
    """Every account, by name."""
    positions = _positions(desk, currency)
    quotes = _quotes(desk, positions)
    return tuple(account_holdings(account, positions, quotes) for account in positions.accounts)


def get_account_holdings(desk: Desk, account: str, currency: str) -> AccountHoldings | None:
    """`None` if no account has exactly this name."""
    return next(
        (a for a in list_account_holdings(desk, currency) if a.account.name == account), None
    )


def get_kpis(desk: Desk, currency: str) -> Kpis:
    positions, all_time = _positions(desk, currency), period_of(desk, currency)
    return kpis_of(positions, overview_of(positions, _quotes(desk, positions)), all_time)


def list_lots(desk: Desk, symbol: str, currency: str, offset: int, limit: int) -> Page[Lot]:
    """The open lots in the order in which they will be sold, then the used ones."""
    taxes = TaxDesk(desk, currency)
    total = taxes.cached(Topic.LOTS, "counts").get(symbol, 0)
    rows = taxes.rows(Topic.LOTS, f"of/{symbol}", offset, limit, total)
    return Page(tuple(map(lot_of, rows)), offset, total)


def value_at_price(
    desk: Desk, symbol: str, price: Decimal, currency: str, price_currency: str | None = None
) -> Scenario | None:
    """`None` if the coin is not held. Another `price_currency` converts at the last rate."""
    from criptofolio_desktop.portfolio.analytics.scenarios import at_price

    if not is_sane(price) or price < 0:
        raise UserError(_BAD_PRICE)
    overview = get_overview(desk, currency)
    if (holding := overview.holding(symbol)) is None:
        return None
    source, target = currency_named(price_currency or currency), overview.currency
    if source != target:
        rates = desk.market.rates()
        if (converted := rates.convert(price, source, target, rates.last_day)) is None:
            raise UserError(_NO_RATE.fill(source=source, target=target))
        price = converted
    return at_price(overview, holding, price)


def _positions(desk: Desk, currency: str) -> Positions:
    return cast(Positions, desk.result("positions", currency))


def _quotes(desk: Desk, positions: Positions) -> Quotes:
    coins = set(positions.held).union(*positions.balances.values()) - FIAT
    return desk.quotes(coins, positions.currency)
