"""The system's own secret store. Every call may wait for it, so make them in a thread."""

from contextlib import suppress
from typing import TYPE_CHECKING

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

_SERVICE = "Criptofolio"
# Other backends, which any package may add, can be a plain file in the home folder.
_REAL = {
    f"keyring.backends.{name}"
    for name in ("Windows", "macOS", "SecretService", "libsecret", "kwallet")
}
_REFUSED = Text(
    "The system's keyring did not take the secret, so your password will be asked for as before.",
    "El llavero del sistema no ha aceptado el secreto: se te seguirá pidiendo la contraseña.",
)


def is_available() -> bool:
    return _backend() is not None


def keep(name: str, secret: str) -> None:
    # Each system's backend has errors of its own.
    with suppress(Exception):
        if backend := _backend():
            backend.set_password(_SERVICE, name, secret)
            return
    raise UserError(_REFUSED)


def recall(name: str) -> str | None:
    with suppress(Exception):
        if backend := _backend():
            return backend.get_password(_SERVICE, name)
    return None


def discard(name: str) -> None:
    with suppress(Exception):
        if backend := _backend():
            backend.delete_password(_SERVICE, name)


def _backend() -> "KeyringBackend | None":
    import keyring

    chosen = keyring.get_keyring()
    chained: list[KeyringBackend] = getattr(chosen, "backends", [chosen])
    return next((each for each in chained if type(each).__module__ in _REAL), None)
