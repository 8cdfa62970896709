"""The log in the data folder. It holds no questions, amounts or keys."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager
from logging.handlers import RotatingFileHandler
from pathlib import Path

_log = logging.getLogger("criptofolio_desktop")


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


def log_unexpected(error: BaseException) -> None:
    """Where it happened, but not its message, which may quote an amount or a key."""
    places = "".join(traceback.format_tb(error.__traceback__))
    _log.error("Unexpected %s\n%s", type(error).__name__, places)
