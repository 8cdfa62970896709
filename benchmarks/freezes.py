"""The longest that the window goes without responding, while a user works in it."""

import itertools
import time
from collections.abc import Callable
from contextlib import aclosing
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QPushButton

from benchmarks.ledger_history import written
from benchmarks.measuring import Plan, use_data_folder, within
from benchmarks.windows import run_in_qt, settled
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter
from criptofolio_desktop.ui.chat.turn import TurnView
from criptofolio_desktop.ui.kit.tasks import drain
from criptofolio_desktop.ui.session import Place
from criptofolio_desktop.ui.transactions.table import TransactionTable
from criptofolio_desktop.ui.window import MainWindow
from tests.driving import BUILTIN, custom, new_app, set_chain
from tests.fake_servers import FakeProvider, Say

FRAME_MS = 16
MOST_ROWS = 100_000
TOKENS = ["\n- **coins** " if number % 20 == 0 else "abc " for number in range(4_000)]


def measure(plan: Plan, folder: Path) -> None:
    rows = max((size for size in plan.sizes if size <= MOST_ROWS), default=plan.sizes[0])
    print(f"{rows:,} rows: the longest stretch of CPU in the window's thread, against one frame")
    use_data_folder(folder / "window")
    run_in_qt(in_the_window(written(rows, folder)))


async def in_the_window(history: Path) -> None:
    async with aclosing(new_app(in_worker=True)) as app:
        set_chain(app, BUILTIN)
        window = MainWindow(app)
        window.show()
        shell, watch = window.shell(), partial(watched, window)
        data = shell.show_data()
        await settled(window)

        await watch("previewing", lambda: data.import_files([history]), target=3)
        (save,) = (each for each in data.findChildren(QPushButton) if each.text() == "Import")
        await watch("importing", save.click, target=3)
        assert not await app.services.portfolio.is_empty()
        ask = partial(shell.ask_anew, "What do I hold?")
        await watch("recomputing, for a first answer", ask, target=3)
        with FakeProvider(Say(*TOKENS)) as server:
            set_chain(app, custom(server))
            await watch(f"streaming {len(TOKENS):,} tokens", ask, target=3)
            assert server.chats
        for place in Place:
            await watch(f"opening a page: {place}", partial(shell.go_to, place))

        await watch(
            "searching", partial(window.session.rows_wanted.emit, TransactionFilter(text="btc"))
        )
        table = shell.findChild(TransactionTable)
        bar = table.verticalScrollBar()
        await watch("jumping to the middle", lambda: bar.setValue(bar.maximum() // 2))
        await watch("sorting", lambda: table.sort_by(3, descending=True))
        await watch("selecting all", table.selectAll)
        window.retire()
        await drain()


async def watched(
    window: MainWindow, what: str, begin: Callable[[], object], target: float | None = None
) -> None:
    ticks = [time.thread_time()]
    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.thread_time()))
    timer.start()
    begin()
    await settled(window)
    while not all(turn.has_ended for turn in window.findChildren(TurnView)):
        await settled(window)
    timer.stop()
    longest = max(later - earlier for earlier, later in itertools.pairwise(ticks))
    within(what, longest * 1000, FRAME_MS, "ms", target)
