"""Opens the SQLite files: encryption, format versions and forward migrations."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import apsw

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text

IN_MEMORY = Path(":memory:")
_PLAIN_HEADER = b"SQLite format 3\0"
_BUSY_MILLISECONDS = 10_000

_DAMAGED = Text(
    "{path} is damaged or belongs to another vault. It was left as it is: restore it from a copy.",
    "{path} está dañado o pertenece a otra caja fuerte. No se ha tocado: restaura una copia.",
)
_TOO_NEW = Text(
    "{path} was written by a newer Criptofolio. It was left as it is: update the app to open it.",
    "{path} se escribió con un Criptofolio más nuevo. No se ha tocado: actualiza la aplicación.",
)
_IN_USE = Text(
    "{path} is in use by another Criptofolio window or command. Close that one and try again.",
    "Otra ventana u orden de Criptofolio está usando {path}. Ciérrala y vuelve a intentarlo.",
)
_UNWRITABLE = Text(
    "{path} cannot be opened or written. Check that there is room and that you may write there.",
    "No se puede abrir ni escribir {path}. Comprueba que hay espacio y que tienes permiso.",
)


class DamagedDatabase(UserError):
    pass


@dataclass(frozen=True, slots=True)
class DatabaseFile:
    """Where a database is and the key that opens it. It pickles, so a worker can be sent one."""

    path: Path
    key: bytes | None = field(default=None, repr=False)

    def open(self, migrations: Sequence[str]) -> apsw.Connection:
        """Connect and bring the format up to date. Migration N leads to format version N."""
        with self.explained():
            connection = self._connect()
            try:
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
        except (apsw.NotADBError, apsw.CorruptError):
            raise DamagedDatabase(_DAMAGED.fill(path=self.path)) from None
        except apsw.BusyError:
            raise UserError(_IN_USE.fill(path=self.path)) from None
        except (apsw.CantOpenError, apsw.FullError, apsw.IOError, apsw.ReadOnlyError):
            raise UserError(_UNWRITABLE.fill(path=self.path)) from None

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
        twin = self.path.with_name(self.path.name + ".encrypting")
        with self.explained(), closing(DatabaseFile(self.path)._connect()) as plain:
            self._copy(plain, twin)
        twin.replace(self.path)

    def delete(self) -> None:
        for suffix in ("-wal", "-shm", "-journal", ""):
            self.path.with_name(self.path.name + suffix).unlink(missing_ok=True)

    def backups(self) -> list[Path]:
        prefix = f"{self.path.name}.v"
        return [p for p in self.path.parent.glob("*.backup") if p.name.startswith(prefix)]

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
        if version == len(migrations):
            return
        if version:
            self._copy(connection, self.path.with_name(f"{self.path.name}.v{version}.backup"))
        with transaction(connection):
            # Read again under the lock: another process may have migrated meanwhile.
            for script in migrations[connection.pragma("user_version") :]:
                connection.execute(script)
            connection.pragma("user_version", len(migrations))

    def _copy(self, source: apsw.Connection, target: Path) -> None:
        target.unlink(missing_ok=True)
        key = f"?key=raw:{self.key.hex()}" if self.key else ""
        source.execute("VACUUM INTO ?", (target.absolute().as_uri() + key,))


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
