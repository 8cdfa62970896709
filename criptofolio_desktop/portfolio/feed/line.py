"""The one way out to a price source: consent, pace, limits and the log all apply here."""

import asyncio
import csv
import json
import time
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal, localcontext
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import Any, TypeVar
from urllib.parse import urlencode
from zipfile import BadZipFile

from criptofolio_desktop.network import Network
from criptofolio_desktop.portfolio.feed.faults import Down, Forbidden, Limited, NotListed
from criptofolio_desktop.portfolio.feed.policy import Host
from criptofolio_desktop.portfolio.jobs import fetching
from criptofolio_desktop.portfolio.service import Portfolio
from criptofolio_desktop.portfolio.values import (
    DAY,
    EXACT,
    MINUTE,
    SECOND,
    PriceSource,
    instant_of,
)
from criptofolio_desktop.portfolio.views.prices import Reply

Read = TypeVar("Read")

_HEADERS = {"user-agent": "Criptofolio"}
_SILENCE_SECONDS, _LONGEST_SECONDS = 10, 60
_LARGEST_REPLY = 32 * 2**20
_USUAL_PAUSE, _LONGEST_PAUSE = 15 * MINUTE, 3 * DAY
_TOO_MANY_REQUESTS = (418, 429)
# What reading raises when a reply is not of the shape that the source documents.
_MISSHAPEN = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    ArithmeticError,
    RecursionError,
    BadZipFile,
    zlib.error,
    csv.Error,
)


@dataclass(frozen=True, slots=True)
class Answer:
    status: int
    content: bytes

    @property
    def is_refusal(self) -> bool:
        return self.status != HTTPStatus.OK

    def body(self) -> bytes:
        if self.is_refusal:
            raise Down
        return self.content

    def json(self) -> Any:
        return json.loads(self.body(), parse_float=Decimal)

    def error(self) -> Any:
        """What a refusal says."""
        return json.loads(self.content)


class Line:
    def __init__(
        self,
        source: PriceSource,
        host: Host,
        network: Network,
        portfolio: Portfolio,
        is_allowed: Callable[[], bool],
        clock: Callable[[], int],
    ) -> None:
        self.source = source
        self._host, self._network, self._portfolio = host, network, portfolio
        self._is_allowed, self._clock = is_allowed, clock
        self._turn = asyncio.Lock()
        self._free_at = 0.0
        self._clock_ahead = 0

    def now(self) -> int:
        """Never later than the source's clock, or an unfinished candle could pass for closed."""
        return self._clock() - self._clock_ahead

    async def get(
        self, path: str, query: Mapping[str, object], read: Callable[[Answer], Read]
    ) -> Read:
        """Raises the errors of `faults`, which `read` may raise too."""
        address = self._host.address + path + (f"?{urlencode(query, safe=',')}" if query else "")
        async with self._turn:
            try:
                return await self._attempt(address, read)
            except _Hiccup:
                # Giving up would hand these dates to another source for good.
                return await self._attempt(address, read)

    async def _attempt(self, address: str, read: Callable[[Answer], Read]) -> Read:
        run = self._portfolio.run
        if (until := await run(fetching.get_pause, self.source)) > self._clock():
            raise Limited(until)
        await asyncio.sleep(self._free_at - time.monotonic())
        self._require_leave()
        number = await run(fetching.log_request, self.source, address)
        try:
            result = await asyncio.to_thread(_understood, read, await self._send(address))
        except Limited as limit:
            wait = limit.until - self._clock() if limit.until else _USUAL_PAUSE
            until = self._clock() + min(max(wait, SECOND), _LONGEST_PAUSE)
            await run(fetching.pause_source, self.source, until)
            await run(fetching.log_reply, number, Reply.LIMITED)
            raise Limited(until) from None
        except (Down, NotListed) as fault:
            await run(fetching.log_reply, number, fault.reply)
            raise
        await run(fetching.log_reply, number, Reply.ANSWERED)
        return result

    async def _send(self, address: str) -> Answer:
        try:
            client = await self._network.client(address)
            self._require_leave()
            async with (
                asyncio.timeout(_LONGEST_SECONDS),
                client.stream("GET", address, headers=_HEADERS, timeout=_SILENCE_SECONDS) as reply,
            ):
                if stated := _instant(reply.headers.get("date", "")):
                    self._clock_ahead = max(0, self._clock() - stated)
                if reply.status_code in _TOO_MANY_REQUESTS:
                    raise Limited(self._stated_pause(reply.headers))
                if reply.is_server_error:
                    raise _Hiccup
                content = bytearray()
                async for chunk in reply.aiter_bytes():
                    content += chunk
                    if len(content) > _LARGEST_REPLY:
                        raise Down
                return Answer(reply.status_code, bytes(content))
        except _transport_errors():
            raise Down from None
        finally:
            self._free_at = time.monotonic() + self._host.pause

    def _require_leave(self) -> None:
        if not self._is_allowed():
            raise Forbidden

    def _stated_pause(self, headers: Mapping[str, str]) -> int | None:
        wait = headers.get("retry-after", "")
        with suppress(ValueError):
            return self._clock() + int(wait) * SECOND
        with suppress(ValueError):
            return int(headers.get("bitvavo-ratelimit-resetat", "")) * 1000 + self._clock_ahead
        return (stated := _instant(wait)) and stated + self._clock_ahead


class _Hiccup(Down):
    """The server says that the fault is its own, so a second try may succeed."""


def _transport_errors() -> tuple[type[Exception], ...]:
    import httpx  # only now, because `Network` loads it off the loop

    return httpx.HTTPError, TimeoutError


def _understood(read: Callable[[Answer], Read], answer: Answer) -> Read:
    try:
        with localcontext(EXACT):
            return read(answer)
    except _MISSHAPEN:
        raise Down from None


def _instant(http_date: str) -> int | None:
    try:
        return instant_of(parsedate_to_datetime(http_date))
    except (ValueError, TypeError, OverflowError):
        return None
