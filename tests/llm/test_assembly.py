import json
from decimal import Decimal
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.llm.assembly import Assembly
from criptofolio_desktop.llm.dialects.base import Prompt
from criptofolio_desktop.llm.dialects.registry import WIRES
from criptofolio_desktop.llm.faults import Fault
from criptofolio_desktop.llm.messages import ToolCall, Usage
from criptofolio_desktop.llm.providers import CUSTOM, Dialect
from tests.fake_servers import Call, Say, sse
from tests.fake_servers.streams import DIALECTS, stream
from tests.llm.support import QUESTION, after_tools

PROMPT = Prompt(CUSTOM, "m", QUESTION)
CALLS = [Call("holding_detail", {"symbol": "₿\u2028"}), Call("kpis")]
SAID = Say("Tienes\u2028 ", "2 ₿ 🙂\r\n", "data: [DONE]", calls=CALLS, thinking="hm")
JSON_BITS = st.sampled_from(
    [b"\n", b"\r", b"\n\n", b"data:", b"null", b"1e999", b"NaN", b"\\ud800", b'"', b"{}", b"[]"]
)
every_dialect = pytest.mark.parametrize("dialect", DIALECTS)


def read(dialect, *chunks):
    assembly = Assembly(WIRES[Dialect(dialect)], PROMPT)
    shown = "".join(text for chunk in chunks for text in assembly.feed(chunk))
    shown += "".join(assembly.close())
    reply = assembly.reply("author")
    assert shown == reply.text
    return reply


def fault_of(dialect, *chunks):
    with pytest.raises(Fault) as raised:
        read(dialect, *chunks)
    return raised.value


def body(dialect, say):
    return b"".join(stream(dialect, say).chunks)


def chat(*deltas):
    return sse(*({"choices": [{"delta": delta}]} for delta in deltas), "[DONE]").chunks


def content_of(reply):
    return reply.text, [(call.name, call.parsed_arguments()) for call in reply.tool_calls]


@every_dialect
@pytest.mark.parametrize("newline", [b"\n", b"\r\n", b"\r"])
def test_cutting_a_stream_at_every_byte_changes_nothing(dialect, newline):
    data = b"\xef\xbb\xbf" + body(dialect, SAID).replace(b"\n", newline)
    reply = read(dialect, *(data[at : at + 1] for at in range(len(data))))

    assert reply == read(dialect, data)
    assert content_of(reply) == (SAID.text, [(call.name, call.arguments) for call in CALLS])
    assert reply.usage == Usage(90, 12)


@every_dialect
@given(pieces=st.lists(st.text(), max_size=4), cuts=st.lists(st.integers(0, 3000), max_size=8))
def test_any_text_survives_any_cuts(dialect, pieces, cuts):
    said = Say("Hi", *pieces)
    data = body(dialect, said)
    chunks = [data[start:end] for start, end in pairwise([0, *sorted(cuts), None])]
    assert read(dialect, *chunks).text == said.text


@every_dialect
@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 30), st.binary(max_size=4) | JSON_BITS)))
def test_a_damaged_stream_is_an_answer_or_a_fault_wherever_it_is_cut(dialect, damage):
    def outcome(*chunks):
        try:
            return content_of(read(dialect, *chunks))
        except Fault as fault:
            return fault.reason

    data = body(dialect, SAID)
    for share, length, junk in damage[:3]:
        at = int(share * len(data))
        data = data[:at] + junk + data[at + length :]
    assert outcome(data) == outcome(*(data[at : at + 7] for at in range(0, len(data), 7)))


@every_dialect
def test_ending_a_stream_at_any_byte_never_passes_for_a_whole_answer(dialect):
    data = body(dialect, SAID)
    before_the_end = len(body(dialect, Say(*SAID.pieces, calls=CALLS, thinking="hm", end="cut")))
    for length in range(len(data)):
        try:
            reply = read(dialect, data[:length])
        except Fault as fault:
            assert fault.reason == "network"
        else:
            assert length > before_the_end
            assert content_of(reply) == content_of(read(dialect, data))


def _paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from _paths(value[key], (*path, key))


@every_dialect
@pytest.mark.parametrize("junk", [None, True, -1, 1.5, "", "x", [], [None], [{}], {}, {"a": []}])
def test_a_field_of_the_wrong_type_is_ignored_or_classified(dialect, junk):
    chunks = stream(dialect, SAID).chunks
    outcomes = set()
    for place, chunk in enumerate(chunks):
        head, brace, rest = chunk.partition(b"{")
        for *parents, key in filter(None, _paths(json.loads(brace + rest) if brace else {})):
            event = parent = json.loads(brace + rest)
            for step in parents:
                parent = parent[step]
            parent[key] = junk
            damaged = head + json.dumps(event).encode() + b"\n\n"
            try:
                reply = read(dialect, *chunks[:place], damaged, *chunks[place + 1 :])
            except Fault:
                outcomes.add("fault")
            else:
                replayed = Prompt(CUSTOM, "m", after_tools(QUESTION, reply))
                json.dumps(WIRES[Dialect(dialect)].body(replayed), allow_nan=False)
                outcomes.add("reply")
    assert "reply" in outcomes


