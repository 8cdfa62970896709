import unicodedata

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.argon2 import Argon2id

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.vault import sealing
from criptofolio_desktop.vault.vault import Vault, VaultLocked, WrongSecret
from tests.crashes.works import quick_key

PASSWORD = "caballo año correcto"


def stored(database):
    return database.execute("SELECT * FROM wrapped_keys ORDER BY slot").fetchall()


def test_with_no_vault_nothing_is_locked_and_files_are_plain(vault):
    assert not (vault.exists or vault.is_locked or vault.is_sealed)
    assert vault.file_key() is None


async def test_each_start_begins_locked_and_the_password_opens_the_same_keys(vault, database):
    await vault.create(PASSWORD, encrypt_files=True)
    restarted = Vault(database)
    assert restarted.is_locked
    with pytest.raises(VaultLocked):
        restarted.file_key()

    await restarted.unlock(unicodedata.normalize("NFD", PASSWORD))

    assert restarted.file_key() == vault.file_key() != vault.credential_key


async def test_the_stored_keys_open_with_plain_argon2id_and_aes_gcm(vault, database):
    await vault.create(PASSWORD, encrypt_files=True)
    _, memory_kib, passes, lanes, salt, sealed = stored(database)[0]
    assert (memory_kib, passes, lanes) == (65536, 3, 4)

    key = Argon2id(salt=salt, length=32, iterations=3, lanes=4, memory_cost=65536)
    keys = AESGCM(key.derive(PASSWORD.encode())).decrypt(sealed[:12], sealed[12:], b"password")

    assert keys == vault.credential_key + vault.file_key()


async def test_a_wrong_password_changes_nothing(vault, database):
    await vault.create(PASSWORD, encrypt_files=True)
    vault.seal()
    before = stored(database)

    with pytest.raises(WrongSecret, match="does not open"):
        await vault.unlock("caballo")
    with pytest.raises(WrongSecret):
        await vault.change_password("caballo", "new")

    assert vault.is_sealed
    assert stored(database) == before


async def test_locking_keeps_the_files_open_and_sealing_does_not(vault):
    await vault.create(PASSWORD, encrypt_files=True)
    vault.lock()
    assert vault.is_locked
    assert vault.file_key()
    vault.seal()
    assert vault.is_sealed


async def test_a_new_password_rewraps_the_keys_and_the_old_wrapping_is_gone(
    vault, database, tmp_path
):
    await vault.create(PASSWORD, encrypt_files=True)
    file_key, old_wrapping = vault.file_key(), stored(database)[0][-1]

    await vault.change_password(PASSWORD, "otra")
    vault.seal()

    with pytest.raises(WrongSecret):
        await vault.unlock(PASSWORD)
    await vault.unlock("otra")
    assert vault.file_key() == file_key
    assert not any(old_wrapping in file.read_bytes() for file in tmp_path.glob("vault.db*"))


async def test_the_recovery_key_as_copied_from_paper_sets_a_new_password(vault):
    recovery_key = await vault.create(PASSWORD, encrypt_files=True)
    file_key = vault.file_key()
    vault.seal()

    await vault.recover(recovery_key.replace("O", "0").replace("-", " ").lower(), "otra")
    vault.seal()
    await vault.unlock("otra")

    assert vault.file_key() == file_key


async def test_a_replaced_recovery_key_stops_working(vault):
    old = await vault.create(PASSWORD, encrypt_files=False)
    new = await vault.replace_recovery_key(PASSWORD)
    vault.seal()

    with pytest.raises(WrongSecret, match="recovery key"):
        await vault.recover(old, "otra")
    await vault.recover(new, "otra")
    assert not vault.is_locked


async def test_a_second_vault_or_an_empty_password_is_refused(vault, database):
    with pytest.raises(UserError, match="empty"):
        await vault.create("", encrypt_files=True)
    assert not vault.exists

    await vault.create(PASSWORD, encrypt_files=True)
    before = stored(database)
    with pytest.raises(UserError, match="already set"):
        await vault.create("otra", encrypt_files=True)
    assert stored(database) == before


@pytest.mark.parametrize("change", ["memory_kib = 1 << 40", "passes = 1", "salt = x'00'"])
async def test_stored_costs_out_of_bounds_are_reported_as_damage(vault, database, change):
    await vault.create(PASSWORD, encrypt_files=True)
    database.execute(f"UPDATE wrapped_keys SET {change}")
    with pytest.raises(UserError, match="damaged"):
        await vault.unlock(PASSWORD)


@pytest.mark.parametrize("column", ["salt", "sealed"])
async def test_any_changed_byte_of_a_wrapped_key_is_detected(vault, database, monkeypatch, column):
    monkeypatch.setattr(sealing, "_derive", quick_key)
    await vault.create(PASSWORD, encrypt_files=True)
    vault.seal()
    good = database.execute(f"SELECT {column} FROM wrapped_keys WHERE slot = 'password'").get
    store = f"UPDATE wrapped_keys SET {column} = ? WHERE slot = 'password'"

    for place, byte in enumerate(good):
        database.execute(store, (good[:place] + bytes([byte ^ 1]) + good[place + 1 :],))
        with pytest.raises(WrongSecret):
            await vault.unlock(PASSWORD)

    database.execute(store, (good,))
    await vault.unlock(PASSWORD)
    assert not vault.is_sealed
