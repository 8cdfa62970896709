"""`ollama_recorded` holds replies of a real Ollama 0.24.0."""

from dataclasses import replace
from pathlib import Path

import pytest

from criptofolio_desktop.llm.chain import BUILTIN_ENTRY
from criptofolio_desktop.llm.discovery import Discovery, ListedModel, ModelFacts
from criptofolio_desktop.llm.failures import Remedy
from criptofolio_desktop.llm.messages import Usage, UserMessage
from tests.fake_servers import Call, Fail, FakeModel, Raw, Say, ndjson
from tests.llm.support import QUESTION, after_tools

OVERFLOW = Fail(400, {"error": "the input length exceeds the context length"})


def recorded(name, status=200):
    (path,) = (Path(__file__).parent / "ollama_recorded").glob(f"{name}.*")
    return Raw([path.read_bytes()], status)


def with_digits(count):
    return replace(QUESTION, messages=(UserMessage("7" * count),))


def digits_sent(server):
    return [len(request.body["messages"][-1]["content"]) for request in server.chats]


async def test_recorded_text_and_calls_are_read(bench, serve):
    names = ("chat-stream", "chat-tool-call", "window-full-while-writing")
    bench.start(bench.entry("ollama", serve(*map(recorded, names))))
    text, call, full = [await bench.step() for _ in names]

    assert (text.text, text.usage, text.cut_short) == ("Hello! I'm here to", Usage(12, 6), True)
    assert call.tool_calls[0].name == "breakeven_price"
    assert call.tool_calls[0].parsed_arguments() == {"symbol": "BTC"}
    assert (full.text, full.cut_short) == ("Once upon", True)


@pytest.mark.parametrize(
    ("name", "status", "kind", "remedy"),
    [
        ("empty-reply-swallowed-tool-call", 200, "bad-output", Remedy.RETRY),
        ("tool-call-cut-by-num-predict", 200, "bad-output", Remedy.RETRY),
        ("error-cloud-disabled", 403, "not-entitled", Remedy.EDIT_CHAIN),
        ("error-context-overflow", 400, "context-overflow", Remedy.EDIT_CHAIN),
        ("error-no-tool-support", 400, "tools-unsupported", Remedy.EDIT_CHAIN),
        ("error-unknown-model", 404, "model-not-found", Remedy.DOWNLOAD_MODEL),
    ],
)
async def test_recorded_failures_are_classified(bench, serve, name, status, kind, remedy):
    await bench.ask(bench.entry("ollama", serve(recorded(name, status))), BUILTIN_ENTRY)
    assert [(s.reason, s.remedy) for s in bench.run.skipped] == [(kind, remedy)]


async def test_recorded_models_and_facts_are_read(bench, serve):
    server = serve()
    server.routes = {"/api/tags": recorded("tags"), "/api/show": recorded("show")}
    discovery, route = Discovery(bench.connector), bench.route("ollama", server)

    assert (await discovery.list_models(route))[1] == ListedModel("smollm2:135m", None, 145008772)
    assert await discovery.ollama_facts(route) == ModelFacts(False, 8192, True, 134515008)


async def test_a_local_request_pins_the_window_and_is_checked_once_a_run(bench, serve):
    server = serve(Say(calls=[Call("kpis")]), Say("Done."))
    first = await bench.ask(bench.entry("ollama", server, context_window=4096))
    await bench.step(replace(after_tools(QUESTION, first), may_call_tools=False))

    assert [r.path for r in server.requests] == ["/api/show", "/api/version", *["/api/chat"] * 2]
    for request in server.chats:
        assert request.body["options"] == {"num_ctx": 4096, "temperature": 0}
        assert (request.body["truncate"], request.body["shift"]) == (False, False)
    assert ["tools" in request.body for request in server.chats] == [True, False]


