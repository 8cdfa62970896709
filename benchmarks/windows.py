"""Runs a measurement on the loop that the window uses."""

import asyncio
import gc
from collections.abc import Coroutine
from typing import Any, TypeVar

import qasync
from PySide6.QtWidgets import QApplication

from criptofolio_desktop.ui.kit.tasks import adopt_generators
from criptofolio_desktop.ui.window import MainWindow

Result = TypeVar("Result")


def run_in_qt(work: Coroutine[Any, Any, Result]) -> Result:
    application = QApplication.instance() or QApplication([])
    application.setStyle("Fusion")
    application.setQuitOnLastWindowClosed(False)
    gc.disable()  # as in the app, where collecting in another thread would crash
    with qasync.QEventLoop(application) as loop:
        adopt_generators(loop)
        result = loop.run_until_complete(work)
    gc.collect()
    return result


async def settled(window: MainWindow) -> None:
    """Until nothing has been at work for a few glances, as one job may start another."""
    quiet = 0
    while quiet < 5:
        await asyncio.sleep(0.02)
        quiet = 0 if window.session.is_working else quiet + 1
