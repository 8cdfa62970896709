"""OpenAI's Chat Completions, as Groq, OpenCode Zen and compatible servers speak it."""

from dataclasses import dataclass, field, replace

from criptofolio_desktop.llm.classification import fault_in_stream
from criptofolio_desktop.llm.dialects.base import (
    Prompt,
    Reader,
    Wire,
    counted_usage,
    function_tool,
    stated_cost,
    text_arguments,
    without_none,
)
from criptofolio_desktop.llm.dialects.thinking import ThinkFilter
from criptofolio_desktop.llm.faults import Mend, refusal
from criptofolio_desktop.llm.framing import DONE, SseFramer
from criptofolio_desktop.llm.messages import AssistantMessage, ToolCall, UserMessage
from criptofolio_desktop.llm.providers import GROQ
from criptofolio_desktop.llm.wire_json import (
    Json,
    as_count,
    as_json_text,
    as_object,
    as_objects,
    as_text,
    parse_object,
)

_FAILED = ("error", "network_error", "insufficient_system_resource")


@dataclass(frozen=True, slots=True)
class _State:
    message_fields: Json
    call_extras: list[object]


def _body(prompt: Prompt) -> Json:
    request = prompt.request
    messages: list[Json] = [{"role": "system", "content": request.system}] if request.system else []
    for message in request.messages:
        if isinstance(message, UserMessage):
            messages.append({"role": "user", "content": message.text})
        elif isinstance(message, AssistantMessage):
            messages.append(_assistant(message, prompt))
        else:
            messages.append(
                {"role": "tool", "tool_call_id": message.call_id, "content": message.content}
            )
    asks_usage = prompt.provider is not GROQ and Mend.NO_STREAM_OPTIONS not in prompt.mends
    return without_none(
        {
            "model": prompt.model,
            "stream": True,
            "stream_options": {"include_usage": True} if asks_usage else None,
            "temperature": prompt.temperature,
            "tools": [function_tool(tool) for tool in request.tools] or None,
            "tool_choice": "none" if request.tools and not request.may_call_tools else None,
            "messages": messages,
        }
    )


def _assistant(message: AssistantMessage, prompt: Prompt) -> Json:
    turn: Json = {"role": "assistant", "content": message.text}
    calls: list[Json] = [
        {
            "id": call.id,
            "type": "function",
            "function": {"name": call.name, "arguments": text_arguments(call)},
        }
        for call in message.tool_calls
    ]
    if calls:
        turn["tool_calls"] = calls
    if "deepseek" in prompt.model.lower():
        turn["reasoning_content"] = ""  # demanded even on turns that others wrote
    if message.origin and (state := message.origin.state):
        turn |= state.message_fields
        for call, extra in zip(calls, state.call_extras, strict=False):
            call |= without_none({"extra_content": extra})
    if prompt.provider is GROQ:
        turn.pop("reasoning_content", None)
    return turn


@dataclass(slots=True)
class _Call:
    id: str = ""
    name: str = ""
    pieces: list[str] = field(default_factory=list)
    extra: object = None

    def is_followed_by(self, call_id: str, name: str, arguments: str) -> bool:
        """Some servers give every call the same index, or none."""
        if not name or not self.name:
            return False
        if call_id and self.id and call_id != self.id:
            return True
        return arguments.startswith("{") and parse_object("".join(self.pieces)) is not None


class _Reader(Reader):
    def __init__(self, prompt: Prompt) -> None:
        super().__init__(prompt)
        self._text = ThinkFilter()
        self._calls: list[_Call] = []
        self._latest: dict[int | str, _Call] = {}  # by index, and by id
        self._reasoning: list[str] = []
        self._reasoning_details: list[Json] = []

    def read(self, event: Json) -> str:
        groq = as_object(event.get("x_groq"))
        if groq.get("error"):
            raise fault_in_stream(groq)
        if usage := event.get("usage") or groq.get("usage"):
            self._read_usage(as_object(usage))
        if choices := as_objects(event.get("choices")):
            return self._read_choice(choices[0])
        self.is_complete |= event.get("type") == DONE
        return ""

    def calls(self) -> list[ToolCall]:
        return [ToolCall(call.id, call.name, "".join(call.pieces)) for call in self._calls]

    def state(self) -> _State:
        fields = {
            "reasoning_content": "".join(self._reasoning) or None,
            "reasoning_details": self._reasoning_details or None,
        }
        return _State(without_none(fields), [call.extra for call in self._calls])

    def held_text(self) -> str:
        return self._text.held()

    def _read_usage(self, usage: Json) -> None:
        cached = as_object(usage.get("prompt_tokens_details")).get("cached_tokens")
        counted = counted_usage(usage.get("prompt_tokens"), usage.get("completion_tokens"), cached)
        if counted:
            self.usage = replace(counted, billed_usd=stated_cost(usage.get("cost")))

    def _read_choice(self, choice: Json) -> str:
        stop = choice.get("finish_reason")
        if choice.get("error") or stop in _FAILED:
            raise fault_in_stream(choice.get("error"))
        delta = choice.get("delta")
        if delta is None and (delta := choice.get("message")):
            self.is_complete = True  # the server ignored `stream`
        delta = as_object(delta)
        if stop == "content_filter" or delta.get("refusal"):
            raise refusal()
        if stop:
            self.is_complete = True
            self.cut_short |= stop == "length"
        if reasoning := delta.get("reasoning_content"):
            self._reasoning.append(as_text(reasoning))
        if details := delta.get("reasoning_details"):
            self._reasoning_details += as_objects(details)
        if fragments := delta.get("tool_calls"):
            for fragment in as_objects(fragments):
                self._read_fragment(fragment)
        content = delta.get("content")
        if isinstance(content, list):  # Mistral's reasoning models send typed parts
            content = "".join(as_text(part.get("text")) for part in as_objects(content))
        return self._text.feed(as_text(content))

    def _read_fragment(self, fragment: Json) -> None:
        function = as_object(fragment.get("function"))
        index, call_id = as_count(fragment.get("index")), as_text(fragment.get("id"))
        name, arguments = as_text(function.get("name")), as_json_text(function.get("arguments"))
        if not (call_id or name or arguments):
            return
        if index is not None:
            call = self._latest.get(index)
        else:
            call = self._latest.get(call_id) or (self._calls[-1] if self._calls else None)
        if call is None or call.is_followed_by(call_id, name, arguments):
            self._calls.append(call := _Call())
        call.id, call.name = call.id or call_id, call.name or name
        call.pieces.append(arguments)
        call.extra = fragment.get("extra_content") or call.extra
        if index is not None:
            self._latest[index] = call
        if call_id:
            self._latest[call_id] = call


WIRE = Wire(lambda _: "/chat/completions", _body, SseFramer, _Reader)
