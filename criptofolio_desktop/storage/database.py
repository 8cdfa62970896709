"""Opens the SQLite files: encryption, format versions and forward migrations."""

import glob
import os
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from urllib.parse import quote

import apsw

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text

IN_MEMORY = Path(":memory:")
_PLAIN_HEADER = b"SQLite format 3\0"
_PARTS = ("-wal", "-shm", "-journal", "")
_BUSY_MILLISECONDS = 10_000

_DAMAGED = Text(
    "{path} is damaged, missing or from another vault. It was left as it is: restore a backup.",
    "{path} está dañado, falta o es de otra caja fuerte. No se ha tocado: restaura una copia.",
)
_TOO_NEW = Text(
    "{path} was written by a newer Criptofolio. It was left as it is: update the app to open it.",
    "{path} se escribió con un Criptofolio más nuevo. No se ha tocado: actualiza la aplicación.",
)
_IN_USE = Text(
    "{path} is in use by another Criptofolio window or command. Close that one and try again.",
    "Otra ventana u orden de Criptofolio está usando {path}. Ciérrala y vuelve a intentarlo.",
)
_HELD = Text(
    "{path} cannot be replaced. Another program, such as an antivirus, may have it open: retry.",
    "No se puede sustituir {path}. Quizá lo tiene abierto otro programa, como un antivirus: "
    "reinténtalo.",
)
_UNWRITABLE = Text(
    "{path} cannot be opened or written. Check that there is room and that you may write there.",
    "No se puede abrir ni escribir {path}. Comprueba que hay espacio y que tienes permiso.",
)


class DamagedDatabase(UserError):
    def __init__(self, path: Path) -> None:
        super().__init__(_DAMAGED.fill(path=path))
        self.args = (path,)  # what unpickling passes back, when the worker raised it
        self.path = path


