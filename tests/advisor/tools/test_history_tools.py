"""The tools that measure the portfolio day by day."""

from math import sqrt
from statistics import mean, stdev

import pytest

JANUARY = [0] + [0.25, -0.2] * 15
FEBRUARY = [0.1] + [0] * 27


def volatility(returns):
    return f"{stdev(returns) * sqrt(365) * 100:.2f}"


@pytest.fixture
async def rider(user, market):
    """Buys 1 BTC at 1,000, sees it swing to 1,250 and back, and buys another at 1,100."""
    await user.imports(("2025-01-01", "1000 EUR", "1 BTC"), ("2025-02-10", "1100 EUR", "1 BTC"))
    market.today_is("2025-03-01")
    market.closes("BTC", "2025-01-01", 1000, *[1250, 1000] * 15, *[1100] * 28)
    market.quote("BTC", 1100)
    return user


async def test_risk_is_measured_on_daily_returns(rider):
    found = await rider.calls("risk_metrics", focus="ratios")

    returns = JANUARY + FEBRUARY
    sharpe = f"{mean(returns) / stdev(returns) * sqrt(365):.2f}"
    assert found.payload["annualizedVolatilityPct"] == volatility(returns)
    assert (found.payload["maxDrawdownPct"], found.payload["beta"]) == ("-20.00", "1.00")
    assert found.payload["varPct"] is None  # it needs 100 days
    assert found.prose.startswith(f"Your Sharpe ratio was **{sharpe}**")


async def test_too_few_days_give_no_risk_figures(rider):
    found = await rider.calls("risk_metrics", days=7)

    assert found.payload["status"] == "too_few_days"
    assert "%" not in found.prose


async def test_a_drawdown_runs_from_a_peak_to_a_trough(rider):
    found = await rider.calls("drawdown_curve")

    # 1,250 to 1,000, and at the end 1,100
    assert "**20.00%**, from 2 Jan 2025 to 3 Jan 2025. It recovered on 4 Jan 2025." in found.prose
    assert found.payload["currentDrawdownPct"] == "-12.00"


async def test_a_purchase_adds_to_the_value_but_not_to_the_return(rider):
    found = await rider.calls("performance_history")

    figures = [found.payload[key] for key in ("inflow", "closingValue", "gain", "twrPct")]
    assert figures == ["2100.00", "2200.00", "100.00", "10.00"]
    assert "a gain of **€100.00**" in found.prose


async def test_each_month_has_the_volatility_of_its_own_days(rider):
    found = await rider.calls("volatility_heatmap", year=2025)

    assert found.payload["months"][:2] == [
        {"month": "2025-01", "volatilityPct": volatility(JANUARY)},
        {"month": "2025-02", "volatilityPct": volatility(FEBRUARY)},
    ]
    assert found.prose.startswith("In 2025 your most volatile month was January")
