"""The ECB published 1.0956 USD for 2 January 2024, and 1.0921 for Friday the 5th."""

from datetime import date
from decimal import Decimal
from functools import partial

import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_year
from criptofolio_desktop.portfolio.prices.ecb import EcbRates, column_of
from tests.portfolio.helpers import row


async def test_dollar_trades_are_taxed_in_euros_each_at_its_own_date(portfolio, koinly):
    await koinly(
        row("2024-01-02", "1095.60 USD", "1 ETH"), row("2024-01-07", "1 ETH", "2184.20 USD")
    )

    year = await portfolio.run(get_tax_year, 2024)

    assert (year.cost, year.proceeds, year.complete) == (1000, 2000, True)
    assert (await portfolio.run(get_overview, "USD")).totals.realized == Decimal("1088.60")


async def test_a_euro_ledger_is_shown_in_dollars(portfolio, koinly):
    await koinly(row("2024-01-02", "1000 EUR", "1 ETH"), row("2024-01-05", "1000 EUR", "1 ETH"))

    (holding,) = (await portfolio.run(get_overview, "USD")).holdings

    assert (holding.cost, holding.value) == (Decimal("2187.70"), Decimal("2184.20"))


async def test_a_date_with_no_rate_is_unknown(portfolio, koinly):
    await koinly(row("2090-01-02", "1000 USD", "1 ETH"))

    overview = await portfolio.run(get_overview, "EUR")

    assert [(h.unvalued, h.cost) for h in overview.unvalued] == [("no_rate", None)]
    assert overview.totals.rates_incomplete


async def test_an_unknown_currency_is_refused(portfolio):
    with pytest.raises(UserError, match="“BTC” is not a currency"):
        await portfolio.run(get_overview, "BTC")


@pytest.mark.parametrize(("day", "pounds"), [(1, None), (2, 4), (3, 4), (9, 4), (10, None)])
def test_a_rate_lasts_a_week_and_crosses_through_the_euro(day, pounds):
    table = [["Date", "USD", "GBP"], ["2024-01-03", "1.25", "N/A"], ["2024-01-02", "1.25", "0.5"]]
    rates = EcbRates(partial(column_of, table))

    assert rates.convert(Decimal(10), "USD", "GBP", date(2024, 1, day)) == pounds
