"""The portfolio as the window, the command line and the advisor's tools see it."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.progress import Watcher, ignore
from criptofolio_desktop.storage.database import DatabaseFile

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_CLOSED = Text(
    "The portfolio is locked. Unlock it and try again.",
    "La cartera está bloqueada. Desbloquéala y vuelve a intentarlo.",
)


class Portfolio:
    """Runs the functions of `jobs`."""

    def __init__(self, ledger: DatabaseFile, cache: DatabaseFile, *, in_worker: bool) -> None:
        self._desk = Desk(ledger, cache)
        self._worker = None
        self._closed = False
        if in_worker:
            from criptofolio_desktop.portfolio.worker import Worker

            self._worker = Worker(ledger, cache)

    def close(self) -> None:
        """End the worker at once and close the files."""
        self._closed = True
        if self._worker:
            self._worker.close()
        self._desk.close()

    async def run(
        self,
        job: Callable[Concatenate[Desk, Arguments], Result],
        /,
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Result:
        """Cancelling stops the job and changes nothing, unless it had begun to save."""
        return await self.watch(ignore, job, *arguments, **options)

    async def watch(
        self,
        watcher: Watcher,
        job: Callable[Concatenate[Desk, Arguments], Result],
        /,
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Result:
        """As `run`, calling `watcher` on the caller's loop as the job advances."""
        if self._worker and not self._closed:
            return await self._worker.run(job, arguments, options, watcher)
        self._desk.on_progress = watcher
        try:
            return self.peek(job, *arguments, **options)
        finally:
            self._desk.on_progress = ignore

    def peek(
        self,
        job: Callable[Concatenate[Desk, Arguments], Result],
        /,
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Result:
        """For a read that is instant on any ledger. It neither starts nor awaits the worker."""
        if self._closed:
            raise UserError(_CLOSED)
        return self._desk.run(job, arguments, options)

    async def transaction_count(self) -> int:
        return self.peek(lambda desk: desk.ledger.transaction_count())

    async def is_empty(self) -> bool:
        return await self.transaction_count() == 0