@dataclass(frozen=True, slots=True)
class DatabaseFile:
    """Where a database is and the key that opens it. It pickles, so a worker can be sent one."""

    path: Path
    key: bytes | None = field(default=None, repr=False)

    def open(self, migrations: Sequence[str], *, checked: bool = False) -> apsw.Connection:
        """Connect and bring the format up to date. Migration N leads to format version N.

        `checked` reads every page first, which only a small file can afford.
        """
        with self.explained():
            if self.path != IN_MEMORY and not self.exists():
                self._create(migrations)
            connection = self._connect()
            try:
                if checked and not _passes_check(connection):
                    raise DamagedDatabase(self.path)
                self._migrate(connection, migrations)
            except BaseException:
                connection.close()
                raise
        return connection

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turn the faults of the file and its disk into errors that the user can act on."""
        try:
            yield
        except apsw.Error as error:
            raise self.explanation(error) from None

    def explanation(self, error: BaseException) -> BaseException:
        """The error itself, unless it is a fault of the file or its disk."""
        match error:
            case apsw.NotADBError() | apsw.CorruptError():
                return DamagedDatabase(self.path)
            case apsw.BusyError():
                return UserError(_IN_USE.fill(path=self.path))
            case apsw.CantOpenError() | apsw.FullError() | apsw.IOError() | apsw.ReadOnlyError():
                return UserError(_UNWRITABLE.fill(path=self.path))
        return error

    def exists(self) -> bool:
        return self.path.is_file() and self.path.stat().st_size > 0

    def is_sound(self) -> bool:
        with suppress(apsw.Error), closing(self._connect()) as connection:
            return bool(connection.pragma("user_version")) and _passes_check(connection)
        return False

    def is_plain(self) -> bool:
        """Only while this process has no connection to it: closing a file drops all its locks."""
        if not self.path.is_file():
            return False
        with self.path.open("rb") as file:
            return file.read(len(_PLAIN_HEADER)) == _PLAIN_HEADER

    def require_unused(self) -> None:
        """Fold a plain file's log into it, which SQLite refuses while anyone else has it open."""
        with self.explained(), closing(apsw.Connection(str(self.path))) as connection:
            connection.pragma("journal_mode", "delete")

    def encrypt(self) -> None:
        """Replace a plain file by its encrypted twin. A crash leaves one or the other, whole."""
        self.require_unused()
        with (
            self.explained(),
            self._replacing(self.path) as twin,
            closing(DatabaseFile(self.path)._connect()) as plain,
        ):
            self._write(plain, twin)

    def copy_to(self, target: Path) -> None:
        """As of one instant, whoever is writing. `target` is replaced whole or not at all."""
        if not self.exists():
            raise DamagedDatabase(self.path)
        with self.explained(), closing(self._connect()) as source, self._replacing(target) as copy:
            self._write(source, copy)

    def delete(self) -> None:
        for suffix in _PARTS:
            self.beside(suffix).unlink(missing_ok=True)

    def set_aside(self, label: str) -> None:
        for suffix in reversed(_PARTS):
            with suppress(FileNotFoundError):
                self.beside(suffix).rename(self.beside(suffix + label))

    def beside(self, suffix: str) -> Path:
        return self.path.with_name(self.path.name + suffix)

    def backups(self) -> list[Path]:
        """Newest first."""
        return sorted(self._kin(".????-??-??*.backup"), reverse=True)

    def leftovers(self) -> list[Path]:
        """Copies that were cut short, and damaged files that were set aside."""
        return self._kin("*.partial*") + self._kin("*.damaged")

    def _kin(self, pattern: str) -> list[Path]:
        return list(self.path.parent.glob(glob.escape(self.path.name) + pattern))

    def _create(self, migrations: Sequence[str]) -> None:
        """It gets its name once it is whole, so that an empty file always means damage."""
        if self.backups():
            raise DamagedDatabase(self.path)  # lost, which must not pass for new
        draft = DatabaseFile(self.beside(f".{os.getpid()}.partial"), self.key)
        try:
            with closing(draft._connect()) as connection:
                _bring_up_to_date(connection, migrations)
            if not self.path.exists():  # another process may have been quicker
                draft.path.replace(self.path)
        finally:
            draft.delete()
        if not self.exists():
            raise DamagedDatabase(self.path)

    def _connect(self) -> apsw.Connection:
        flags = apsw.SQLITE_OPEN_READWRITE | apsw.SQLITE_OPEN_CREATE | apsw.SQLITE_OPEN_URI
        connection = apsw.Connection(str(self.path), flags=flags)
        connection.set_busy_timeout(_BUSY_MILLISECONDS)
        if self.key and self.path != IN_MEMORY:
            connection.pragma("key", f"raw:{self.key.hex()}")
        # SQLite's temporary files would be neither encrypted nor in the data folder.
        connection.pragma("temp_store", "memory")
        connection.pragma("secure_delete", True)
        connection.pragma("foreign_keys", True)
        return connection

    def _migrate(self, connection: apsw.Connection, migrations: Sequence[str]) -> None:
        version = connection.pragma("user_version")
        if version > len(migrations):
            raise UserError(_TOO_NEW.fill(path=self.path))
        connection.pragma("journal_mode", "wal")
        # This second reading takes the lock by which other processes know that the file is in use.
        if connection.pragma("user_version") < len(migrations):
            if version:
                self.copy_to(self.beside(f".{today()}-v{version}.backup"))
            _bring_up_to_date(connection, migrations)

    @contextmanager
    def _replacing(self, target: Path) -> Iterator[Path]:
        draft = DatabaseFile(target.with_name(target.name + ".partial"))
        draft.delete()
        try:
            yield draft.path
            draft.path.replace(target)
        except PermissionError:  # Windows replaces no file that another program has open
            raise UserError(_HELD.fill(path=target)) from None
        finally:
            draft.delete()

    def _write(self, source: apsw.Connection, target: Path) -> None:
        key = f"?key=raw:{self.key.hex()}" if self.key else ""
        # Not `as_uri`: SQLite refuses the host that it makes of a Windows network share.
        source.execute("VACUUM INTO ?", (f"file:{quote(bytes(target), safe='')}{key}",))


def _bring_up_to_date(connection: apsw.Connection, migrations: Sequence[str]) -> None:
    with transaction(connection):
        # Read under the lock: another process may have migrated meanwhile.
        for script in migrations[connection.pragma("user_version") :]:
            connection.execute(script)
        connection.pragma("user_version", len(migrations))


def _passes_check(connection: apsw.Connection) -> bool:
    return bool(connection.pragma("quick_check") == "ok")


def today() -> date:
    return datetime.now().astimezone().date()


@contextmanager
def transaction(connection: apsw.Connection) -> Iterator[None]:
    """All or nothing. Taking the write lock first makes a second writer wait instead of fail."""
    connection.execute("BEGIN IMMEDIATE")
    try:
        yield
        connection.execute("COMMIT")
    finally:
        if connection.in_transaction:
            connection.execute("ROLLBACK")
