import pytest

from criptofolio_desktop.storage.database import DatabaseFile
from criptofolio_desktop.storage.vault_schema import MIGRATIONS
from criptofolio_desktop.vault.vault import Vault


@pytest.fixture
def database(tmp_path):
    connection = DatabaseFile(tmp_path / "vault.db").open(MIGRATIONS)
    yield connection
    connection.close()


@pytest.fixture
def vault(database):
    return Vault(database)
