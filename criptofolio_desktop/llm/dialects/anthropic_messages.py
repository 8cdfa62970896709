"""Anthropic's Messages."""

from collections import defaultdict
from dataclasses import dataclass, field

from criptofolio_desktop.llm.dialects.base import (
    Prompt,
    Reader,
    Wire,
    joined_turns,
    object_arguments,
    without_none,
)
from criptofolio_desktop.llm.faults import Mend, bad_output, refusal
from criptofolio_desktop.llm.framing import SseFramer
from criptofolio_desktop.llm.messages import AssistantMessage, Message, ToolCall, Usage, UserMessage
from criptofolio_desktop.llm.providers import ANTHROPIC
from criptofolio_desktop.llm.wire_json import (
    Json,
    as_count,
    as_json_text,
    as_object,
    as_objects,
    as_text,
)

_OUTPUT_TOKENS = 16_000  # required, and thinking counts against it
_OUTPUT_TOKENS_OF_ANY_MODEL = 4096
_STREAMED_FIELDS = ("text", "thinking", "signature", "partial_json")


def _body(prompt: Prompt) -> Json:
    request = prompt.request
    tools = [
        {"name": tool.name, "description": tool.description, "input_schema": tool.parameters}
        for tool in request.tools
    ]
    is_short = Mend.SHORT_OUTPUT in prompt.mends
    return without_none(
        {
            "model": prompt.model,
            "stream": True,
            "max_tokens": _OUTPUT_TOKENS_OF_ANY_MODEL if is_short else _OUTPUT_TOKENS,
            "system": request.system or None,
            "cache_control": {"type": "ephemeral"} if prompt.provider is ANTHROPIC else None,
            "tools": tools or None,
            "tool_choice": {"type": "none"} if tools and not request.may_call_tools else None,
            "messages": joined_turns(map(_turn, request.messages), "content"),
        }
    )


def _turn(message: Message) -> tuple[str, list[Json]]:
    if isinstance(message, UserMessage):
        return "user", _without_blank_text([{"type": "text", "text": message.text}])
    if not isinstance(message, AssistantMessage):
        result = {"content": message.content, "is_error": message.is_error}
        return "user", [{"type": "tool_result", "tool_use_id": message.call_id, **result}]
    calls = (
        {"type": "tool_use", "id": call.id, "name": call.name, "input": object_arguments(call)}
        for call in message.tool_calls
    )
    if message.origin and (blocks := message.origin.state):
        blocks = [next(calls, b) if b.get("type") == "tool_use" else b for b in blocks]
    else:
        blocks = [{"type": "text", "text": message.text}, *calls]
    return "assistant", _without_blank_text(blocks)


def _without_blank_text(blocks: list[Json]) -> list[Json]:
    return [b for b in blocks if b.get("type") != "text" or as_text(b.get("text")).strip()]


@dataclass(slots=True)
class _Block:
    start: Json
    pieces: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def whole(self) -> Json:
        return self.start | {
            name: as_text(self.start.get(name)) + "".join(pieces)
            for name, pieces in self.pieces.items()
        }


class _Reader(Reader):
    def __init__(self, prompt: Prompt) -> None:
        super().__init__(prompt)
        self._blocks: dict[int | None, _Block] = {}
        self._counts: dict[str, int] = {}

    def read(self, event: Json) -> str:
        match event.get("type"):
            case "content_block_delta":
                return self._read_delta(as_count(event.get("index")), as_object(event.get("delta")))
            case "content_block_start":
                block = as_object(event.get("content_block"))
                return self._start_block(as_count(event.get("index")), block)
            case "message_start":
                self._read_usage(as_object(event.get("message")).get("usage"))
            case "message_delta":
                self._read_usage(event.get("usage"))
                self._read_stop(as_object(event.get("delta")).get("stop_reason"))
            case "message_stop":
                self.is_complete = True
            case "message":  # the server ignored `stream`
                self._read_usage(event.get("usage"))
                self._read_stop(event.get("stop_reason"))
                self.is_complete = True
                blocks = enumerate(as_objects(event.get("content")))
                return "".join(self._start_block(index, block) for index, block in blocks)
        return ""

    def calls(self) -> list[ToolCall]:
        return [
            ToolCall(
                as_text(block.get("id")),
                as_text(block.get("name")),
                as_json_text(block.get("partial_json") or block.get("input")),
            )
            for block in self.state()
            if block.get("type") == "tool_use"
        ]

    def state(self) -> list[Json]:
        return [block.whole() for block in self._blocks.values()]

    def _start_block(self, index: int | None, block: Json) -> str:
        self._blocks[index] = _Block(block)
        return as_text(block.get("text")) if block.get("type") == "text" else ""

    def _read_delta(self, index: int | None, delta: Json) -> str:
        if index not in self._blocks:
            self._start_block(index, {"type": "text"})
        for name in _STREAMED_FIELDS:
            if piece := as_text(delta.get(name)):
                self._blocks[index].pieces[name].append(piece)
        return as_text(delta.get("text"))

    def _read_usage(self, usage: object) -> None:
        """The counts are running totals, and the input leaves out what was cached."""
        self._counts |= {k: v for k, v in as_object(usage).items() if as_count(v) is not None}
        if {"input_tokens", "output_tokens"} <= self._counts.keys():
            read = self._counts.get("cache_read_input_tokens", 0)
            written = self._counts.get("cache_creation_input_tokens", 0)
            total = self._counts["input_tokens"] + read + written
            self.usage = Usage(total, self._counts["output_tokens"], read, written)

    def _read_stop(self, reason: object) -> None:
        if reason == "refusal":
            raise refusal()
        if reason in ("pause_turn", "schema_enforcement_failed"):
            raise bad_output("the model stopped before it had answered")
        self.cut_short |= reason in ("max_tokens", "model_context_window_exceeded")


WIRE = Wire(lambda _: "/messages", _body, SseFramer, _Reader)
