import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.vault.credentials import Credentials

KEY = "sk-planted-0123456789"


@pytest.fixture
async def credentials(database, vault):
    await vault.create("caballo", encrypt_files=False)
    return Credentials(database, vault)


def test_with_no_vault_keys_are_absent_and_cannot_be_saved(database, vault, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    credentials = Credentials(database, vault)
    assert credentials.state("openai") == "absent"
    with pytest.raises(UserError, match="master password"):
        credentials.save("openai", KEY)


async def test_a_key_is_absent_then_present_then_locked(credentials, vault, tmp_path):
    assert credentials.state("openai") == "absent"
    credentials.save("openai", f"  {KEY}\n")
    assert (credentials.state("openai"), credentials.secret("openai")) == ("present", KEY)

    vault.lock()

    assert (credentials.state("openai"), credentials.secret("openai")) == ("locked", None)
    assert credentials.is_stored("openai")
    with pytest.raises(UserError, match="locked"):
        credentials.remove("openai")
    assert not any(KEY.encode() in file.read_bytes() for file in tmp_path.glob("vault.db*"))


@pytest.mark.parametrize("change", ["provider_id = 'groq'", "address = 'http://other/v1'"])
async def test_a_key_moved_to_another_provider_or_address_does_not_open(
    credentials, database, change
):
    credentials.save("custom", KEY, "http://mine/v1")
    database.execute(f"UPDATE credentials SET {change}")
    moved_to = database.execute("SELECT provider_id, address FROM credentials").get
    assert credentials.secret(*moved_to) is None
    assert credentials.state(*moved_to) == "absent"


async def test_any_changed_byte_of_a_stored_key_is_detected(credentials, database):
    credentials.save("openai", KEY)
    sealed = database.execute("SELECT sealed FROM credentials").get
    for place in range(len(sealed)):
        changed = sealed[:place] + bytes([sealed[place] ^ 1]) + sealed[place + 1 :]
        database.execute("UPDATE credentials SET sealed = ?", (changed,))
        assert credentials.secret("openai") is None


@pytest.mark.parametrize("typed", ["", "   ", "sk-1\r\nX-Other: 1", "clave con espacios", "ñ"])
async def test_what_cannot_be_a_key_is_refused(credentials, typed):
    with pytest.raises(UserError, match="not an API key"):
        credentials.save("openai", typed)
    assert not credentials.is_stored("openai")
