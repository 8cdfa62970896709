"""Each tool and page on a ledger that has not changed: the largest size beside the smallest."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.ledger_history import written
from benchmarks.measuring import Plan, use_data_folder, within
from benchmarks.windows import run_in_qt, settled
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.app import App
from criptofolio_desktop.language import Language
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.ui.kit.tasks import drain
from criptofolio_desktop.ui.session import Place
from criptofolio_desktop.ui.window import MainWindow
from tests.advisor.tools.test_registry import ARGUMENTS
from tests.driving import new_app

PAGES = (Place.PORTFOLIO, Place.TRANSACTIONS, Place.TAXES, Place.REVIEW, Place.DATA)
MORE_ARGUMENTS = {"scenario_portfolio_shock": {"pct": -30}, "tx_search": {"symbol": "ETH"}}


def measure(plan: Plan, folder: Path) -> None:
    sizes = sorted({plan.sizes[0], plan.sizes[-1]})
    costs = [run_in_qt(milliseconds_on(rows, plan.runs, folder)) for rows in sizes]
    print(f"CPU on {sizes[-1]:,} rows, against {sizes[0]:,}")
    for name, on_smallest in costs[0].items():
        within(name, costs[-1][name], on_smallest, "ms", 2)


async def milliseconds_on(rows: int, runs: int, folder: Path) -> dict[str, float]:
    use_data_folder(folder / str(rows))
    async with aclosing(new_app()) as app:  # with no worker, so that one clock sees all the work
        report = await app.services.portfolio.run(import_file, written(rows, folder))
        app.adopt_currency("EUR")
        window = MainWindow(app)
        window.show()
        work = tools_of(app, report.accounts[0])
        work |= {f"page: {place}": partial(open_anew, window, place) for place in PAGES}
        costs = {name: await repeated(each, runs) for name, each in work.items()}
        window.retire()
        await drain()
    return costs


def tools_of(app: App, account: str) -> dict[str, Callable[[], Awaitable[object]]]:
    context = app.services.tool_context(app.lineup.profile(app.lineup.resolve(None)), Language.EN)
    known, calls = ARGUMENTS | {"accountName": account}, {}
    for tool in TOOLS:
        given = {name: known[name] for name in tool.json_schema()["required"]}
        arguments = tool.parse_arguments(given | MORE_ARGUMENTS.get(tool.name, {}))
        calls[tool.name] = partial(tool.handler, context, arguments)
    return calls


async def open_anew(window: MainWindow, place: Place) -> None:
    shell = window.shell()
    shell.go_to(Place.ADVISOR)
    shell.rebuild(place)
    shell.go_to(place)
    await settled(window)


async def repeated(work: Callable[[], Awaitable[object]], runs: int) -> float:
    await work()  # fills the cache
    times = []
    for _ in range(runs):
        await asyncio.sleep(0)
        started = time.process_time()
        await work()
        times.append(time.process_time() - started)
    return median(times) * 1000
