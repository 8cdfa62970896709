"""Faults that users of other applications have reported, each on a real socket."""

import asyncio
import json
import re
from dataclasses import replace

import pytest

from criptofolio_desktop.llm.chain import BUILTIN_ENTRY
from criptofolio_desktop.llm.discovery import Discovery
from criptofolio_desktop.llm.events import Attempt
from criptofolio_desktop.llm.failures import Remedy
from criptofolio_desktop.llm.messages import AssistantMessage, UserMessage
from tests.fake_servers import Call, Fail, FakeModel, FakeServer, Say, Stall, ndjson, sse
from tests.fake_servers.streams import SIGNATURE
from tests.llm.support import QUESTION, after_tools, skip_time

DONE = "[DONE]"
KIMI_CALL = Say(calls=[Call("kpis", id="functions.kpis:0")])


def delta(stop=None, **fields):
    return {"choices": [{"delta": fields, "finish_reason": stop}]}


def last_step(request):
    answer_now = (*request.messages, UserMessage("Answer now."))
    return replace(request, messages=answer_now, may_call_tools=False)


@pytest.mark.parametrize("separator", ["\u2028", "\u2029", "\x85"])
@pytest.mark.parametrize("provider", ["custom", "ollama"])
async def test_a_unicode_line_separator_does_not_cut_an_event(bench, serve, separator, provider):
    server = serve(Say(f"uno{separator}dos"))
    reply = await bench.ask(bench.entry(provider, server))
    assert (reply.text, len(server.chats)) == (f"uno{separator}dos", 1)


@pytest.mark.parametrize("index", [{"index": 0}, {}])
async def test_parallel_calls_that_share_an_index_stay_apart(bench, serve, index):
    def call(call_id, symbol):
        function = {"name": "holding_detail", "arguments": json.dumps({"symbol": symbol})}
        return delta(tool_calls=[{**index, "id": call_id, "function": function}])

    server = serve(sse(call("a", "BTC"), call("b", "ETH"), delta("tool_calls"), DONE), Say("Ok"))
    reply = await bench.ask(bench.entry("custom", server))
    await bench.step(after_tools(QUESTION, reply))

    assert [c.parsed_arguments()["symbol"] for c in reply.tool_calls] == ["BTC", "ETH"]
    assert [m["tool_call_id"] for m in server.chats[1].body["messages"][-2:]] == ["a", "b"]


async def test_the_calls_decide_and_not_the_stop_reason(bench, serve):
    call = {"index": 0, "id": "a", "function": {"name": "kpis", "arguments": "{}"}}
    announced = sse(delta(content="Let me check.", tool_calls=[call]), delta("stop"), DONE)
    server = serve(announced, sse(delta("tool_calls", content="All fine."), DONE))
    first = await bench.ask(bench.entry("custom", server))
    second = await bench.step(after_tools(QUESTION, first))

    assert [call.name for call in first.tool_calls] == ["kpis"]
    assert (second.text, second.tool_calls) == ("All fine.", ())


async def test_a_stream_that_just_stops_is_no_answer(bench, serve):
    half = delta(content="Your taxable gain is 12")
    server = serve(sse(half))
    await bench.ask(bench.entry("custom", server), bench.entry("groq", serve(Say("It is 120."))))
    assert (bench.reasons, len(server.chats), bench.screen) == (["network"], 3, "It is 120.")

    reply = await bench.ask(bench.entry("custom", serve(sse(half, DONE))))
    assert reply.text == "Your taxable gain is 12"


@pytest.mark.parametrize(
    ("provider", "text", "error"),
    [
        (
            "openai",
            {"type": "response.output_text.delta", "delta": "You hold 3"},
            {
                "type": "service_unavailable_error",
                "code": "server_is_overloaded",
                "message": "busy",
            },
        ),
        (
            "anthropic",
            {
                "type": "content_block_delta",
                "index": 0,
                "delta": {"type": "text_delta", "text": "You hold 3"},
            },
            {"type": "overloaded_error", "message": "busy"},
        ),
    ],
)
async def test_an_error_inside_a_200_leaves_no_trace(bench, serve, provider, text, error):
    busy, healthy = serve(sse(text, {"type": "error", "error": error})), serve(Say("Two."))
    reply = await bench.ask(bench.entry(provider, busy), bench.entry("custom", healthy))

    assert (bench.reasons, len(busy.chats)) == (["provider-unavailable"], 3)
    assert reply.text == bench.screen == "Two."
    assert "You hold 3" not in str(healthy.chats[0].body)


