from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.portfolio.jobs.accounts import get_balances
from criptofolio_desktop.portfolio.jobs.imports import list_imports, undo_import
from tests.portfolio.helpers import KRAKEN, ask

# Eight purchases, each of two rows: number n pays 2**n euros for one coin.
LEGS = [
    f"L{n}{asset},R{n},2024-01-01 0{n}:00:00,trade,,{asset},,{change},0,"
    for n in range(8)
    for asset, change in (("ZEUR", -(2**n)), ("ADA", 1))
]
slices = st.lists(st.tuples(st.integers(0, 15), st.integers(1, 9)), min_size=1, max_size=4)


def total_of(positions):
    euros = -sum(2 ** (position // 2) for position in positions if position % 2 == 0)
    coins = sum(position % 2 for position in positions)
    return {asset: quantity for asset, quantity in (("ADA", coins), ("EUR", euros)) if quantity}


@given(slices, st.booleans(), st.randoms())
def test_files_cut_anywhere_count_each_row_once(cuts, between_trades, random):
    if between_trades:
        cuts = [(start - start % 2, length + length % 2) for start, length in cuts]
    files = [range(16)[start : start + length] for start, length in cuts]

    async def question(portfolio):
        balances = (await portfolio.run(get_balances))["Kraken"]
        remaining = list(await portfolio.run(list_imports))
        made = sorted(batch.id for batch in remaining)
        random.shuffle(remaining)
        steps = []
        for batch in remaining:
            await portfolio.run(undo_import, batch.id)
            steps.append(
                (made.index(batch.id), (await portfolio.run(get_balances)).get("Kraken", {}))
            )
        return balances, steps

    balances, steps = ask(question, *[[LEGS[n] for n in file] for file in files], header=KRAKEN)

    assert balances == total_of(set().union(*files))
    # A file that brought nothing new is no import.
    kept = dict(enumerate(f for n, f in enumerate(files) if set(f).difference(*files[:n])))
    for undone, left in steps:
        del kept[undone]
        # A trade stays whole for as long as any file holds one of its rows.
        if between_trades or not kept:
            assert left == total_of(set().union(*kept.values()))
