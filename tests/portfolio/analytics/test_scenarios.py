from decimal import Decimal

import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.analytics import (
    get_concentration,
    shock_coins,
    shock_everything,
)
from criptofolio_desktop.portfolio.jobs.imports import add_holdings
from criptofolio_desktop.portfolio.values import TypedHolding


@pytest.fixture
async def mixed(portfolio):
    prices = {"BTC": Decimal(5000), "ETH": Decimal(3000), "USDC": Decimal(2000), "ADA": None}
    await portfolio.run(
        add_holdings, [TypedHolding(c, Decimal(1), price=p) for c, p in prices.items()]
    )
    return portfolio


async def test_concentration_with_and_without_stablecoins(mixed):
    found = await mixed.run(get_concentration, "EUR")

    spreads = found.all, found.without_stablecoins
    assert [float(each.hhi) for each in spreads] == [0.38, 0.53125]
    assert [round(float(each.effective_holdings), 6) for each in spreads] == [2.631579, 1.882353]
    assert (found.all.largest, found.all.top1_weight, found.all.top3_weight) == ("BTC", 0.5, 1)
    assert found.unvalued == ("ADA",)


async def test_nothing_valued_has_no_concentration(portfolio):
    assert (await portfolio.run(get_concentration, "EUR")).all is None


async def test_a_uniform_shock_spares_stablecoins_and_says_so(mixed):
    shock = await mixed.run(shock_everything, Decimal(-30), "EUR")

    assert (shock.before, shock.after, shock.change_ratio) == (10000, 7600, Decimal("-0.24"))
    assert (shock.spared, shock.unvalued, shock.not_held) == (("USDC",), ("ADA",), ())


async def test_only_the_coins_that_are_named_move(mixed):
    moves = [("ETH", Decimal(10)), ("BTC", Decimal(-50)), ("DOGE", Decimal(5))]

    shock = await mixed.run(shock_coins, moves, "EUR")

    assert (shock.after, shock.not_held) == (7800, ("DOGE",))
    assert [each.after for each in shock.holdings] == [2500, 3300, 2000]


async def test_a_stablecoin_that_is_named_loses_its_peg(mixed):
    assert (await mixed.run(shock_coins, [("USDC", Decimal(-100))], "EUR")).after == 8000


@pytest.mark.parametrize("percent", ["-100.01", "1000.01", "NaN"])
async def test_an_impossible_move_is_refused(mixed, percent):
    with pytest.raises(UserError, match="-100"):
        await mixed.run(shock_everything, Decimal(percent), "EUR")


async def test_a_coin_named_twice_is_refused(mixed):
    with pytest.raises(UserError, match="BTC is named twice"):
        await mixed.run(shock_coins, [("BTC", Decimal(1)), ("BTC", Decimal(2))], "EUR")
