"""What is a flow and what is a return, on prices simple enough to check by eye."""

from datetime import date
from decimal import Decimal

import pytest

from criptofolio_desktop.portfolio.jobs.analytics import (
    get_heatmap,
    get_performance,
    get_price_line,
    get_risk,
)
from criptofolio_desktop.portfolio.jobs.holdings import get_kpis, get_overview
from criptofolio_desktop.portfolio.jobs.imports import add_holdings
from criptofolio_desktop.portfolio.ledger.store import Ledger
from criptofolio_desktop.portfolio.values import TypedHolding
from tests.portfolio.helpers import row

BOUGHT = row("2024-01-01", "1000 EUR", "10 BTC")


@pytest.fixture
def did(portfolio, koinly, market):
    async def after(*rows, today="2024-01-04", **period):
        market.today_is(today)
        if rows:
            await koinly(*rows)
        return await portfolio.run(get_performance, "EUR", **period)

    return after


def values(performance):
    return [point.value for point in performance.points]


async def test_buying_selling_everything_and_buying_again(did, market):
    market.closes("BTC", "2024-01-01", 100, 110, 110, 99, 120, 50, 51)

    found = await did(
        BOUGHT,
        row("2024-01-03", "1100 EUR", "10 BTC"),
        row("2024-01-05", "20 BTC", "2079 EUR"),
        row("2024-01-07", "500 EUR", "10 BTC"),
        today="2024-01-08",
    )

    assert values(found) == [1000, 1100, 2200, 1980, 0, 0, 510]
    assert (found.twr, found.window.days) == (Decimal("0.06029"), 6)
    assert (found.drawdown.depth, found.gain) == (Decimal("-0.1"), -11)
    assert found.high == (date(2024, 1, 3), 2200)
    assert [point.net_invested for point in found.points][-3:] == [21, 21, 521]


@pytest.mark.parametrize(
    ("event", "inflow", "outflow", "gain"),
    [
        (row("2024-01-02", "100 EUR", "1 BTC", "2 EUR"), 102, 0, -2),
        (row("2024-01-02", "1 BTC", "100 EUR", "2 EUR"), 0, 98, -2),
        (row("2024-01-02", "1 BTC", "10 ETH"), 0, 0, 0),
        (row("2024-01-02", "1 BTC", "10 ETH", "1 ETH"), 0, 0, -10),
        (row("2024-01-02", "1 BTC", "10 ETH", "3 EUR"), 3, 0, -3),
        (row("2024-01-02", "1 BTC", "7 NOPRICE"), 0, 100, 0),
        (row("2024-01-02", received="2 BTC"), 200, 0, 0),
        (row("2024-01-02", "4 BTC"), 0, 0, 0),
        (row("2024-01-02", "4 BTC", fee="0.1 BTC"), 0, 0, -10),
        (row("2024-01-02", received="1 BTC", label="staking"), 0, 0, 100),
        (row("2024-01-02", received="1 ETH", label="airdrop"), 0, 0, 10),
        (row("2024-01-02", received="1 BTC", label="mining"), 100, 0, 0),
        (row("2024-01-02", "1 BTC", label="gift"), 0, 100, 0),
        (row("2024-01-02", "1 BTC", label="lost"), 0, 0, -100),
        (row("2024-01-02", received="1 BTC", label="realized gain"), 0, 0, 100),
        (row("2024-01-02", received="5 BTC", label="loan"), 0, 0, 0),
        (row("2024-01-02", received="9000 EUR"), 0, 0, 0),
        (row("2024-01-02", "5 ETH", "50 EUR"), 50, 50, 0),  # its purchase is missing
    ],
)
async def test_each_event_at_steady_prices(did, market, event, inflow, outflow, gain):
    market.closes("BTC", "2024-01-01", 100, 100, 100)
    market.closes("ETH", "2024-01-01", 10, 10, 10)

    found = await did(BOUGHT, event, days=2)

    assert (found.opening_value, found.inflow, found.outflow) == (1000, inflow, outflow)
    assert found.gain == gain
    assert float(found.twr) == pytest.approx(gain / (1000 + inflow))


async def test_coins_in_transit_stay_in_the_portfolio(did, market):
    market.closes("BTC", "2024-01-01", 100, 110, 121)

    found = await did(BOUGHT, row("2024-01-02", "10 BTC"), row("2024-01-03", received="10 BTC"))

    assert (values(found), found.inflow, found.twr) == ([1000, 1100, 1210], 1000, Decimal("0.21"))


async def test_a_typed_holding_enters_at_its_value_and_not_its_cost(did, portfolio, market):
    market.closes("BTC", "2024-01-01", 100, 100, 110)
    typed = TypedHolding("BTC", Decimal(10), Decimal(1), acquired_on=date(2024, 1, 2))
    await portfolio.run(add_holdings, [typed])

    assert (await did()).twr == Decimal("0.1")


async def test_a_short_hole_in_the_prices_is_no_crash_and_loses_no_return(did, market):
    market.closes("BTC", "2024-01-01", 100, None, 120)

    found = await did(BOUGHT)

    assert (values(found), found.twr) == ([1000, 1000, 1200], Decimal("0.2"))


async def test_prices_that_end_and_begin_again_are_never_joined(did, market):
    market.closes("BTC", "2024-01-01", 100, 90, *[None] * 5, 9000, 9900)

    found = await did(BOUGHT, today="2024-01-10")

    assert values(found) == [1000, 900, *[None] * 5, 90000, 99000]
    assert (found.twr, found.window.days) == (Decimal("-0.01"), 3)
    assert (found.window.left_out, found.gain) == (("BTC",), 8900)


