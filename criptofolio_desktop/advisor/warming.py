"""Gets the slow parts of an answer done before the question is sent."""

import time
from contextlib import suppress
from datetime import date

from criptofolio_desktop.advisor.checking.evidence import Evidence
from criptofolio_desktop.advisor.checking.stream import FigureCheck
from criptofolio_desktop.advisor.events import Retract, dump_event
from criptofolio_desktop.advisor.prompt import Prompt
from criptofolio_desktop.advisor.routing.intent import classify, seeks_advice
from criptofolio_desktop.advisor.routing.router import route
from criptofolio_desktop.advisor.routing.vocabulary import Vocabulary
from criptofolio_desktop.advisor.routing.wording import STARTER_QUESTIONS
from criptofolio_desktop.advisor.services import Services
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.language import Language
from criptofolio_desktop.llm.faults import Fault
from criptofolio_desktop.llm.warming import warm_up

_SECONDS_KEPT = 240  # Ollama unloads a model after five idle minutes


def get_ready() -> None:
    """Builds what is otherwise built on first use. It touches no data, so any thread may run it."""
    question = STARTER_QUESTIONS[0].en
    classify(question)
    seeks_advice(question)
    route(question, TOOLS, Vocabulary(date.max))
    dump_event(Retract())
    check = FigureCheck(Evidence(Language.EN, date.min))
    check.feed("1 BTC.")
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
        first = next(iter(resolution.kept), None)
        if first is None or not first.entry.context_window or first.recipient:
            return
        tools = lineup.profile(resolution).offered
        prompt = Prompt(self._services.language_for(typed), self._services.today(), "", tools=tools)
        now, wanted = time.monotonic(), (first, prompt)
        if wanted == self._warmed and now - self._at < _SECONDS_KEPT:
            return
        self._warmed, self._at = wanted, now
        with suppress(Fault):  # the question will meet the same fault, and explain it
            await warm_up(lineup.connector, first, prompt.prefix())
