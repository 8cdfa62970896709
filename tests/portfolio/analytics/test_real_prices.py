"""From a ledger to the figures that empyrical-reloaded and pyxirr give on the same real prices."""

from datetime import date
from decimal import Decimal

import pytest

from criptofolio_desktop.portfolio.jobs.analytics import get_heatmap, get_performance, get_risk
from tests.portfolio.helpers import row


def near(*expected):
    return pytest.approx(expected, abs=1e-6)


def floats(*figures):
    return tuple(map(float, figures))


@pytest.fixture
def hold(portfolio, koinly, market):
    async def from_close_of(symbol, day, today="2026-01-01"):
        market.today_is(today)
        closes = {each: market.real_closes(each) for each in {symbol, "BTC"}}
        await koinly(row(f"{day} 23:59:00", f"{closes[symbol][day]} USD", f"1 {symbol}"))

    return from_close_of


@pytest.mark.parametrize(
    ("symbol", "year", "days", "expected"),
    [
        (
            "BTC",
            2022,
            365,
            "-0.642071 -0.642071 0.637393 -1.287920 -1.695031 -0.669312 -0.057143 -0.086814 1 1",
        ),
        (
            "ETH",
            2024,
            366,
            "0.462739 0.461220 0.648463 0.903691 1.412770 -0.452561 -0.052385 -0.069631"
            " 0.971223 0.794952",
        ),
    ],
)
async def test_one_coin_held_for_a_year(portfolio, hold, symbol, year, days, expected):
    await hold(symbol, f"{year - 1}-12-31")

    did = await portfolio.run(get_performance, "USD", year=year)
    risk = await portfolio.run(get_risk, "USD", year=year)

    assert risk.window.days == days
    assert floats(
        *(did.twr, did.annualised_twr, risk.volatility, risk.sharpe, risk.sortino),
        *(risk.drawdown.depth, risk.var, risk.cvar, risk.beta, risk.correlation),
    ) == near(*floats(*expected.split()))


async def test_a_drawdown_names_its_days_however_thin_the_curve(portfolio, hold):
    await hold("BTC", "2020-12-31", today="2025-01-01")

    did = await portfolio.run(get_performance, "USD", most_points=20)

    fall = did.drawdown
    assert floats(fall.depth) == near(-0.766293)
    assert (fall.peak, fall.trough, fall.recovered) == (
        date(2021, 11, 8),
        date(2022, 11, 21),
        date(2024, 3, 4),
    )
    assert len(did.points) <= 20
    assert min(point.drawdown for point in did.points) == fall.depth


async def test_monthly_purchases_are_no_gain(portfolio, koinly, market):
    market.today_is("2023-01-01")
    closes = market.real_closes("BTC")
    days = [f"2022-{month:02}-01" for month in range(1, 13)]
    await koinly(*[row(f"{d} 23:59:00", "100 USD", f"{100 / closes[d]:.18f} BTC") for d in days])

    did = await portfolio.run(get_performance, "USD")

    xirr = (1 + float(did.mwr.period)) ** (365 / did.mwr.days) - 1
    assert floats(did.closing_value, did.twr, xirr) == near(751.828403, -0.652399, -0.605380)
    assert (did.inflow, did.mwr.annual, round(did.gain, 2)) == (1200, None, Decimal("-448.17"))


async def test_the_heatmaps_days_and_months(portfolio, hold):
    await hold("BTC", "2020-12-31")

    calm, wild = [await portfolio.run(get_heatmap, "USD", year) for year in (2024, 2022)]

    assert floats(calm.days[date(2024, 3, 15)], calm.months[2]) == near(0.611808, 0.747706)
    assert floats(wild.months[5], wild.days[date(2022, 6, 30)]) == near(0.869935, 0.869935)
    assert len(calm.days) == 366  # January reaches into the year before
    assert [cell for _, cell in wild.highest] == sorted(wild.days.values(), reverse=True)[:5]
