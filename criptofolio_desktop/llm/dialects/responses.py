"""OpenAI's Responses."""

from criptofolio_desktop.llm.classification import fault_in_stream
from criptofolio_desktop.llm.dialects.base import (
    Prompt,
    Reader,
    Wire,
    counted_usage,
    function_tool,
    text_arguments,
    without_none,
)
from criptofolio_desktop.llm.faults import refusal
from criptofolio_desktop.llm.framing import SseFramer
from criptofolio_desktop.llm.messages import AssistantMessage, Message, ToolCall, UserMessage
from criptofolio_desktop.llm.wire_json import Json, as_json_text, as_object, as_objects, as_text


def _body(prompt: Prompt) -> Json:
    request = prompt.request
    tools = [
        {"type": "function", **function_tool(tool)["function"], "strict": False}
        for tool in request.tools
    ]
    return without_none(
        {
            "model": prompt.model,
            "stream": True,
            "store": False,  # by default OpenAI keeps the conversation
            "include": ["reasoning.encrypted_content"],
            "instructions": request.system or None,
            "temperature": prompt.temperature,
            "tools": tools or None,
            "tool_choice": "none" if tools and not request.may_call_tools else None,
            "input": [item for message in request.messages for item in _items(message)],
        }
    )


def _items(message: Message) -> list[Json]:
    if isinstance(message, UserMessage):
        return [{"role": "user", "content": message.text}]
    if not isinstance(message, AssistantMessage):
        output = {"call_id": message.call_id, "output": message.content}
        return [{"type": "function_call_output", **output}]
    calls = (
        {
            "type": "function_call",
            "call_id": call.id,
            "name": call.name,
            "arguments": text_arguments(call),
        }
        for call in message.tool_calls
    )
    if message.origin and (items := message.origin.state):
        return [item | next(calls, {}) if _is_call(item) else item for item in items]
    return [*([{"role": "assistant", "content": message.text}] if message.text else []), *calls]


def _is_call(item: Json) -> bool:
    return item.get("type") == "function_call"


class _Reader(Reader):
    def __init__(self, prompt: Prompt) -> None:
        super().__init__(prompt)
        self._items: list[Json] = []
        self._has_streamed_text = False

    def read(self, event: Json) -> str:
        match event.get("type"):
            case "response.output_text.delta":
                self._has_streamed_text = True
                return as_text(event.get("delta"))
            case "response.refusal.delta":
                raise refusal()
            case "response.output_item.done":
                self._items.append(as_object(event.get("item")))
            case "response.completed" | "response.incomplete" | "response.failed" as ending:
                response = as_object(event.get("response"))
                return self._finish(response, ending.removeprefix("response."))
            case None if event.get("object") == "response":  # the server ignored `stream`
                return self._finish(event, event.get("status"))
        return ""

    def calls(self) -> list[ToolCall]:
        return [
            ToolCall(
                as_text(item.get("call_id")),
                as_text(item.get("name")),
                as_json_text(item.get("arguments")),
            )
            for item in self._items
            if _is_call(item)
        ]

    def state(self) -> list[Json] | None:
        # Without its content, a reasoning item refers to something that OpenAI did not store,
        # and so do the ids of the items that follow it.
        reasoning = [item for item in self._items if item.get("type") == "reasoning"]
        return self._items if all(item.get("encrypted_content") for item in reasoning) else None

    def _finish(self, response: Json, status: object) -> str:
        usage = as_object(response.get("usage"))
        cached = as_object(usage.get("input_tokens_details")).get("cached_tokens")
        self.usage = counted_usage(usage.get("input_tokens"), usage.get("output_tokens"), cached)
        if status not in ("completed", "incomplete"):
            raise fault_in_stream(response.get("error"))
        self._items = self._items or as_objects(response.get("output"))
        parts = [
            part
            for item in self._items
            if item.get("type") == "message"
            for part in as_objects(item.get("content"))
        ]
        reason = as_object(response.get("incomplete_details")).get("reason")
        if reason == "content_filter" or any(part.get("refusal") for part in parts):
            raise refusal()
        self.is_complete, self.cut_short = True, status == "incomplete"
        return "" if self._has_streamed_text else "".join(as_text(p.get("text")) for p in parts)


WIRE = Wire(lambda _: "/responses", _body, SseFramer, _Reader)
