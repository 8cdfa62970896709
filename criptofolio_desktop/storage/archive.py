"""All of the user's data as one file: a zip of the databases, encrypted as they are."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_STORED, BadZipFile, ZipFile

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.storage.database import DatabaseFile
from criptofolio_desktop.storage.folder import KEPT_NAMES, VAULT_NAME

SUFFIX = ".criptofolio"

_NOT_A_BACKUP = Text(
    "{name} is not a Criptofolio backup, or is damaged. Nothing has changed: choose another.",
    "{name} no es una copia de Criptofolio, o está dañada. No ha cambiado nada: elige otra.",
)


def pack(files: Mapping[str, DatabaseFile], target: Path) -> None:
    """An earlier file at `target` stays whole until the new one is."""
    partial = target.with_name(target.name + ".partial")
    try:
        with _durably(partial) as output, ZipFile(output, "w") as archive:
            for name, file in files.items():
                _add(archive, name, file)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _add(archive: ZipFile, name: str, file: DatabaseFile) -> None:
    copy = file.beside(".packing.partial")
    try:
        file.copy_to(copy)
        archive.write(copy, name)
    finally:
        copy.unlink(missing_ok=True)


def unpack(source: Path, folder: Path) -> date:
    """Returns the day on which it was made."""
    with suppress(BadZipFile, EOFError, ValueError, RuntimeError), ZipFile(source) as archive:
        if _is_ours(archive):
            for name in archive.namelist():
                with archive.open(name) as packed, _durably(folder / name) as output:
                    shutil.copyfileobj(packed, output)
            return date(*archive.getinfo(VAULT_NAME).date_time[:3])
    raise UserError(_NOT_A_BACKUP.fill(name=source.name))


def _is_ours(archive: ZipFile) -> bool:
    # Nothing is compressed, so nothing can unpack to more than the file's own size.
    stored = all(member.compress_type == ZIP_STORED for member in archive.infolist())
    return stored and {VAULT_NAME} <= set(archive.namelist()) <= set(KEPT_NAMES)


@contextmanager
def _durably(path: Path) -> Iterator[BinaryIO]:
    with path.open("wb") as output:
        yield output
        output.flush()
        os.fsync(output.fileno())
