import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.accounts import list_accounts
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.portfolio.jobs.imports import list_imports, load_demo, undo_import
from criptofolio_desktop.portfolio.jobs.taxes import list_tax_years
from tests.portfolio.helpers import flags, row


async def test_the_demo_is_four_complete_years_with_gains_losses_and_income(portfolio):
    await portfolio.run(load_demo)

    years = await portfolio.run(list_tax_years)
    assert [(year.year, year.complete) for year in years] == [(y, True) for y in range(2023, 2027)]
    for figure in ("gains", "losses", "capital_income", "general_income"):
        assert any(getattr(year, figure) for year in years)
    assert len(await portfolio.run(list_accounts)) == 3
    assert await flags(portfolio) == {}


@pytest.mark.parametrize("currency", ["EUR", "USD", "GBP", "CHF"])
async def test_every_holding_has_a_price_that_says_it_is_synthetic(portfolio, currency):
    await portfolio.run(load_demo)

    overview = await portfolio.run(get_overview, currency)
    assert {holding.price.source for holding in overview.holdings} == {"synthetic"}
    assert (overview.synthetic_prices, overview.totals.incomplete) == (True, False)


async def test_the_demo_loads_once_and_never_into_a_real_ledger(portfolio, koinly):
    await portfolio.run(load_demo)
    await portfolio.run(load_demo)
    (batch,) = await portfolio.run(list_imports)
    await portfolio.run(undo_import, batch.id)
    await koinly(row("2024-01-01", "100 EUR", "1 BTC"))

    assert (await portfolio.run(get_overview, "EUR")).totals.value == 100
    with pytest.raises(UserError, match="would mix"):
        await portfolio.run(load_demo)
