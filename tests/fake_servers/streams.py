"""A `Say` as each dialect streams it. The vendors' SDKs check these in tests/llm."""

import json
from dataclasses import replace

from tests.fake_servers.replies import Stall, ndjson, sse

SIGNATURE = "c2lnbmVk"


def stream(dialect, say, model="m"):
    opening, ending, error = _WRITERS[dialect](say, model)
    events = opening + {"cut": [], "drop": [], "error": [error]}.get(say.end, ending)
    if dialect == "responses":
        events = [
            event if isinstance(event, Stall) else event | {"sequence_number": number}
            for number, event in enumerate(events)
        ]
    return replace((ndjson if dialect == "ollama" else sse)(*events), drop=say.end == "drop")


def _pieces(say, event_of):
    return [piece if isinstance(piece, Stall) else event_of(piece) for piece in say.pieces]


def _calls(say):
    for number, call in enumerate(say.calls):
        arguments = call.arguments
        written = arguments if isinstance(arguments, str) else json.dumps(arguments)
        yield number, call.id or f"call_{number}", call, written


def _chat(say, model):
    def chunk(delta, stop=None):
        choice = {"index": 0, "delta": delta, "finish_reason": stop}
        head = {"id": "x", "object": "chat.completion.chunk", "created": 1, "model": model}
        return head | {"choices": [choice]}

    opening = [chunk({"role": "assistant", "content": ""})]
    if say.thinking:
        opening.append(chunk({"reasoning_content": say.thinking}))
    opening += _pieces(say, lambda text: chunk({"content": text}))
    for index, call_id, call, written in _calls(say):
        start = {"name": call.name, "arguments": written[:1]}
        opening += [
            chunk(
                {
                    "tool_calls": [
                        {"index": index, "id": call_id, "type": "function", "function": start}
                    ]
                }
            ),
            chunk({"tool_calls": [{"index": index, "function": {"arguments": written[1:]}}]}),
        ]
    ending = [chunk({}, "tool_calls" if say.calls and say.end == "stop" else say.end)]
    if say.usage:
        read, wrote = say.usage
        usage = {"prompt_tokens": read, "completion_tokens": wrote, "total_tokens": read + wrote}
        ending.append(chunk({}) | {"choices": [], "usage": usage})
    return opening, [*ending, "[DONE]"], {"error": {"message": "scripted failure"}}


def _ollama(say, model):
    def line(**message):
        message = {"role": "assistant", "content": "", **message}
        return {"model": model, "message": message, "done": False}

    opening = [line(thinking=say.thinking)] if say.thinking else []
    opening += _pieces(say, lambda text: line(content=text))
    for index, call_id, call, _ in _calls(say):
        function = {"index": index, "name": call.name, "arguments": call.arguments}
        opening.append(line(tool_calls=[{"id": call_id, "function": function}]))
    done = line() | {"done": True, "done_reason": say.end}
    if say.usage:
        done |= {"prompt_eval_count": say.usage[0], "eval_count": say.usage[1]}
    return opening, [done], {"error": "scripted failure"}


