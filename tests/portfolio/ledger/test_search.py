from dataclasses import replace
from datetime import date

import pytest

from criptofolio_desktop.portfolio.jobs import transactions as jobs
from criptofolio_desktop.portfolio.values import Kind
from criptofolio_desktop.portfolio.views.transactions import Side, SortKey, TransactionFilter
from tests.portfolio.helpers import row
from tests.portfolio.intake.support import rows


@pytest.fixture(autouse=True)
async def ledger(portfolio, koinly):
    """Its transactions are known by their lines: 2 to 6."""
    await koinly(
        row("2023-12-31 22:00", "900 EUR", "2 ETH"),
        row("2023-12-31 23:30", "1 ETH", "0.05 BTC", "0.01 BNB"),
        row("2024-02-01", "0.05 BTC", "2000 EUR"),
        row("2024-03-01", received="10.5 ETH", label="staking"),
        row("2024-04-01", "0.5 ETH"),
        account="Álamo",
    )
    last = (await rows(portfolio))[-1]
    changed = replace(last.draft(), note="Regalo a Iñigo [50%]", account="Roble")
    await portfolio.run(jobs.edit_transaction, last.id, changed)


@pytest.mark.parametrize(
    ("wanted", "lines"),
    [
        ({"text": "INIGO regalo"}, [6]),
        ({"text": "[50%]"}, [6]),
        ({"text": "*"}, []),
        ({"text": "' OR 1 --"}, []),
        ({"text": "alamo bitcoin"}, [3, 4]),
        ({"text": "retirada"}, [6]),
        ({"text": "10,5"}, [5]),
        ({"asset": "BNB"}, [3]),
        ({"account": "Roble"}, [6]),
        ({"kinds": (Kind.REWARD, Kind.WITHDRAWAL)}, [5, 6]),
        ({"first_day": date(2024, 1, 1), "last_day": date(2024, 2, 1)}, [3, 4]),
        ({"last_day": date(2023, 12, 31), "zone": "UTC"}, [2, 3]),
        ({"first_day": date.min, "last_day": date.max}, [2, 3, 4, 5, 6]),
        ({"kinds": (Kind.TRADE,), "sides": (Side.BUY,)}, [2]),
        ({"kinds": (Kind.TRADE,), "sides": (Side.SWAP,)}, [3]),
        ({"asset": "ETH", "sides": (Side.SELL,)}, [3, 5, 6]),
    ],
    ids=str,
)
async def test_filters(portfolio, wanted, lines):
    assert [each.line for each in await rows(portfolio, **wanted)] == lines


@pytest.mark.parametrize(
    ("sort", "lines"),
    [(SortKey.DATE, [6, 5, 4, 3, 2]), (SortKey.RECEIVED, [4, 5, 2, 3, 6])],
)
async def test_pages_and_selections_follow_one_order(portfolio, sort, lines):
    everything = TransactionFilter()
    pages = [
        await portfolio.run(jobs.search_transactions, everything, n, 2, sort) for n in (0, 2, 4)
    ]
    found = [each for page in pages for each in page.items]

    assert ([each.line for each in found], pages[-1].total) == (lines, 5)
    chosen = await portfolio.run(jobs.ids_at, everything, [range(1), range(3, 9)], sort)
    assert list(chosen) == [found[n].id for n in (0, 3, 4)]
