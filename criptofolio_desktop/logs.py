"""The log in the data folder. It holds no questions, amounts or keys."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager
from logging.handlers import RotatingFileHandler
from pathlib import Path

_log = logging.getLogger("criptofolio_desktop")


class CrashElsewhere(RuntimeError):
    """Another process's error. Its message is that error's `whereabouts`, and so may be logged."""


@contextmanager
def logging_to(path: Path) -> Iterator[None]:
    handler = RotatingFileHandler(path, "a", 256 * 1024, 1, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    _log.addHandler(handler)
    with closing(handler):
        try:
            yield
        finally:
            _log.removeHandler(handler)


def whereabouts(error: BaseException) -> str:
    """Its type and where it happened, but not its message, which may quote an amount or a key."""
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"


def log_unexpected(error: BaseException) -> None:
    _log.error("Unexpected %s", error if isinstance(error, CrashElsewhere) else whereabouts(error))
