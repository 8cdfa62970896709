from decimal import Decimal

import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.quality import (
    acknowledge_problem,
    list_flagged_rows,
    list_problem_rows,
    list_problems,
)
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_year
from criptofolio_desktop.portfolio.jobs.transactions import relabel, set_value
from criptofolio_desktop.portfolio.values import Amount, Flag, Kind
from tests.portfolio.helpers import row

CASH = row("2023-01-01", received="99000 EUR")


async def problems(portfolio):
    return {each.key: each for each in await portfolio.run(list_problems)}


async def test_causes_that_block_come_first_and_then_by_euros(portfolio, koinly, market):
    await koinly(
        CASH,
        row("2023-02-01", "50000 EUR", "2 BTC"),
        row("2023-03-01", "2 BTC"),
        row("2023-04-01", received="4 ETH"),
        row("2023-05-01", received="7 ADA"),
        row("2024-01-10", "1 ETH", "2000 EUR"),
        row("2025-01-10", "1 ETH", "3000 EUR"),
        *(row(f"2024-02-0{day}", received="2 DOT", label="staking") for day in (1, 2, 3)),
    )
    market.quote("DOT", 5)

    found = await portfolio.run(list_problems)

    assert [(p.key, p.severity, p.count, p.quantity, p.effect, p.blocked_years) for p in found] == [
        ("UNTRACKED_INFLOW/ETH", "blocks", 1, 4, 5000, (2024, 2025)),
        ("MISSING_PRICE/DOT", "blocks", 3, 6, 30, (2024,)),
        ("CUSTODY_RESIDUAL/BTC", "warns", 1, 2, 50000, ()),
        ("UNTRACKED_INFLOW/ADA", "warns", 1, 7, None, ()),
    ]
    page = await portfolio.run(list_problem_rows, "MISSING_PRICE/DOT", 1, 5)
    assert (page.total, [each.at.day for each in page.items]) == (3, [2, 3])
    assert (await portfolio.run(list_flagged_rows, Flag.UNTRACKED_INFLOW, 0, 5)).total == 2
    assert (await portfolio.run(list_problem_rows, "MISSING_PRICE/BTC", 0, 5)).items == ()


@pytest.mark.parametrize(("cost", "gain"), [(4000, 1000), (0, 2000)])
async def test_the_users_cost_mends_a_deposit_even_if_it_is_zero(portfolio, koinly, cost, gain):
    await koinly(row("2023-04-01", received="4 ETH"), row("2024-01-10", "1 ETH", "2000 EUR"))
    (problem,) = await portfolio.run(list_problems)

    await portfolio.run(set_value, problem.transaction_ids[0], Amount(Decimal(cost), "EUR"))

    year = await portfolio.run(get_tax_year, 2024)
    assert (year.net_gain, year.complete, await problems(portfolio)) == (gain, True, {})


async def test_only_the_untracked_part_of_a_deposit_takes_its_cost(portfolio, koinly):
    await koinly(
        CASH,
        row("2023-02-01", "100 EUR", "1 ETH"),
        row("2023-03-01", "1 ETH"),
        row("2023-04-01", received="4 ETH"),
        row("2024-01-10", "4 ETH", "9000 EUR"),
    )
    (problem,) = await portfolio.run(list_problems)
    assert (problem.quantity, problem.effect) == (3, 6750)

    await portfolio.run(set_value, problem.transaction_ids[0], Amount(Decimal(4000), "EUR"))

    assert (await portfolio.run(get_tax_year, 2024)).cost == 100 + 3000


async def test_a_doubtful_transfer_is_offered_as_the_first_fix(portfolio, koinly):
    await koinly(
        CASH, row("2023-02-01", "900 EUR", "1 ETH"), row("2023-03-01", "1 ETH"), account="A"
    )
    await koinly(row("2023-03-01 01:00", received="0.9 ETH"), account="B")

    residual = (await problems(portfolio))["CUSTODY_RESIDUAL/ETH"]

    assert (residual.quantity, residual.fixes[0]) == (Decimal("0.1"), "pair_transfer")


async def test_coins_in_an_own_wallet_can_be_set_aside_until_more_leave(portfolio, koinly):
    await koinly(CASH, row("2023-02-01", "900 EUR", "3 ETH"), row("2023-03-01", "1 ETH"))
    key = "CUSTODY_RESIDUAL/ETH"

    await portfolio.run(acknowledge_problem, key, True)
    assert (await problems(portfolio))[key].acknowledged

    await koinly(row("2023-05-01", "1 ETH", worth="500 EUR"))
    problem = (await problems(portfolio))[key]
    assert (problem.acknowledged, problem.count) == (False, 2)

    await portfolio.run(relabel, problem.transaction_ids[1:], Kind.PAYMENT)
    assert (await portfolio.run(get_tax_year, 2023)).net_gain == 200


async def test_a_problem_that_blocks_cannot_be_set_aside(portfolio, koinly):
    await koinly(row("2024-01-10", "1 ETH", "2000 EUR"), account="Shop")

    assert list(await problems(portfolio)) == ["INSUFFICIENT_LOTS/ETH", "CUSTODY_IMBALANCE/Shop"]
    with pytest.raises(UserError):
        await portfolio.run(acknowledge_problem, "INSUFFICIENT_LOTS/ETH", True)
