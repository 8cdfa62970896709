from datetime import date
from decimal import Decimal

import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.accounts import get_balances
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.portfolio.jobs.imports import add_holdings
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_year
from criptofolio_desktop.portfolio.values import TypedHolding
from tests.portfolio.helpers import row

ONE = Decimal(1)


async def test_typed_holdings_are_one_batch_and_an_unknown_cost_stays_unknown(portfolio):
    batch = await portfolio.run(
        add_holdings,
        [
            TypedHolding("Bitcoin", Decimal("0.5"), Decimal(9000), "eur", date(2023, 1, 9), "Cold"),
            TypedHolding(" eth", Decimal(2)),
        ],
    )

    overview = await portfolio.run(get_overview, "EUR")
    assert (batch.accounts, batch.transaction_count) == (("Cold", "Manual"), 2)
    assert await portfolio.run(get_balances) == {
        "Cold": {"BTC": Decimal("0.5")},
        "Manual": {"ETH": 2},
    }
    price = overview.holding("BTC").price
    assert (price.price, price.day) == (18000, date(2023, 1, 9))
    assert overview.holding("ETH").cost is None


async def test_a_cost_with_no_date_is_not_taken_for_todays_price(portfolio):
    await portfolio.run(add_holdings, [TypedHolding("BTC", ONE, Decimal(100))])

    holding = (await portfolio.run(get_overview, "EUR")).holding("BTC")
    assert (holding.cost, holding.value) == (100, None)


async def test_a_dated_holding_gives_its_cost_to_a_later_sale(portfolio, koinly):
    await koinly(row("2024-05-01", "1 BTC", "500 EUR"))
    await portfolio.run(
        add_holdings, [TypedHolding("BTC", ONE, Decimal(100), "EUR", date(2020, 1, 1))]
    )

    year = await portfolio.run(get_tax_year, 2024)
    assert (year.net_gain, year.complete) == (400, True)


@pytest.mark.parametrize(
    ("holding", "message"),
    [
        (TypedHolding("my coin", ONE), "not a coin"),
        (TypedHolding("eur", ONE), "is a currency"),
        (TypedHolding("BTC", Decimal(0)), "more than zero"),
        (TypedHolding("BTC", Decimal("NaN")), "more than zero"),
        (TypedHolding("BTC", ONE, Decimal(-1)), "zero or more"),
        (TypedHolding("BTC", ONE, ONE, "XYZ"), "not a currency"),
        (TypedHolding("BTC", ONE, acquired_on=date(2999, 1, 1)), "between 2009 and today"),
    ],
)
async def test_one_bad_holding_refuses_them_all(portfolio, holding, message):
    with pytest.raises(UserError, match=message):
        await portfolio.run(add_holdings, [TypedHolding("ETH", ONE), holding])

    assert await portfolio.is_empty()