@pytest.mark.parametrize(
    ("version", "name", "sent"),
    [
        ("0.18.0", "m:8b", "m:8b:local"),
        ("0.100.0-rc1", "m:8b", "m:8b:local"),
        ("0.24.0", "m:local", "m:local"),
        ("0.17.7", "m:8b", "m:8b"),
        (None, "m:8b", "m:8b"),
    ],
)
async def test_a_daemon_that_can_is_told_to_stay_local(bench, serve, version, name, sent):
    server = serve(version=version)
    await bench.ask(bench.entry("ollama", server, name))
    assert server.chats[0].body["model"] == sent


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        (Fail(404), "model-not-found"),
        (Fail(500), "provider-unavailable"),
        (Fail(200, b"hi"), "bad-request"),
    ],
)
async def test_no_prompt_is_sent_unless_the_daemon_vouches_for_the_model(bench, serve, reply, kind):
    server = serve()
    server.routes["/api/show"] = reply
    await bench.ask(bench.entry("ollama", server), BUILTIN_ENTRY)
    assert (bench.reasons, server.chats) == ([kind], [])


async def test_a_prompt_that_was_forwarded_after_all_is_owned_up_to(bench, serve):
    server = serve(ndjson({"remote_host": "h", "message": {"content": "Hi"}, "done": True}))
    await bench.ask(bench.entry("ollama", server), BUILTIN_ENTRY)

    assert (bench.reasons, bench.screen, len(server.chats)) == (["not-local"], "Built in.", 1)
    assert "forwarded this question" in bench.run.skipped[0].text.en
    assert (bench.sent[0].recipient, bench.sent[0].cost_usd) == ("Ollama Cloud", None)


@pytest.mark.parametrize(("says_so", "requests"), [(True, 2), (False, 3)])
async def test_a_model_without_tools_answers_from_results_as_text(bench, serve, says_so, requests):
    call = await bench.ask(bench.entry("custom", serve(Say(calls=[Call("kpis")]))))
    refused = recorded("error-no-tool-support", 400)
    server = serve(
        lambda request: refused if "tools" in request.body else Say("One euro."),
        models={"m": FakeModel(calls_tools=not says_so)},
    )
    bench.start(bench.entry("ollama", server))
    for _ in range(2):
        assert (await bench.step(after_tools(QUESTION, call))).text == "One euro."

    assert len(server.chats) == requests
    assert server.chats[-1].body["messages"][1:] == [
        {"role": "user", "content": 'What do I hold?\n\nkpis({}) → {"total":"1"}'}
    ]


@pytest.mark.parametrize(("window", "own"), [(2048, 8192), (32_768, 2048)])
async def test_the_fullest_form_that_leaves_room_to_answer_is_sent(bench, serve, window, own):
    server = serve(models={"m": FakeModel(max_window=own)})
    bench.start(bench.entry("ollama", server, context_window=window))
    await bench.step(*map(with_digits, (3000, 1900, 1200, 100)))
    assert digits_sent(server) == [1200]


async def test_a_refused_request_shrinks_until_nothing_more_can_go(bench, serve):
    server = serve(OVERFLOW)
    bench.start(bench.entry("ollama", server), BUILTIN_ENTRY)
    await bench.step(*map(with_digits, (4000, 3900, 2000, 1900)))
    assert (digits_sent(server), bench.reasons) == ([4000, 2000, 1900], ["context-overflow"])


async def test_the_next_entry_starts_again_from_the_fullest_form(bench, serve):
    large = serve()
    bench.start(bench.entry("ollama", serve(OVERFLOW)), bench.entry("groq", large))
    await bench.step(*map(with_digits, (4000, 100)))
    assert digits_sent(large) == [4000]


@pytest.mark.parametrize(
    ("provider", "size"), [("ollama", {"context_window": 1000}), ("custom", {"context_size": 1000})]
)
async def test_a_server_that_might_cut_silently_is_sent_nothing_too_large(
    bench, serve, provider, size
):
    server = serve(version="0.12.5")
    await bench.start(bench.entry(provider, server, **size), BUILTIN_ENTRY).step(with_digits(1001))
    assert (bench.reasons, server.chats) == (["context-overflow"], [])
