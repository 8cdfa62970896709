"""Each database's automatic backups, which lie beside it and are encrypted as it is."""

import time
from datetime import UTC, date, datetime
from pathlib import Path

from criptofolio_desktop.storage.database import DatabaseFile, today

DAYS_KEPT = 7


def rotate(file: DatabaseFile, days_kept: int = DAYS_KEPT) -> None:
    """Write today's backup if there is anything new. A damaged file displaces none."""
    if not _changed_since_backup(file):
        return
    file.copy_to(fresh := file.beside(f".{today()}.backup"))
    daily = [path for path in file.backups() if path == file.beside(f".{day_of(path)}.backup")]
    daily.remove(fresh)  # it is not the latest by name once the clock has gone back
    for path in daily[days_kept - 1 :]:
        path.unlink()


def day_of(backup: Path) -> date:
    return date.fromisoformat(backup.suffixes[-2][1:11])


def newest_good(file: DatabaseFile) -> Path | None:
    return next((path for path in file.backups() if DatabaseFile(path, file.key).is_sound()), None)


def restore(file: DatabaseFile, backup: Path | None) -> None:
    """Keep the damaged file under another name, and put the backup, or nothing, in its place."""
    file.set_aside(f".{datetime.now(UTC):%Y-%m-%d-%H%M%S}.damaged")
    if backup:
        DatabaseFile(backup, file.key).copy_to(file.path)
    else:
        for unusable in file.backups():
            unusable.rename(unusable.with_suffix(".damaged"))


def _changed_since_backup(file: DatabaseFile) -> bool:
    parts = [path.stat() for path in (file.path, file.beside("-wal")) if path.is_file()]
    written = max((part.st_mtime_ns for part in parts if part.st_size), default=None)
    saved = max((path.stat().st_mtime_ns for path in file.backups()), default=0)
    # A backup from the future means that the clock was wrong, and says nothing of what is new.
    return written is not None and (written >= saved or saved > time.time_ns())
