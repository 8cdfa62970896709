"""How far a long job is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from criptofolio_desktop.language import Text


@dataclass(frozen=True, slots=True)
class Progress:
    stage: Text
    fraction: float | None = None  # of this stage, if that is known
    cancellable: bool = True  # once false, what the job changed is kept


class Reporter(Protocol):
    """How the code under a job tells its progress: see `Desk.progress`."""

    def __call__(self, stage: Text, done: float = 0, total: float = 0) -> None: ...


Watcher = Callable[[Progress], None]

SAVING = Progress(Text("Saving…", "Guardando…"), cancellable=False)


def ignore(progress: Progress) -> None:
    """The watcher of a job that nobody watches."""
