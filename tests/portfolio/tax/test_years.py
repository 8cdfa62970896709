from decimal import Decimal

from criptofolio_desktop.portfolio.jobs.taxes import (
    compare_tax_years,
    get_tax_year,
    list_disposals,
    list_tax_years,
)
from criptofolio_desktop.portfolio.values import Amount
from criptofolio_desktop.portfolio.views.common import Completeness
from tests.portfolio.helpers import row

BUY = row("2020-01-10", "1000 EUR", "1 ETH")


async def statuses(portfolio):
    return {year.year: year.completeness.value for year in await portfolio.run(list_tax_years)}


async def test_each_row_of_the_form_is_rounded_before_they_are_added(portfolio, koinly):
    await koinly(
        row("2024-01-01", "1 EUR", "1 AAA"),
        row("2024-01-01", "1 EUR", "1 BBB"),
        row("2024-02-01", "1 AAA", "2.005 EUR"),
        row("2024-02-01", "1 BBB", "2.005 EUR"),
    )

    assert (await portfolio.run(get_tax_year, 2024)).proceeds == Decimal("4.02")


async def test_thirds_of_a_lot_still_round_up_from_half_a_cent(portfolio, koinly):
    sales = [row(f"2024-02-0{day}", "1 AAA", "9 EUR") for day in (1, 2, 3)]
    await koinly(row("2024-01-01", "2.01 EUR", "6 AAA"), *sales)

    assert (await portfolio.run(get_tax_year, 2024)).cost == Decimal("1.01")


async def test_an_unknown_cost_matters_from_its_sale_for_as_long_as_a_loss_could_last(
    portfolio, koinly
):
    await koinly(
        row("2019-05-01", received="1 BTC"),
        row("2020-05-01", "1 BTC", "8000 EUR"),
        row("2025-05-01", "10 EUR", "1 ADA"),
    )

    year = await portfolio.run(get_tax_year, 2020)
    assert (year.net_gain, year.savings_tax) == (8000, 1560)
    assert [group.flag for group in year.reasons] == ["UNTRACKED_INFLOW"]
    assert await statuses(portfolio) == {
        2019: "complete",
        **dict.fromkeys(range(2020, 2025), "at_most"),
        2025: "complete",
    }
    assert (await portfolio.run(get_tax_year, 2022)).incomplete_earlier_years == (2020,)
    assert (await portfolio.run(list_disposals, 2020, 0, 5)).items[0].gain is None


async def test_a_reward_with_no_value_makes_only_its_year_partial(portfolio, koinly):
    await koinly(
        BUY,
        row("2020-06-01", received="2 DOT", label="staking"),
        row("2020-07-01", received="0.1 ETH", worth="30 EUR", label="staking"),
        row("2021-01-10", "1 ETH", "1500 EUR"),
    )

    year = await portfolio.run(get_tax_year, 2020)
    assert (year.capital_income, year.unvalued) == (30, (Amount(Decimal(2), "DOT"),))
    assert await statuses(portfolio) == {2020: "partial", 2021: "complete"}


async def test_a_swap_with_no_value_is_not_shown_as_a_loss(portfolio, koinly):
    await koinly(BUY, row("2021-03-01", "1 ETH", "50 DOT"), row("2022-03-01", "50 DOT", "900 EUR"))

    assert (await portfolio.run(get_tax_year, 2021)).net_gain == 0
    assert (await portfolio.run(get_tax_year, 2022)).net_gain == 900
    assert await statuses(portfolio) == {2020: "complete", 2021: "partial", 2022: "partial"}
    assert (await portfolio.run(compare_tax_years, 2020, 2021)).net_gain is None


async def test_an_unknown_label_blocks_its_year_and_later_sales_of_that_coin(portfolio, koinly):
    await koinly(
        BUY,
        row("2020-02-01", "0.1 ETH", label="mystery"),
        row("2026-03-01", "0.5 ETH", "900 EUR"),
    )

    found = await statuses(portfolio)
    assert (found[2020], found[2025], found[2026]) == ("partial", "complete", "at_most")


async def test_a_year_after_the_ledger_shows_the_losses_that_it_could_use(portfolio, koinly):
    await koinly(BUY, row("2020-03-01", "1 ETH", "400 EUR"))

    assert (await portfolio.run(get_tax_year, 2023)).carried_total == 600
    assert (await portfolio.run(get_tax_year, 2024)).carried_total == 0
    far = await portfolio.run(get_tax_year, 2040)
    assert (far.savings_tax, far.scale_assumed, far.completeness) == (
        0,
        True,
        Completeness.COMPLETE,
    )


async def test_years_are_compared_second_less_first(portfolio, koinly):
    await koinly(
        BUY, row("2020-03-01", "0.5 ETH", "600 EUR"), row("2021-03-01", "0.5 ETH", "900 EUR")
    )

    change = await portfolio.run(compare_tax_years, 2020, 2021)

    assert (change.net_gain, change.savings_tax) == (300, 57)


async def test_a_rebought_unit_is_counted_against_one_loss_only(portfolio, koinly):
    await koinly(
        row("2023-01-01", "4000 EUR", "4 ETH"),
        row("2023-02-01", "2 ETH", "1000 EUR"),
        row("2023-03-01", "2 ETH", "1600 EUR"),
        row("2023-04-01", received="5 ETH", worth="4000 EUR", label="staking"),
        row("2024-01-15", "900 EUR", "3 ETH"),
        row("2024-03-02", "900 EUR", "3 ETH"),
    )

    assert (await portfolio.run(get_tax_year, 2023)).repurchase_loss == 1000 + 400 / 2


async def test_a_year_names_only_the_defaults_that_affected_it(portfolio, koinly):
    await koinly(BUY, row("2021-03-01", "0.5 ETH", worth="900 EUR", label="gift"))

    assert (await portfolio.run(get_tax_year, 2020)).assumptions == ()
    assert any("gift" in text.en for text in (await portfolio.run(get_tax_year, 2021)).assumptions)


async def test_lost_coins_of_unknown_cost_say_that_their_amount_is_partial(portfolio, koinly):
    await koinly(BUY, row("2020-02-01", received="1 ETH"), row("2020-03-01", "2 ETH", label="lost"))

    year = await portfolio.run(get_tax_year, 2020)

    assert (year.lost_at_cost, year.complete) == (1000, True)
    assert "only the known part" in year.assumptions[-1].en


async def test_missing_income_reaches_only_as_far_as_the_loss_that_it_could_use(portfolio, koinly):
    await koinly(
        BUY,
        row("2020-03-01", "1 ETH", "400 EUR"),
        row("2023-06-01", received="2 DOT", label="staking"),
        row("2025-01-10", "10 EUR", "1 ADA"),
    )

    found = await statuses(portfolio)
    assert [year for year in found if found[year] != "complete"] == [2023, 2024]
