"""Picks the fullest form of a request that a model can hold."""

import json
import math
import string
from collections.abc import AsyncGenerator, Callable

from criptofolio_desktop.llm.messages import AssistantMessage, ChatRequest, ToolResult

_TOKENS_PER_TURN = 8
_TEMPLATE_TOKENS = 32
_ROOM_TO_ANSWER = 512
_SHRINK_TO = 0.75
_DIGITS, _PUNCTUATION = string.digits.encode(), string.punctuation.encode()


def estimate_tokens(text: str) -> int:
    """Errs on the high side. Small tokenizers spend a whole token on each digit."""
    data = text.encode(errors="replace")
    digits = len(data) - len(data.translate(None, _DIGITS))
    marks = len(data) - len(data.translate(None, _PUNCTUATION))
    return math.ceil(digits + marks * 2 / 3 + (len(data) - digits - marks) / 3)


def estimate_request(request: ChatRequest) -> int:
    texts = [request.system]
    for message in request.messages:
        texts.append(message.content if isinstance(message, ToolResult) else message.text)
        if isinstance(message, AssistantMessage):
            texts += [call.name + call.arguments for call in message.tool_calls]
    texts += [tool.name + tool.description + json.dumps(tool.parameters) for tool in request.tools]
    return _TEMPLATE_TOKENS + sum(estimate_tokens(text) + _TOKENS_PER_TURN for text in texts)


class Forms:
    """One step's request, from its fullest form to its smallest. It never goes back."""

    def __init__(
        self, first: ChatRequest, smaller: AsyncGenerator[ChatRequest, None] | None = None
    ) -> None:
        self.current = first
        self._smaller = smaller

    async def fit(self, window: int, size_of: Callable[[ChatRequest], int]) -> None:
        """Leave room for the answer, or else get as small as possible."""
        await self._reduce(window - min(_ROOM_TO_ANSWER, window // 4), size_of)

    async def shrink(self) -> bool:
        """After a refusal, cut enough to be worth another request. False if nothing can go."""
        refused = self.current
        await self._reduce(int(estimate_request(refused) * _SHRINK_TO), estimate_request)
        return self.current != refused

    async def _reduce(self, tokens: int, size_of: Callable[[ChatRequest], int]) -> None:
        while self._smaller and size_of(self.current) > tokens:
            if (form := await anext(self._smaller, None)) is None:
                return
            self.current = form
