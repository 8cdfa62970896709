"""Expected values are those of empyrical-reloaded 0.7.1 and pyxirr 0.10.8."""

from datetime import date, timedelta
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.portfolio.analytics import formulas
from criptofolio_desktop.portfolio.analytics.money_weighted import money_weighted
from criptofolio_desktop.portfolio.analytics.timeline import daily_return

R = [0.02, -0.01, 0.03, -0.04, 0.01, 0, -0.02, 0.05, -0.03, 0.01]
B = [0.01, -0.02, 0.02, -0.03, 0.02, 0.01, -0.01, 0.03, -0.02, 0]


def near(expected):
    return pytest.approx(expected, abs=1e-6)


def rate_of(flows):
    cash = {date.fromisoformat(day): Decimal(amount) for day, amount in flows.items()}
    return money_weighted(cash, max(cash))


@pytest.mark.parametrize(
    ("formula", "arguments", "expected"),
    [
        (formulas.compounded, (), 0.016655),
        (formulas.volatility, (), 0.531288),
        (formulas.sharpe, (), 1.374020),
        (formulas.sharpe, (0.03,), 1.318382),
        (formulas.sortino, (), 2.206052),
        (formulas.sortino, (0.03,), 2.111020),
        (formulas.value_at_risk, (), -0.0355),
        (formulas.conditional_value_at_risk, (), -0.04),
        (formulas.beta, (B,), 1.268293),
        (formulas.correlation, (B,), 0.923481),
        (formulas.alpha, (B,), 0.306008),
    ],
)
def test_the_statistics_of_ten_days(formula, arguments, expected):
    assert formula(R, *arguments) == near(expected)


@pytest.mark.parametrize(("returns", "deepest"), [(R, -0.049792), ([-0.1, 0.05], -0.1)])
def test_the_start_counts_as_a_peak(returns, deepest):
    assert min(formulas.drawdowns(formulas.index_of(returns))) == near(deepest)


def test_what_has_no_answer_is_neither_zero_nor_infinite():
    flat = [0.01] * 10

    assert formulas.sharpe(flat) is None
    assert formulas.sortino(flat) is None
    assert formulas.beta(R, flat) is None
    assert formulas.alpha(R, flat) is None
    assert formulas.correlation(flat, B) is None


def test_flows_are_taken_out_of_each_days_return():
    days = [(1000, 0, 1000), (0, 0, 1100), (1000, 0, 2100), (0, 0, 1890), (0, 1984.5, 0)]
    days += [(0, 0, 0), (500, 0, 510)]
    openings = [0] + [value for *_, value in days[:-1]]

    returns = [
        daily_return(*map(Decimal, (opening, *day)))
        for opening, day in zip(openings, days, strict=True)
    ]

    assert returns == near([0, 0.1, 0, -0.1, 0.05, None, 0.02])
    assert formulas.compounded(filter(None, returns)) == near(0.06029)


@pytest.mark.parametrize(
    ("flows", "xirr"),
    [
        (
            {"2025-01-01": -1000, "2025-04-01": -500, "2025-09-01": 300, "2026-01-01": 1500},
            0.235586,
        ),
        ({"2024-01-01": -1000, "2025-01-01": 1100}, 0.099714),
        ({"2025-01-01": -1000, "2025-07-02": -10000, "2026-01-01": 9000}, -0.308919),
        ({"2025-01-01": -1000, "2026-01-01": 1000}, 0),
    ],
)
def test_a_year_or_more_gives_the_annual_rate(flows, xirr):
    rate = rate_of(flows)

    assert (float(rate.shown), rate.ambiguous) == (near(xirr), False)


def test_less_than_a_year_is_not_annualised():
    rate = rate_of({"2025-01-01": -1000, "2025-01-31": 1100})

    assert (rate.shown, rate.annual, rate.days) == (Decimal("0.1"), None, 30)


def test_of_two_rates_the_one_nearest_zero_is_given_and_flagged():
    rate = rate_of({"2025-01-01": -100, "2026-01-01": 230, "2027-01-01": -132})

    assert (float(rate.annual), rate.ambiguous) == (near(0.1), True)


def test_losing_everything_is_minus_a_hundred_percent():
    assert rate_of({"2025-01-01": -100, "2026-06-01": 0}).shown == -1


@pytest.mark.parametrize(
    "flows",
    [
        {"2025-01-01": 100},
        {"2025-01-01": 0},
        {"2025-01-01": 100, "2025-06-01": 100},
        {"2025-01-01": -100, "2026-01-01": 100, "2027-01-01": -100},
    ],
)
def test_flows_that_no_rate_explains_have_none(flows):
    assert rate_of(flows) == "undefined"


@given(
    st.dictionaries(st.integers(0, 3000), st.integers(1, 10**6), min_size=1, max_size=30),
    st.floats(-0.6, 2),
)
def test_payments_that_grew_at_one_rate_give_that_rate(payments, rate):
    start, end = date(2015, 1, 1), 3400
    cash = {start + timedelta(day): Decimal(-paid) for day, paid in payments.items()}
    grown = sum(paid * (1 + rate) ** ((end - day) / 365) for day, paid in payments.items())
    cash[start + timedelta(end)] = Decimal(grown)

    assert float(money_weighted(cash, max(cash)).annual) == near(rate)


@given(st.lists(st.floats(-1, 4), min_size=2, max_size=120))
def test_the_tails_mean_is_never_above_its_edge(returns):
    assert formulas.conditional_value_at_risk(returns) <= formulas.value_at_risk(returns) + 1e-12