async def test_a_200_that_is_not_a_stream_points_at_the_address(bench, serve):
    server = serve(Fail(200, {"error": "Unexpected endpoint or method. (POST /chat/completions)"}))
    await bench.ask(bench.entry("custom", server), BUILTIN_ENTRY)
    assert (bench.reasons, len(server.chats)) == (["bad-request"], 1)
    assert "/v1" in bench.run.skipped[0].text.en

    tested = await Discovery(bench.connector).probe(bench.route("custom", server))
    assert tested.problem.reason == "bad-request"


def gemini_429(period):
    quota = {"quotaId": f"GenerateRequests{period}PerProjectPerModel-FreeTier"}
    error = {
        "code": 429,
        "status": "RESOURCE_EXHAUSTED",
        "message": "You exceeded your current quota; see billing",
        "details": [{"violations": [quota]}, {"retryDelay": "2s"}],
    }
    return {"error": error}


@pytest.mark.parametrize(
    ("provider", "body"),
    [
        ("openai", {"error": {"type": "insufficient_quota", "message": "no credit"}}),
        ("ollama-cloud", {"error": "you (someone) have reached your weekly usage limit"}),
        ("google", gemini_429("PerDay")),
    ],
)
async def test_a_spent_quota_is_not_waited_for(bench, serve, provider, body):
    server = serve(Fail(429, body))
    await bench.ask(bench.entry(provider, server), BUILTIN_ENTRY)

    assert (bench.reasons, len(server.chats)) == (["quota-exhausted"], 1)
    assert "someone" not in repr([bench.events, bench.run.skipped[0].text])


async def test_geminis_limit_for_a_minute_is_waited_for(bench, serve, slept):
    server = serve(Fail(429, gemini_429("PerMinute")), Say("Hi"))
    assert (await bench.ask(bench.entry("google", server), BUILTIN_ENTRY)).text == "Hi"
    assert 2 <= slept[0] < 2.2


async def test_groqs_413_is_a_rate_limit_that_waiting_cannot_mend(bench, serve):
    message = (
        "Request too large for model m on tokens per minute (TPM): Limit 8000, Requested 10400"
    )
    body = {"error": {"code": "rate_limit_exceeded", "message": message}}
    server = serve(Fail(413, body, {"retry-after": "1"}))
    await bench.ask(bench.entry("groq", server), BUILTIN_ENTRY)
    assert (bench.reasons, len(server.chats)) == (["rate-limited"], 1)


@pytest.mark.parametrize(
    ("error", "kind"), [("ModelError", "model-not-found"), ("CreditsError", "quota-exhausted")]
)
async def test_zens_401_is_often_not_about_the_key(bench, serve, error, kind):
    server = serve(Fail(401, {"type": "error", "error": {"type": error, "message": "No."}}))
    await bench.ask(bench.entry("opencode", server, "qwen3.7-max"), BUILTIN_ENTRY)

    assert bench.reasons == [kind]
    assert bench.run.skipped[0].remedy is not Remedy.ADD_KEY
    assert [request.path for request in server.requests] == ["/v1/messages"]


async def test_a_call_on_the_last_step_is_met_with_results_as_text(bench, serve):
    error = {
        "type": "invalid_request_error",
        "code": "tool_use_failed",
        "message": "Tool choice is none, but model called a tool",
        "failed_generation": '{"name":"kpis","arguments":{}}',
    }
    server = serve(
        Say(calls=[Call("kpis")]),
        lambda r: Fail(400, {"error": error}) if r.body.get("tool_choice") else Say("One euro."),
    )
    first = await bench.ask(bench.entry("groq", server))
    reply = await bench.step(last_step(after_tools(QUESTION, first)))

    body = server.chats[-1].body
    assert (reply.text, reply.tool_calls, bench.screen) == ("One euro.", (), "One euro.")
    assert "tools" not in body
    assert [message["role"] for message in body["messages"]] == ["system", "user"]
    assert '{"total":"1"}' in body["messages"][1]["content"]


