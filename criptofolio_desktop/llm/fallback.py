"""One run's way down the chain."""

import asyncio
import itertools
import logging
import re
from collections import deque
from collections.abc import AsyncGenerator
from contextlib import aclosing

from criptofolio_desktop.llm.connector import Connector
from criptofolio_desktop.llm.events import Attempt, Gate, Record, Render, Retract, StepEvent
from criptofolio_desktop.llm.exchange import Exchange
from criptofolio_desktop.llm.failures import (
    ChainExhausted,
    DropReason,
    FailureCode,
    FailureKind,
    Skipped,
)
from criptofolio_desktop.llm.faults import Fault
from criptofolio_desktop.llm.fitting import Forms
from criptofolio_desktop.llm.link import Link
from criptofolio_desktop.llm.messages import Model
from criptofolio_desktop.llm.providers import BUILTIN
from criptofolio_desktop.llm.resolution import Resolution
from criptofolio_desktop.llm.routes import Route
from criptofolio_desktop.llm.waits import retry_wait

_log = logging.getLogger(__name__)
_LOGGED_CHARACTERS = 200


class ChainRun:
    """An entry that fails or is dropped is not tried again in later steps."""

    def __init__(
        self,
        resolution: Resolution,
        connector: Connector,
        *,
        builtin: Model,
        gate: Gate,
        record: Record,
    ) -> None:
        self._resolution = resolution
        self._connector = connector
        self._builtin = builtin
        self._gate = gate
        self._record = record
        places = list(enumerate(resolution.verdicts))
        self._skipped = {place: v.dropped for place, v in places if v.dropped}
        self._left = deque(
            (place, Link(connector, v.route)) for place, v in places if not v.dropped
        )
        self._last_failure: tuple[Route, Fault] | None = None

    @property
    def skipped(self) -> tuple[Skipped, ...]:
        """Every entry dropped or failed so far, in the chain's order."""
        return tuple(skipped for _, skipped in sorted(self._skipped.items()))

    @property
    def is_at_a_small_model(self) -> bool:
        """Known once that entry has been sent a request."""
        return bool(self._left) and self._left[0][1].is_small

    async def step(self, render: Render) -> AsyncGenerator[StepEvent, None]:
        """Ends with a `Reply`, or raises `ChainExhausted`. Use `contextlib.aclosing`."""
        while self._left:
            place, link = self._left[0]
            try:
                async with aclosing(render(link.route)) as rendered:
                    forms = Forms(await anext(rendered), rendered)
                    ask = self._ask_builtin if link.route.entry.provider is BUILTIN else self._ask
                    async with aclosing(ask(link, forms)) as events:
                        async for event in events:
                            yield event
                return
            except Fault as fault:
                self._left.popleft()
                self._skipped[place] = fault.skipping(link.route.entry)
                if isinstance(fault.reason, FailureKind):
                    self._last_failure = (link.route, fault)
            yield self._skipped[place]
        if self._last_failure:
            self._warn(*self._last_failure)
        raise ChainExhausted(self._failure_code(), self.skipped)

    async def _ask_builtin(self, link: Link, forms: Forms) -> AsyncGenerator[StepEvent, None]:
        yield Attempt(link.route, 1)
        async with aclosing(self._builtin.stream(forms.current)) as events:
            async for event in events:
                yield event

    async def _ask(self, link: Link, forms: Forms) -> AsyncGenerator[StepEvent, None]:
        """Ends with a `Reply`, or raises the `Fault` for which the entry is given up."""
        route, retries, wait = link.route, 0, 0.0
        await self._pass_gate(route)
        for number in itertools.count(1):
            yield Attempt(route, number, wait)
            if number > 1:
                await asyncio.sleep(wait)
                await self._pass_gate(route)
            has_shown_text = False
            try:
                exchange = Exchange(self._connector, route, await link.prompt(forms))
                async with aclosing(exchange.stream(self._record)) as events:
                    async for event in events:
                        has_shown_text = True
                        yield event
                return
            except Fault as error:
                fault = error
            if has_shown_text:
                yield Retract()
            # A changed request is a new one, so it uses up no retry.
            overflowed = fault.reason is FailureKind.CONTEXT_OVERFLOW
            if link.mend(fault, forms.current) or (overflowed and await forms.shrink()):
                wait = 0
                continue
            seconds = retry_wait(route, fault, retries, is_last_entry=len(self._left) == 1)
            if seconds is None:
                raise fault
            retries, wait = retries + 1, seconds

    async def _pass_gate(self, route: Route) -> None:
        if reason := await self._gate(route):
            raise Fault(reason, "not contacted")

    def _failure_code(self) -> FailureCode:
        if self._last_failure:
            return FailureCode.ALL_PROVIDERS_FAILED
        if any(skipped.reason is DropReason.VAULT_LOCKED for skipped in self.skipped):
            return FailureCode.VAULT_LOCKED
        return self._resolution.failure or FailureCode.NO_MODEL_AVAILABLE

    def _warn(self, route: Route, fault: Fault) -> None:
        keys = [key for kept in self._resolution.kept if (key := self._connector.key(kept))]
        _log.warning(
            "Every model failed. The last: provider=%s model=%s kind=%s status=%s message=%s",
            route.entry.provider.id,
            _scrubbed(route.entry.model_id, keys),  # a key can be pasted into the wrong field
            fault.reason,
            fault.status,
            _scrubbed(fault.detail, keys),
        )


def _scrubbed(text: str, keys: list[str]) -> str:
    for key in keys:
        text = text.replace(key, "[key]")
    return re.sub(r"\w+://\S+|[A-Za-z0-9+=]{24,}", "[removed]", text)[:_LOGGED_CHARACTERS]
