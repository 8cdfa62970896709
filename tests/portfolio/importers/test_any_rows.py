"""Rows that no sensible history has. They must still be accounted for, and never crash a query."""

from collections import Counter
from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.portfolio.jobs.accounts import get_balances, list_symbols
from criptofolio_desktop.portfolio.jobs.holdings import list_lots
from criptofolio_desktop.portfolio.jobs.taxes import list_disposals, list_tax_years
from tests.portfolio.helpers import KOINLY, KRAKEN, ask, row

days = st.sampled_from(["2024-01-01", "2024-01-02", "2025-06-01"])
assets = st.sampled_from(["BTC", "ETH", "USDT", "EUR", "ARS"])
sizes = st.sampled_from(["0", "0.001", "1", "3"]).map(Decimal)
signed = sizes | sizes.map(lambda size: -size)
amounts = st.tuples(sizes, assets)
TAGS = [
    "",
    "staking",
    "airdrop",
    "mining",
    "gift",
    "loan",
    "realized gain",
    "cost",
    "lost",
    "margin fee",
    "loan repayment",
    "odd",
]
TYPES = [
    "trade",
    "spend",
    "receive",
    "deposit",
    "withdrawal",
    "staking",
    "margin",
    "rollover",
    "adjustment",
]


async def everything(portfolio):
    for year in await portfolio.run(list_tax_years):
        await portfolio.run(list_disposals, year.year, 0, 99)
    for symbol in (await portfolio.run(list_symbols)).known:
        await portfolio.run(list_lots, symbol, "EUR", 0, 99)
    return next(iter((await portfolio.run(get_balances)).values()), {})


def written(amount):
    return f"{amount[0]} {amount[1]}"


@given(
    st.lists(
        st.tuples(
            days, amounts, amounts, st.tuples(signed, assets), amounts, st.sampled_from(TAGS)
        ),
        max_size=12,
    )
)
def test_koinly_rows_move_received_less_sent_less_fee(events):
    expected = Counter()
    for _, sent, received, fee, _, _ in events:
        for (quantity, asset), sign in ((sent, -1), (received, 1), (fee, -1)):
            expected[asset] += sign * quantity
    rows = [row(day, *map(written, sides), tag) for day, *sides, tag in events]

    assert ask(everything, rows, rows, header=KOINLY) == {a: q for a, q in expected.items() if q}


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["", "A", "B"]), days, st.sampled_from(TYPES), assets, signed, signed
        ),
        max_size=12,
    )
)
def test_kraken_rows_move_amount_less_fee(legs):
    expected = Counter()
    for *_, asset, amount, fee in legs:
        expected[asset] += amount - fee
    rows = [
        f"L{number},{refid},{day},{name},,{asset},spot,{amount},{fee},0"
        for number, (refid, day, name, asset, amount, fee) in enumerate(legs)
    ]

    found = ask(everything, rows[:5], rows, rows[3:], header=KRAKEN)

    assert found == {asset: quantity for asset, quantity in expected.items() if quantity}
