"""Time the Portfolio page's queries on made-up ledgers, with daily prices for every coin.

Each coin is traded, and priced, from a day of its own in the last five years. Times are CPU time.
"""

import asyncio
import random
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

from benchmarks.ledger_history import HEADER
from benchmarks.measuring import Plan
from criptofolio_desktop.portfolio.jobs import analytics, holdings
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.portfolio.jobs.prices import store_runs
from criptofolio_desktop.portfolio.prices.series import Run, Step, number_of
from criptofolio_desktop.portfolio.service import Portfolio
from criptofolio_desktop.portfolio.values import PriceSource
from criptofolio_desktop.storage.database import DatabaseFile

DAYS = 5 * 365
START = datetime.now(UTC).replace(hour=0, minute=0, second=0) - timedelta(DAYS)
QUERIES: dict[str, Callable[..., object]] = {
    "overview": holdings.get_overview,
    "performance": analytics.get_performance,
    "key figures": holdings.get_kpis,
    "risk": analytics.get_risk,
    "heatmap": analytics.get_heatmap,
    "accounts": analytics.list_whereabouts,
}


def trades(rows: int, coins: int, chance: random.Random) -> Iterator[str]:
    held = set()
    yield HEADER
    for number in range(rows):
        at = f"{START + timedelta(DAYS * number / rows):%Y-%m-%d %H:%M:%S}"
        listed = coins * number // rows
        coin = chance.randint(0, listed) if listed in held else listed
        sells = coin in held and chance.random() < 0.3
        sides = f"0.01,C{coin},1,EUR" if sells else f"1000,EUR,10,C{coin}"
        held.add(coin)
        yield f"{at},{sides},,,,,,,"


def closes(coins: int, chance: random.Random) -> Iterator[Run]:
    first = number_of(START.date())
    for coin in range(coins):
        days = range(first + DAYS * coin // coins, first + DAYS)
        prices = {day: f"{chance.uniform(90, 110):.2f}" for day in days}
        yield Run(f"C{coin}", Step.DAILY, PriceSource.IMPORTED, "", "EUR", prices)


async def measure_ledger(rows: int, coins: int, folder: Path) -> None:
    chance, path = random.Random(1), folder / "history.csv"
    path.write_text("\n".join(trades(rows, coins, chance)))
    files = DatabaseFile(folder / "portfolio.db"), DatabaseFile(folder / "cache.db")
    portfolio = Portfolio(*files, in_worker=False)
    await portfolio.run(import_file, path)
    await portfolio.run(store_runs, closes(coins, chance))
    print(f"{rows:,} rows, {coins:,} coins: first time; again")
    for name, query in QUERIES.items():
        times = []
        for _ in range(2):
            started = time.process_time()
            await portfolio.run(query, "EUR")
            times.append(f"{(time.process_time() - started) * 1000:>7.0f} ms")
        print(f"  {name:<12}", *times)
    portfolio.close()


def measure(plan: Plan, folder: Path) -> None:
    for rows, coins in [*((rows, 20) for rows in plan.sizes), (plan.sizes[-1], 2_000)]:
        (own := folder / f"{rows}-{coins}").mkdir()
        asyncio.run(measure_ledger(rows, coins, own))
