import keyring
import pytest
from keyring.backend import KeyringBackend

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.vault import keychain
from criptofolio_desktop.vault.vault import Vault
from tests.driving import PASSWORD


class Drawer(KeyringBackend):
    priority = 0

    def __init__(self):
        self.secrets = {}

    def set_password(self, service, name, secret):
        self.secrets[service, name] = secret

    def get_password(self, service, name):
        return self.secrets.get((service, name))

    def delete_password(self, service, name):
        del self.secrets[service, name]


@pytest.fixture
def drawer(monkeypatch):
    drawer = Drawer()
    monkeypatch.setattr(keyring, "get_keyring", lambda: drawer)
    return drawer


@pytest.fixture
async def remembered(vault, drawer, monkeypatch):
    monkeypatch.setattr(Drawer, "__module__", "keyring.backends.SecretService")
    await vault.create(PASSWORD, encrypt_files=True)
    await vault.remember()
    return vault


async def next_start(database):
    vault = Vault(database)
    await vault.unlock_if_remembered()
    return vault


async def test_the_next_start_opens_by_itself_and_the_password_is_stored_nowhere(
    remembered, database, drawer
):
    assert (await next_start(database)).file_key() == remembered.file_key()
    (secret,) = drawer.secrets.values()
    assert PASSWORD not in secret


async def test_forgetting_empties_the_keyring_and_a_copy_of_its_secret_is_useless(
    remembered, database, drawer
):
    copied = dict(drawer.secrets)
    await remembered.forget()
    assert drawer.secrets == {}
    drawer.secrets = copied
    assert (await next_start(database)).is_sealed


async def test_on_another_machine_the_password_is_asked_for(remembered, database, drawer):
    drawer.secrets.clear()
    assert (await next_start(database)).is_sealed


async def test_a_keyring_that_is_not_the_systems_is_never_used(vault, drawer):
    await vault.create(PASSWORD, encrypt_files=True)
    assert not keychain.is_available()
    with pytest.raises(UserError, match="keyring"):
        await vault.remember()
    assert (drawer.secrets, vault.is_remembered) == ({}, False)
