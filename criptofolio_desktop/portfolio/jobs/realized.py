"""What sales and contracts have made or lost, in a year or, with `None`, in all of them."""

from criptofolio_desktop.portfolio.assets import currency_named
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.results import Topic
from criptofolio_desktop.portfolio.tax_desk import TaxDesk
from criptofolio_desktop.portfolio.views.realized import Derivatives, Realized


def get_realized(desk: Desk, currency: str, year: int | None = None) -> Realized:
    taxes = TaxDesk(desk, currency)
    if year in taxes.cached(Topic.REALIZED, "years"):
        realized: Realized = taxes.cached(Topic.REALIZED, f"sales/{year}")
        return realized
    from criptofolio_desktop.portfolio.tax.realized import realized_of

    return realized_of((), currency_named(currency), year)


def get_derivatives(desk: Desk, currency: str, year: int | None = None) -> Derivatives:
    taxes = TaxDesk(desk, currency)
    if year in taxes.cached(Topic.REALIZED, "years"):
        derivatives: Derivatives = taxes.cached(Topic.REALIZED, f"contracts/{year}")
        return derivatives
    from criptofolio_desktop.portfolio.tax.realized import derivatives_of

    return derivatives_of((), currency_named(currency), year)
