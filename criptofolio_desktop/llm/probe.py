"""The Test button: one small request that holds nothing of the user's."""

import time
from contextlib import aclosing
from dataclasses import dataclass

from criptofolio_desktop.language import Text
from criptofolio_desktop.llm.connector import Connector
from criptofolio_desktop.llm.events import Record
from criptofolio_desktop.llm.exchange import Exchange
from criptofolio_desktop.llm.failures import FailureKind, Skipped
from criptofolio_desktop.llm.faults import Fault
from criptofolio_desktop.llm.fitting import Forms
from criptofolio_desktop.llm.link import Link
from criptofolio_desktop.llm.messages import ChatRequest, Reply, ToolSpec, UserMessage
from criptofolio_desktop.llm.providers import BUILTIN
from criptofolio_desktop.llm.routes import Route

_TOOL = ToolSpec(
    "get_price",
    "Get the current price of a coin.",
    {
        "type": "object",
        "properties": {"symbol": {"type": "string", "description": "The coin's symbol"}},
        "required": ["symbol"],
    },
)
_QUESTION = UserMessage("What is the current price of BTC?")
_WITH_TOOL = ChatRequest("Use the tool to answer.", (_QUESTION,), (_TOOL,))
_PLAIN = ChatRequest("", (UserMessage("Say hello in one word."),))

_KEY_WORKS = Text("The key works. ", "La clave funciona. ")
_CALLS_TOOLS = Text(
    "{key}“{model}” answered in {seconds} s and can call tools.",
    "{key}«{model}» ha respondido en {seconds} s y sabe usar herramientas.",
)
_NO_TOOLS = Text(
    "{key}“{model}” answered in {seconds} s but did not call a tool. It can still explain the "
    "figures that Criptofolio looks up for it.",
    "{key}«{model}» ha respondido en {seconds} s, pero no ha usado la herramienta. Aun así puede "
    "explicar las cifras que Criptofolio consulte por él.",
)
_ALWAYS_READY = Text(
    "The built-in engine is always ready.", "El motor integrado siempre está disponible."
)


@dataclass(frozen=True, slots=True)
class ProbeResult:
    seconds: float
    calls_tools: bool
    problem: Skipped | None
    text: Text


async def probe(connector: Connector, route: Route, record: Record) -> ProbeResult:
    if route.entry.provider is BUILTIN:
        return ProbeResult(0, calls_tools=True, problem=None, text=_ALWAYS_READY)
    link, started = Link(connector, route), time.monotonic()
    try:
        try:
            calls_tools = await _calls_tool(connector, link, _WITH_TOOL, record)
        except Fault as fault:
            if fault.reason is not FailureKind.BAD_OUTPUT:
                raise
            # A small model's botched call comes as an empty reply, yet it may write well enough.
            calls_tools = await _calls_tool(connector, link, _PLAIN, record)
    except Fault as fault:
        problem = fault.skipping(route.entry)
        return ProbeResult(time.monotonic() - started, False, problem, problem.text)
    seconds = time.monotonic() - started
    text = (_CALLS_TOOLS if calls_tools else _NO_TOOLS).fill(
        key=_KEY_WORKS if connector.key(route) else "",
        model=route.entry.model_id,
        seconds=Text(f"{seconds:.1f}", f"{seconds:.1f}".replace(".", ",")),
    )
    return ProbeResult(seconds, calls_tools, None, text)


async def _calls_tool(
    connector: Connector, link: Link, request: ChatRequest, record: Record
) -> bool:
    while True:
        try:
            exchange = Exchange(connector, link.route, await link.prompt(Forms(request)))
            async with aclosing(exchange.stream(record)) as events:
                replies = [event async for event in events if isinstance(event, Reply)]
        except Fault as fault:
            if not link.mend(fault, request):
                raise
        else:
            return any(call.name == _TOOL.name for call in replies[0].tool_calls)
