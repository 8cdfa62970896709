import os
import subprocess
import sys
from contextlib import aclosing, closing, suppress
from pathlib import Path

import apsw
import pytest

from criptofolio_desktop import safekeeping
from criptofolio_desktop.portfolio.jobs.imports import list_imports, undo_import
from criptofolio_desktop.portfolio.jobs.transactions import list_changes
from criptofolio_desktop.storage.database import DatabaseFile
from criptofolio_desktop.vault import sealing
from criptofolio_desktop.vault.vault import WrongSecret
from tests.advisor.conftest import Asker
from tests.crashes import works
from tests.driving import KEY, PASSWORD, files_holding, new_app

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="forks, and limits file sizes")
ROWS = 5  # in the ledger that is imported


@pytest.fixture(autouse=True)
def quick_keys(monkeypatch):
    monkeypatch.setattr(sealing, "_derive", works.quick_key)


@pytest.fixture(params=["kill", "fill_disk"])
def states_after(request, monkeypatch):
    """Each different thing that `look` finds in the app, over all the steps of a piece of work."""

    (folder := Path(os.environ["CRIPTOFOLIO_DATA_DIR"])).mkdir()

    def folders_left_by(work):
        command = [sys.executable, "-m", "tests.crashes.mishaps", work.__name__, request.param]
        subprocess.run([*command, folder], check=True, cwd=Path(__file__).parents[2])
        return folder.parent.glob(f"{folder.name}-*")

    async def states(work, look):
        found = set()
        for left in folders_left_by(work):
            monkeypatch.setenv("CRIPTOFOLIO_DATA_DIR", str(left))
            async with aclosing(new_app()) as app:
                found.add(await look(app))
        return found

    return states


async def contents(app):
    conversations = app.services.conversations.matching("planted")
    return await app.services.portfolio.transaction_count(), len(conversations)


async def use_the_app():
    await works.import_a_file()
    async with aclosing(new_app()) as app:
        await Asker(app)("What do I hold? planted")
        await safekeeping.rotate_backups(app)


async def test_an_import_is_all_there_or_not_at_all(states_after):
    assert await states_after(works.import_a_file, contents) == {(0, 0), (ROWS, 0)}


async def test_an_edit_of_three_rows_and_its_undo_are_both_there_or_neither(states_after):
    await works.import_a_file()

    async def rows_and_changes(app):
        portfolio = app.services.portfolio
        return await portfolio.transaction_count(), len(await portfolio.run(list_changes))

    assert await states_after(works.edit, rows_and_changes) == {(ROWS, 0), (ROWS - 3, 1)}


async def test_exactly_one_of_the_two_passwords_opens_everything(states_after):
    await use_the_app()
    await works.encrypt()
    async with aclosing(new_app()) as app:
        await app.unlock(PASSWORD)
        app.credentials.save("openai", KEY)

    async def passwords(app):
        opening = []
        for password in (PASSWORD, works.NEW_PASSWORD):
            with suppress(WrongSecret):
                await app.unlock(password)
                opening.append(password)
        assert (await contents(app), app.credentials.secret("openai")) == ((ROWS, 1), KEY)
        return tuple(opening)

    found = await states_after(works.change_the_password, passwords)
    assert found == {(PASSWORD,), (works.NEW_PASSWORD,)}


async def test_encrypting_has_not_begun_or_is_finished_by_the_next_unlock(states_after):
    await use_the_app()

    async def protection(app):
        if app.vault.exists:
            await app.unlock(PASSWORD)
        is_readable = bool(files_holding(app.folder.path, "planted", "partial-lots"))
        assert await contents(app) == (ROWS, 1)
        return app.vault.exists, is_readable

    assert await states_after(works.encrypt, protection) == {(False, True), (True, False)}


async def test_a_migration_leaves_the_old_format_or_the_new(states_after):
    await use_the_app()

    async def added_tables(app):
        with closing(apsw.Connection(str(app.folder.portfolio))) as left:
            added = left.table_exists(None, "one") + left.table_exists(None, "two")
            assert left.pragma("user_version") == len(works.NEXT_FORMAT) - (not added)
        with closing(DatabaseFile(app.folder.portfolio).open(works.NEXT_FORMAT)) as opened:
            assert opened.execute("SELECT count(*) FROM transactions").get == ROWS
        return added

    assert await states_after(works.migrate, added_tables) == {0, 2}


async def test_a_restore_leaves_all_of_the_old_data_or_all_of_the_backup(states_after):
    await use_the_app()
    async with aclosing(new_app()) as app:
        await safekeeping.back_up(app, works.backup_beside(app.folder))
        (batch,) = await app.services.portfolio.run(list_imports)
        await app.services.portfolio.run(undo_import, batch.id)
        await Asker(app)("What do I hold? planted too")
        app.store.set("language", "es")

    async def everything(app):
        return *await contents(app), app.store.get("language")

    assert await states_after(works.restore, everything) == {(0, 2, "es"), (ROWS, 1, None)}
