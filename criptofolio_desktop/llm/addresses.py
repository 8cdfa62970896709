"""Where each provider is reached, and the one spelling of an address."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

_DEFAULT_PORTS = {"http": 80, "https": 443}
_OLLAMA_PORT = 11434
_HOST = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*\.?|[0-9a-f:.]*:[0-9a-f:.]*")


@dataclass(frozen=True, slots=True)
class Addresses:
    ollama: str | None = None  # OLLAMA_BASE_URL, or what the user set in the window
    custom: str | None = None  # OPENAI_BASE_URL, for `custom` entries that state no address
    hosted: Mapping[str, str] = field(default_factory=dict)  # stand-ins, by provider id


def normal_address(written: str) -> str | None:
    """The form that keys are bound to, or `None` if it is not a plain http(s) address.

    A user name, password or query is refused: it would be a secret outside the vault.
    """
    written = written.strip()
    if not written.isprintable() or any(mark in written for mark in " ?#\\"):
        return None
    try:
        url = urlsplit(written)
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        return None
    if url.scheme not in _DEFAULT_PORTS or "@" in url.netloc or not _HOST.fullmatch(host):
        return None
    host = f"[{host}]" if ":" in host else host
    authority = host if port in (None, _DEFAULT_PORTS[url.scheme]) else f"{host}:{port}"
    path = url.path.rstrip("/").removesuffix("/chat/completions").rstrip("/")
    return f"{url.scheme}://{authority}{path}"


def ollama_address(written: str) -> str | None:
    """The daemon's root, from a bare host or an address that may end in `/api` or `/v1`."""
    written = written.strip()
    if "://" not in written:
        authority, slash, path = written.partition("/")
        port = "" if re.search(r":\d+$", authority) else f":{_OLLAMA_PORT}"
        written = f"http://{authority}{port}{slash}{path}"
    if (address := normal_address(written)) is None:
        return None
    path = urlsplit(address).path
    return address.removesuffix(path) + re.sub(r"/(api|v1)$", "", path)
