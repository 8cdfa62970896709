"""Backing the user's data up, and checking a backup before it takes the data's place."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, aclosing
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TypeVar

from criptofolio_desktop.app import App
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.storage import backups
from criptofolio_desktop.storage.database import DamagedDatabase, DatabaseFile
from criptofolio_desktop.storage.folder import VAULT_NAME, DataFolder

Result = TypeVar("Result")

_log = logging.getLogger(__name__)
_NOT_UNPACKED = Text(
    "{name} could not be unpacked ({reason}). Nothing has changed.",
    "No se ha podido desempaquetar {name} ({reason}). No ha cambiado nada.",
)


def own_files(app: App) -> dict[str, DatabaseFile]:
    """Those that cannot be rebuilt, and that the vault's state lets us open."""
    files = {VAULT_NAME: DatabaseFile(app.folder.vault)}
    if not app.vault.is_sealed:
        key = app.vault.file_key()
        files = {name: DatabaseFile(path, key) for name, path in app.folder.kept.items()} | files
    return files


async def rotate_backups(app: App) -> None:
    """Copying reads every page, so it finds damage. That is raised once the rest are copied."""
    damage = None
    for name, file in own_files(app).items():
        try:
            if name == VAULT_NAME:
                # One copy, and not in a thread: none may outlive a removed key or an old password.
                backups.rotate(file, days_kept=1)
            else:
                await seen_through(backups.rotate, file)
        except (UserError, OSError) as error:
            _log.warning("No backup of %s: %s", name, type(error).__name__)
            damage = error if isinstance(error, DamagedDatabase) else damage
    if damage:
        raise damage


async def back_up(app: App, target: Path) -> None:
    from criptofolio_desktop.storage.archive import pack

    app.vault.file_key()  # a locked vault must not give a backup with no data in it
    files = {name: file for name, file in own_files(app).items() if file.exists() or file.backups()}
    await seen_through(pack, files, target)


@dataclass(frozen=True, slots=True)
class Draft:
    """A backup, unpacked beside the data. `DataFolder.adopt_draft` puts it in place."""

    path: Path
    made_on: date
    needs_password: bool

    async def check(self, secret: str) -> None:
        """Open it as the app will, so that nobody swaps their data for what they cannot open."""
        async with _app_in(self.path) as trial:
            if self.needs_password:
                try:
                    await trial.vault.unlock_with_recovery_key(secret)
                except UserError:
                    await trial.unlock(secret)
            await trial.services.portfolio.transaction_count()


async def unpack_backup(folder: DataFolder, source: Path) -> Draft:
    from criptofolio_desktop.storage.archive import unpack

    try:
        path = folder.new_draft()
        made_on = await seen_through(unpack, source, path)
        async with _app_in(path) as trial:
            return Draft(path, made_on, trial.vault.encrypts_files)
    except BaseException as error:
        folder.discard_draft()
        if isinstance(error, OSError):
            raise UserError(_NOT_UNPACKED.fill(name=source.name, reason=error.strerror)) from None
        raise


def _app_in(path: Path) -> AbstractAsyncContextManager[App]:
    return aclosing(App({"CRIPTOFOLIO_DATA_DIR": str(path)}))


async def seen_through(work: Callable[..., Result], *arguments: object) -> Result:
    """In a thread, which even a cancellation waits for: else a plain copy could be written after
    the files were encrypted."""
    running = asyncio.get_running_loop().run_in_executor(None, work, *arguments)
    try:
        return await asyncio.shield(running)
    finally:
        await asyncio.wait([running])
