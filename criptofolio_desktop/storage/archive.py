"""All of the user's data as one file: a zip of the databases, encrypted as they are."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from zipfile import ZIP_STORED, BadZipFile, ZipFile

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.storage.database import DatabaseFile
from criptofolio_desktop.storage.folder import KEPT_NAMES, VAULT_NAME
from criptofolio_desktop.storage.saving import flush_to_disk, saved_whole

SUFFIX = ".criptofolio"

_NOT_A_BACKUP = Text(
    "{name} is not a Criptofolio backup, or is damaged. Nothing has changed: choose another.",
    "{name} no es una copia de Criptofolio, o está dañada. No ha cambiado nada: elige otra.",
)


def pack(files: Mapping[str, DatabaseFile], target: Path) -> None:
    """An earlier file at `target` stays whole until the new one is."""
    with saved_whole(target) as draft, ZipFile(draft, "w") as archive:
        for name, file in files.items():
            _add(archive, name, file)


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
                flush_to_disk(Path(archive.extract(name, folder)))
            return date(*archive.getinfo(VAULT_NAME).date_time[:3])
    raise UserError(_NOT_A_BACKUP.fill(name=source.name))


def _is_ours(archive: ZipFile) -> bool:
    # Nothing is compressed, so nothing can unpack to more than the file's own size.
    stored = all(member.compress_type == ZIP_STORED for member in archive.infolist())
    return stored and {VAULT_NAME} <= set(archive.namelist()) <= set(KEPT_NAMES)
