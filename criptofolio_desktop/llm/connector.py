"""Turns a route into authorised requests. Whatever goes wrong leaves as a `Fault`."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from criptofolio_desktop.llm import wire_json
from criptofolio_desktop.llm.classification import (
    fault_in_stream,
    fault_of_exception,
    fault_of_response,
)
from criptofolio_desktop.llm.dialects.registry import dialect_of, key_headers
from criptofolio_desktop.llm.failures import FailureKind
from criptofolio_desktop.llm.faults import Fault
from criptofolio_desktop.llm.framing import MAX_REPLY_BYTES, too_large
from criptofolio_desktop.llm.resolution import credential_state, is_keyed, obstacle
from criptofolio_desktop.llm.routes import Route
from criptofolio_desktop.llm.waits import Patience, patience_for
from criptofolio_desktop.llm.wire_json import Json
from criptofolio_desktop.network import Network
from criptofolio_desktop.vault.credentials import Credentials

if TYPE_CHECKING:
    import httpx

_MAX_ERROR_BYTES = 64 * 2**10
_ERROR_BODY_SECONDS = 2


@dataclass(frozen=True, slots=True)
class Connector:
    network: Network
    credentials: Credentials
    temperature: float | None = None  # LLM_TEMPERATURE
    timeout_seconds: float | None = None  # LLM_TIMEOUT_SECONDS

    def patience(self, route: Route) -> Patience:
        return patience_for(route, self.timeout_seconds)

    def key(self, route: Route) -> str | None:
        if not is_keyed(route, self.credentials):
            return None
        return self.credentials.secret(route.entry.provider.id, route.key_address)

    @asynccontextmanager
    async def open(
        self,
        route: Route,
        path: str,
        body: Json | None,
        *,
        seconds: float,
        on_sending: Callable[[], None] = lambda: None,
    ) -> AsyncIterator["httpx.Response"]:
        """GET, or POST a body. `seconds` bounds the wait for the headers, and nothing after."""

        async def trace(step: str, details: dict[str, Any]) -> None:
            # A proxy's CONNECT takes the same steps, and carries none of the body.
            if step.endswith("request_body.started") and details["request"].method == b"POST":
                on_sending()

        try:
            client = await self.network.client(route.address)
            request = client.build_request(
                "GET" if body is None else "POST",
                route.address + path,
                content=None if body is None else json.dumps(body, separators=(",", ":")),
                headers=self._headers(route),
                timeout=(client.timeout.connect, None, None, None),
                extensions={"trace": trace},
            )
            async with asyncio.timeout(seconds):
                response = await client.send(request, stream=True)
            try:
                if not response.is_success:
                    error = await _error_body(response)
                    raise fault_of_response(response.status_code, response.headers, error)
                yield response
            finally:
                await response.aclose()
        except Fault:
            raise
        except Exception as error:
            raise fault_of_exception(error) from None

    async def fetch(self, route: Route, path: str, body: Json | None = None) -> Json:
        """One JSON object that is no part of a conversation."""
        seconds = self.patience(route).for_metadata
        content = bytearray()
        async with self.open(route, path, body, seconds=seconds) as response:
            async with asyncio.timeout(seconds):
                await _read_into(content, response, MAX_REPLY_BYTES)
        if len(content) > MAX_REPLY_BYTES:
            raise too_large()
        document = wire_json.parse_object(content.decode("utf-8-sig", errors="replace"))
        if document is None:
            raise Fault(FailureKind.BAD_REQUEST, "the address does not serve this API", 200)
        if document.get("error"):
            raise fault_in_stream(document)
        return document

    def _headers(self, route: Route) -> dict[str, str]:
        # Asked each time, because the vault can be locked between two requests of a run.
        if reason := obstacle(route, credential_state(route, self.credentials)):
            raise Fault(reason, "not contacted")
        headers = {"content-type": "application/json", "accept-encoding": "identity"}
        if key := self.key(route):
            headers |= key_headers(route.entry.provider, dialect_of(route.entry), key)
        return headers


async def _error_body(response: "httpx.Response") -> bytes:
    import httpx

    content = bytearray()
    # The status has come, so a body that stalls or breaks must not turn it into `network`.
    with suppress(httpx.RequestError, TimeoutError):
        async with asyncio.timeout(_ERROR_BODY_SECONDS):
            await _read_into(content, response, _MAX_ERROR_BYTES)
    return bytes(content[:_MAX_ERROR_BYTES])


async def _read_into(content: bytearray, response: "httpx.Response", most_bytes: int) -> None:
    async for chunk in response.aiter_bytes():
        content += chunk
        if len(content) > most_bytes:
            return
