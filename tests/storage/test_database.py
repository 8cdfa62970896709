from contextlib import closing

import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.storage.database import DamagedDatabase, DatabaseFile, transaction

FIRST = "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('planted note')"
SECOND = "ALTER TABLE notes ADD COLUMN author TEXT"
KEY = bytes(range(32))


def notes(file, migrations):
    with closing(file.open(migrations)) as connection:
        return connection.execute("SELECT * FROM notes").fetchall()


def readable_in(folder):
    return [file.name for file in folder.iterdir() if b"planted note" in file.read_bytes()]


def test_a_migration_keeps_the_data_and_an_equally_encrypted_backup(tmp_path):
    file = DatabaseFile(tmp_path / "notes.db", KEY)
    file.open([FIRST]).close()

    assert notes(file, [FIRST, SECOND]) == [("planted note", None)]

    (backup,) = file.backups()
    assert notes(DatabaseFile(backup, KEY), [FIRST]) == [("planted note",)]
    assert readable_in(tmp_path) == []


def test_a_failed_migration_leaves_the_old_format(tmp_path):
    file = DatabaseFile(tmp_path / "notes.db")
    file.open([FIRST]).close()
    with pytest.raises(Exception, match="syntax"):
        file.open([FIRST, SECOND, "nonsense"])
    assert notes(file, [FIRST]) == [("planted note",)]


def test_a_newer_format_is_refused_untouched(tmp_path):
    file = DatabaseFile(tmp_path / "notes.db")
    file.open([FIRST, SECOND]).close()
    before = file.path.read_bytes()
    with pytest.raises(UserError, match="newer Criptofolio"):
        file.open([FIRST])
    assert file.path.read_bytes() == before


@pytest.mark.parametrize("key", [None, bytes(32)])
def test_a_file_that_the_key_does_not_open_is_reported_and_kept(tmp_path, key):
    path = tmp_path / "notes.db"
    DatabaseFile(path, KEY).open([FIRST]).close()
    before = path.read_bytes()
    with pytest.raises(DamagedDatabase, match=r"notes\.db is damaged"):
        DatabaseFile(path, key).open([FIRST])
    assert path.read_bytes() == before


def test_encrypting_leaves_no_plain_copy(tmp_path):
    folder = tmp_path / "a folder? #1 100%"
    folder.mkdir()
    DatabaseFile(folder / "notes.db").open([FIRST]).close()
    assert readable_in(folder) == ["notes.db"]

    file = DatabaseFile(folder / "notes.db", KEY)
    file.encrypt()

    assert readable_in(folder) == []
    assert notes(file, [FIRST]) == [("planted note",)]


def test_a_file_that_is_open_elsewhere_is_not_replaced(tmp_path):
    path = tmp_path / "notes.db"
    with closing(DatabaseFile(path).open([FIRST])), pytest.raises(UserError, match="in use"):
        DatabaseFile(path, KEY).encrypt()
    assert notes(DatabaseFile(path), [FIRST]) == [("planted note",)]


def test_a_transaction_that_fails_changes_nothing(tmp_path):
    file = DatabaseFile(tmp_path / "notes.db")
    with closing(file.open([FIRST])) as connection:
        with pytest.raises(KeyError), transaction(connection):
            connection.execute("DELETE FROM notes")
            raise KeyError
        assert connection.execute("SELECT count(*) FROM notes").get == 1
