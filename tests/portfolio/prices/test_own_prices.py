from datetime import date
from decimal import Decimal

import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.accounting.records import Books
from criptofolio_desktop.portfolio.accounting.valuation import Valuer
from criptofolio_desktop.portfolio.jobs.imports import load_demo
from criptofolio_desktop.portfolio.jobs.price_coverage import list_priced_coins
from criptofolio_desktop.portfolio.jobs.prices import remove_own_prices, set_price
from criptofolio_desktop.portfolio.jobs.taxes import list_tax_years
from criptofolio_desktop.portfolio.prices.book import PriceBook
from criptofolio_desktop.portfolio.values import DAY, Amount, Flag, Kind, Transaction
from tests.portfolio.helpers import flags, row
from tests.portfolio.prices.support import day, store_closes

TENTH = date(2025, 6, 10)


async def income(portfolio):
    return (await portfolio.run(list_tax_years))[0].capital_income


async def test_a_typed_price_comes_before_the_markets_until_it_is_removed(portfolio, koinly):
    await koinly(row("2025-06-10 09:00:00", received="2 SOL", label="staking"))
    await store_closes(portfolio, "SOL", {TENTH: 140})

    await portfolio.run(set_price, "solana", TENTH, Decimal("100.5"), "EUR")
    assert await income(portfolio) == 201

    await portfolio.run(remove_own_prices, "SOL", TENTH)
    assert await income(portfolio) == 280


async def test_the_day_typed_is_the_one_that_the_user_sees_in_spain(portfolio, koinly):
    await koinly(row("2025-06-09 22:30:00", received="2 SOL", label="staking"))

    await portfolio.run(set_price, "SOL", TENTH, Decimal(100), "EUR")

    assert await income(portfolio) == 200


async def test_zero_says_that_a_token_had_no_market(portfolio, koinly):
    await koinly(row("2025-06-10 09:00:00", received="2 TERRA", label="staking"))

    await portfolio.run(set_price, "terra", TENTH, Decimal(0), "EUR")

    assert await income(portfolio) == 0
    assert "MISSING_PRICE" not in await flags(portfolio)


@pytest.mark.parametrize(
    ("coin", "price", "currency"), [("EUR", "1250", "ARS"), ("ARS", "0.0008", "EUR")]
)
async def test_a_rate_that_the_ecb_lacks_can_be_typed(portfolio, koinly, coin, price, currency):
    await koinly(row("2025-06-10 09:00:00", "", "2 SOL", worth="250000 ARS", label="staking"))
    assert "MISSING_FX_RATE" in await flags(portfolio)

    await portfolio.run(set_price, coin, TENTH, Decimal(price), currency)

    assert await income(portfolio) == 200


@pytest.mark.parametrize(
    ("coin", "on", "price"),
    [
        (" ", TENTH, "1"),
        ("BTC", date(2098, 1, 1), "1"),
        ("BTC", TENTH, "-1"),
        ("BTC", TENTH, "NaN"),
        ("BTC", TENTH, "1e30"),
        ("USD", TENTH, "0"),
        ("EUR", TENTH, "2"),
    ],
)
async def test_an_impossible_price_is_refused(portfolio, coin, on, price):
    with pytest.raises(UserError):
        await portfolio.run(set_price, coin, on, Decimal(price), "EUR")


@pytest.mark.parametrize(("on", "expected"), [("09", None), ("10", 140), ("13", 140), ("14", None)])
async def test_a_close_is_carried_three_days_forward_and_never_back(portfolio, on, expected):
    await store_closes(portfolio, "SOL", {TENTH: 140})

    book = portfolio.peek(lambda desk: PriceBook([], [], desk.market))
    price = book.price_at("SOL", day(f"2025-06-{on}") * DAY)

    assert (price and price.price) == expected


@pytest.mark.parametrize(
    ("marks", "worth"),
    [
        ({}, 600),
        ({"flag": Flag.ESTIMATED_PRICE}, 140),
        ({"value": Amount(Decimal(9), "EUR"), "own_value": True}, 9),
    ],
)
async def test_a_swap_takes_its_greater_side_but_a_part_of_a_sweep_its_own(portfolio, marks, worth):
    await store_closes(portfolio, "SOL", {TENTH: 140})
    await store_closes(portfolio, "BNB", {TENTH: 600})
    sides = Amount(Decimal(1), "SOL"), Amount(Decimal(1), "BNB")
    swap = Transaction(day("2025-06-10") * DAY, Kind.TRADE, *sides, **marks)

    book = portfolio.peek(lambda desk: PriceBook([], [], desk.market))

    assert Valuer(book, "EUR", Books()).of_row(swap, *sides) == worth


async def test_the_demo_has_a_believable_close_for_every_day_of_every_coin(portfolio):
    await portfolio.run(load_demo)

    for coin in await portfolio.run(list_priced_coins, "EUR"):
        history = coin.history
        assert history.days_priced == history.days_needed > 0
        assert (history.sources, history.mismatches, history.jumps) == (("synthetic",), (), ())
