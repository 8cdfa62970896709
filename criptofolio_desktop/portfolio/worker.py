"""Runs a desk in one spawned process, so that a long job never freezes the window."""

import asyncio
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar, cast

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.storage.database import DatabaseFile

Result = TypeVar("Result")

_STOPPED = Text(
    "The calculation was stopped before it ended. Nothing was left half saved: try again.",
    "El cálculo se detuvo antes de terminar. No quedó nada guardado a medias: vuelve a intentarlo.",
)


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
        self, job: Callable[..., Result], arguments: Sequence[object], options: Mapping[str, object]
    ) -> Result:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._messenger, self._exchange, job, arguments, options)

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if self._running:
                self._running[0].kill()
        self._messenger.shutdown()  # the jobs that were waiting fail at once
        self._bury()

    def _exchange(
        self, job: Callable[..., Result], arguments: Sequence[object], options: Mapping[str, object]
    ) -> Result:
        pipe = self._pipe()
        try:
            pipe.send((job, arguments, options))
            result, error = pipe.recv()
        except (EOFError, OSError):
            self._bury()
            raise UserError(_STOPPED) from None
        if error:
            raise error
        return cast(Result, result)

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
    while True:
        try:
            job, arguments, options = pipe.recv()
        except EOFError:
            return
        try:
            pipe.send((desk.run(job, arguments, options), None))
        except UserError as error:
            pipe.send((None, error))
        except Exception:
            pipe.send((None, RuntimeError(f"In the portfolio worker:\n{traceback.format_exc()}")))


def _die_with_parent() -> None:
    """Otherwise it would outlive a crashed window, still holding the key to the files."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
