"""Google's generateContent."""

from collections.abc import Iterator
from urllib.parse import quote

from criptofolio_desktop.llm.dialects.base import (
    Prompt,
    Reader,
    Wire,
    counted_usage,
    joined_turns,
    object_arguments,
    without_none,
)
from criptofolio_desktop.llm.faults import bad_output, refusal
from criptofolio_desktop.llm.framing import SseFramer
from criptofolio_desktop.llm.messages import AssistantMessage, Message, ToolCall, UserMessage
from criptofolio_desktop.llm.wire_json import (
    Json,
    as_count,
    as_json_text,
    as_object,
    as_objects,
    as_text,
)

# The base64 of "skip_thought_signature_validator", for calls that Gemini did not sign.
_PLACEHOLDER_SIGNATURE = "c2tpcF90aG91Z2h0X3NpZ25hdHVyZV92YWxpZGF0b3I="
_REFUSALS = ("SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII")


def _path(prompt: Prompt) -> str:
    model = quote(prompt.model.removeprefix("models/"), safe="")
    return f"/models/{model}:streamGenerateContent?alt=sse"


def _body(prompt: Prompt) -> Json:
    request = prompt.request
    body: Json = {"contents": joined_turns(_turns(request.messages), "parts")}
    if request.system:
        body["systemInstruction"] = {"parts": [{"text": request.system}]}
    if prompt.temperature is not None:
        body["generationConfig"] = {"temperature": prompt.temperature}
    if request.tools:
        declarations = [
            {"name": t.name, "description": t.description, "parametersJsonSchema": t.parameters}
            for t in request.tools
        ]
        body["tools"] = [{"functionDeclarations": declarations}]
        if not request.may_call_tools:
            body["toolConfig"] = {"functionCallingConfig": {"mode": "NONE"}}
    return body


def _turns(messages: tuple[Message, ...]) -> Iterator[tuple[str, list[Json]]]:
    sent_ids: set[str | None] = set()
    for message in messages:
        if isinstance(message, UserMessage):
            yield "user", [{"text": message.text}] if message.text else []
        elif isinstance(message, AssistantMessage):
            parts = _model_parts(message)
            sent_ids = {part["functionCall"].get("id") for part in parts if _is_call(part)}
            yield "model", parts
        else:
            response = {
                "id": message.call_id if message.call_id in sent_ids else None,
                "name": message.name,
                "response": {"error" if message.is_error else "output": message.content},
            }
            yield "user", [{"functionResponse": without_none(response)}]


def _model_parts(message: AssistantMessage) -> list[Json]:
    written = (message.origin and message.origin.state) or [
        *([{"text": message.text}] if message.text else []),
        *({"functionCall": {"id": call.id}} for call in message.tool_calls),
    ]
    parts = [dict(part) for part in written]
    call_parts = [part for part in parts if _is_call(part)]
    for part, call in zip(call_parts, message.tool_calls, strict=False):
        call_id = call.id if part["functionCall"].get("id") else None
        function = {"id": call_id, "name": call.name, "args": object_arguments(call)}
        part["functionCall"] = without_none(function)
    if call_parts and not call_parts[0].get("thoughtSignature"):
        call_parts[0]["thoughtSignature"] = _PLACEHOLDER_SIGNATURE
    return parts


def _is_call(part: Json) -> bool:
    return isinstance(part.get("functionCall"), dict)


class _Reader(Reader):
    def __init__(self, prompt: Prompt) -> None:
        super().__init__(prompt)
        self._parts: list[Json] = []

    def read(self, event: Json) -> str:
        if usage := as_object(event.get("usageMetadata")):
            written = sum(
                as_count(usage.get(name)) or 0
                for name in ("candidatesTokenCount", "thoughtsTokenCount")
            )
            cached = usage.get("cachedContentTokenCount")
            self.usage = counted_usage(usage.get("promptTokenCount"), written, cached) or self.usage
        candidate = next(iter(as_objects(event.get("candidates"))), {})
        stop = candidate.get("finishReason")
        if stop in _REFUSALS or as_object(event.get("promptFeedback")).get("blockReason"):
            raise refusal()
        if stop in ("STOP", "MAX_TOKENS"):
            self.is_complete, self.cut_short = True, stop == "MAX_TOKENS"
        elif stop:
            raise bad_output("the model stopped before it had answered")
        parts = as_objects(as_object(candidate.get("content")).get("parts"))
        self._parts += [part for part in parts if any(part.values())]
        return "".join(as_text(part.get("text")) for part in parts if not part.get("thought"))

    def calls(self) -> list[ToolCall]:
        return [
            ToolCall(
                as_text(call.get("id")), as_text(call.get("name")), as_json_text(call.get("args"))
            )
            for call in (part["functionCall"] for part in self._parts if _is_call(part))
        ]

    def state(self) -> list[Json]:
        return self._parts


WIRE = Wire(_path, _body, SseFramer, _Reader, is_silent_while_calling=True)
