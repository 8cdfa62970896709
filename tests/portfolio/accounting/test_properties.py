"""What must hold on any ledger. The expected sums are kept here, in exact fractions."""

import tempfile
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from functools import partial
from itertools import accumulate
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.portfolio.jobs.accounts import get_balances
from criptofolio_desktop.portfolio.jobs.holdings import get_overview, list_lots
from criptofolio_desktop.portfolio.jobs.simulation import harvest_losses, simulate_sale
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_year, list_disposals, list_tax_years
from criptofolio_desktop.portfolio.values import EXACT, plain
from tests.portfolio.analytics.conftest import Market
from tests.portfolio.helpers import KOINLY, Importer, ask, row

COINS = ("BTC", "ETH", "SOL")
CONTRACT = ("win", "lose")
NOISE = Fraction(1, 10**50)
steps = st.tuples(
    st.sampled_from(["buy", "buy", "sell", "swap", "reward", "move", "cost", "lost", *CONTRACT]),
    st.permutations(COINS),
    st.decimals("0.000001", 100, places=6),
    st.decimals("0.01", 9999, places=2),
    st.sampled_from(["none", "fiat", "sent", "received"]),
    st.integers(1, 200),
)


@dataclass
class History:
    rows: list = field(default_factory=list)
    held: Counter = field(default_factory=Counter)  # EUR too


def history_of(script):
    history, when = History(), datetime(2021, 1, 1, tzinfo=UTC)
    held = history.held

    def add(sent=None, received=None, fee=None, worth="", label=""):
        for side, sign in ((sent, -1), (received, 1), (fee, -1)):
            if side:
                held[side[1]] += sign * Fraction(side[0])
        sides = [f"{side[0]:f} {side[1]}" if side else "" for side in (sent, received, fee)]
        history.rows.append(row(when.isoformat(), *sides, f"{worth} EUR", label))

    for action, (coin, other, _), units, euros, fee_in, days in script:
        when += timedelta(days=days)
        coins, cash = (units, coin), (euros, "EUR")
        if action not in ("buy", "reward", "win") and held[coin] < 2 * Fraction(units):
            action = "buy"
        sent = {"buy": cash, "reward": None, "win": None}.get(action, coins)
        received = {
            "buy": coins,
            "sell": cash,
            "swap": (euros, other),
            "reward": coins,
            "win": coins,
        }.get(action)
        payer = {"fiat": cash, "sent": sent, "received": received}.get(fee_in)
        label = {"reward": "staking", "cost": "cost", "lost": "lost"}.get(action, "")
        label = "realized gain" if action in CONTRACT else label
        add(sent, received, payer and (payer[0] / 100, payer[1]), euros, label)
        if action == "move":
            when += timedelta(hours=1)
            add(received=coins, worth=euros)
    return history


histories = st.lists(steps, min_size=1, max_size=25).map(history_of)


@given(histories)
def test_quantities_are_conserved_and_profit_is_value_plus_cash(history):
    overview = ask(lambda portfolio: portfolio.run(get_overview, "EUR"), history.rows)

    quantities = {holding.symbol: Fraction(holding.quantity) for holding in overview.holdings}
    assert quantities == {coin: history.held[coin] for coin in COINS if history.held[coin]}
    assert not overview.totals.incomplete
    profit = Fraction(overview.totals.value) + history.held["EUR"]
    assert abs(Fraction(overview.totals.total_pnl) - profit) < NOISE


@given(histories.filter(lambda history: not any(r.endswith("lost") for r in history.rows)))
def test_every_cost_is_still_in_a_lot_or_in_a_disposal(history):
    async def costs(portfolio):
        lots = [
            lot for c in COINS for lot in (await portfolio.run(list_lots, c, "EUR", 0, 99)).items
        ]
        pages = [
            await portfolio.run(list_disposals, y.year, 0, 99)
            for y in await portfolio.run(list_tax_years)
        ]
        used = sum(
            Fraction(disposal.cost)
            for page in pages
            for disposal in page.items
            if disposal.quantity
        )
        return sum(Fraction(lot.cost) - Fraction(lot.remaining_cost) for lot in lots), used

    taken, used = ask(costs, history.rows)

    assert abs(taken - used) < NOISE


