"""Each year's tax, and the disposals behind it."""

from typing import cast

from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.results import Taxes, disposal_of
from criptofolio_desktop.portfolio.values import TAX_CURRENCY
from criptofolio_desktop.portfolio.views.common import Page
from criptofolio_desktop.portfolio.views.tax import Disposal, TaxComparison, TaxYear


def list_tax_years(desk: Desk) -> tuple[TaxYear, ...]:
    """Every year from the first transaction to the last."""
    return cast(Taxes, desk.result("taxes")).years


def get_tax_year(desk: Desk, year: int) -> TaxYear:
    """Any year: one outside the ledger has zeros, and the losses that it could still use."""
    taxes: Taxes = desk.result("taxes")
    for known in taxes.years + taxes.following:
        if known.year == year:
            return known
    from criptofolio_desktop.portfolio.tax.activity import Activity
    from criptofolio_desktop.portfolio.tax.years import tax_years

    return tax_years([Activity(year)])[0]


def compare_tax_years(desk: Desk, first: int, second: int) -> TaxComparison:
    from criptofolio_desktop.portfolio.tax.years import compare

    return compare(get_tax_year(desk, first), get_tax_year(desk, second))


def list_disposals(desk: Desk, year: int, offset: int, limit: int) -> Page[Disposal]:
    """Newest first, in euros."""
    total = get_tax_year(desk, year).disposal_count
    rows = desk.rows(f"disposals/{year}", TAX_CURRENCY, offset, min(offset + limit, total))
    return Page(tuple(map(disposal_of, rows)), offset, total)
