"""API keys, each sealed for the one provider and address that it may be sent to."""

import json
from enum import StrEnum

import apsw

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.vault.sealing import seal, unseal
from criptofolio_desktop.vault.vault import Vault, VaultLocked

_LONGEST_KEY = 4096

_NO_VAULT = Text(
    "API keys are only kept encrypted. Set a master password first.",
    "Las claves de API solo se guardan cifradas. Crea antes una contraseña maestra.",
)
_LOCKED = Text(
    "The vault is locked. Unlock it to change its keys.",
    "La caja fuerte está bloqueada. Desbloquéala para cambiar sus claves.",
)
_NOT_A_KEY = Text(
    "That is not an API key: a key is one word, with no spaces or accents. Copy it again.",
    "Eso no es una clave de API: es una sola palabra, sin espacios ni acentos. Cópiala de nuevo.",
)


class CredentialState(StrEnum):
    PRESENT = "present"
    ABSENT = "absent"
    LOCKED = "locked"


class Credentials:
    def __init__(self, database: apsw.Connection, vault: Vault) -> None:
        self._database = database
        self._vault = vault

    def state(self, provider_id: str, address: str = "") -> CredentialState:
        if self._vault.is_locked:
            return CredentialState.LOCKED
        present = self.secret(provider_id, address)
        return CredentialState.PRESENT if present else CredentialState.ABSENT

    def is_stored(self, provider_id: str, address: str = "") -> bool:
        return self._sealed(provider_id, address) is not None

    def addresses(self, provider_id: str) -> list[str]:
        query = "SELECT address FROM credentials WHERE provider_id = ? ORDER BY address"
        return [address for (address,) in self._database.execute(query, (provider_id,))]

    def secret(self, provider_id: str, address: str = "") -> str | None:
        key, sealed = self._vault.credential_key, self._sealed(provider_id, address)
        if key is None or sealed is None:
            return None
        plain = unseal(key, sealed, _purpose(provider_id, address))
        return plain.decode() if plain else None

    def save(self, provider_id: str, secret: str, address: str = "") -> None:
        key, secret = self._unlocked_key(), secret.strip()
        # It will travel in a header, where anything else would be refused or read as a new line.
        if not 0 < len(secret) <= _LONGEST_KEY or not all("!" <= c <= "~" for c in secret):
            raise UserError(_NOT_A_KEY)
        sealed = seal(key, secret.encode(), _purpose(provider_id, address))
        self._database.execute(
            "INSERT OR REPLACE INTO credentials VALUES (?, ?, ?)", (provider_id, address, sealed)
        )

    def remove(self, provider_id: str, address: str = "") -> None:
        self._unlocked_key()
        self._database.execute(
            "DELETE FROM credentials WHERE provider_id = ? AND address = ?", (provider_id, address)
        )

    def _unlocked_key(self) -> bytes:
        if self._vault.credential_key is None:
            raise VaultLocked(_LOCKED) if self._vault.exists else UserError(_NO_VAULT)
        return self._vault.credential_key

    def _sealed(self, provider_id: str, address: str) -> bytes | None:
        sealed: bytes | None = self._database.execute(
            "SELECT sealed FROM credentials WHERE provider_id = ? AND address = ?",
            (provider_id, address),
        ).get
        return sealed


def _purpose(provider_id: str, address: str) -> str:
    return json.dumps(["credential", provider_id, address])
