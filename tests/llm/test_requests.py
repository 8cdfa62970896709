"""What is sent, and the account that is kept of it."""

import asyncio
from dataclasses import replace
from decimal import Decimal

import pytest

from criptofolio_desktop.llm.chain import BUILTIN_ENTRY
from criptofolio_desktop.llm.entry import Price
from criptofolio_desktop.llm.messages import Usage
from criptofolio_desktop.llm.pricing import cost_of
from criptofolio_desktop.llm.providers import Dialect
from tests.fake_servers import Call, Fail, Raw, Say, Stall, sse
from tests.fake_servers.streams import stream
from tests.llm.support import KEY, PROVIDER_OF_DIALECT, QUESTION, after_tools

PRICE = Price(Decimal(3), Decimal(15))


@pytest.mark.parametrize(
    ("model", "dialect", "path", "header"),
    [
        ("gpt-x", None, "/responses", "authorization"),
        ("claude-x", None, "/messages", "x-api-key"),
        ("gemini-x", None, "/models/gemini-x:streamGenerateContent?alt=sse", "x-goog-api-key"),
        ("kimi-x", None, "/chat/completions", "authorization"),
        ("minimax-x", Dialect.MESSAGES, "/messages", "x-api-key"),
    ],
)
async def test_zen_routes_by_the_model(bench, serve, model, dialect, path, header):
    server = serve()
    await bench.ask(bench.entry("opencode", server, model, dialect=dialect))

    (request,) = server.requests
    assert request.path == f"/v1{path}"
    assert [name for name, value in request.headers.items() if KEY in value] == [header]
    assert "cache_control" not in request.body


async def test_a_models_name_cannot_change_the_path(bench, serve):
    server = serve()
    await bench.ask(bench.entry("google", server, "models/../a?b#c"))
    assert server.requests[0].path == "/v1/models/..%2Fa%3Fb%23c:streamGenerateContent?alt=sse"


async def test_openai_is_told_not_to_keep_the_conversation(bench, serve):
    server = serve()
    await bench.ask(bench.entry("openai", server))
    assert server.chats[0].body["store"] is False


@pytest.mark.parametrize(
    "provider", ["openai", "anthropic", "google", "groq", "ollama-cloud", "custom"]
)
async def test_hosted_models_get_a_temperature_only_when_it_is_set(bench, serve, provider):
    server = serve()
    await bench.ask(bench.entry(provider, server))
    bench.options = {"temperature": 0.3}
    await bench.ask(bench.entry(provider, server))

    sent = ["temperature" in str(request.body) for request in server.chats]
    assert sent == [False, provider != "anthropic"]


@pytest.mark.parametrize(
    ("provider", "blamed"), [("custom", "stream_options"), ("anthropic", "max_tokens")]
)
async def test_a_field_that_is_blamed_is_changed_once(bench, serve, provider, blamed):
    server = serve(Fail(400, {"error": {"message": f"{blamed}: not allowed"}}))
    await bench.ask(bench.entry(provider, server), BUILTIN_ENTRY)

    first, second = server.chats
    assert first.body[blamed] != second.body.get(blamed)
    assert bench.reasons == ["bad-request"]


@pytest.mark.parametrize("provider", PROVIDER_OF_DIALECT.values())
async def test_calls_on_the_last_step_are_never_passed_on(bench, serve, provider):
    server = serve(
        Say(calls=[Call("kpis")]), Say(calls=[Call("kpis")]), Say("Ok", calls=[Call("kpis")])
    )
    first = await bench.ask(bench.entry(provider, server))
    reply = await bench.step(replace(after_tools(QUESTION, first), may_call_tools=False))

    assert (reply.text, reply.tool_calls) == ("Ok", ())
    assert "tools" not in server.chats[-1].body


async def test_an_id_that_a_model_repeats_in_a_later_step_is_replaced(bench, serve):
    server = serve(Say(calls=[Call("kpis", id="same")]))
    request = QUESTION
    bench.start(bench.entry("custom", server))
    for _ in range(3):
        request = after_tools(request, await bench.step(request))

    messages = server.chats[-1].body["messages"]
    called = [m["tool_calls"][0]["id"] for m in messages if m["role"] == "assistant"]
    assert called == [m["tool_call_id"] for m in messages if m["role"] == "tool"]
    assert called[0] == "same" != called[1]