def _responses(say, model):
    def response(status, **fields):
        head = {"id": "resp_1", "object": "response", "created_at": 1, "model": model}
        options = {"parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
        return head | options | {"status": status, "output": []} | fields

    opening, items = [{"type": "response.created", "response": response("in_progress")}], []

    def add(item, empty, middle=()):
        place = {"output_index": len(items)}
        opening.append({"type": "response.output_item.added", **place, "item": item | empty})
        opening.extend(middle)
        opening.append({"type": "response.output_item.done", **place, "item": item})
        items.append(item)

    if say.thinking:
        add({"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": SIGNATURE}, {})
    if say.pieces:
        at = {"item_id": "msg_1", "output_index": len(items), "content_index": 0}
        part = {"type": "output_text", "text": say.text, "annotations": []}
        delta = {"type": "response.output_text.delta", **at, "logprobs": []}
        message = {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed"}
        added = {"type": "response.content_part.added", **at, "part": part | {"text": ""}}
        deltas = _pieces(say, lambda text: delta | {"delta": text})
        add(message | {"content": [part]}, {"content": []}, [added, *deltas])
    for number, call_id, call, written in _calls(say):
        item = {"type": "function_call", "id": f"fc_{number}", "call_id": call_id}
        add(item | {"name": call.name, "arguments": written}, {"arguments": ""})
    status = "incomplete" if say.end == "length" else "completed"
    whole = response(status, output=items)
    if say.end == "length":
        whole["incomplete_details"] = {"reason": "max_output_tokens"}
    if say.usage:
        whole["usage"] = {
            "input_tokens": say.usage[0],
            "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
            "output_tokens": say.usage[1],
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": sum(say.usage),
        }
    error = {"type": "error", "code": "server_error", "message": "scripted failure"}
    return opening, [{"type": f"response.{status}", "response": whole}], error


def _messages(say, model):
    read, wrote = say.usage or (None, None)
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": model, "content": []}
    usage = {"input_tokens": read, "output_tokens": 1}
    opening = [{"type": "message_start", "message": message | {"usage": usage}}, {"type": "ping"}]
    blocks = []
    if say.thinking:
        deltas = [
            {"type": "thinking_delta", "thinking": say.thinking},
            {"type": "signature_delta", "signature": SIGNATURE},
        ]
        blocks.append(({"type": "thinking", "thinking": "", "signature": ""}, deltas))
    if say.pieces:
        deltas = _pieces(say, lambda text: {"type": "text_delta", "text": text})
        blocks.append(({"type": "text", "text": ""}, deltas))
    for _, call_id, call, written in _calls(say):
        deltas = [
            {"type": "input_json_delta", "partial_json": p} for p in (written[:1], written[1:])
        ]
        blocks.append(({"type": "tool_use", "id": call_id, "name": call.name, "input": {}}, deltas))
    for index, (block, deltas) in enumerate(blocks):
        opening.append({"type": "content_block_start", "index": index, "content_block": block})
        for delta in deltas:
            event = {"type": "content_block_delta", "index": index, "delta": delta}
            opening.append(delta if isinstance(delta, Stall) else event)
        opening.append({"type": "content_block_stop", "index": index})
    stop = "max_tokens" if say.end == "length" else "tool_use" if say.calls else "end_turn"
    ending = [
        {
            "type": "message_delta",
            "delta": {"stop_reason": stop},
            "usage": {"output_tokens": wrote},
        },
        {"type": "message_stop"},
    ]
    error = {"type": "error", "error": {"type": "overloaded_error", "message": "scripted failure"}}
    return opening, ending, error


def _gemini(say, model):
    def event(part, **candidate):
        return {"candidates": [{"content": {"role": "model", "parts": [part]}, **candidate}]}

    opening = [event({"text": say.thinking, "thought": True})] if say.thinking else []
    opening += _pieces(say, lambda text: event({"text": text}))
    for number, call_id, call, _ in _calls(say):
        part = {"functionCall": {"id": call_id, "name": call.name, "args": call.arguments}}
        opening.append(event(part | ({"thoughtSignature": SIGNATURE} if number == 0 else {})))
    last = event({"text": ""}, finishReason="MAX_TOKENS" if say.end == "length" else "STOP")
    if say.usage:
        read, wrote = say.usage
        last["usageMetadata"] = {"promptTokenCount": read, "candidatesTokenCount": wrote}
    error = {"error": {"code": 503, "status": "UNAVAILABLE", "message": "scripted failure"}}
    return opening, [last], error


_WRITERS = {
    "chat": _chat,
    "ollama": _ollama,
    "responses": _responses,
    "messages": _messages,
    "gemini": _gemini,
}
DIALECTS = tuple(_WRITERS)
