"""Each tool and page on a ledger that has not changed: the largest size beside the smallest."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager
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


Work = Callable[[], Awaitable[object]]


def measure(plan: Plan, folder: Path) -> None:
    run_in_qt(compare(plan, folder))


async def compare(plan: Plan, folder: Path) -> None:
    least, most = plan.sizes[0], plan.sizes[-1]
    print(f"CPU on {most:,} rows, against {least:,}")
    async with opened(least, folder / "small") as small, opened(most, folder / "large") as large:
        for name in small:
            await large[name]()  # the first time fills the cache
            await small[name]()
            # In turns, so that other load falls on both.
            runs = [
                (await milliseconds(large[name]), await milliseconds(small[name]))
                for _ in range(plan.runs)
            ]
            within(name, *map(median, zip(*runs, strict=True)), "ms", 2)


@asynccontextmanager
async def opened(rows: int, folder: Path) -> AsyncIterator[dict[str, Work]]:
    use_data_folder(folder)
    async with aclosing(new_app()) as app:  # with no worker, so that one clock sees all the work
        report = await app.portfolio.run(import_file, written(rows, folder))
        app.adopt_currency("EUR")
        window = MainWindow(app)
        window.show()
        pages = {f"page: {place}": partial(open_anew, window, place) for place in PAGES}
        try:
            yield tools_of(app, report.accounts[0]) | pages
        finally:
            window.retire()
            await drain()


def tools_of(app: App, account: str) -> dict[str, Work]:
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


async def milliseconds(work: Work) -> float:
    started = time.process_time()
    await work()
    return (time.process_time() - started) * 1000