@pytest.mark.parametrize(("temperature", "requests"), [(None, 1), (0.0, 2)])
async def test_a_temperature_is_sent_only_if_set_and_accepted(bench, serve, temperature, requests):
    error = {"type": "invalid_request_error", "param": "temperature", "code": "unsupported_value"}
    server = serve(lambda r: Fail(400, {"error": error}) if "temperature" in r.body else Say("Hi"))
    bench.options = {"temperature": temperature}
    reply = await bench.ask(bench.entry("openai", server))
    assert (reply.text, len(server.chats)) == ("Hi", requests)


async def continue_on(bench, serve, provider, first=KIMI_CALL):
    """A Chat server makes a call and then fails, so `provider` gets that history."""
    second = serve(Say("Done."))
    call = await bench.ask(
        bench.entry("custom", serve(first, Fail(503))), bench.entry(provider, second)
    )
    await bench.step(after_tools(QUESTION, call))
    (request,) = second.chats
    return request.body


async def test_another_providers_call_id_is_made_valid_for_claude(bench, serve):
    _, call, result = (await continue_on(bench, serve, "anthropic"))["messages"]
    assert re.fullmatch("[a-zA-Z0-9]{9}", call["content"][0]["id"])
    assert result["content"][0]["tool_use_id"] == call["content"][0]["id"]


async def test_another_providers_arguments_reach_ollama_as_an_object(bench, serve):
    *_, call, result = (await continue_on(bench, serve, "ollama"))["messages"]
    assert call["tool_calls"][0]["function"]["arguments"] == {}
    assert result["tool_call_id"] == call["tool_calls"][0]["id"]


async def test_gemini_gets_a_placeholder_signature_on_calls_that_it_did_not_make(bench, serve):
    _, call, _ = (await continue_on(bench, serve, "google"))["contents"]
    assert call["parts"][0]["thoughtSignature"] == "c2tpcF90aG91Z2h0X3NpZ25hdHVyZV92YWxpZGF0b3I="


@pytest.mark.parametrize("provider", ["google", "anthropic", "openai"])
async def test_signatures_go_back_to_their_author_and_to_nobody_else(bench, serve, provider):
    server = serve(Say(calls=[Call("kpis")], thinking="hm"), Fail(401), Say("Done."))
    chain = [bench.entry(provider, server, model) for model in ("first", "second")]
    await bench.step(after_tools(QUESTION, await bench.start(*chain).step()))

    assert [SIGNATURE in str(request.body) for request in server.chats] == [False, True, False]


async def test_what_precedes_claudes_thinking_never_changes(bench, serve):
    server = serve(Say(calls=[Call("kpis")], thinking="hm"), Say(calls=[Call("kpis")]), Say("Ok"))
    earlier = (UserMessage("Hi"), AssistantMessage("Hello"), *QUESTION.messages)
    request = replace(QUESTION, messages=earlier)
    bench.start(bench.entry("anthropic", server))
    for _ in range(2):
        request = after_tools(request, await bench.step(request))
    await bench.step(last_step(request))

    first, second, third = (request.body for request in server.chats)
    assert (first["system"], first["tools"]) == (third["system"], third["tools"])
    assert second["messages"][:3] == first["messages"]
    assert third["messages"][:5] == second["messages"]
    thinking = {"type": "thinking", "thinking": "hm", "signature": SIGNATURE}
    assert third["messages"][3]["content"][0] == thinking


async def test_refused_thinking_is_sent_once_more_without_it(bench, serve):
    message = "messages.1.content.0: The block is bound to a different conversation."
    refused = Fail(400, {"error": {"type": "invalid_request_error", "message": message}})
    server = serve(Say(calls=[Call("kpis")], thinking="hm"), refused)
    first = await bench.ask(bench.entry("anthropic", server), BUILTIN_ENTRY)
    await bench.step(after_tools(QUESTION, first))

    assert [SIGNATURE in str(request.body) for request in server.chats] == [False, True, False]
    assert bench.reasons == ["bad-request"]


