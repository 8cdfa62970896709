from datetime import date
from decimal import Decimal

import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.accounts import get_balances
from criptofolio_desktop.portfolio.jobs.holdings import (
    get_account_holdings,
    get_kpis,
    get_overview,
    list_lots,
    value_at_price,
)
from criptofolio_desktop.portfolio.jobs.imports import add_holdings
from criptofolio_desktop.portfolio.jobs.prices import get_quotes
from criptofolio_desktop.portfolio.jobs.taxes import list_tax_years
from criptofolio_desktop.portfolio.values import TypedHolding
from tests.portfolio.helpers import row


@pytest.fixture
async def worked(portfolio, koinly):
    await koinly(
        row("2024-01-01", "10000 EUR", "1 BTC", "10 EUR"),
        row("2024-02-01", "20000 EUR", "1 BTC", "20 EUR"),
        row("2024-03-01", "1.5 BTC", "45000 EUR", "45 EUR"),
        row("2024-04-01", received="0.1 BTC", worth="3000 EUR", label="staking"),
        row("2024-05-01", "0.2 BTC", worth="5000 EUR"),
    )
    return portfolio


@pytest.fixture
async def three_coins(portfolio):
    prices = {"BTC": 5000, "ETH": 3000, "USDC": 2000}
    await portfolio.run(
        add_holdings,
        [TypedHolding(c, Decimal(1), Decimal(2500), price=Decimal(p)) for c, p in prices.items()],
    )
    return portfolio


async def test_the_worked_example_of_profit_and_loss(worked):
    overview = await worked.run(get_overview, "EUR")

    totals, (holding,) = overview.totals, overview.holdings
    assert (totals.realized, totals.unrealized, totals.total_pnl) == (24935, 1990, 29925)
    assert (holding.quantity, holding.cost, holding.value) == (Decimal("0.6"), 13010, 15000)
    assert round(holding.average_cost, 2) == Decimal("21683.33")
    assert (holding.price.price, holding.price.day) == (25000, date(2024, 5, 1))


async def test_key_figures_count_flows_and_leave_risk_unknown(worked):
    kpis = await worked.run(get_kpis, "EUR")

    assert (kpis.invested, kpis.withdrawn, kpis.trade_count, kpis.win_rate) == (30030, 44955, 3, 1)
    assert round(kpis.return_on_invested, 4) == Decimal("0.9965")
    assert kpis.unavailable["sharpe"] == "no_price"


async def test_an_account_holds_its_share_at_the_average_cost(worked):
    account = await worked.run(get_account_holdings, "Koinly", "EUR")

    assert (account.value, round(account.cost, 2)) == (10000, Decimal("8673.33"))
    assert account.fiat == ((14925, "EUR"),)
    assert await worked.run(get_account_holdings, "Nowhere", "EUR") is None


async def test_open_lots_come_first_and_name_their_origin(worked):
    page = await worked.run(list_lots, "BTC", "EUR", 0, 9)

    assert [(lot.remaining, lot.remaining_cost, lot.kind) for lot in page.items] == [
        (Decimal("0.5"), 10010, "trade"),
        (Decimal("0.1"), 3000, "reward"),
        (0, 0, "trade"),
    ]
    assert (page.items[0].account, page.items[0].unit_cost) == ("Koinly", 20020)


async def test_pages_run_across_the_chunks_of_the_cache(portfolio, koinly):
    await koinly(*[row("2024-01-01", f"{n + 1} EUR", "1 BTC") for n in range(1100)])

    middle, end = [
        await portfolio.run(list_lots, "BTC", "EUR", offset, 4) for offset in (498, 1098)
    ]

    assert [lot.cost for lot in middle.items + end.items] == [499, 500, 501, 502, 1099, 1100]
    assert end.total == 1100
    assert (await portfolio.run(list_lots, "BTC", "EUR", 2000, 4)).items == ()


async def test_weights_and_the_best_and_worst_coin(three_coins):
    overview, kpis = (
        await three_coins.run(get_overview, "EUR"),
        await three_coins.run(get_kpis, "EUR"),
    )

    assert [str(holding.weight) for holding in overview.holdings] == ["0.5", "0.3", "0.2"]
    assert overview.stablecoin_weight == Decimal("0.2")
    assert (kpis.best.symbol, kpis.worst.symbol) == ("BTC", "USDC")


async def test_a_hypothetical_price_is_weighed_against_the_new_total(three_coins):
    scenario = await three_coins.run(value_at_price, "BTC", Decimal(10000), "EUR")

    assert (scenario.position_value, scenario.change, scenario.unrealized) == (10000, 5000, 7500)
    assert round(scenario.weight, 6) == Decimal("0.666667")
    assert await three_coins.run(value_at_price, "DOGE", Decimal(1), "EUR") is None


@pytest.mark.parametrize(("price", "currency"), [("-1", None), ("NaN", None), ("5", "ARS")])
async def test_a_price_that_cannot_be_used_is_refused(three_coins, price, currency):
    with pytest.raises(UserError, match="price"):
        await three_coins.run(value_at_price, "BTC", Decimal(price), "EUR", currency)


async def test_what_has_no_price_is_in_no_total_and_is_not_zero(portfolio, koinly):
    await koinly(row("2024-01-01", received="5 ADA"))

    overview = await portfolio.run(get_overview, "EUR")

    totals = overview.totals
    assert (totals.value, totals.cost, totals.total_pnl) == (None, None, None)
    assert (totals.prices_incomplete, totals.costs_incomplete) == (True, True)
    assert [(h.symbol, h.unvalued) for h in overview.unvalued] == [("ADA", "no_price")]


async def test_a_lot_of_unknown_cost_counts_in_value_but_not_in_profit(portfolio, koinly):
    await koinly(
        row("2024-01-01", received="3 SOL"),
        row("2024-02-01", "100 EUR", "1 SOL"),
        row("2024-03-01", "150 EUR", "1 SOL"),
    )

    holding = (await portfolio.run(get_overview, "EUR")).holding("SOL")

    assert (holding.value, holding.unrealized, holding.average_cost) == (750, 50, None)


async def test_an_empty_portfolio_answers_everything(portfolio):
    assert await portfolio.is_empty()
    assert (await portfolio.run(get_overview, "USD")).totals.value == 0
    assert (await portfolio.run(get_kpis, "USD")).win_rate is None
    assert (await portfolio.run(list_tax_years), await portfolio.run(get_balances)) == ((), {})
    assert (await portfolio.run(get_quotes, ["BTC"], "EUR")).missing == {"BTC": "no_price"}
