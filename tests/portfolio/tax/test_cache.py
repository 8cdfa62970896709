from decimal import Decimal

import pytest

from criptofolio_desktop.portfolio import derive_taxes
from criptofolio_desktop.portfolio.jobs import filings, quality, realized, taxes, year_end
from criptofolio_desktop.portfolio.jobs.holdings import list_lots
from criptofolio_desktop.portfolio.jobs.simulation import harvest_losses, simulate_sale
from criptofolio_desktop.portfolio.values import Flag
from criptofolio_desktop.portfolio.views.filings import TaxFigure
from criptofolio_desktop.portfolio.views.tax import Outside
from tests.portfolio.helpers import row

QUERIES = [
    *(
        (job, year)
        for job in (taxes.get_tax_return, year_end.get_modelo_721)
        for year in (2016, 2025, 2040)
    ),
    *((taxes.list_disposals, year, 0, 5) for year in (2016, 2024, 2025)),
    *((taxes.transactions_behind, year, TaxFigure.NET_GAIN) for year in (2016, 2025)),
    *((realized.get_realized, "EUR", year) for year in (None, 2016)),
    *((quality.list_flagged_rows, flag, 0, 5) for flag in Flag),
    *((list_lots, coin, "EUR", 0, 5) for coin in ("ETH", "BTC")),
    (quality.list_problem_rows, "gone", 0, 5),
    (quality.get_quality,),
    (harvest_losses,),
]


@pytest.mark.parametrize("empty", [False, True])
async def test_no_query_and_no_answer_derives_anything_twice(portfolio, koinly, monkeypatch, empty):
    if not empty:
        await koinly(row("2024-01-01", "900 EUR", "2 ETH"), row("2025-01-02", "1 ETH", "70 EUR"))
    first = [await portfolio.run(*query) for query in QUERIES]

    monkeypatch.delattr(derive_taxes, "Deriver")

    assert [await portfolio.run(*query) for query in QUERIES] == first
    await portfolio.run(filings.set_outside, 2025, Outside(net_gain=Decimal(1000)))
    assert (await portfolio.run(taxes.get_tax_year, 2025)).savings_base == (1000 if empty else 620)
    if not empty:
        assert (await portfolio.run(simulate_sale, "ETH", None, Decimal(500))).gain == 50
