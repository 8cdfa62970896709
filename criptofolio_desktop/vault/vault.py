"""The master password and the two keys that it wraps: one for API keys, one for the files."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import astuple
from pathlib import Path

import apsw

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.storage import backups
from criptofolio_desktop.storage.database import DatabaseFile, transaction
from criptofolio_desktop.vault import keychain
from criptofolio_desktop.vault.sealing import KEY_BYTES, Wrapped, new_recovery_key, recovery_secret

_PASSWORD = "password"
_RECOVERY = "recovery"
_DEVICE = "device"

_REFUSALS = {
    _PASSWORD: Text(
        "That password does not open this vault. Try again, or use your recovery key.",
        "Esa contraseña no abre esta caja fuerte. Prueba otra vez o usa tu clave de recuperación.",
    ),
    _RECOVERY: Text(
        "That recovery key does not open this vault. Check it letter by letter.",
        "Esa clave de recuperación no abre esta caja fuerte. Revísala letra a letra.",
    ),
}
_EMPTY = Text("The password cannot be empty.", "La contraseña no puede estar vacía.")
_EXISTS = Text(
    "A master password is already set. Change it in Settings, under Security.",
    "Ya hay una contraseña maestra. Cámbiala en Ajustes, en Seguridad.",
)
_DAMAGED = Text(
    "This part of the vault is damaged. Try the recovery key, or restore vault.db from a copy.",
    "Esta parte de la caja fuerte está dañada. Usa la clave de recuperación o restaura vault.db.",
)
_SEALED = Text(
    "Your data is encrypted and the vault is locked. Unlock it with your master password.",
    "Tus datos están cifrados y la caja fuerte está bloqueada. Ábrela con tu contraseña maestra.",
)


class WrongSecret(UserError):
    pass


class VaultLocked(UserError):
    pass


class Vault:
    """Unwrapped keys live only in this object, so a start begins locked unless remembered."""

    def __init__(self, database: apsw.Connection) -> None:
        self._database = database
        self.credential_key: bytes | None = None
        self._file_key: bytes | None = None

    @property
    def exists(self) -> bool:
        return bool(self._database.execute("SELECT count(*) FROM vault").get)

    @property
    def encrypts_files(self) -> bool:
        return bool(self._database.execute("SELECT encrypts_files FROM vault").get)

    @property
    def is_locked(self) -> bool:
        return self.credential_key is None and self.exists

    @property
    def is_sealed(self) -> bool:
        """Whether the portfolio and the conversations are out of reach too."""
        return self._file_key is None and self.encrypts_files

    def file_key(self) -> bytes | None:
        """The key of the encrypted files, or `None` where they are plain."""
        if self.is_sealed:
            raise VaultLocked(_SEALED)
        return self._file_key if self.encrypts_files else None

    async def create(self, password: str, *, encrypt_files: bool) -> str:
        """Leave the new vault unlocked and return its recovery key, which is stored nowhere."""
        keys, recovery_key = os.urandom(2 * KEY_BYTES), new_recovery_key()
        by_password = await _wrap(keys, password, _PASSWORD)
        by_recovery = await _wrap(keys, recovery_secret(recovery_key), _RECOVERY)
        with self._changing():
            if self.exists:
                raise UserError(_EXISTS)
            self._database.execute("INSERT INTO vault VALUES (1, ?)", (encrypt_files,))
            self._store(by_password)
            self._store(by_recovery)
        self._hold(keys)
        return recovery_key

    async def unlock(self, password: str) -> None:
        self._hold(await self._unwrap(_PASSWORD, password))

    async def unlock_with_recovery_key(self, recovery_key: str) -> None:
        self._hold(await self._unwrap(_RECOVERY, recovery_secret(recovery_key)))

    async def change_password(self, old: str, new: str) -> None:
        await self._set_password(await self._unwrap(_PASSWORD, old), new)

    async def recover(self, recovery_key: str, new_password: str) -> None:
        keys = await self._unwrap(_RECOVERY, recovery_secret(recovery_key))
        await self._set_password(keys, new_password)

    async def replace_recovery_key(self, password: str) -> str:
        keys, recovery_key = await self._unwrap(_PASSWORD, password), new_recovery_key()
        self._replace(await _wrap(keys, recovery_secret(recovery_key), _RECOVERY))
        return recovery_key

    def start_encrypting_files(self) -> None:
        with self._changing():
            self._database.execute("UPDATE vault SET encrypts_files = 1")

    @property
    def is_remembered(self) -> bool:
        return self._wrapped(_DEVICE) is not None

    async def remember(self) -> None:
        """The system's keyring gets a random secret that wraps the keys, never the password."""
        if not (self.credential_key and self._file_key):
            raise VaultLocked(_SEALED)
        await self.forget()
        secret = new_recovery_key()
        wrapped = await _wrap(self.credential_key + self._file_key, secret, _DEVICE)
        await asyncio.to_thread(keychain.keep, wrapped.salt.hex(), secret)
        self._replace(wrapped)

    async def forget(self) -> None:
        if wrapped := self._wrapped(_DEVICE):
            with self._changing():
                self._database.execute("DELETE FROM wrapped_keys WHERE slot = ?", (_DEVICE,))
            await asyncio.to_thread(keychain.discard, wrapped.salt.hex())

    async def unlock_if_remembered(self) -> None:
        """It stays locked if the keyring has lost the secret, or is another machine's."""
        wrapped = self._wrapped(_DEVICE)
        if wrapped and wrapped.is_sound:
            secret = await asyncio.to_thread(keychain.recall, wrapped.salt.hex())
            if secret and (keys := await asyncio.to_thread(wrapped.unwrap, secret)):
                self._hold(keys)

    def lock(self) -> None:
        """Forget the API keys' key. The files stay open, so local models keep answering."""
        self.credential_key = None

    def seal(self) -> None:
        self.credential_key = self._file_key = None

    async def _set_password(self, keys: bytes, password: str) -> None:
        self._replace(await _wrap(keys, password, _PASSWORD))
        self._hold(keys)

    async def _unwrap(self, slot: str, secret: str) -> bytes:
        wrapped = self._wrapped(slot)
        if wrapped is None or not wrapped.is_sound:
            raise UserError(_DAMAGED)
        keys = await asyncio.to_thread(wrapped.unwrap, secret)
        if keys is None:
            raise WrongSecret(_REFUSALS[slot])
        return keys

    def _store(self, wrapped: Wrapped) -> None:
        self._database.execute(
            "INSERT OR REPLACE INTO wrapped_keys VALUES (?, ?, ?, ?, ?, ?)", astuple(wrapped)
        )

    def _wrapped(self, slot: str) -> Wrapped | None:
        row = self._database.execute("SELECT * FROM wrapped_keys WHERE slot = ?", (slot,)).get
        return None if row is None else Wrapped(*row)

    def _replace(self, wrapped: Wrapped) -> None:
        with self._changing():
            self._store(wrapped)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Afterwards neither a backup nor the log holds the keys under a replaced secret."""
        file = DatabaseFile(Path(self._database.filename))
        with file.explained(), transaction(self._database):
            yield
            for outdated in file.backups():
                outdated.unlink()
        # The change is made. With no room for the rest, the next backup makes up for it.
        with suppress(UserError, OSError), file.explained():
            self._database.pragma("wal_checkpoint", "truncate")
            backups.rotate(file, days_kept=1)

    def _hold(self, keys: bytes) -> None:
        self.credential_key, self._file_key = keys[:KEY_BYTES], keys[KEY_BYTES:]


async def _wrap(keys: bytes, secret: str, slot: str) -> Wrapped:
    if not secret:
        raise UserError(_EMPTY)
    return await asyncio.to_thread(Wrapped.of, keys, secret, slot)
