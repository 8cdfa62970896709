"""One entry during one run: what has been learnt about it, and the prompts that follow."""

from criptofolio_desktop.llm.chain import DEFAULT_CONTEXT_WINDOW
from criptofolio_desktop.llm.connector import Connector
from criptofolio_desktop.llm.dialects.base import Prompt
from criptofolio_desktop.llm.dialects.registry import WIRES, dialect_of
from criptofolio_desktop.llm.exchange import author_of
from criptofolio_desktop.llm.failures import FailureKind
from criptofolio_desktop.llm.faults import Fault, Mend
from criptofolio_desktop.llm.fitting import Forms, estimate_request
from criptofolio_desktop.llm.history import for_author, without_tools
from criptofolio_desktop.llm.messages import ChatRequest
from criptofolio_desktop.llm.ollama_daemon import daemon_version, model_facts
from criptofolio_desktop.llm.pricing import load_prices
from criptofolio_desktop.llm.routes import Route

_REFUSES_OVERFLOW_SINCE = (0, 12, 6)
_TAKES_LOCAL_SUFFIX_SINCE = (0, 18, 0)


class Link:
    def __init__(self, connector: Connector, route: Route) -> None:
        entry = route.entry
        self.route = route
        self._connector = connector
        self._is_ready = False
        self._model = entry.model_id
        # The Test button can be pressed before a window has been typed.
        window = entry.context_window or DEFAULT_CONTEXT_WINDOW
        self._context_window = window if entry.needs_context_window else None
        self._capacity = self._context_window or entry.context_size
        self._refuses_overflow = False
        self.is_small = False
        self._mends: frozenset[Mend] = frozenset()

    async def prompt(self, forms: Forms) -> Prompt:
        """Raises `Fault` if the model must not, or cannot, be sent any form of the request."""
        if not self._is_ready:
            if self._context_window:
                await self._check_daemon(self._context_window)
            await load_prices(self.route)
            self._is_ready = True
        if self._capacity:
            await forms.fit(self._capacity, self._size_of)
            # The estimate errs high, so a server that counts exactly has the last word.
            if not self._refuses_overflow and self._size_of(forms.current) > self._capacity:
                raise Fault(FailureKind.CONTEXT_OVERFLOW, "too large by our estimate")
        return self._prompt(forms.current, self._mends)

    def mend(self, fault: Fault, request: ChatRequest) -> bool:
        """Adopt, for the rest of the run, a change that answers this fault. False if none does."""
        mend = fault.mend
        if fault.reason is FailureKind.BAD_OUTPUT and fault.may_heal and not request.may_call_tools:
            mend = Mend.NO_TOOLS  # it keeps calling tools that it was told not to use
        if mend is None:
            return False
        body, mended = WIRES[dialect_of(self.route.entry)].body, self._mends | {mend}
        if body(self._prompt(request, mended)) == body(self._prompt(request, self._mends)):
            return False
        self._mends = mended
        return True

    async def _check_daemon(self, window: int) -> None:
        facts = await model_facts(self._connector, self.route)
        if facts.forwarded:
            raise Fault(FailureKind.NOT_LOCAL, "the daemon would forward the prompt")
        try:
            version = await daemon_version(self._connector, self.route)
        except Fault as fault:
            if fault.may_heal:
                raise
            version = ()  # something that imitates Ollama; treated as its oldest release
        if version >= _TAKES_LOCAL_SUFFIX_SINCE and not self._model.lower().endswith(":local"):
            self._model += ":local"  # the daemon then refuses rather than forward
        self._refuses_overflow = version >= _REFUSES_OVERFLOW_SINCE
        self._capacity = min(window, facts.max_window or window)
        self.is_small = facts.is_small
        if facts.calls_tools is False:
            self._mends |= {Mend.NO_TOOLS}

    def _size_of(self, request: ChatRequest) -> int:
        return estimate_request(self._suited(request, self._mends))

    def _suited(self, request: ChatRequest, mends: frozenset[Mend]) -> ChatRequest:
        if self.is_small and request.brief:
            return request.brief
        return without_tools(request) if Mend.NO_TOOLS in mends else request

    def _prompt(self, request: ChatRequest, mends: frozenset[Mend]) -> Prompt:
        request = self._suited(request, mends)
        author, keep_reasoning = author_of(self.route), Mend.NO_REASONING not in mends
        temperature = self._connector.temperature
        if temperature is None and self._context_window:
            temperature = 0
        return Prompt(
            self.route.entry.provider,
            self._model,
            for_author(request, author, keep_reasoning=keep_reasoning),
            None if Mend.NO_TEMPERATURE in mends else temperature,
            self._context_window,
            mends,
        )