async def test_reasoning_content_goes_back_to_its_source_and_never_to_groq(bench, serve):
    source = serve(Say(calls=[Call("kpis")], thinking="need the KPIs"), Fail(503))
    groq = serve(Say("Done."))
    chain = bench.entry("opencode", source, "deepseek-v4"), bench.entry("groq", groq, "deepseek-r1")
    await bench.step(after_tools(QUESTION, await bench.start(*chain).step()))

    assert source.chats[1].body["messages"][2]["reasoning_content"] == "need the KPIs"
    assert "reasoning_content" not in str(groq.chats[0].body)
    assert bench.screen == "Done."


async def test_ollama_is_never_allowed_to_drop_the_start_of_the_prompt(bench, serve):
    message = "request (9100 tokens) exceeds the available context size (8192 tokens)"
    inner = {"error": {"code": 400, "type": "exceed_context_size_error", "message": message}}
    refused = Fail(400, {"error": json.dumps(inner)})
    server = serve(lambda r: refused if r.body.get("truncate") is False else Say("Invented."))
    await bench.ask(bench.entry("ollama", server), BUILTIN_ENTRY)

    (request,) = server.chats
    assert (bench.reasons, request.body["options"]["num_ctx"]) == (["context-overflow"], 8192)


async def test_a_cold_model_is_waited_for_with_one_request(bench, serve, monkeypatch):
    hello = {"message": {"role": "assistant", "content": "Hola"}, "done": False}
    loading = Stall(then=ndjson(hello, {"done": True, "done_reason": "stop"}))
    server = serve(loading)
    task = asyncio.create_task(bench.ask(bench.entry("ollama", server)))
    await asyncio.to_thread(loading.reached.wait, 10)
    assert [type(event) for event in bench.events] == [Attempt]

    await skip_time(monkeypatch, 45)
    loading.release()
    assert ((await task).text, len(server.chats)) == ("Hola", 1)


async def test_a_cold_model_can_be_cancelled(bench, serve):
    loading = Stall()
    task = asyncio.create_task(bench.ask(bench.entry("ollama", serve(loading))))
    await asyncio.to_thread(loading.reached.wait, 10)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert await asyncio.to_thread(loading.hung_up.wait, 10)


async def test_a_system_proxy_sees_nothing_of_a_local_model(bench, serve, monkeypatch):
    with FakeServer() as proxy:
        for name in ("HTTP_PROXY", "ALL_PROXY", "http_proxy", "all_proxy"):
            monkeypatch.setenv(name, proxy.url)
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        route = bench.route("ollama", serve(Say("Hola")))
        reply = await bench.ask(route.entry)
        listed = await Discovery(bench.connector).list_models(route)

        assert (reply.text, len(listed), proxy.connections) == ("Hola", 1, 0)


async def test_a_cloud_model_under_a_plain_name_gets_no_prompt(bench, serve):
    server = serve(models={"mine:8b": FakeModel(forwarded=True)})
    await bench.ask(bench.entry("ollama", server, "mine:8b"), BUILTIN_ENTRY)

    assert (bench.reasons, server.chats, bench.sent) == (["not-local"], [], [])
    assert bench.run.skipped[0].remedy is Remedy.MAKE_METERED


@pytest.mark.parametrize(("model", "forwarded"), [("big:CLOUD", False), ("mine:8b", True)])
async def test_a_cloud_model_is_asked_as_a_metered_one(bench, serve, model, forwarded):
    server = serve(ndjson({"remote_host": "h", "message": {"content": "Hi"}, "done": True}))
    await bench.ask(bench.entry("ollama", server, model, forwarded=forwarded))

    (request,) = server.requests
    assert request.body["model"] == model
    assert not {"options", "truncate", "shift"} & request.body.keys()
    assert bench.sent[0].recipient == "Ollama Cloud"