async def test_prices_that_have_not_arrived_end_the_period_early(did, market):
    market.closes("BTC", "2024-01-01", 100, 110)

    found = await did(BOUGHT, today="2024-01-20")

    assert (values(found), found.outflow, found.gain) == ([1000, 1100], 0, 100)
    assert (found.window.last, found.mwr.shown) == (date(2024, 1, 2), Decimal("0.1"))


async def test_without_daily_prices_every_figure_gives_that_reason(did, portfolio):
    found = await did(BOUGHT, row("2024-01-04", "200 EUR", "1 BTC"))
    risk = await portfolio.run(get_risk, "EUR")

    assert found.points == ()
    assert {found.gain, found.twr, found.mwr, found.drawdown, risk.var, risk.beta} == {"no_price"}
    assert (await portfolio.run(get_heatmap, "EUR")).months[0] == "no_price"


async def test_one_typed_price_is_no_history(did, portfolio):
    typed = TypedHolding("BTC", Decimal(1), Decimal(5), price=Decimal(100))
    await portfolio.run(add_holdings, [typed])

    assert (await did(today="2099-01-01")).twr == "no_price"


async def test_an_empty_portfolio_has_too_few_days(did, portfolio):
    found = await did()

    assert (found.points, found.twr, found.high) == ((), "too_few_days", "too_few_days")
    assert (await portfolio.run(get_heatmap, "EUR")).days == {}


@pytest.mark.parametrize(
    ("days", "given"),
    [(29, set()), (30, {"volatility"}), (99, {"volatility"}), (100, {"volatility", "var"})],
)
async def test_risk_waits_for_enough_days(did, portfolio, market, days, given):
    market.closes("BTC", "2024-01-01", *[100 + n % 7 for n in range(150)])
    await did(BOUGHT, today="2024-05-01")

    risk = await portfolio.run(get_risk, "EUR", days)

    assert risk.window.days == days
    assert {
        name for name in ("volatility", "var") if getattr(risk, name) != "too_few_days"
    } == given


async def test_beta_needs_bitcoins_prices(did, portfolio, market):
    market.closes("ETH", "2024-01-01", *[100 + n % 7 for n in range(60)])
    found = await did(row("2024-01-01", "100 EUR", "1 ETH"), today="2024-03-01")

    risk = await portfolio.run(get_risk, "EUR")

    assert risk.volatility > 0
    assert {risk.beta, risk.alpha, found.bitcoin_return} == {"no_price"}


async def test_today_counts_in_amounts_and_in_no_statistic(did, portfolio, market):
    market.closes("BTC", "2024-01-01", 100, 100, 110)
    await did(BOUGHT, row("2024-01-04", "1100 EUR", "10 BTC"))
    market.quote("BTC", 121)

    found, kpis = await did(), await portfolio.run(get_kpis, "EUR")

    assert (found.closing_value, found.gain, found.twr) == (2420, 320, Decimal("0.1"))
    assert (kpis.change_24h.day, kpis.change_24h.gain) == (date(2024, 1, 3), 100)
    assert (kpis.change_today.gain, kpis.change_today.ratio) == (220, Decimal("0.1"))
    assert kpis.all_time_high == (date(2024, 1, 4), 2420)
    assert set(kpis.unavailable) == {"annualised_volatility", "sharpe"}


async def test_a_new_price_does_not_read_the_ledger_again(did, portfolio, market, monkeypatch):
    market.closes("BTC", "2024-01-01", 100, 100, 110)
    await did(BOUGHT)
    await portfolio.run(get_kpis, "EUR")
    portfolio.peek(lambda desk: setattr(desk, "_loaded", None))
    monkeypatch.delattr(Ledger, "snapshot")

    market.quote("BTC", 150)

    assert (await portfolio.run(get_overview, "EUR")).totals.value == 1500
    assert (await did()).closing_value == 1500


async def test_the_return_in_another_currency_follows_the_exchange_rate(did, portfolio, market):
    market.closes("BTC", "2024-01-02", 100, 100)
    await did(row("2024-01-02 12:00:00", "1000 EUR", "10 BTC"))

    in_dollars = await portfolio.run(get_performance, "USD")

    assert (await did()).twr == 0
    assert float(in_dollars.twr) == pytest.approx(1.0919 / 1.0956 - 1)  # the ECB's rates


@pytest.mark.parametrize(("today", "year"), [("2024-01-05", 2023), ("2024-01-21", 2024)])
async def test_a_year_just_begun_is_not_the_heatmaps_default(did, portfolio, market, today, year):
    market.closes("BTC", "2023-11-01", *[100, 110] * 50)
    await did(row("2023-11-01", "100 EUR", "1 BTC"), today=today)

    assert (await portfolio.run(get_heatmap, "EUR")).year == year


async def test_a_coins_price_line_shows_its_gaps(did, portfolio, market):
    market.closes("BTC", "2024-01-01", 100, "0.000000012", None, 130)
    await did(BOUGHT, today="2024-01-05")

    line = await portfolio.run(get_price_line, "BTC", "EUR", days=2)

    assert {day.day: close for day, close in line.items()} == {2: Decimal("12e-9"), 3: None, 4: 130}
