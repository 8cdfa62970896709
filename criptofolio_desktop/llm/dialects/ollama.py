"""Ollama's own API. Its OpenAI-compatible route cannot set the context window."""

from criptofolio_desktop.llm.dialects.base import (
    Prompt,
    Reader,
    Wire,
    counted_usage,
    function_tool,
    object_arguments,
    without_none,
)
from criptofolio_desktop.llm.dialects.thinking import ThinkFilter
from criptofolio_desktop.llm.failures import FailureKind
from criptofolio_desktop.llm.faults import Fault
from criptofolio_desktop.llm.framing import NdjsonFramer
from criptofolio_desktop.llm.messages import AssistantMessage, Message, ToolCall, UserMessage
from criptofolio_desktop.llm.wire_json import Json, as_json_text, as_object, as_objects, as_text


def is_forwarded(reply: Json) -> bool:
    return bool(reply.get("remote_host") or reply.get("remote_model"))


def _body(prompt: Prompt) -> Json:
    request = prompt.request
    system = [{"role": "system", "content": request.system}] if request.system else []
    tools = request.tools if request.may_call_tools else ()  # there is no `tool_choice`
    options = without_none({"num_ctx": prompt.context_window, "temperature": prompt.temperature})
    body = {
        "model": prompt.model,
        "stream": True,
        "options": options or None,
        "tools": [function_tool(tool) for tool in tools] or None,
        "messages": system + [_turn(message) for message in request.messages],
    }
    if prompt.context_window:
        # By default the daemon silently drops what does not fit, even the question.
        body |= {"truncate": False, "shift": False}
    return without_none(body)


def _turn(message: Message) -> Json:
    if isinstance(message, UserMessage):
        return {"role": "user", "content": message.text}
    if isinstance(message, AssistantMessage):
        calls = [
            {"id": call.id, "function": {"name": call.name, "arguments": object_arguments(call)}}
            for call in message.tool_calls
        ]
        return without_none(
            {
                "role": "assistant",
                "content": message.text,
                "thinking": message.origin and message.origin.state,
                "tool_calls": calls or None,
            }
        )
    return {
        "role": "tool",
        "tool_name": message.name,
        "tool_call_id": message.call_id,
        "content": message.content,
    }


class _Reader(Reader):
    def __init__(self, prompt: Prompt) -> None:
        super().__init__(prompt)
        self._text = ThinkFilter()
        self._calls: list[ToolCall] = []
        self._thinking: list[str] = []

    def read(self, event: Json) -> str:
        if self.prompt.context_window and is_forwarded(event):
            raise Fault(FailureKind.NOT_LOCAL, "the daemon forwarded the prompt", leaked=True)
        message = as_object(event.get("message"))
        if thinking := message.get("thinking"):
            self._thinking.append(as_text(thinking))
        for call in as_objects(message.get("tool_calls")):
            function = as_object(call.get("function"))
            name, arguments = as_text(function.get("name")), as_json_text(function.get("arguments"))
            self._calls.append(ToolCall(as_text(call.get("id")), name, arguments))
        if event.get("done") is True:
            self.is_complete = True
            self.cut_short = event.get("done_reason") == "length"
            read, written = event.get("prompt_eval_count", 0), event.get("eval_count", 0)
            self.usage = counted_usage(read, written)
        return self._text.feed(as_text(message.get("content")))

    def calls(self) -> list[ToolCall]:
        return self._calls

    def state(self) -> str | None:
        return "".join(self._thinking) or None

    def held_text(self) -> str:
        return self._text.held()


WIRE = Wire(lambda _: "/api/chat", _body, NdjsonFramer, _Reader, is_silent_while_calling=True)