@given(histories, st.randoms(use_true_random=False))
def test_neither_order_nor_overlap_of_imports_changes_a_figure(history, random):
    async def figures(portfolio):
        years = [replace(year, reasons=()) for year in await portfolio.run(list_tax_years)]
        return years, await portfolio.run(get_overview, "EUR"), await portfolio.run(get_balances)

    shuffled = random.sample(history.rows, len(history.rows))
    cut = random.randrange(len(shuffled))

    assert ask(figures, shuffled[cut:], shuffled[: cut + 2]) == ask(figures, history.rows)


@given(histories)
def test_a_round_trip_through_an_own_wallet_changes_no_tax(history):
    async def taxes(portfolio):
        return [
            (y.net_gain, y.savings_tax, y.complete) for y in await portfolio.run(list_tax_years)
        ]

    rows = [row("2020-01-01", "5 EUR", "1 BTC"), *history.rows]
    trip = [row("2020-02-01", "1 BTC"), row("2020-03-01", received="1 BTC")]

    assert ask(taxes, rows, trip) == ask(taxes, rows)


@given(histories, st.sampled_from(COINS), st.integers(0, 5000), st.integers(0, 600))
def test_a_transfer_between_accounts_changes_no_tax(history, coin, day, minutes):
    async def taxes(portfolio, moved):
        if moved:
            with tempfile.TemporaryDirectory() as folder:
                importer = Importer(portfolio, Path(folder), KOINLY)
                await importer(row(left.isoformat(), f"700.5 {coin}"))
                await importer(row(arrived.isoformat(), received=f"700.5 {coin}"), account="Cold")
        years = [await portfolio.run(get_tax_year, year) for year in range(2020, 2036)]
        return [replace(year, assumptions=()) for year in years]

    left = datetime(2021, 1, 1, 7, tzinfo=UTC) + timedelta(days=day)
    arrived = left + timedelta(minutes=minutes)
    rows = [row("2020-01-01", "5 EUR", f"700.5 {coin}"), *history.rows]

    assert ask(partial(taxes, moved=True), rows) == ask(partial(taxes, moved=False), rows)


@given(histories, st.integers(1, 100), st.decimals(0, 9999, places=3), st.decimals(0, 50, places=2))
def test_a_simulated_sale_equals_the_same_sale_recorded(history, percent, price, fee):
    coin = max(COINS, key=lambda each: history.held[each])
    part = history.held[coin] * percent / 100
    units = EXACT.divide(part.numerator, part.denominator)
    today = f"{history.rows[-1][:4]}-12-31"

    async def simulated(portfolio):
        Market(portfolio).today_is(today)
        return (await portfolio.run(simulate_sale, coin, units, price + 1, fee=fee)).effect.after

    proceeds = plain(EXACT.multiply(units, price + 1))
    sale = row(f"{today} 12:00", f"{plain(units)} {coin}", f"{proceeds} EUR", f"{fee} EUR")
    recorded = ask(lambda each: each.run(get_tax_year, int(today[:4])), [*history.rows, sale])

    after = ask(simulated, history.rows)
    assert replace(after, assumptions=()) == replace(recorded, assumptions=())


@given(st.lists(st.tuples(st.integers(1, 9), st.integers(1, 99)), min_size=1, max_size=20))
def test_no_sale_realises_a_greater_loss_than_the_one_proposed(lots):
    async def proposed(portfolio):
        market = Market(portfolio)
        market.today_is("2026-06-01")
        market.quote("ETH", 50)
        return (await portfolio.run(harvest_losses)).loss

    rows = [
        row(f"2024-01-{day:02}", f"{units * each} EUR", f"{units} ETH")
        for day, (units, each) in enumerate(lots, 1)
    ]

    assert ask(proposed, rows) == max(accumulate((u * (c - 50) for u, c in lots), initial=0))
