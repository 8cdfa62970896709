"""Coroutines and dialogs on the one loop that Qt and asyncio share."""

import asyncio
import sys
from collections.abc import Coroutine
from typing import Any, Protocol

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog
from shiboken6 import isValid


class Start(Protocol):
    """`spawn`, or something that spawns."""

    def __call__(self, job: Coroutine[Any, Any, Any], /, *, owner: QObject) -> object: ...


class _Holder(QObject):
    """A child of a task's owner, so the task is neither collected early nor outlives it."""

    task: asyncio.Task[Any]


def spawn(work: Coroutine[Any, Any, Any], *, owner: QObject) -> asyncio.Task[Any]:
    """Run `work` until it ends or `owner` is deleted. Errors go to the loop's handler."""
    holder = _Holder(owner)
    task = holder.task = asyncio.ensure_future(work)
    holder.destroyed.connect(lambda: task.cancel())

    def finished(_: object) -> None:
        if isValid(holder):
            holder.deleteLater()
        if not task.cancelled() and (error := task.exception()):
            task.get_loop().call_exception_handler({"message": "task failed", "exception": error})

    task.add_done_callback(finished)
    return task


async def ask(dialog: QDialog) -> int:
    """Show a dialog and wait for its result. `exec()` would re-enter the loop and hang tasks."""
    answer: asyncio.Future[int] = asyncio.get_running_loop().create_future()

    def finished(result: int) -> None:
        if not answer.done():
            answer.set_result(result)

    dialog.finished.connect(finished)
    dialog.open()
    try:
        return await answer
    finally:
        if isValid(dialog):
            dialog.hide()
            dialog.deleteLater()


def adopt_generators(loop: Any) -> None:
    """qasync sets no hooks for async generators, so each one left early would leak a socket."""
    sys.set_asyncgen_hooks(loop._asyncgen_firstiter_hook, loop._asyncgen_finalizer_hook)


async def drain() -> None:
    """End every other task, letting each clean up."""
    tasks = asyncio.all_tasks() - {asyncio.current_task()}
    for task in tasks:
        task.cancel()
    if tasks:
        await asyncio.wait(tasks, timeout=2)
