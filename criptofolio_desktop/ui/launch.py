"""Starts Qt and asyncio on one loop, runs the window, and winds both down."""

import asyncio
import gc
import os
import signal
import sys
from typing import Any

import qasync
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from criptofolio_desktop.app import App
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.ui.kit.dialogs import tell
from criptofolio_desktop.ui.kit.tasks import adopt_generators, drain, spawn
from criptofolio_desktop.ui.window import MainWindow

_COLLECT_EVERY_MS = 2000
_NO_DISPLAY = (
    "criptofolio: there is no display, so the window cannot open. "
    'Try `criptofolio --demo ask "What do I hold?"`, or see `criptofolio --help`.'
)


def open_window(*, demo: bool) -> int:
    """Returns the exit code."""
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(os.environ.get(name) for name in displays):
        print(_NO_DISPLAY, file=sys.stderr)
        return 1
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Criptofolio")
    application.setStyle("Fusion")
    loop = qasync.QEventLoop(application)
    asyncio.set_event_loop(loop)
    adopt_generators(loop)
    # The collector runs in whichever thread allocates, and destroying a QObject there crashes.
    gc.disable()
    sweep = QTimer(application, interval=_COLLECT_EVERY_MS)
    sweep.timeout.connect(gc.collect)
    sweep.start()
    if sys.platform != "win32":
        for ending in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(ending, application.exit)

    launch = _Launch()
    with loop:
        loop.call_soon(lambda: spawn(launch.start(demo=demo), owner=application))
        loop.run_forever()
        # A second phase, because Qt's loop stops at once and leaves every task half done.
        loop.run_until_complete(launch.finish())
    return 0 if launch.window else 1


class _Launch:
    def __init__(self) -> None:
        self._app: App | None = None
        self._stand_in = QWidget()  # the parent of a message when there is no window
        self.window: MainWindow | None = None

    async def start(self, *, demo: bool) -> None:
        try:
            self._app = App(os.environ, in_worker=True, throwaway=demo)
            if demo:
                await self._app.enter_demo()
            await self._app.lineup.load_prices_if_capped()
            self.window = window = MainWindow(self._app)
        except UserError as error:
            print(f"criptofolio: {error}", file=sys.stderr)
            await tell(self._stand_in, "Criptofolio", str(error))
            return
        finally:
            if self.window is None:
                QApplication.exit()

        def on_loop_error(_: object, context: dict[str, Any]) -> None:
            if error := context.get("exception"):
                window.report(error)

        asyncio.get_running_loop().set_exception_handler(on_loop_error)
        sys.excepthook = lambda _kind, error, _traceback: window.report(error)
        window.show()
        gc.freeze()

    async def finish(self) -> None:
        await drain()
        if self._app:
            await self._app.aclose()
        await asyncio.get_running_loop().shutdown_asyncgens()
