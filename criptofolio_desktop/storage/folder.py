"""The data folder and the files in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.storage.database import IN_MEMORY
from criptofolio_desktop.storage.environment import Environment, read_environment

_UNUSABLE = Text(
    "The data folder {path} cannot be used ({reason}). Set CRIPTOFOLIO_DATA_DIR to another.",
    "No se puede usar la carpeta de datos {path} ({reason}). Indica otra en CRIPTOFOLIO_DATA_DIR.",
)


@dataclass(frozen=True, slots=True)
class DataFolder:
    path: Path
    environment: Environment

    @property
    def vault(self) -> Path:
        return self.path / "vault.db"

    @property
    def portfolio(self) -> Path:
        return self.path / "portfolio.db"

    @property
    def cache(self) -> Path:
        return self.path / "cache.db"

    @property
    def log(self) -> Path:
        return self.path / "criptofolio.log"

    @property
    def conversations(self) -> Path:
        named = Path(self.environment.advisor_db_path or "ai-advisor.db")
        return IN_MEMORY if named == IN_MEMORY else self.path / named.expanduser()


def open_data_folder(variables: Mapping[str, str]) -> DataFolder:
    """Find the folder, creating it if need be, private to the user."""
    if named := variables.get("CRIPTOFOLIO_DATA_DIR"):
        path = Path(named).expanduser().absolute()
    else:
        from platformdirs import user_data_path

        path = user_data_path("Criptofolio", appauthor=False)
    try:
        path.mkdir(parents=True, exist_ok=True)
        path.chmod(0o700)
        folder = DataFolder(path, read_environment(variables, path / ".env"))
        folder.conversations.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(_UNUSABLE.fill(path=path, reason=error.strerror)) from None
    return folder
