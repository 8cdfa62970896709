"""Time importing a made-up history and reporting every tax year, beside a bare FIFO loop.

    python benchmarks/ledger.py ROWS...

The bare loop checks and stores nothing. Its yearly gains are compared with ours.
"""

import asyncio
import csv
import sys
import tempfile
import time
from collections import defaultdict, deque
from decimal import Decimal
from pathlib import Path

from ledger_history import ledger

from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.portfolio.jobs.taxes import list_tax_years
from criptofolio_desktop.portfolio.service import Portfolio
from criptofolio_desktop.storage.database import DatabaseFile


def bare_gains(path: Path) -> dict[int, Decimal]:
    lots: defaultdict[str, deque[list[Decimal]]] = defaultdict(deque)
    gains: defaultdict[int, Decimal] = defaultdict(Decimal)
    with path.open(newline="") as file:
        rows = csv.reader(file)
        next(rows)
        for date, sent, sent_asset, received, received_asset, fee, _, worth, *_ in rows:
            value, charge = Decimal(worth), Decimal(fee or 0)
            if sent_asset not in ("", "EUR"):
                wanted, cost, queue = Decimal(sent), Decimal(0), lots[sent_asset]
                while wanted:
                    lot = queue[0]
                    units = min(wanted, lot[0])
                    part = lot[1] * units / lot[0]
                    wanted, cost, lot[:] = (
                        wanted - units,
                        cost + part,
                        (lot[0] - units, lot[1] - part),
                    )
                    if not lot[0]:
                        queue.popleft()
                gains[int(date[:4])] += value - charge - cost
            if received_asset != "EUR":
                lots[received_asset].append([Decimal(received), value + charge])
    return gains


async def measure(rows: int, folder: Path) -> str:
    path = folder / "history.csv"
    with path.open("w") as file:
        file.writelines(ledger(rows, seed=1))
    files = DatabaseFile(folder / "portfolio.db"), DatabaseFile(folder / "cache.db")
    portfolio = Portfolio(*files, in_worker=False)
    started = time.perf_counter()
    expected = bare_gains(path)
    floored = time.perf_counter()
    await portfolio.run(import_file, path)
    imported = time.perf_counter()
    years = await portfolio.run(list_tax_years)
    reported = time.perf_counter()
    await portfolio.run(get_overview, "EUR")
    cached = time.perf_counter()
    portfolio.close()
    gap = max(abs(year.net_gain - expected.get(year.year, 0)) for year in years)
    return (
        f"{rows:>9,} rows: import {imported - floored:.2f} s, report {reported - imported:.2f} s, "
        f"{(reported - floored) / (floored - started):.1f} times the bare loop's "
        f"{floored - started:.2f} s; cached overview {(cached - reported) * 1000:.1f} ms; "
        f"gains differ by at most {gap:.2f} EUR"
    )


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as scratch:
            print(asyncio.run(measure(int(argument), Path(scratch))))
