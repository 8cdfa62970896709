"""A chain run, set up as the advisor sets it up, that remembers all that it saw."""

import asyncio
from contextlib import aclosing
from dataclasses import dataclass, field, replace

from criptofolio_desktop.llm.addresses import Addresses
from criptofolio_desktop.llm.connector import Connector
from criptofolio_desktop.llm.entry import Entry
from criptofolio_desktop.llm.events import Attempt, Retract
from criptofolio_desktop.llm.fallback import ChainRun
from criptofolio_desktop.llm.messages import (
    ChatRequest,
    Reply,
    TextDelta,
    ToolResult,
    ToolSpec,
    UserMessage,
)
from criptofolio_desktop.llm.providers import CUSTOM, OLLAMA, PROVIDERS, find_provider
from criptofolio_desktop.llm.resolution import Policy, resolve
from criptofolio_desktop.llm.routes import route_of
from criptofolio_desktop.vault.credentials import CredentialState

KEY = "sk-planted-key"
TOOLS = (
    ToolSpec("kpis", "The headline figures.", {"type": "object", "properties": {}}),
    ToolSpec(
        "holding_detail",
        "One holding.",
        {"type": "object", "properties": {"symbol": {"type": "string"}}, "required": ["symbol"]},
    ),
)
QUESTION = ChatRequest("You are an advisor.", (UserMessage("What do I hold?"),), TOOLS)
PROVIDER_OF_DIALECT = {
    "chat": "custom",
    "ollama": "ollama",
    "responses": "openai",
    "messages": "anthropic",
    "gemini": "google",
}


def after_tools(request, reply, *extra):
    results = [ToolResult(call.id, call.name, '{"total":"1"}') for call in reply.tool_calls]
    return replace(request, messages=(*request.messages, reply.as_message(), *results, *extra))


async def skip_time(monkeypatch, seconds):
    loop = asyncio.get_running_loop()
    clock = loop.time
    monkeypatch.setattr(loop, "time", lambda: clock() + seconds)
    for _ in range(10):
        await asyncio.sleep(0)  # lets every timer that is now due take effect


@dataclass
class Keys:
    """Stands in for the vault, whose key derivation is slow on purpose."""

    stored: dict = field(default_factory=dict)
    locked: bool = False

    def state(self, provider_id, address=""):
        if self.locked:
            return CredentialState.LOCKED
        return (
            CredentialState.PRESENT if self.secret(provider_id, address) else CredentialState.ABSENT
        )

    def is_stored(self, provider_id, address=""):
        return (provider_id, address) in self.stored

    def secret(self, provider_id, address=""):
        return None if self.locked else self.stored.get((provider_id, address))


class Builtin:
    async def stream(self, request):
        yield TextDelta("Built in.")
        yield Reply("Built in.")


class Bench:
    def __init__(self, network, dead_url):
        self.network = network
        self.keys = Keys()
        self.addresses = Addresses(
            dead_url, hosted={p.id: dead_url for p in PROVIDERS if p.company}
        )
        self.options = {}
        self.policy = Policy()
        self.objection = lambda route: None
        self.events, self.sent = [], []

    @property
    def connector(self):
        return Connector(self.network, self.keys, **self.options)

    def entry(self, provider_id, server, model="m", **fields):
        """An entry whose provider is played by `server`, which may also be a bare address."""
        provider, url = find_provider(provider_id), getattr(server, "url", server)
        entry = Entry(provider, model, **fields)
        if provider is CUSTOM:
            return replace(entry, base_url=f"{url}/v1")
        if provider is OLLAMA:
            self.addresses = replace(self.addresses, ollama=url)
            window = entry.context_window or (8192 if entry.needs_context_window else None)
            return replace(entry, context_window=window)
        self.addresses.hosted[provider.id] = url if provider.dialect == "ollama" else f"{url}/v1"
        self.keys.stored[provider.id, ""] = KEY
        return entry

    def route(self, *arguments, **fields):
        entry = self.entry(*arguments, **fields)
        return route_of(entry, self.addresses)

    def start(self, *chain):
        async def gate(route):
            return self.objection(route)

        resolution = resolve(chain, self.keys, self.addresses, self.policy)
        self.run = ChainRun(
            resolution, self.connector, builtin=Builtin(), gate=gate, record=self.sent.append
        )
        return self

    async def step(self, *forms):
        async def render(route):
            for form in forms or [QUESTION]:
                yield form

        async with aclosing(self.run.step(render)) as events:
            async for event in events:
                self.events.append(event)
        return self.events[-1]

    async def ask(self, *chain):
        return await self.start(*chain).step()

    @property
    def screen(self):
        """The text that a window following the events would be showing."""
        kept = attempt = ""
        for event in self.events:
            if isinstance(event, Attempt):
                kept, attempt = kept + attempt, ""
            elif isinstance(event, TextDelta):
                attempt += event.text
            elif isinstance(event, Retract):
                attempt = ""
        return kept + attempt

    @property
    def reasons(self):
        return [skipped.reason for skipped in self.run.skipped]

    @property
    def waits(self):
        return [e.wait_seconds for e in self.events if isinstance(e, Attempt) and e.number > 1]
