import os
import time
from contextlib import closing
from datetime import date, timedelta
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.storage import archive, backups
from criptofolio_desktop.storage.database import DamagedDatabase, DatabaseFile

FORMAT = ("CREATE TABLE notes (text)",)
FIRST_DAY = date(2026, 12, 28)


def write(file, text):
    with closing(file.open(FORMAT)) as database:
        database.execute("INSERT INTO notes VALUES (?)", (text,))


def read(file):
    with closing(file.open(FORMAT)) as database:
        return [text for (text,) in database.execute("SELECT * FROM notes")]


@pytest.fixture
def file(tmp_path, monkeypatch):
    """Written to, and backed up, on each of ten days."""
    file = DatabaseFile(tmp_path / "notes.db", b"k" * 32)
    for passed in range(10):
        monkeypatch.setattr(backups, "today", lambda days=passed: FIRST_DAY + timedelta(days))
        write(file, f"day {passed}")
        backups.rotate(file)
    return file


def test_the_last_seven_days_are_kept_and_encrypted(file):
    days = [backups.day_of(path) for path in file.backups()]
    assert (days[0], days[-1], len(days)) == (date(2027, 1, 6), date(2026, 12, 31), 7)
    assert not any(b"day 1" in path.read_bytes() for path in file.backups())


def test_a_day_with_nothing_new_displaces_no_backup(file, monkeypatch):
    before = file.backups()
    os.utime(file.path, (0, 0))
    monkeypatch.setattr(backups, "today", lambda: date(2027, 2, 1))
    backups.rotate(file)
    assert file.backups() == before


@pytest.mark.parametrize("days_kept", [1, 7])
def test_backups_go_on_after_a_clock_that_ran_ahead_is_set_right(file, monkeypatch, days_kept):
    next_year = time.time() + 365 * 86_400
    os.utime(file.backups()[0], (next_year, next_year))
    monkeypatch.setattr(backups, "today", lambda: date(2026, 1, 6))
    write(file, "afterwards")
    backups.rotate(file, days_kept)
    assert len(file.backups()) == days_kept
    assert read(DatabaseFile(file.beside(".2026-01-06.backup"), file.key))[-1] == "afterwards"


def test_a_damaged_file_is_kept_and_the_newest_good_backup_takes_its_place(file):
    file.path.write_bytes(b"rubbish" * 1000)
    with pytest.raises(DamagedDatabase):
        backups.rotate(file)
    file.backups()[0].write_bytes(b"also rubbish" * 1000)

    backups.restore(file, backups.newest_good(file))

    assert read(file)[-1] == "day 8"
    assert [path.read_bytes() for path in file.leftovers()] == [b"rubbish" * 1000]


@pytest.mark.parametrize("mishap", [os.remove, lambda path: os.truncate(path, 0)])
def test_a_file_that_was_lost_or_emptied_does_not_pass_for_a_new_one(file, mishap):
    mishap(file.path)
    with pytest.raises(DamagedDatabase):
        read(file)
    assert not file.exists()


def test_an_emptied_file_is_reported_even_with_no_backup(tmp_path):
    (tmp_path / "notes.db").touch()
    with pytest.raises(DamagedDatabase):
        read(DatabaseFile(tmp_path / "notes.db"))


@pytest.mark.parametrize(
    ("names", "compression"),
    [(["portfolio.db"], 0), (["vault.db", "../outside"], 0), (["vault.db"], ZIP_DEFLATED)],
)
def test_a_zip_that_we_did_not_make_is_not_unpacked(tmp_path, names, compression):
    with ZipFile(tmp_path / "other.zip", "w", compression) as other:
        for name in names:
            other.writestr(name, "text")
    (target := tmp_path / "target").mkdir()
    with pytest.raises(UserError, match="not a Criptofolio backup"):
        archive.unpack(tmp_path / "other.zip", target)
    assert list(target.iterdir()) == []


def test_a_changed_byte_in_a_backup_file_is_noticed(file, tmp_path):
    archive.pack({"vault.db": file}, packed := tmp_path / "kept.criptofolio")
    content = bytearray(packed.read_bytes())
    content[len(content) // 2] ^= 1
    packed.write_bytes(content)
    with pytest.raises(UserError, match="damaged"):
        archive.unpack(packed, tmp_path)
