"""The tools that weigh what is held, or try something on it."""

import pytest

from criptofolio_desktop.portfolio.jobs.filings import confirm_files, set_custodian
from criptofolio_desktop.portfolio.views.filings import Custodian, Place


async def test_a_market_fall_spares_stablecoins_and_a_coins_fall_spares_the_rest(holder):
    await holder.imports(("2025-06-01", "1000 EUR", "1000 EURC"))
    market = await holder.calls("scenario_portfolio_shock", pct=-30)
    coins = await holder.calls("scenario_portfolio_shock", shocks=["ETH:50", "DOGE:-10"])

    # 30 % of 19,000, and 50 % of 4,000
    assert "from €20,000.00 to **€14,300.00**: a loss of **€5,700.00** (28.50%)" in market.prose
    assert (coins.payload["totalAfter"], coins.payload["notHeld"]) == ("22000.00", ["DOGE"])


async def test_a_shock_says_when_its_list_goes_on(holder):
    holder.prefers(top_n_holdings=1)
    first = await holder.calls("scenario_portfolio_shock", pct=-50)
    second = await holder.calls("scenario_portfolio_shock", pct=-50, offset=1)

    assert "- **BTC**: from €15,000.00 to €7,500.00\n- and 1 more" in first.prose
    assert "- **ETH**: from €4,000.00 to €2,000.00" in second.prose


async def test_concentration_is_given_with_and_without_stablecoins(holder):
    await holder.imports(("2025-06-01", "1000 EUR", "1000 EURC"))
    found = await holder.calls("concentration_risk")

    # The weights are 0.75, 0.2 and 0.05, whose squares add up to 0.605.
    every = found.payload["all"]
    assert (every["top1WeightPct"], every["effectiveHoldings"]) == ("75.00", "1.65")
    assert found.payload["excludingStablecoins"]["top1WeightPct"] == "78.95"
    assert found.payload["stablecoinWeightPct"] == "5.00"


@pytest.mark.parametrize(
    ("sale", "gain", "tax_change"),
    [
        ({"quantity": "all"}, "5000.00", "1050.00"),
        ({"quantity": "50%"}, "2500.00", "525.00"),
        # From a base of 26,000: 21 % of the next 24,000, and 23 % of the other 16,000
        ({"quantity": "0.5", "price": 100000}, "40000.00", "8720.00"),
    ],
)
async def test_a_simulated_sale_is_taxed_on_top_of_the_years_gains(
    holder, market, sale, gain, tax_change
):
    market.today_is("2025-06-01")
    found = await holder.calls("sale_tax_simulation", symbol="BTC", **sale)

    assert (found.payload["gain"], found.payload["taxChange"]) == (gain, tax_change)
    assert found.payload["taxBefore"] == "5340.00"


async def test_harvesting_offers_only_losses_and_says_what_they_save(holder, market):
    market.today_is("2025-06-01")
    found = await holder.calls("loss_harvesting")

    # 3 ETH bought at 2,000 are worth 1,000 each, and the top of the base pays 21 %.
    assert [(s["symbol"], s["quantity"]) for s in found.payload["sales"]] == [("ETH", "3")]
    assert "a loss of **€3,000.00**. That would take **€630.00** off your 2025 tax." in found.prose


@pytest.mark.parametrize(
    ("price", "total", "verdict"),
    [("100000", "50000.00", "not_needed"), ("100000.02", "50000.01", "required")],
)
async def test_modelo_721_is_due_above_the_threshold_and_counts_only_accounts_abroad(
    holder, market, price, total, verdict
):
    market.closes("BTC", "2025-12-31", price)
    market.closes("ETH", "2025-12-31", 3000)
    for account, place in (("Kraken", Place.ABROAD), ("Bitvavo", Place.SPAIN)):
        await holder.portfolio.run(set_custodian, account, 2025, Custodian(place))
    await holder.portfolio.run(confirm_files, 2025, True)
    found = await holder.calls("foreign_holdings_721", year=2025)

    assert (found.payload["totalAbroad"], found.payload["verdict"]) == (total, verdict)
    assert ("was from 1 Jan 2026 to **31 Mar 2026**" in found.prose) == (verdict == "required")
