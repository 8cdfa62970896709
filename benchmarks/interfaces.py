"""Time the app as a user meets it: whole commands, and the longest freezes of the window.

    python benchmarks/interfaces.py ROWS...

It needs a display, or QT_QPA_PLATFORM=offscreen.
"""

import asyncio
import gc
import itertools
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import qasync
from ledger_history import ledger
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QPushButton

from criptofolio_desktop.advisor.events import Token
from criptofolio_desktop.app import App
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter
from criptofolio_desktop.ui.chat.turn import TurnView
from criptofolio_desktop.ui.data.file_cards import FileCard
from criptofolio_desktop.ui.kit.tasks import adopt_generators, drain
from criptofolio_desktop.ui.kit.theme import Appearance, dress
from criptofolio_desktop.ui.transactions.table import TransactionTable
from criptofolio_desktop.ui.window import MainWindow

QUESTION = "What do I hold?"
LISTS = {
    "a search of the transactions": TransactionFilter(text="btc"),
    "all the transactions": TransactionFilter(),
}


def command(variables: dict[str, str], *words: str, times: int = 1) -> float:
    def once() -> float:
        started = time.perf_counter()
        line = [sys.executable, "-m", "criptofolio_desktop", *words]
        subprocess.run(line, env=os.environ | variables, check=True, capture_output=True)
        return time.perf_counter() - started

    return statistics.median(once() for _ in range(times))


async def watched(name: str, begin, is_done) -> None:
    """Print how long something took, and the longest that a 5 ms timer had to wait meanwhile."""
    ticks = [time.perf_counter()]
    timer = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    begin()
    while len(ticks) < 3 or not is_done():  # noqa: ASYNC110 - polling is what the user's eye does
        await asyncio.sleep(0.01)
    took = time.perf_counter() - ticks[0]
    await asyncio.sleep(0.1)
    timer.stop()
    freeze = max(later - earlier for earlier, later in itertools.pairwise(ticks))
    print(f"  window, {name}: {took:.2f} s, longest freeze {freeze * 1000:.0f} ms")


async def in_the_window(variables: dict[str, str], export: Path) -> None:
    app = App(variables, in_worker=True)
    window = MainWindow(app)
    window.show()
    shell = window.shell()
    await asyncio.sleep(1)

    def is_idle() -> bool:
        return not window.session.is_working

    data = shell.show_data()
    await watched("preview", lambda: data.import_files([export]), lambda: data.findChild(FileCard))
    (save,) = (each for each in data.findChildren(QPushButton) if each.text() == "Import")
    await watched("import", save.click, is_idle)
    for name, wanted in LISTS.items():
        await watched(name, partial(window.session.rows_wanted.emit, wanted), is_idle)
    table = shell.findChild(TransactionTable)
    bar = table.verticalScrollBar()
    await watched("a jump to the middle", lambda: bar.setValue(bar.maximum() // 2), is_idle)
    await watched("sorting by what was sent", lambda: table.sort_by(3, descending=True), is_idle)
    await watched("Select all", table.selectAll, is_idle)
    for name in ("first answer", "next answer"):
        await watched(
            name,
            lambda: shell.ask_anew(QUESTION),
            lambda: shell.chat.findChildren(TurnView)[-1].has_ended,
        )

    async def stream() -> None:
        view = shell.chat.findChildren(TurnView)[-1]
        for number in range(4000):
            view.apply(Token("\n- **12** " if number % 20 == 0 else "abc "))
            await asyncio.sleep(0.003)

    streaming = asyncio.ensure_future(stream())
    await watched("4,000 streamed tokens", lambda: None, streaming.done)
    await watched("opening the settings", shell.show_settings, lambda: True)
    await drain()
    await app.aclose()
    window.deleteLater()


def measure(rows: int, loop: qasync.QEventLoop, folder: Path, no_ollama: str) -> None:
    export = folder / "history.csv"
    export.write_text("".join(ledger(rows, seed=7)))
    variables = {"CRIPTOFOLIO_DATA_DIR": str(folder / "commands"), "OLLAMA_BASE_URL": no_ollama}
    print(f"{rows:,} rows")
    print(f"  import: {command(variables, 'import', str(export)):.2f} s")
    print(f"  report tax, first: {command(variables, 'report', 'tax'):.2f} s")
    print(f"  ask, median of 7: {command(variables, 'ask', QUESTION, times=7):.2f} s")
    variables["CRIPTOFOLIO_DATA_DIR"] = str(folder / "window")
    loop.run_until_complete(in_the_window(variables, export))


def main() -> None:
    application = QApplication([])
    application.setQuitOnLastWindowClosed(False)
    dress(Appearance.SYSTEM)
    gc.disable()
    with qasync.QEventLoop(application) as loop, socket.socket() as unheard:
        adopt_generators(loop)
        unheard.bind(("127.0.0.1", 0))
        for rows in map(int, sys.argv[1:]):
            with tempfile.TemporaryDirectory() as folder:
                measure(rows, loop, Path(folder), f"127.0.0.1:{unheard.getsockname()[1]}")


if __name__ == "__main__":
    main()
