"""Downloads a model into an Ollama daemon."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass

from criptofolio_desktop.language import Text
from criptofolio_desktop.llm.connector import Connector
from criptofolio_desktop.llm.failures import EntryUnusable, FailureKind, Skipped
from criptofolio_desktop.llm.faults import ended_early
from criptofolio_desktop.llm.framing import NdjsonFramer
from criptofolio_desktop.llm.routes import Route
from criptofolio_desktop.llm.wire_json import Json, as_count, as_text

_SILENCE_SECONDS = 600  # checking a large download's digest prints nothing

_NO_SUCH_MODEL = Text(
    "Ollama's library has no model called “{model}”. Check the name.",
    "La biblioteca de Ollama no tiene ningún modelo llamado «{model}». Revisa el nombre.",
)
_FAILED = Text(
    "Ollama could not download “{model}”. Check your connection and free disk space.",
    "Ollama no ha podido descargar «{model}». Revisa tu conexión y el espacio libre en disco.",
)


@dataclass(frozen=True, slots=True)
class PullProgress:
    completed_bytes: int
    total_bytes: int  # grows as the daemon reaches each layer


async def pull(connector: Connector, route: Route) -> AsyncGenerator[PullProgress, None]:
    completed: dict[str, int] = {}
    total: dict[str, int] = {}
    async with aclosing(_events(connector, route)) as events:
        async for event in events:
            if error := event.get("error"):
                is_absent = "file does not exist" in as_text(error)
                kind = FailureKind.MODEL_NOT_FOUND if is_absent else FailureKind.UNKNOWN
                text = (_NO_SUCH_MODEL if is_absent else _FAILED).fill(model=route.entry.model_id)
                raise EntryUnusable(Skipped(route.entry, kind), text)
            if event.get("status") == "success":
                return
            if size := as_count(event.get("total")):
                layer = as_text(event.get("digest"))
                total[layer] = size
                completed[layer] = min(as_count(event.get("completed")) or 0, size)
                yield PullProgress(sum(completed.values()), sum(total.values()))
    raise ended_early()


async def _events(connector: Connector, route: Route) -> AsyncGenerator[Json, None]:
    framer, body = NdjsonFramer(), {"model": route.entry.model_id, "stream": True}
    async with connector.open(route, "/api/pull", body, seconds=_SILENCE_SECONDS) as response:
        chunks, is_open = response.aiter_bytes(), True
        while is_open:
            async with asyncio.timeout(_SILENCE_SECONDS):
                chunk = await anext(chunks, b"")
            is_open = bool(chunk)
            for event in framer.feed(chunk) if is_open else framer.close():
                yield event
