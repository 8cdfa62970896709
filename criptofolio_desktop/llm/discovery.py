"""What the chain editor asks of servers. Failures raise `EntryUnusable`, a `UserError`."""

import asyncio
from collections.abc import AsyncGenerator, Iterator, Mapping
from contextlib import aclosing, contextmanager
from dataclasses import dataclass

from criptofolio_desktop.llm.chain import BUILTIN_ENTRY
from criptofolio_desktop.llm.connector import Connector
from criptofolio_desktop.llm.entry import Entry
from criptofolio_desktop.llm.events import Record
from criptofolio_desktop.llm.failures import EntryUnusable
from criptofolio_desktop.llm.faults import Fault
from criptofolio_desktop.llm.listing import ListedModel, list_models
from criptofolio_desktop.llm.ollama_daemon import ModelFacts, daemon_version, model_facts
from criptofolio_desktop.llm.ollama_pull import PullProgress, pull
from criptofolio_desktop.llm.probe import ProbeResult, probe
from criptofolio_desktop.llm.providers import BUILTIN, CUSTOM
from criptofolio_desktop.llm.routes import Route

__all__ = [
    "USUAL_SERVERS",
    "Discovery",
    "FoundServer",
    "ListedModel",
    "ModelFacts",
    "ProbeResult",
    "PullProgress",
]

USUAL_SERVERS = {"LM Studio": "http://127.0.0.1:1234/v1", "llama.cpp": "http://127.0.0.1:8080/v1"}

_DETECT_SECONDS = 2


@dataclass(frozen=True, slots=True)
class FoundServer:
    name: str
    address: str
    models: tuple[ListedModel, ...]


class Discovery:
    """It knows nothing of the offline switch or the cap: ask `Policy.objection` first."""

    def __init__(
        self, connector: Connector, usual_servers: Mapping[str, str] = USUAL_SERVERS
    ) -> None:
        self._connector = connector
        self._usual_servers = usual_servers

    async def list_models(self, route: Route) -> tuple[ListedModel, ...]:
        if route.entry.provider is BUILTIN:
            return (ListedModel(BUILTIN_ENTRY.model_id),)
        with _explained(route):
            return await list_models(self._connector, route)

    async def ollama_version(self, route: Route) -> str | None:
        """`None` if no daemon answers."""
        try:
            async with asyncio.timeout(_DETECT_SECONDS):
                return ".".join(map(str, await daemon_version(self._connector, route))) or None
        except (Fault, TimeoutError):
            return None

    async def ollama_facts(self, route: Route) -> ModelFacts:
        with _explained(route):
            return await model_facts(self._connector, route)

    async def ollama_pull(self, route: Route) -> AsyncGenerator[PullProgress, None]:
        """Ends when the model is ready. To cancel, close it; the daemon resumes next time."""
        with _explained(route):
            async with aclosing(pull(self._connector, route)) as steps:
                async for progress in steps:
                    yield progress

    async def find_servers(self) -> tuple[FoundServer, ...]:
        """The OpenAI-compatible servers that answer on their usual ports."""
        found = await asyncio.gather(*(self._find(*item) for item in self._usual_servers.items()))
        return tuple(filter(None, found))

    async def probe(self, route: Route, record: Record = lambda _: None) -> ProbeResult:
        """Never raises for a failure: it is in the result. `record` gets what it cost."""
        return await probe(self._connector, route, record)

    async def _find(self, name: str, address: str) -> FoundServer | None:
        route = Route(Entry(CUSTOM, "", base_url=address), address)
        try:
            async with asyncio.timeout(_DETECT_SECONDS):
                return FoundServer(name, address, await list_models(self._connector, route))
        except (Fault, TimeoutError):
            return None


@contextmanager
def _explained(route: Route) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise EntryUnusable(fault.skipping(route.entry)) from None
