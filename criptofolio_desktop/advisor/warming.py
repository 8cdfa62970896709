"""Gets the slow parts of an answer done before the question is sent."""

import time
from contextlib import suppress
from datetime import date

from criptofolio_desktop.advisor.checking.evidence import Evidence
from criptofolio_desktop.advisor.checking.stream import FigureCheck
from criptofolio_desktop.advisor.events import Retract, dump_event
from criptofolio_desktop.advisor.prompt import Prompt
from criptofolio_desktop.advisor.services import Services
from criptofolio_desktop.language import Language
from criptofolio_desktop.llm.faults import Fault
from criptofolio_desktop.llm.warming import warm_up

_SECONDS_KEPT = 240  # Ollama unloads a model after five idle minutes


def get_ready() -> None:
    """Builds what is otherwise built on first use. It touches no data, so any thread may run it."""
    dump_event(Retract())
    check = FigureCheck(Evidence(Language.EN, date.min))
    check.feed("Ready. ")
    check.close()


class Warmer:
    """Has a local model read our instructions while the user is still typing."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._warmed: tuple[object, ...] = ()
        self._at = 0.0

    def note_an_answer(self) -> None:
        """The model now holds that conversation, which another warm-up would make it forget."""
        self._at = time.monotonic()

    async def warm(self, typed: str) -> None:
        """`typed` only tells the language. Neither it nor any portfolio data is sent."""
        lineup = self._services.lineup
        resolution = await lineup.resolve_for_run()
        route = next(iter(resolution.kept), None)
        if route is None or not route.entry.context_window or route.recipient:
            return
        tools = lineup.profile(resolution).offered
        prompt = Prompt(self._services.language_for(typed), self._services.today(), "", tools=tools)
        now, wanted = time.monotonic(), (route, prompt)
        if wanted == self._warmed and now - self._at < _SECONDS_KEPT:
            return
        self._warmed, self._at = wanted, now
        with suppress(Fault):  # the question will meet the same fault, and explain it
            await warm_up(lineup.connector, route, prompt.prefix())
