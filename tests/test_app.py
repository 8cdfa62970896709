from contextlib import aclosing
from decimal import Decimal

import pytest

from criptofolio_desktop import safekeeping
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.accounts import get_balances
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.portfolio.jobs.taxes import list_tax_years
from criptofolio_desktop.vault.vault import VaultLocked
from tests.advisor.conftest import Asker
from tests.driving import KEY, LEDGER, PASSWORD, files_holding, new_app
from tests.formats.make import QUESTION, use_everything


@pytest.fixture
async def used():
    async with aclosing(new_app()) as app:
        await app.services.portfolio.run(import_file, LEDGER)
        await Asker(app)("What do I hold? (planted question)")
        await app.services.portfolio.run(list_tax_years)
        yield app


async def assert_whole_and_encrypted(app):
    (account,) = (await app.services.portfolio.run(get_balances)).values()
    assert account["BTC"] == Decimal("0.25")
    assert len(app.services.conversations.matching("planted question")) == 1
    readable = files_holding(app.folder.path, "planted question", "partial-lots", "SQLite format")
    assert [name for name in readable if not name.startswith("vault.db")] == []
    assert files_holding(app.folder.path, "planted question", "partial-lots") == []


async def test_a_password_set_later_encrypts_what_exists_and_leaves_no_plain_copy(used):
    assert len(files_holding(used.folder.path, "planted question", "partial-lots")) >= 2
    await used.create_vault(PASSWORD, encrypt_files=True)
    await used.finish_encrypting()
    await assert_whole_and_encrypted(used)


async def test_encrypting_that_was_interrupted_is_finished_at_the_next_unlock(used):
    await used.create_vault(PASSWORD, encrypt_files=True)
    (used.folder.path / "portfolio.db.partial").write_bytes(b"half a file")
    async with aclosing(new_app()) as restarted:
        await restarted.unlock(PASSWORD)
        await assert_whole_and_encrypted(restarted)


async def test_a_vault_for_keys_alone_can_take_in_the_data_later(used):
    await used.create_vault(PASSWORD, encrypt_files=False)
    await used.finish_encrypting()
    assert files_holding(used.folder.path, "planted question")
    await used.encrypt_files(PASSWORD)
    await assert_whole_and_encrypted(used)


async def test_no_password_is_set_while_another_process_has_the_files_open(used):
    async with aclosing(new_app()) as other:
        with pytest.raises(UserError, match="in use"):
            await other.create_vault(PASSWORD, encrypt_files=True)
        assert not other.vault.exists


async def test_locking_everything_puts_the_data_out_of_reach_until_unlocked(used):
    await used.create_vault(PASSWORD, encrypt_files=True)
    await used.finish_encrypting()
    used.lock_everything()
    with pytest.raises(VaultLocked):
        await used.services.portfolio.run(get_balances)
    await used.unlock(PASSWORD)
    await assert_whole_and_encrypted(used)


async def test_the_demo_leaves_the_users_data_as_it_was(used):
    before = await used.services.portfolio.run(get_balances)
    await used.enter_demo()
    assert await used.services.portfolio.run(get_balances) != before
    await Asker(used)("What do I hold?")
    used.leave_demo()
    assert await used.services.portfolio.run(get_balances) == before
    assert len(used.services.conversations.matching()) == 1


async def test_with_a_password_no_file_that_the_app_wrote_holds_a_secret(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setenv("SQLITE_TMPDIR", str(tmp_path))
    secrets = (KEY, PASSWORD, QUESTION, "Planted", "partial-lots", "3833.04", "3,833.04", '"BTC"')
    async with aclosing(new_app(in_worker=True)) as app:
        await use_everything(app)
        await safekeeping.rotate_backups(app)
        await safekeeping.back_up(app, tmp_path / "kept.criptofolio")
        assert len(list(tmp_path.rglob("*-wal"))) == 4  # the journals are searched too
        assert files_holding(tmp_path, *secrets) == []
    assert files_holding(tmp_path, *secrets) == []


async def test_a_restore_that_is_refused_leaves_no_copy_of_the_backup(used, tmp_path):
    await safekeeping.back_up(used, backup := tmp_path / "plain.criptofolio")
    await used.create_vault(PASSWORD, encrypt_files=True)
    await used.finish_encrypting()
    await safekeeping.unpack_backup(used.folder, backup)
    with pytest.raises(UserError, match="in use"):
        used.folder.adopt_draft()
    await assert_whole_and_encrypted(used)
