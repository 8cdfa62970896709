"""How the user left the window. It is kept with the settings, and says nothing of their data."""

import json

from PySide6.QtCore import QByteArray

from criptofolio_desktop.storage.settings import SettingStore
from criptofolio_desktop.ui.kit.theme import Appearance

IDLE_MINUTES = (5, 15, 60, 0)
_USUAL_IDLE_MINUTES = 15


class WindowMemory:
    def __init__(self, store: SettingStore) -> None:
        self._store = store
        self._hides_amounts = store.get("window_hides_amounts") == "true"  # read for every cell

    @property
    def hides_amounts(self) -> bool:
        return self._hides_amounts

    @hides_amounts.setter
    def hides_amounts(self, hidden: bool) -> None:
        self._hides_amounts = hidden
        self._store.set("window_hides_amounts", json.dumps(hidden))

    @property
    def appearance(self) -> Appearance:
        stored = self._store.get("window_appearance")
        return next((each for each in Appearance if each == stored), Appearance.SYSTEM)

    @appearance.setter
    def appearance(self, appearance: Appearance) -> None:
        self._store.set("window_appearance", appearance)

    @property
    def idle_minutes(self) -> int:
        """Before the app locks itself. Zero is never."""
        stored = self._store.get("window_idle_minutes")
        return next((each for each in IDLE_MINUTES if str(each) == stored), _USUAL_IDLE_MINUTES)

    @idle_minutes.setter
    def idle_minutes(self, minutes: int) -> None:
        self._store.set("window_idle_minutes", str(minutes))

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromHex((self._store.get("window_geometry") or "").encode())

    @geometry.setter
    def geometry(self, saved: QByteArray) -> None:
        self._store.set("window_geometry", bytes(saved.data()).hex())