def test_comments_unknown_fields_and_data_over_several_lines_are_read():
    data = (
        b': hi\nid: 1\nretry: 5\nevent: x\ndata:{"choices":\ndata: [{"delta":{"content":"A"}}]}\n\n'
    )
    assert read("chat", data, b"\n\ndata:\n\ndata:[DONE]").text == "A"


@every_dialect
def test_a_reply_stopped_for_length_keeps_its_text_and_loses_its_calls(dialect):
    reply = read(dialect, body(dialect, Say("You ho", calls=CALLS, end="length")))
    assert (reply.text, reply.tool_calls, reply.cut_short) == ("You ho", (), True)


@every_dialect
@pytest.mark.parametrize("said", [Say(), Say(" \n", thinking="hm"), Say(calls=CALLS, end="length")])
def test_an_empty_reply_is_bad_output(dialect, said):
    assert fault_of(dialect, body(dialect, said)).reason == "bad-output"


@every_dialect
def test_usage_that_is_not_given_is_unknown(dialect):
    assert read(dialect, body(dialect, Say("Hi", usage=None))).usage is None


@pytest.mark.parametrize(
    ("dialect", "document"),
    [
        ("chat", {"choices": [{"message": {"content": "Hi"}}]}),
        ("messages", {"type": "message", "content": [{"type": "text", "text": "Hi"}]}),
        (
            "gemini",
            [{"candidates": [{"content": {"parts": [{"text": "Hi"}]}, "finishReason": "STOP"}]}],
        ),
        (
            "responses",
            {
                "object": "response",
                "status": "completed",
                "error": None,
                "output": [{"type": "message", "content": [{"type": "output_text", "text": "Hi"}]}],
            },
        ),
    ],
)
def test_a_whole_answer_that_was_not_streamed_is_accepted(dialect, document):
    assert read(dialect, json.dumps(document, indent=2).encode()).text == "Hi"


@pytest.mark.parametrize(
    ("dialect", "event", "kind"),
    [
        ("chat", {"choices": [{"finish_reason": "content_filter"}]}, "content-refused"),
        ("chat", {"choices": [{"delta": {"refusal": "No."}}]}, "content-refused"),
        ("chat", {"choices": [{"finish_reason": "network_error"}]}, "provider-unavailable"),
        ("chat", {"choices": [{"error": {"code": 429}}]}, "rate-limited"),
        ("chat", {"x_groq": {"error": "over capacity"}}, "provider-unavailable"),
        ("chat", {"object": "error", "code": 404}, "model-not-found"),
        ("chat", "{not json}", "bad-output"),
        ("chat", "[1]", "bad-output"),
        ("responses", {"type": "response.refusal.delta"}, "content-refused"),
        ("responses", {"type": "error", "code": "rate_limit_exceeded"}, "rate-limited"),
        (
            "responses",
            {"type": "response.failed", "response": {"error": {"code": "invalid_prompt"}}},
            "content-refused",
        ),
        (
            "messages",
            {"type": "message_delta", "delta": {"stop_reason": "refusal"}},
            "content-refused",
        ),
        (
            "messages",
            {"type": "message_delta", "delta": {"stop_reason": "pause_turn"}},
            "bad-output",
        ),
        ("gemini", {"promptFeedback": {"blockReason": "OTHER"}}, "content-refused"),
        ("gemini", {"candidates": [{"finishReason": "SAFETY"}]}, "content-refused"),
        ("gemini", {"candidates": [{"finishReason": "MALFORMED_FUNCTION_CALL"}]}, "bad-output"),
    ],
)
def test_a_failure_after_some_text_is_classified(dialect, event, kind):
    half = body(dialect, Say("You hold", end="cut"))
    assert fault_of(dialect, half, *sse(event, "[DONE]").chunks).reason == kind


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b'{\n "error": {"code": 503}\n}\n', "provider-unavailable"),
        (b"event: error\ndata: it broke\n\n", "provider-unavailable"),
        (b'error: {"message": "it exceeds the available context size"}\n\n', "context-overflow"),
        (b"<!doctype html>\n<p>Welcome</p>", "bad-request"),
        (b"data: \xff\n\n", "bad-output"),
    ],
)
def test_a_body_that_is_not_ordinary_events_is_classified(data, kind):
    assert fault_of("chat", data).reason == kind


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("<think>secret</think>\n\nHi <think>", "Hi <think>"),
        (" \n<think></think>Hi", "Hi"),
        ("<thin", "<thin"),
        ("<table>", "<table>"),
    ],
)
def test_leading_reasoning_is_never_shown_however_it_is_split(written, shown):
    assert read("chat", *chat({"content": written})).text == shown
    assert read("chat", *chat(*({"content": letter} for letter in written))).text == shown


