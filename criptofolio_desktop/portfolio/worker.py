"""Runs a desk in one spawned process, so that a long job never freezes the window."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar, cast

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.logs import CrashElsewhere, whereabouts
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.progress import Progress, Watcher
from criptofolio_desktop.storage.database import DatabaseFile

Result = TypeVar("Result")

_STOPPED = Text(
    "The calculation was stopped before it ended. Nothing was left half saved: try again.",
    "El cálculo se detuvo antes de terminar. No quedó nada guardado a medias: vuelve a intentarlo.",
)
_GLANCE_SECONDS = 0.05
_GRACE_SECONDS = 0.25


@dataclass
class _Errand:
    """One job on its way, as the loop and the messenger both see it."""

    call: tuple[object, ...]
    watcher: Watcher
    loop: asyncio.AbstractEventLoop
    outcome: asyncio.Future[object] | None = None
    saving: bool = False
    decided: threading.Event = field(default_factory=threading.Event)
    deadline: float | None = None

    def show(self, progress: Progress) -> None:
        wanted = not self._is_cancelled()
        if not progress.cancellable:
            self.saving = wanted
            self.decided.set()
        if wanted:
            self.watcher(progress)

    def is_overdue(self) -> bool:
        if self.saving or not self._is_cancelled():
            return False
        self.deadline = self.deadline or time.monotonic() + _GRACE_SECONDS
        return time.monotonic() > self.deadline

    def _is_cancelled(self) -> bool:
        return self.outcome is not None and self.outcome.cancelled()


class Worker:
    """Starts with its first job, and again with the next one if it was killed."""

    def __init__(self, ledger: DatabaseFile, cache: DatabaseFile) -> None:
        self._files = ledger, cache
        # One thread does all the waiting, which also keeps the jobs in order.
        self._messenger = ThreadPoolExecutor(1, "portfolio")
        self._starting = threading.Lock()
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False

    async def run(
        self,
        job: Callable[..., Result],
        arguments: Sequence[object],
        options: Mapping[str, object],
        watcher: Watcher,
    ) -> Result:
        loop = asyncio.get_running_loop()
        errand = _Errand((job, arguments, options), watcher, loop)
        errand.outcome = loop.run_in_executor(self._messenger, self._exchange, errand)
        return cast(Result, await errand.outcome)

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if self._running:
                self._running[0].kill()
        self._messenger.shutdown()  # the jobs that were waiting fail at once
        self._bury()

    def _exchange(self, errand: _Errand) -> object:
        pipe = self._pipe()
        try:
            pipe.send(errand.call)
            while isinstance(message := self._next_message(pipe, errand), Progress):
                errand.loop.call_soon_threadsafe(errand.show, message)
                if not message.cancellable:
                    pipe.send(self._may_save(errand))
        except (EOFError, OSError):
            self._bury()
            raise UserError(_STOPPED) from None
        result, error = message
        if error:
            raise error
        return result

    def _next_message(self, pipe: Connection, errand: _Errand) -> Any:
        """A cancelled job gets a moment to end by itself, which saves starting another process."""
        while not errand.is_overdue():
            if pipe.poll(_GLANCE_SECONDS):
                return pipe.recv()
        raise EOFError

    def _may_save(self, errand: _Errand) -> bool:
        """The loop decides, since that is where Cancel is pressed."""
        while not errand.decided.wait(_GLANCE_SECONDS):
            if self._closed or errand.loop.is_closed():
                return False
        errand.decided.clear()
        return errand.saving

    def _pipe(self) -> Connection:
        if self._running and not self._running[0].is_alive():
            self._bury()
        with self._starting:
            if self._closed:
                raise UserError(_STOPPED)
            if self._running is None:
                context = multiprocessing.get_context("spawn")
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs, *self._files), daemon=True)
                with theirs:
                    process.start()
                self._running = process, ours
            return self._running[1]

    def _bury(self) -> None:
        with self._starting:
            if self._running:
                (process, pipe), self._running = self._running, None
                process.kill()
                process.join()
                pipe.close()


def _serve(pipe: Connection, ledger: DatabaseFile, cache: DatabaseFile) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window to handle
    threading.Thread(target=_die_with_parent, daemon=True).start()
    desk = Desk(ledger, cache)

    def tell_parent(progress: Progress) -> None:
        pipe.send(progress)
        if not progress.cancellable and not pipe.recv():
            raise UserError(_STOPPED)

    desk.on_progress = tell_parent
    while True:
        try:
            job, arguments, options = pipe.recv()
        except EOFError:
            return
        try:
            pipe.send((desk.run(job, arguments, options), None))
        except UserError as error:
            pipe.send((None, error))
        except Exception as error:
            pipe.send((None, CrashElsewhere(whereabouts(error))))


def _die_with_parent() -> None:
    """Otherwise it would outlive a crashed window, still holding the key to the files."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
