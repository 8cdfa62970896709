"""Makes a conversation, whoever wrote its turns, valid for the model that comes next."""

import hashlib
from collections import deque
from dataclasses import replace

from criptofolio_desktop.llm.messages import (
    AssistantMessage,
    ChatRequest,
    Message,
    Origin,
    ToolCall,
    ToolResult,
    UserMessage,
)


def for_author(request: ChatRequest, author: str, *, keep_reasoning: bool) -> ChatRequest:
    """Reasoning and call ids go back only to the model that wrote them."""
    messages: list[Message] = []
    taken: set[str] = set()
    unanswered: deque[str] = deque()
    for message in request.messages:
        if isinstance(message, AssistantMessage):
            is_own = message.origin is not None and message.origin.author == author
            calls = tuple(with_usable_id(c, taken, keep=is_own) for c in message.tool_calls)
            origin = message.origin if keep_reasoning else Origin(author)
            message = AssistantMessage(message.text, calls, origin if is_own else None)
            unanswered = deque(call.id for call in calls)
        elif isinstance(message, ToolResult) and unanswered:
            message = replace(message, call_id=unanswered.popleft())
        messages.append(message)
    return replace(request, messages=tuple(messages))


def with_usable_id(call: ToolCall, taken: set[str], *, keep: bool) -> ToolCall:
    """A substitute is nine letters and digits, which every provider accepts, and is repeatable."""
    if not keep or not call.id or call.id in taken:
        seed = f"{len(taken)}:{call.id}".encode(errors="replace")
        call = replace(call, id=hashlib.sha256(seed).hexdigest()[:9])
    taken.add(call.id)
    return call


def without_tools(request: ChatRequest) -> ChatRequest:
    """The same conversation for a model that cannot take tools: their results become text."""
    messages: list[UserMessage | AssistantMessage] = []
    arguments: dict[str, str] = {}
    for message in request.messages:
        if isinstance(message, AssistantMessage):
            arguments = {call.id: call.arguments for call in message.tool_calls}
            if not message.tool_calls:
                messages.append(AssistantMessage(message.text))
            continue
        if isinstance(message, ToolResult):
            text = f"{message.name}({arguments.get(message.call_id, '')}) → {message.content}"
        else:
            text = message.text
        # Many chat templates refuse two user turns in a row.
        if messages and isinstance(messages[-1], UserMessage):
            text = f"{messages.pop().text}\n\n{text}"
        messages.append(UserMessage(text))
    return ChatRequest(request.system, tuple(messages), may_call_tools=False)