def test_an_emoji_escaped_across_two_events_is_joined_and_half_of_one_is_replaced():
    halves = ("\ud83d", "\ude42", "\ud83d!")
    events = [json.dumps({"choices": [{"delta": {"content": half}}]}) for half in halves]
    assert read("chat", *sse(*events, "[DONE]").chunks).text == "🙂\ufffd!"


def fragment(name=None, arguments=None, **fields):
    return {"tool_calls": [{**fields, "function": {"name": name, "arguments": arguments}}]}


@pytest.mark.parametrize(
    "fragments",
    [
        # Interleaved, with indexes that do not start at 0.
        [fragment("a", '{"x"', index=3), fragment("b", index=5), fragment("", ":1}", index=3)],
        # Neither ids nor indexes.
        [fragment("a", '{"x":'), fragment(None, "1}"), fragment("b", "{}")],
        # Told apart by id alone.
        [fragment("a", "{", id="1"), fragment("b", id="2"), fragment(None, '"x":1}', id="1")],
        # The name and the id repeated on every fragment.
        [fragment("a", '{"x":', id="1"), fragment("a", "1}", id="1"), fragment("b", "", id="2")],
        # Arguments as an object, and one id for both calls.
        [fragment("a", {"x": 1}, index=0, id="1"), fragment("b", " ", index=1, id="1")],
    ],
)
def test_calls_are_assembled_however_a_server_fragments_them(fragments):
    reply = read("chat", *chat(*fragments))
    assert content_of(reply) == ("", [("a", {"x": 1}), ("b", {})])
    assert len({call.id for call in reply.tool_calls} - {""}) == 2


@pytest.mark.parametrize(
    "written", ["{", "[]", "3", '{"x": NaN}', '{"x": 1e999}', '{"x": "\\ud83d"}']
)
def test_arguments_that_are_not_a_plain_object_are_not_taken_for_empty_ones(written):
    assert ToolCall("1", "kpis", written).parsed_arguments() is None


def test_cached_and_reasoning_tokens_are_counted_alike_in_every_dialect():
    counts = {"input_tokens": 10, "cache_read_input_tokens": 60, "cache_creation_input_tokens": 20}
    claude = sse(
        {"type": "message_start", "message": {"usage": counts | {"output_tokens": 1}}},
        {"type": "content_block_start", "content_block": {"type": "text", "text": "Hi"}},
        {"type": "message_delta", "usage": {"output_tokens": 42, "input_tokens": None}},
        {"type": "message_stop"},
    )
    assert read("messages", *claude.chunks).usage == Usage(90, 42, 60, 20)

    counts = {"promptTokenCount": 90, "cachedContentTokenCount": 60}
    counts |= {"candidatesTokenCount": 2, "thoughtsTokenCount": 40}
    gemini = body("gemini", Say("Hi")), *sse({"usageMetadata": counts}).chunks
    assert read("gemini", *gemini).usage == Usage(90, 42, 60)

    counts = {"prompt_tokens": 90, "completion_tokens": 42}
    counts["prompt_tokens_details"] = {"cached_tokens": 60}
    groq = body("chat", Say("Hi", usage=(1, 1))), *sse({"x_groq": {"usage": counts}}).chunks
    assert read("chat", *groq).usage == Usage(90, 42, 60)


@pytest.mark.parametrize(
    ("dialect", "event"), [("chat", {"choices": []}), ("messages", {"type": "ping"})]
)
def test_the_cost_that_zen_appends_is_read(dialect, event):
    reply = read(dialect, body(dialect, Say("Hi")), *sse(event | {"cost": "0.0012"}).chunks)
    assert reply.usage.billed_usd == Decimal("0.0012")


@pytest.mark.parametrize("dialect", ["chat", "ollama"])
def test_a_line_over_8_mb_is_refused_at_once_and_not_retried(dialect):
    assembly = Assembly(WIRES[Dialect(dialect)], PROMPT)
    for _ in range(8):
        list(assembly.feed(b"x" * 2**20))
    with pytest.raises(Fault) as raised:
        list(assembly.feed(b"x"))
    assert (raised.value.reason, raised.value.may_heal) == ("bad-output", False)


def test_a_reply_over_32_mb_is_refused():
    megabyte = b":" + b"x" * (2**20 - 2) + b"\n"
    assert read("chat", *[megabyte] * 31, *chat({"content": "Hi"})).text == "Hi"
    assert fault_of("chat", *[megabyte] * 32, *chat({"content": "Hi"})).reason == "bad-output"


def test_json_may_be_100_deep_and_no_more():
    def nested(depth):
        return b'data: {"x":' + b"[" * (depth - 1) + b"]" * (depth - 1) + b',"y":"[[["}\n\n'

    assert read("chat", nested(100), *chat({"content": "Hi"})).text == "Hi"
    assert fault_of("chat", nested(101)).reason == "bad-output"
    assert fault_of("chat", nested(100_000)).reason == "bad-output"
