"""Starts Qt and asyncio on one loop, runs the window, and winds both down."""

import asyncio
import gc
import os
import signal
import sys
from typing import TYPE_CHECKING, Any

import qasync
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from criptofolio_desktop.ui.kit.tasks import adopt_generators, spawn
from criptofolio_desktop.ui.splash import Splash

if TYPE_CHECKING:
    from criptofolio_desktop.ui.lifetime import Lifetime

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
    application.setDesktopFileName("criptofolio")
    application.setStyle("Fusion")
    application.setQuitOnLastWindowClosed(False)  # a restore closes it and opens another
    loop = qasync.QEventLoop(application)
    asyncio.set_event_loop(loop)
    adopt_generators(loop)
    # The collector runs in whichever thread allocates, and destroying a QObject there crashes.
    gc.disable()
    splash = Splash()
    loop.run_until_complete(splash.appear(application))
    from criptofolio_desktop.ui.lifetime import Lifetime

    sweep = QTimer(application, interval=_COLLECT_EVERY_MS)
    sweep.timeout.connect(gc.collect)
    sweep.start()
    if sys.platform != "win32":
        for ending in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(ending, application.exit)

    lifetime = Lifetime(demo=demo)
    lifetime.ended.connect(application.exit)
    _report_errors(loop, lifetime)
    with loop:
        loop.call_soon(lambda: spawn(_start(lifetime, splash), owner=lifetime))
        code: int = loop.run_forever()
        lifetime.ended.disconnect()
        # A second phase, because Qt's loop stops at once and leaves every task half done.
        loop.run_until_complete(lifetime.finish())
        loop.run_until_complete(loop.shutdown_asyncgens())
    return code


async def _start(lifetime: "Lifetime", splash: Splash) -> None:
    await lifetime.start()
    splash.close()
    gc.freeze()


def _report_errors(loop: asyncio.AbstractEventLoop, lifetime: "Lifetime") -> None:
    def on_loop_error(_: object, context: dict[str, Any]) -> None:
        if error := context.get("exception"):
            lifetime.report(error)

    loop.set_exception_handler(on_loop_error)
    sys.excepthook = lambda _kind, error, _traceback: lifetime.report(error)
