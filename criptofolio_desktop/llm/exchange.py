"""One request to one model, and the account of it."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from decimal import Decimal

from criptofolio_desktop.llm.assembly import Assembly
from criptofolio_desktop.llm.connector import Connector
from criptofolio_desktop.llm.dialects.base import Prompt
from criptofolio_desktop.llm.dialects.registry import WIRES, dialect_of
from criptofolio_desktop.llm.events import Record, SentRequest
from criptofolio_desktop.llm.failures import FailureKind
from criptofolio_desktop.llm.faults import Fault
from criptofolio_desktop.llm.fitting import estimate_request, estimate_tokens
from criptofolio_desktop.llm.inbox import Inbox
from criptofolio_desktop.llm.messages import Reply, TextDelta, Usage
from criptofolio_desktop.llm.pricing import cost_of
from criptofolio_desktop.llm.providers import OLLAMA_CLOUD
from criptofolio_desktop.llm.routes import Route

# After the terminal marker, some servers still owe the usage, and some never hang up.
_SECONDS_FOR_USAGE = 2
_SECONDS_TO_HANG_UP = 0.25


def author_of(route: Route) -> str:
    entry = route.entry
    return f"{entry.provider.id} {route.address} {dialect_of(entry)} {entry.model_id}"


class Exchange:
    def __init__(self, connector: Connector, route: Route, prompt: Prompt) -> None:
        self._connector = connector
        self._route = route
        self._prompt = prompt
        self._wire = WIRES[dialect_of(route.entry)]
        self._patience = connector.patience(route)
        self._assembly = Assembly(self._wire, prompt)
        self._was_sent = False
        self._was_accepted = False

    async def stream(self, record: Record) -> AsyncGenerator[TextDelta | Reply, None]:
        """Raises `Fault`. The request is recorded however it ends, if it left at all."""
        wire, prompt = self._wire, self._prompt
        reply = fault = None
        try:
            async with self._connector.open(
                self._route,
                wire.path(prompt),
                wire.body(prompt),
                seconds=self._patience.first_event,
                on_sending=self._mark_sent,
            ) as response:
                self._was_accepted = True
                async with (
                    aclosing(Inbox(response.aiter_bytes())) as inbox,
                    aclosing(self._read(inbox)) as deltas,
                ):
                    async for delta in deltas:
                        yield delta
                reply = self._assembly.reply(author_of(self._route))
        except Fault as error:
            fault = error
            raise
        finally:
            if self._was_sent:
                record(self._account(reply, fault))
        yield reply

    def _mark_sent(self) -> None:
        self._was_sent = True

    async def _read(self, inbox: Inbox) -> AsyncGenerator[TextDelta, None]:
        assembly, now = self._assembly, asyncio.get_running_loop().time
        give_up_at = now() + self._patience.whole_reply
        next_event_by = now() + self._patience.first_event
        while chunk := await self._next(inbox, min(next_event_by, give_up_at)):
            events = assembly.events
            for text in assembly.feed(chunk):
                yield TextDelta(text)
            if assembly.events > events:
                next_event_by = now() + self._allowed_silence()
            if assembly.is_complete:
                give_up_at = min(give_up_at, now() + _SECONDS_FOR_USAGE)
        for text in assembly.close():
            yield TextDelta(text)

    async def _next(self, inbox: Inbox, deadline: float) -> bytes:
        try:
            return await inbox.take(deadline)
        except Exception:
            if self._assembly.is_complete:
                return b""  # the answer is whole, whatever became of the connection
            raise

    def _allowed_silence(self) -> float:
        if self._assembly.is_complete:
            return _SECONDS_TO_HANG_UP if self._assembly.usage else _SECONDS_FOR_USAGE
        request = self._prompt.request
        may_pause = self._wire.is_silent_while_calling and request.tools and request.may_call_tools
        if self._assembly.is_writing and not may_pause:
            return self._patience.while_writing
        return self._patience.while_thinking

    def _account(self, reply: Reply | None, fault: Fault | None) -> SentRequest:
        leaked = fault is not None and fault.leaked
        cost, charge = (None, None) if leaked else self._cost_and_charge(fault)
        return SentRequest(
            self._route,
            self._prompt.request,
            OLLAMA_CLOUD.company if leaked else self._route.recipient,
            self._assembly.usage,
            cost,
            charge,
            failure=fault.reason if fault and isinstance(fault.reason, FailureKind) else None,
            cancelled=reply is None and fault is None,
        )

    def _cost_and_charge(self, fault: Fault | None) -> tuple[Decimal | None, Decimal | None]:
        assembly, usage = self._assembly, self._assembly.usage
        was_turned_away = not self._was_accepted and fault is not None and fault.status is not None
        if self._route.is_free or was_turned_away:
            return Decimal(0), Decimal(0)
        if assembly.billed_usd is not None:
            return assembly.billed_usd, assembly.billed_usd
        read, written = (usage.input_tokens, usage.output_tokens) if usage else (0, 0)
        if usage and assembly.is_complete and (usage.billed_usd is not None or (read and written)):
            cost = cost_of(self._route, usage)
            return cost, cost
        # The provider bills what it read and wrote, though it never got to say how much.
        read = read or estimate_request(self._prompt.request)
        written = max(written, estimate_tokens(assembly.all_written))
        return None, cost_of(self._route, Usage(read, written))
