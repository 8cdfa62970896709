"""The timeline follows the ledger apart from the replay of lots, so each checks the other."""

from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from criptofolio_desktop.portfolio.jobs.analytics import get_performance
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from tests.portfolio.analytics.conftest import Market
from tests.portfolio.helpers import ask, row

PRICES = {"BTC": [100, 120, 90, 95, 130, 70], "ETH": [10, 8, 9, 14, 12, 11]}
STOCKED = [row("2024-01-01", f"{500 * p[0]} EUR", f"500 {coin}") for coin, p in PRICES.items()]
RECEIPTS, PARTINGS = ["staking", "airdrop", ""], ["cost", "lost", ""]


@st.composite
def rows(draw, receipts, partings):
    made = []
    for minute in range(draw(st.integers(1, 12))):
        day, quantity = draw(st.integers(1, 5)), draw(st.integers(1, 20))
        coin, other = draw(st.permutations(list(PRICES)))
        when, coins = f"2024-01-0{day + 1} 12:{minute:02}:00", f"{quantity} {coin}"
        cash, worth = f"{draw(st.integers(5, 900))} EUR", f"{quantity * PRICES[coin][day]} EUR"
        fee = draw(st.sampled_from(["", "2 EUR", f"0.5 {coin}", f"0.5 {other}"]))
        choices = [
            row(when, cash, coins, fee),
            row(when, coins, cash, fee),
            row(when, coins, f"3 {other}", fee, worth),
            *(row(when, received=coins, worth=worth, label=label) for label in receipts),
            *(row(when, coins, worth=worth, label=label) for label in partings),
        ]
        made.append(draw(st.sampled_from(choices)))
    return made


async def figures(portfolio):
    market = Market(portfolio)
    market.today_is("2024-01-07")
    for coin, closes in PRICES.items():
        market.closes(coin, "2024-01-01", *closes)
        market.quote(coin, closes[-1])
    return await portfolio.run(get_overview, "EUR"), await portfolio.run(get_performance, "EUR")


@settings(max_examples=40, deadline=None, derandomize=True)
@given(rows([*RECEIPTS, "loan", "mining", "odd"], [*PARTINGS, "loan repayment", "gift", "odd"]))
def test_the_chart_ends_at_the_portfolios_value_even_with_history_missing(ledger):
    overview, performance = ask(figures, ledger)

    assert performance.closing_value == overview.totals.value
    assert all(point.twr is None or point.twr >= -1 for point in performance.points)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(rows(RECEIPTS[:2], PARTINGS))
def test_total_profit_is_value_plus_outflows_less_inflows(ledger):
    overview, performance = ask(figures, STOCKED + ledger)

    assert performance.gain == pytest.approx(overview.totals.total_pnl, abs=Decimal("1e-20"))