async def test_gemini_gets_no_id_back_for_a_call_that_had_none(bench, serve):
    content = {"parts": [{"functionCall": {"name": "kpis"}}] * 2}
    server = serve(sse({"candidates": [{"content": content, "finishReason": "STOP"}]}))
    await bench.step(after_tools(QUESTION, await bench.ask(bench.entry("google", server))))

    _, calls, results = server.chats[1].body["contents"]
    assert len(calls["parts"]) == len(results["parts"]) == 2
    assert "'id'" not in str([calls, results])


async def test_reasoning_that_openai_did_not_encrypt_is_not_replayed(bench, serve):
    call = {"type": "function_call", "call_id": "c1", "name": "kpis", "arguments": "{}"}
    output = [{"type": "reasoning", "id": "rs_1"}, call | {"id": "fc_1"}]
    server = serve(sse({"type": "response.completed", "response": {"output": output}}))
    await bench.step(after_tools(QUESTION, await bench.ask(bench.entry("openai", server))))
    assert server.chats[1].body["input"][1:-1] == [call]


async def test_every_request_is_accounted_for_however_it_ends(bench, serve):
    server = serve(Fail(500), Say("Half", end="cut"), Say("Whole", usage=(1000, 100)))
    await bench.ask(bench.entry("groq", server, price=PRICE))
    refused, cut, whole = bench.sent

    assert (refused.failure, refused.cost_usd) == ("provider-unavailable", 0)
    assert (cut.failure, cut.usage, cut.cost_usd) == ("network", None, None)
    assert cut.charge_usd > 0
    assert whole.cost_usd == whole.charge_usd == Decimal("0.0045")
    assert {(s.recipient, s.request.messages, s.cancelled) for s in bench.sent} == {
        ("Groq", QUESTION.messages, False)
    }


async def test_a_cancelled_request_counts_towards_the_cap(bench, serve):
    stall = Stall()
    task = asyncio.create_task(bench.ask(bench.entry("groq", serve(stall), price=PRICE)))
    await asyncio.to_thread(stall.reached.wait, 10)
    task.cancel()
    await asyncio.wait([task])

    (sent,) = bench.sent
    assert (sent.cancelled, sent.cost_usd) == (True, None)
    assert sent.charge_usd > 0


async def test_local_is_free_and_an_unlisted_model_is_not(bench, serve):
    await bench.ask(bench.entry("ollama", serve()))
    await bench.ask(bench.entry("groq", serve(), "unlisted"))
    await bench.ask(bench.entry("custom", serve()))
    assert [sent.cost_usd for sent in bench.sent] == [0, None, None]
    assert bench.sent[0].recipient is None


async def test_zens_own_figure_is_the_cost(bench, serve):
    reply = Raw(stream("chat", Say("Hi")).chunks + sse({"choices": [], "cost": "0.002"}).chunks)
    await bench.ask(bench.entry("opencode", serve(reply), price=PRICE))
    assert bench.sent[0].cost_usd == Decimal("0.002")


async def test_the_price_table_counts_cached_tokens_at_their_own_price(bench, dead_url):
    # OpenAI lists gpt-4o at $2.50 a million read, $1.25 cached and $10 written.
    usage = Usage(1_000_000, 100_000, cache_read_tokens=400_000)
    assert cost_of(bench.route("openai", dead_url, "gpt-4o"), usage) == Decimal("3.00")


async def test_an_endless_error_page_is_not_read_to_its_end(bench, serve):
    server = serve(lambda _: Raw(iter(lambda: b"x" * 4096, None), status=401))
    await bench.ask(bench.entry("groq", server), BUILTIN_ENTRY)
    assert bench.reasons == ["auth-rejected"]


async def test_a_broken_error_body_keeps_its_status(bench, serve):
    await bench.ask(bench.entry("groq", serve(Raw([b"{"], 401, drop=True))), BUILTIN_ENTRY)
    assert bench.reasons == ["auth-rejected"]


async def test_an_endless_line_is_given_up_after_one_request(bench, serve):
    server = serve(lambda _: Raw(iter(lambda: b"x" * 2**20, None)))
    await bench.ask(bench.entry("custom", server), BUILTIN_ENTRY)
    assert (bench.reasons, len(server.chats)) == (["bad-output"], 1)
