"""What the chain editor asks of servers. Failures raise `EntryUnusable`, a `UserError`."""

from collections.abc import AsyncGenerator, Mapping
from dataclasses import dataclass

from criptofolio_desktop.language import Text
from criptofolio_desktop.llm.connector import Connector
from criptofolio_desktop.llm.failures import Skipped
from criptofolio_desktop.llm.providers import Dialect
from criptofolio_desktop.llm.routes import Route

USUAL_SERVERS = {"LM Studio": "http://127.0.0.1:1234/v1", "llama.cpp": "http://127.0.0.1:8080/v1"}


@dataclass(frozen=True, slots=True)
class ListedModel:
    id: str
    context_size: int | None = None
    size_bytes: int | None = None
    forwarded: bool = False
    dialect: Dialect | None = None


@dataclass(frozen=True, slots=True)
class ModelFacts:
    forwarded: bool
    max_window: int | None
    calls_tools: bool | None

    @property
    def proposed_window(self) -> int:
        raise NotImplementedError

    def window_warning(self, window: int) -> Text | None:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class PullProgress:
    completed_bytes: int
    total_bytes: int


@dataclass(frozen=True, slots=True)
class FoundServer:
    name: str
    address: str
    models: tuple[ListedModel, ...]


@dataclass(frozen=True, slots=True)
class ProbeResult:
    seconds: float
    calls_tools: bool
    problem: Skipped | None
    text: Text


class Discovery:
    def __init__(
        self, connector: Connector, usual_servers: Mapping[str, str] = USUAL_SERVERS
    ) -> None:
        raise NotImplementedError

    async def list_models(self, route: Route) -> tuple[ListedModel, ...]:
        raise NotImplementedError

    async def ollama_version(self, route: Route) -> str | None:
        """`None` if no daemon answers."""
        raise NotImplementedError

    async def ollama_facts(self, route: Route) -> ModelFacts:
        raise NotImplementedError

    def ollama_pull(self, route: Route) -> AsyncGenerator[PullProgress, None]:
        raise NotImplementedError

    async def find_servers(self) -> tuple[FoundServer, ...]:
        raise NotImplementedError

    async def probe(self, route: Route) -> ProbeResult:
        """Never raises for a failure: it is in the result."""
        raise NotImplementedError
