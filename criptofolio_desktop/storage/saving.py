"""Saves a file where the user chose, for other programs to open."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")
_UNSAVED = Text(
    "{path} could not be saved ({reason}). Close it if it is open, or choose another place.",
    "No se pudo guardar {path} ({reason}). Ciérralo si está abierto o elige otro sitio.",
)


@contextmanager
def saved_whole(path: Path) -> Iterator[Path]:
    """Write to the path that this yields. An earlier file is replaced only by a whole one."""
    draft = path.parent / f"{path.name}.partial"
    try:
        try:
            yield draft
            flush_to_disk(draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(_UNSAVED.fill(path=path, reason=error.strerror)) from None


def flush_to_disk(path: Path) -> None:
    with path.open("r+b") as file:  # Windows flushes only what is open for writing
        os.fsync(file.fileno())


def inert(text: str) -> str:
    """For a CSV cell: a spreadsheet would run one that starts like a formula."""
    return f"'{text}" if text.lstrip(" ").startswith(_FORMULA_STARTS) else text
