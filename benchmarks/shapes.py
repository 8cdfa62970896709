"""Time the tax queries on ledgers of awkward shapes: at first, and then from the cache.

The times are CPU seconds. The first query of a ledger includes its replay.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.measuring import Plan
from criptofolio_desktop.language import Language
from criptofolio_desktop.portfolio.jobs import quality, reports, simulation, taxes, year_end
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.portfolio.service import Portfolio
from criptofolio_desktop.storage.database import DatabaseFile

HEADER = (
    "Date,Sent Amount,Sent Currency,Received Amount,Received Currency,"
    "Net Worth Amount,Net Worth Currency,Label"
)
START, END = datetime(2015, 1, 1, tzinfo=UTC), "2026-12-01 00:00:00"


def hours(count: int) -> Iterator[tuple[int, str]]:
    step = min(timedelta(hours=1), timedelta(days=4300) / count)
    return ((n, f"{START + n * step:%Y-%m-%d %H:%M:%S}") for n in range(count))


def one_sale_of_every_lot(size: int) -> Iterator[str]:
    yield from (f"{at},{100 + n % 97},EUR,1,C0,,," for n, at in hours(size))
    yield f"{END},{size - 1},C0,{size * 90},EUR,,,"


def rewards_with_no_price(size: int) -> Iterator[str]:
    yield from (f"{at},,,1,C0,,,staking" for _, at in hours(size))
    yield f"{END},{size // 2},C0,{size},EUR,,,"


def many_coins(size: int) -> Iterator[str]:
    """One coin for every fifty rows, each sold in part at a loss."""
    coins = size // 50
    yield from (f"{at},{100 + n % 97},EUR,1,C{n % coins},,," for n, at in hours(size - coins))
    yield from (f"{END},9,C{n},450,EUR,,," for n in range(coins))


def newest_first(size: int) -> Iterator[str]:
    return reversed(list(one_sale_of_every_lot(size)))


def timed(query: Callable[[], Any]) -> float:
    start = time.process_time()
    query()
    return time.process_time() - start


def measure_shape(shape: Callable[[int], Iterator[str]], size: int, folder: Path) -> None:
    path = folder / "ledger.csv"
    path.write_text("\n".join([HEADER, *shape(size)]), "utf-8")
    files = DatabaseFile(folder / "portfolio.db"), DatabaseFile(folder / "cache.db")
    with closing(Portfolio(*files, in_worker=False)) as portfolio:
        ask = portfolio.peek
        imported = timed(partial(ask, import_file, path))
        queries: dict[str, Callable[[], Any]] = {
            "years": partial(ask, taxes.list_tax_years),
            "return": partial(ask, taxes.get_tax_return, 2026),
            "problems": partial(ask, quality.list_problems),
            "721": partial(ask, year_end.get_modelo_721, 2026),
            "sale": partial(ask, simulation.simulate_sale, "C0", None, Decimal(99)),
            "harvest": partial(ask, simulation.harvest_losses),
        }
        times = [f"{name} {timed(q):.2f}/{timed(q):.3f}" for name, q in queries.items()]
        export = timed(partial(ask, reports.export_year, 2026, folder / "year.csv", Language.EN))
    print(
        f"  {shape.__name__} {size:,}: import {imported:.2f}", *times, f"csv {export:.2f}", sep="  "
    )


def measure(plan: Plan, folder: Path) -> None:
    for shape in (one_sale_of_every_lot, rewards_with_no_price, many_coins, newest_first):
        for size in plan.sizes:
            (own := folder / f"{shape.__name__}-{size}").mkdir()
            measure_shape(shape, size, own)
