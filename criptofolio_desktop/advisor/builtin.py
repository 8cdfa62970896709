"""The offline engine: it answers with the words that the tools wrote for their own results."""

from collections.abc import AsyncGenerator, Callable

from criptofolio_desktop.advisor.prompt import Prompt
from criptofolio_desktop.advisor.toolbox import Result
from criptofolio_desktop.llm.messages import ChatRequest, Reply, TextDelta


def phrase(prompt: Prompt, otherwise: str) -> str:
    """The plan's results or, failing those, the ones that a model gathered before it gave up."""
    paragraphs = [
        outcome.finding.prose if isinstance(outcome, Result) else outcome.message
        for outcome in prompt.planned or prompt.called
        if isinstance(outcome, Result) or outcome.for_user
    ]
    return "\n\n".join(dict.fromkeys(paragraphs)) or otherwise


class Builtin:
    """Stands in the chain like any model, but reads the run's results instead of the request."""

    def __init__(self, answer: Callable[[], str]) -> None:
        self._answer = answer

    async def stream(self, request: ChatRequest) -> AsyncGenerator[TextDelta | Reply, None]:
        text = self._answer()
        yield TextDelta(text)
        yield Reply(text)
