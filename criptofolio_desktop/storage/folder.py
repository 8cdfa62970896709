"""The data folder and the files in it."""

import shutil
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.storage.database import IN_MEMORY, DamagedDatabase, DatabaseFile
from criptofolio_desktop.storage.environment import Environment, read_environment

KEPT_NAMES = VAULT_NAME, PORTFOLIO_NAME, CONVERSATIONS_NAME = (
    "vault.db",
    "portfolio.db",
    "ai-advisor.db",
)
_DRAFT, _ADOPTED, _ARRIVING = "restore.draft", "restore.adopted", "restore.arriving"

_UNUSABLE = Text(
    "The data folder {path} cannot be used ({reason}). Set CRIPTOFOLIO_DATA_DIR to another.",
    "No se puede usar la carpeta de datos {path} ({reason}). Indica otra en CRIPTOFOLIO_DATA_DIR.",
)
_TAKEN = Text(
    "ADVISOR_DB_PATH names {path}, which has another use. Name a file of its own.",
    "ADVISOR_DB_PATH indica {path}, que tiene otro uso. Indica un archivo propio.",
)
_NO_HOME = Text(
    "{path} is in the home folder of a user who does not exist. Write the path in full.",
    "{path} está en la carpeta de un usuario que no existe. Escribe la ruta completa.",
)


@dataclass(frozen=True, slots=True)
class DataFolder:
    path: Path
    environment: Environment

    @property
    def vault(self) -> Path:
        return self.path / VAULT_NAME

    @property
    def portfolio(self) -> Path:
        return self.path / PORTFOLIO_NAME

    @property
    def cache(self) -> Path:
        return self.path / "cache.db"

    @property
    def log(self) -> Path:
        return self.path / "criptofolio.log"

    @property
    def conversations(self) -> Path:
        named = _expanded(self.environment.advisor_db_path or CONVERSATIONS_NAME)
        return IN_MEMORY if named == IN_MEMORY else self.path / named

    @property
    def kept(self) -> dict[str, Path]:
        """The files that cannot be rebuilt, by their usual names."""
        paths = zip(KEPT_NAMES, (self.vault, self.portfolio, self.conversations), strict=True)
        return {name: path for name, path in paths if path != IN_MEMORY}

    def new_draft(self) -> Path:
        """An empty folder, to be filled with what `adopt_draft` is to put in place of the data."""
        self.discard_draft()
        (draft := self.path / _DRAFT).mkdir()
        return draft

    def discard_draft(self) -> None:
        shutil.rmtree(self.path / _DRAFT, ignore_errors=True)

    def adopt_draft(self) -> None:
        """The renaming decides it: if what follows is cut short, the next start finishes it."""
        try:
            with suppress(DamagedDatabase):
                DatabaseFile(self.vault).require_unused()  # every process keeps this one open
            (self.path / _DRAFT).rename(self.path / _ADOPTED)
        finally:
            self.discard_draft()  # if refused: it may be a plain copy, beside encrypted files
        self.finish_adopting()

    def finish_adopting(self) -> None:
        adopted, arriving = self.path / _ADOPTED, self.path / _ARRIVING
        if adopted.exists():
            for file in map(DatabaseFile, (*self.kept.values(), self.cache)):
                file.delete()
                for path in file.backups() + file.leftovers():
                    path.unlink()
            for path in self.path.glob(f"{self.log.name}*"):
                path.unlink()
            adopted.rename(arriving)
        if arriving.exists():
            for name, path in self.kept.items():
                if (arriving / name).exists():
                    shutil.move(arriving / name, path)
            shutil.rmtree(arriving)


def open_data_folder(variables: Mapping[str, str]) -> DataFolder:
    """Find the folder, creating it if need be, private to the user."""
    if named := variables.get("CRIPTOFOLIO_DATA_DIR"):
        path = _expanded(named).absolute()
    else:
        from platformdirs import user_data_path

        path = user_data_path("Criptofolio", appauthor=False)
    try:
        path.mkdir(parents=True, exist_ok=True)
        path.chmod(0o700)
        folder = DataFolder(path, read_environment(variables, path / ".env"))
        others = (path, folder.vault, folder.portfolio, folder.cache, folder.log)
        if folder.conversations.resolve() in map(Path.resolve, others):
            raise UserError(_TAKEN.fill(path=folder.conversations))
        folder.conversations.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.finish_adopting()
    except OSError as error:
        raise UserError(_UNUSABLE.fill(path=path, reason=error.strerror)) from None
    return folder


def _expanded(written: str) -> Path:
    try:
        return Path(written).expanduser()
    except RuntimeError:
        raise UserError(_NO_HOME.fill(path=written)) from None
