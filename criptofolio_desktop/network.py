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


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


class Network:
    """Creating one costs nothing: httpx and the trusted certificates load on first use."""

    def __init__(self) -> None:
        self._clients: dict[tuple[bool, bool], httpx.AsyncClient] = {}
        self._trusted: ssl.SSLContext | None = None
        self._building = asyncio.Lock()

    async def client(self, url: str) -> "httpx.AsyncClient":
        """The shared client for requests to `url`. It follows no redirects; do not close it."""
        kind = (urlsplit(url).scheme == "https", is_loopback(url))
        async with self._building:
            if kind not in self._clients:
                # The imports and the certificates would freeze the window for several frames.
                self._clients[kind] = await asyncio.to_thread(self._build, *kind)
        return self._clients[kind]

    async def aclose(self) -> None:
        while self._clients:
            await self._clients.popitem()[1].aclose()

    def _build(self, secure: bool, loopback: bool) -> "httpx.AsyncClient":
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
        try:
            return httpx.AsyncClient(
                # Plain HTTP gets a context that trusts nobody, which takes no time to build.
                verify=(secure and self._trusted) or ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
                # A system proxy would otherwise receive what was meant to stay on this machine.
                trust_env=not loopback,
                follow_redirects=False,
                cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
                timeout=httpx.Timeout(_SILENCE_SECONDS, connect=_CONNECT_SECONDS),
            )
        except (ImportError, ValueError, httpx.InvalidURL):
            raise httpx.ProxyError("the system's proxy setting cannot be used") from None
