"""The steps that need no model: what kind of question it is, and which tools it surely needs."""

from collections.abc import Sequence
from dataclasses import dataclass

from criptofolio_desktop.advisor.conversations import Turn
from criptofolio_desktop.advisor.events import ToolStart
from criptofolio_desktop.advisor.routing import wording
from criptofolio_desktop.advisor.routing.intent import Intent
from criptofolio_desktop.advisor.routing.plan import PlannedCall
from criptofolio_desktop.advisor.routing.router import route
from criptofolio_desktop.advisor.routing.vocabulary import vocabulary_of
from criptofolio_desktop.advisor.tools.declaration import ToolContext
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.language import Text

_SMALL_TALK = {
    Intent.GREETING: wording.GREETING,
    Intent.THANKS: wording.THANKS,
    Intent.HELP: wording.HELP,
}


@dataclass(frozen=True, slots=True)
class Plan:
    calls: tuple[PlannedCall, ...]
    # What `builtin` says, and offers, if it ends up with no results to phrase.
    reply: Text
    suggestions: tuple[Text, ...]


async def plan_for(
    question: str, intent: Intent, earlier: Sequence[Turn], context: ToolContext
) -> Plan:
    if intent is not Intent.REQUEST:
        return Plan((), _SMALL_TALK[intent], wording.STARTER_QUESTIONS)
    vocabulary = await vocabulary_of(context.portfolio, context.today)
    found = route(question, TOOLS, vocabulary, _last_calls(earlier))
    return Plan(
        found.calls if found.sure else (),
        found.question_back or wording.NOT_UNDERSTOOD,
        found.guesses or wording.STARTER_QUESTIONS,
    )


def _last_calls(earlier: Sequence[Turn]) -> tuple[PlannedCall, ...]:
    """What a follow-up such as "and ETH?" refers to."""
    for turn in reversed(earlier):
        if starts := [event for event in turn.events if isinstance(event, ToolStart)]:
            return tuple(PlannedCall(start.tool, start.arguments) for start in starts)
    return ()
