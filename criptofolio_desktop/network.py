"""The one source of HTTP clients, and so the one place for proxy, TLS and redirect rules."""

import asyncio
import sys
from contextlib import suppress
from importlib import import_module
from ipaddress import ip_address
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

if TYPE_CHECKING:
    import ssl

    import httpx

_CONNECT_SECONDS = 10
_SILENCE_SECONDS = 30
_PRIVATE_DOMAINS = (".local", ".lan", ".internal", ".home.arpa")


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def is_nearby(url: str) -> bool:
    """Whether it is on this machine or on a private network."""
    host = urlsplit(url).hostname or ""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_PRIVATE_DOMAINS)


class Network:
    """Creating one costs nothing: httpx and the trusted certificates load on first use."""

    def __init__(self) -> None:
        self._clients: dict[tuple[bool, bool], httpx.AsyncClient] = {}
        self._trusted: ssl.SSLContext | None = None
        self._building = asyncio.Lock()

    async def client(self, url: str) -> "httpx.AsyncClient":
        """The shared client for requests to `url`. It follows no redirects; do not close it."""
        kind = (urlsplit(url).scheme == "https", is_nearby(url))
        async with self._building:
            if kind not in self._clients:
                # The imports and the certificates would freeze the window for several frames.
                self._clients[kind] = await asyncio.to_thread(self._build, *kind)
        return self._clients[kind]

    async def aclose(self) -> None:
        while self._clients:
            await self._clients.popitem()[1].aclose()

    def _build(self, secure: bool, nearby: bool) -> "httpx.AsyncClient":
        import ssl
        from http.cookiejar import CookieJar, DefaultCookiePolicy

        # Wherever rich and click are installed, httpx also loads its command line, for nothing.
        sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
        import httpx

        # The transport imports this during its first connection, which is on the loop.
        with suppress(ImportError):
            import_module("anyio._backends._asyncio")

        if secure and self._trusted is None:
            self._trusted = httpx.create_ssl_context()
            self._trusted.load_default_certs()  # antivirus programs put theirs in the system's
        try:
            return httpx.AsyncClient(
                # Plain HTTP gets a context that trusts nobody, which takes no time to build.
                verify=(secure and self._trusted) or ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
                # A system proxy would otherwise receive what was meant for the user's own machines.
                trust_env=not nearby,
                follow_redirects=False,
                cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
                timeout=httpx.Timeout(_SILENCE_SECONDS, connect=_CONNECT_SECONDS),
            )
        except (ImportError, ValueError, httpx.InvalidURL):
            raise httpx.ProxyError("the system's proxy setting cannot be used") from None
