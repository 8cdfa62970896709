from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.filings import set_outside
from criptofolio_desktop.portfolio.jobs.simulation import harvest_losses, simulate_sale
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_year
from criptofolio_desktop.portfolio.views.tax import Outside
from tests.portfolio.helpers import row


def purchases(coin, *costs):
    start = datetime(2024, 1, 1, tzinfo=UTC)
    return [
        row((start + timedelta(hours=n)).isoformat(), f"{cost} EUR", f"1 {coin}")
        for n, cost in enumerate(costs)
    ]


async def test_a_sale_is_taxed_on_top_of_the_year_and_after_old_losses(portfolio, koinly):
    await koinly(*purchases("ETH", 1500, 1000, 2000), row("2025-01-09", "1 ETH", "500 EUR"))
    await portfolio.run(set_outside, 2027, Outside(net_gain=Decimal(6500)))

    sale = await portfolio.run(simulate_sale, "ETH", Decimal("1.5"), Decimal(2010), fee=Decimal(15))

    assert (sale.proceeds, sale.cost, sale.gain, sale.lot_count) == (3000, 2000, 1000, 2)
    assert (sale.effect.before.savings_base, sale.effect.after.savings_base) == (5500, 6500)
    assert (sale.effect.tax_change, sale.after_tax) == (95 + 105, 2800)
    assert (await portfolio.run(get_tax_year, 2027)).disposal_count == 0


@pytest.mark.parametrize("units", [1, 500, 501, 1000, 1200])
async def test_a_sale_may_end_anywhere_in_a_long_queue(portfolio, koinly, units):
    await koinly(*purchases("ADA", *range(1, 1201)))

    sale = await portfolio.run(simulate_sale, "ADA", Decimal(units), Decimal(2000))

    assert (sale.cost, sale.lot_count, sale.held) == (units * (units + 1) // 2, units, 1200)


@pytest.mark.parametrize("label", ["", "mystery"])
async def test_a_cost_in_doubt_makes_the_result_a_bound(portfolio, koinly, label):
    await koinly(*purchases("ETH", 1000), row("2024-06-01", received="1 ETH", label=label))

    sale = await portfolio.run(simulate_sale, "ETH", None, Decimal(3000))

    assert (sale.gain, sale.cost_known) == (5000, False)
    assert not sale.effect.after.complete


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("BTC", None), "hold no BTC"),
        (("ETH", Decimal(2)), "more ETH than you hold"),
        (("ETH", Decimal(0)), "more than zero"),
        (("ETH", Decimal("NaN")), "more than zero"),
        (("ETH", None, Decimal(-1)), "zero or more"),
        (("ETH", None, Decimal(1), "BTC"), "not a currency"),
        (("ODD", None), "no price"),
    ],
)
async def test_an_impossible_sale_is_explained(portfolio, koinly, arguments, message):
    await koinly(*purchases("ETH", 1000), row("2024-06-01", received="1 ODD"))

    with pytest.raises(UserError, match=message):
        await portfolio.run(simulate_sale, *arguments)


async def test_harvesting_sells_through_cheap_lots_only_where_that_pays(portfolio, koinly, market):
    await koinly(
        *purchases("ETH", 900, 3000, 200, 1100),
        *purchases("SOL", 10, 120),
        *purchases("ADA", 400),
        row("2024-06-01", received="1 ADA"),
        row("2024-06-01", received="1 ODD"),
    )
    for coin, price in (("ETH", 1000), ("SOL", 100), ("ADA", 100)):
        market.quote(coin, price)
    await portfolio.run(set_outside, 2027, Outside(net_gain=Decimal(2000)))

    harvest = await portfolio.run(harvest_losses)

    assert [(each.symbol, each.quantity, each.gain) for each in harvest.sales] == [
        ("ETH", 2, -1900),
        ("ADA", 1, -300),
    ]
    effect = harvest.effect
    assert (harvest.loss, effect.tax_change, effect.carried_change) == (2200, -380, 200)
    assert (harvest.unpriced, harvest.unknown_cost) == (("ODD",), ("ADA",))
    assert any("33.5" in notice.en for notice in harvest.notices)


async def test_a_kept_harvest_follows_the_price_and_the_outside_figures(portfolio, koinly, market):
    async def saving():
        return -(await portfolio.run(harvest_losses)).effect.tax_change

    await koinly(*purchases("ETH", 3000))
    market.quote("ETH", 2000)
    assert await saving() == 0
    await portfolio.run(set_outside, 2027, Outside(net_gain=Decimal(5000)))
    assert await saving() == await saving() == 190
    market.quote("ETH", 1000)
    assert await saving() == 380
