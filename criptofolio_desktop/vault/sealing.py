"""The vault's cryptography: AES-256-GCM, under keys derived with Argon2id.

The library loads on first use, as it costs 7 MiB that someone with no password never needs.
"""

import base64
import os
import unicodedata
from dataclasses import dataclass

KEY_BYTES = 32
_NONCE_BYTES = 12
_SALT_BYTES = 16
_RECOVERY_BYTES = 20

# The lowest cost is the one in use. The highest stops a damaged file from taking the machine down.
_MEMORY_KIB = range(64 * 1024, 1024 * 1024 + 1)
_PASSES = range(3, 17)
_LANES = range(4, 17)


def seal(key: bytes, plain: bytes, purpose: str) -> bytes:
    """Encrypt, bound to `purpose` so that the result cannot be moved to another use."""
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

    nonce = os.urandom(_NONCE_BYTES)
    return nonce + AESGCM(key).encrypt(nonce, plain, purpose.encode())


def unseal(key: bytes, sealed: bytes, purpose: str) -> bytes | None:
    """`None` if the key or the purpose is wrong, or any byte has changed."""
    from cryptography.exceptions import InvalidTag
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

    try:
        return AESGCM(key).decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], purpose.encode())
    except (InvalidTag, ValueError):
        return None


@dataclass(frozen=True, slots=True)
class Wrapped:
    """Keys sealed under one secret, with all that is needed to derive its key again."""

    slot: str
    memory_kib: int
    passes: int
    lanes: int
    salt: bytes
    sealed: bytes

    @classmethod
    def of(cls, keys: bytes, secret: str, slot: str) -> "Wrapped":
        cost = (_MEMORY_KIB.start, _PASSES.start, _LANES.start)
        salt = os.urandom(_SALT_BYTES)
        return cls(slot, *cost, salt, seal(_derive(secret, salt, *cost), keys, slot))

    @property
    def is_sound(self) -> bool:
        return (
            self.memory_kib in _MEMORY_KIB
            and self.passes in _PASSES
            and self.lanes in _LANES
            and len(self.salt) == _SALT_BYTES
        )

    def unwrap(self, secret: str) -> bytes | None:
        key = _derive(secret, self.salt, self.memory_kib, self.passes, self.lanes)
        return unseal(key, self.sealed, self.slot)


def _derive(secret: str, salt: bytes, memory_kib: int, passes: int, lanes: int) -> bytes:
    from cryptography.hazmat.primitives.kdf.argon2 import Argon2id

    # Keyboards differ in whether "ñ" is one code point or two.
    typed = unicodedata.normalize("NFC", secret).encode(errors="surrogatepass")
    return Argon2id(
        salt=salt, length=KEY_BYTES, iterations=passes, lanes=lanes, memory_cost=memory_kib
    ).derive(typed)


def new_recovery_key() -> str:
    letters = base64.b32encode(os.urandom(_RECOVERY_BYTES)).decode()
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))


def recovery_secret(typed: str) -> str:
    """A key copied from paper: any case and spacing, and digits that base 32 lacks as letters."""
    return "".join(filter(str.isalnum, typed.upper())).translate(str.maketrans("018", "OIB"))
