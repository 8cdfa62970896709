"""Keeps derived results in `cache.db`. Losing it only costs the time to compute them again."""

import io
import pickle
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, EnumType
from pathlib import Path
from typing import Any, cast

import apsw

from criptofolio_desktop.storage.database import DamagedDatabase, DatabaseFile, transaction

_MIGRATIONS = (
    """
    CREATE TABLE results (
        stamp TEXT NOT NULL,  -- everything that the result depends on, except the currency
        currency TEXT NOT NULL,
        name TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        content BLOB NOT NULL,
        PRIMARY KEY (stamp, currency, name)
    ) STRICT
    """,
)
_VALUE_MODULES = frozenset(
    f"criptofolio_desktop.{name}" for name in ("language", "portfolio.values", "portfolio.results")
)
_VIEWS = "criptofolio_desktop.portfolio.views."
_STANDARD_VALUES = frozenset(
    {("decimal", "Decimal")}
    | {("datetime", name) for name in ("date", "datetime", "timedelta", "timezone")}
)


def _member(kind: object, name: str) -> Enum:
    if isinstance(kind, EnumType) and name in kind.__members__:
        return cast(Enum, kind[name])
    raise pickle.UnpicklingError("getattr")


class _ValuesOnly(pickle.Unpickler):
    """Builds our frozen values and nothing else, so that a cache file cannot run code."""

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == ("builtins", "getattr"):
            return _member  # how early releases of Python 3.11, Debian 12's too, pickle an enum
        ours = module in _VALUE_MODULES or module.startswith(_VIEWS)
        if ours or (module, name) in _STANDARD_VALUES:
            found = super().find_class(module, name)
            if isinstance(found, type) and found.__module__ == module:
                return found
        raise pickle.UnpicklingError(f"{module}.{name}")


class Cache:
    def __init__(self, file: DatabaseFile) -> None:
        self._file = file
        self._db: apsw.Connection | None = None

    def close(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None

    def get(self, stamp: str, currency: str, name: str) -> Any:
        """`None` if it is missing or damaged."""
        with self._discarded_if_damaged():
            for checksum, content in (
                self._connection()
                .execute(
                    "SELECT checksum, CAST(content AS BLOB) FROM results"
                    " WHERE stamp = ? AND currency = ? AND name = ?",
                    (stamp, currency, name),
                )
                .fetchall()
            ):
                if isinstance(content, bytes) and zlib.crc32(content) == checksum:
                    return _ValuesOnly(io.BytesIO(content)).load()
        return None

    def put(self, stamp: str, currency: str, results: Mapping[str, object]) -> None:
        """Also drops whatever was derived from another revision."""
        with self._discarded_if_damaged(), transaction(db := self._connection()):
            db.execute("DELETE FROM results WHERE stamp != ?", (stamp,))
            for name, result in results.items():
                content = pickle.dumps(result, pickle.HIGHEST_PROTOCOL)
                db.execute(
                    "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?)",
                    (stamp, currency, name, zlib.crc32(content), content),
                )

    def _connection(self) -> apsw.Connection:
        if self._db is None:
            self._db = self._file.open(_MIGRATIONS)
            self._db.pragma("synchronous", "normal")
        return self._db

    @contextmanager
    def _discarded_if_damaged(self) -> Iterator[None]:
        try:
            with self._file.explained():
                yield
        except (DamagedDatabase, apsw.SQLError, pickle.UnpicklingError):
            self.close()
            for suffix in ("", "-wal", "-shm"):
                Path(f"{self._file.path}{suffix}").unlink(missing_ok=True)
