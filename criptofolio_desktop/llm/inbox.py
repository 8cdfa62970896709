"""Receives a stream in the background and hands over all that has come, in one piece.

Servers send a chunk per token. Taking them together, whenever several are waiting, spares every
layer above, up to the window, its cost per chunk. It never delays a chunk that came alone.
"""

import asyncio
from collections.abc import AsyncIterator

from criptofolio_desktop.llm.framing import MAX_REPLY_BYTES


class Inbox:
    def __init__(self, chunks: AsyncIterator[bytes]) -> None:
        self._waiting = bytearray()
        self._error: Exception | None = None
        self._has_news = asyncio.Event()
        self._receiver = asyncio.create_task(self._receive(chunks))

    async def take(self, deadline: float) -> bytes:
        """Empty at the end. Raises what broke the stream, or `TimeoutError` at the deadline."""
        if deadline <= asyncio.get_running_loop().time():
            raise TimeoutError
        if not self._waiting and not self._receiver.done():
            self._has_news.clear()
            async with asyncio.timeout_at(deadline):
                await self._has_news.wait()
        if self._error and not self._waiting:
            raise self._error
        taken = bytes(self._waiting)
        self._waiting.clear()
        return taken

    async def aclose(self) -> None:
        if self._receiver.cancel():
            await asyncio.wait([self._receiver])

    async def _receive(self, chunks: AsyncIterator[bytes]) -> None:
        try:
            async for chunk in chunks:
                self._waiting += chunk
                self._has_news.set()
                if len(self._waiting) > MAX_REPLY_BYTES:
                    break  # enough for the reader to refuse it
        except Exception as error:
            self._error = error
        finally:
            self._has_news.set()
