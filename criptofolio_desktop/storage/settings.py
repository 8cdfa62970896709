"""Settings as stored text. What each one means is up to the layer that uses it."""

import apsw


class SettingStore:
    def __init__(self, database: apsw.Connection) -> None:
        self._database = database

    def get(self, key: str) -> str | None:
        value: str | None = self._database.execute(
            "SELECT value FROM settings WHERE key = ?", (key,)
        ).get
        return value

    def everything(self) -> dict[str, str]:
        return dict(self._database.execute("SELECT key, value FROM settings"))

    def outside_edition(self) -> int:
        """Changes when another process writes to the vault's file."""
        return int(self._database.pragma("data_version"))

    def set(self, key: str, value: str) -> None:
        self._database.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, value))

    def unset(self, key: str) -> None:
        self._database.execute("DELETE FROM settings WHERE key = ?", (key,))
