import asyncio
from contextlib import aclosing

import pytest

from criptofolio_desktop.llm.discovery import Discovery, ListedModel, ModelFacts, PullProgress
from criptofolio_desktop.llm.failures import EntryUnusable
from criptofolio_desktop.llm.providers import Dialect
from tests.fake_servers import Call, Fail, FakeModel, Say, Stall, ndjson
from tests.fake_servers.replies import document
from tests.llm.support import KEY, PROVIDER_OF_DIALECT


@pytest.fixture
def discovery(bench):
    return Discovery(bench.connector, usual_servers={})


@pytest.mark.parametrize(
    ("provider", "row", "listed"),
    [
        ("openai", {"id": "m"}, ListedModel("m")),
        ("groq", {"id": "m", "context_window": 8192}, ListedModel("m", 8192)),
        ("custom", {"id": "m", "max_model_len": 4096}, ListedModel("m", 4096)),
        (
            "opencode",
            {"id": "m", "npm": "@ai-sdk/anthropic"},
            ListedModel("m", dialect=Dialect.MESSAGES),
        ),
    ],
)
async def test_a_providers_models_are_listed(bench, serve, discovery, provider, row, listed):
    server = serve()
    server.routes["/v1/models"] = document({"data": [row, row, {"id": 3}, None]})
    assert await discovery.list_models(bench.route(provider, server, "gemini-x")) == (listed,)
    assert server.requests[0].headers.get("authorization") in (None, f"Bearer {KEY}")
    assert ("authorization" in server.requests[0].headers) == (provider != "custom")


@pytest.mark.parametrize(
    ("owner", "path", "stated"),
    [
        ("llamacpp", "/props", {"default_generation_settings": {"n_ctx": 4096}}),
        (
            "organization_owner",
            "/api/v0/models",
            {"data": [{"id": "m", "loaded_context_length": 4096}]},
        ),
    ],
)
async def test_a_local_servers_own_window_is_read(bench, serve, discovery, owner, path, stated):
    server = serve()
    server.routes = {"/v1/models": document({"data": [{"id": "m", "owned_by": owner}]})}
    route = bench.route("custom", server)
    assert await discovery.list_models(route) == (ListedModel("m"),)

    server.routes[path] = document(stated)
    assert await discovery.list_models(route) == (ListedModel("m", 4096),)


async def test_anthropics_pages_are_followed(bench, serve, discovery):
    first = {"data": [{"id": "b"}], "has_more": True, "last_id": "b"}
    server = serve()
    server.routes["/v1/models"] = lambda r: document(
        {"data": [{"id": "a"}]} if r.path.endswith("after_id=b") else first
    )
    listed = await discovery.list_models(bench.route("anthropic", server))
    assert [model.id for model in listed] == ["a", "b"]


async def test_geminis_pages_are_followed_and_only_chat_models_kept(bench, serve, discovery):
    chat = {
        "name": "models/g",
        "inputTokenLimit": 9,
        "supportedGenerationMethods": ["generateContent"],
    }
    other = {"name": "models/e", "supportedGenerationMethods": ["embedContent"]}
    server = serve()
    server.routes["/v1/models"] = lambda r: document(
        {"models": [chat]} if "pageToken=t" in r.path else {"models": [other], "nextPageToken": "t"}
    )
    assert await discovery.list_models(bench.route("google", server)) == (ListedModel("g", 9),)
    assert all(KEY not in request.path for request in server.requests)


async def test_ollamas_list_marks_what_would_be_forwarded(bench, serve, discovery):
    models = {"a": FakeModel(), "b": FakeModel(forwarded=True), "c:cloud": FakeModel()}
    listed = await discovery.list_models(bench.route("ollama", serve(models=models)))
    assert [model.forwarded for model in listed] == [False, True, True]


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        (Fail(401), "auth-rejected"),
        (Fail(200, b"<html>"), "bad-request"),
        (Fail(200, {"ok": 1}), "bad-request"),
    ],
)
async def test_a_failed_listing_says_why(bench, serve, discovery, reply, kind):
    server = serve()
    server.routes["/v1/models"] = reply
    with pytest.raises(EntryUnusable) as raised:
        await discovery.list_models(bench.route("groq", server))
    assert raised.value.skipped.reason == kind


async def test_nothing_is_asked_of_a_provider_while_its_key_is_locked(bench, serve, discovery):
    server = serve()
    route, bench.keys.locked = bench.route("groq", server), True
    with pytest.raises(EntryUnusable, match="locked"):
        await discovery.list_models(route)
    assert (await discovery.probe(route)).problem.reason == "vault-locked"
    assert server.connections == 0


async def test_the_daemon_is_detected(bench, serve, discovery, dead_url):
    assert await discovery.ollama_version(bench.route("ollama", serve())) == "0.24.0"
    assert await discovery.ollama_version(bench.route("ollama", dead_url)) is None


async def test_a_cloud_name_is_not_shown_to_the_daemon(bench, serve, discovery):
    server = serve()
    assert (await discovery.ollama_facts(bench.route("ollama", server, "big:Cloud"))).forwarded
    assert server.connections == 0


@pytest.mark.parametrize(("own", "proposed"), [(2048, 2048), (131_072, 8192), (None, 8192)])
def test_a_window_is_proposed_and_one_above_the_models_is_warned_of(own, proposed):
    facts = ModelFacts(False, own, True)
    assert (facts.proposed_window, facts.window_warning(proposed)) == (proposed, None)
    assert bool(facts.window_warning(200_000)) == (own is not None)


async def test_a_download_reports_progress_and_leaves_the_model_there(bench, serve, discovery):
    route = bench.route("ollama", serve(models={}), "new:1b")
    progress = [step async for step in discovery.ollama_pull(route)]

    assert progress == [PullProgress(done, 1000) for done in (0, 400, 1000)]
    assert [model.id for model in await discovery.list_models(route)] == ["new:1b"]


async def test_a_download_can_be_cancelled(bench, serve, discovery):
    server, stall = serve(), Stall()
    server.routes["/api/pull"] = ndjson({"digest": "a", "total": 9}, stall)
    async with aclosing(discovery.ollama_pull(bench.route("ollama", server))) as progress:
        await anext(progress)
    assert await asyncio.to_thread(stall.hung_up.wait, 10)


@pytest.mark.parametrize(
    ("last", "words"),
    [
        ({"error": "pull model manifest: file does not exist"}, "library has no model"),
        ({"error": "write: no space left on device"}, "could not download"),
        ({"status": "pulling"}, "stopped answering"),
    ],
)
async def test_a_download_that_fails_says_why(bench, serve, discovery, last, words):
    server = serve()
    server.routes["/api/pull"] = ndjson({"status": "pulling manifest"}, last)
    with pytest.raises(EntryUnusable, match=words):
        await anext(discovery.ollama_pull(bench.route("ollama", server)))


async def test_only_servers_that_list_models_are_found(bench, serve, dead_url):
    running, other = serve(), serve()
    other.routes["/v1/models"] = Fail(200, b"<html>some other program</html>")
    usual = {"A": f"{dead_url}/v1", "B": f"{running.url}/v1", "C": f"{other.url}/v1"}
    (found,) = await Discovery(bench.connector, usual).find_servers()
    assert (found.name, found.address, found.models) == ("B", usual["B"], (ListedModel("m"),))


@pytest.mark.parametrize("provider", PROVIDER_OF_DIALECT.values())
async def test_a_working_entry_passes_the_test(bench, serve, discovery, provider):
    route = bench.route(provider, serve(Say(calls=[Call("get_price", {"symbol": "BTC"})])))
    result = await discovery.probe(route, bench.sent.append)

    assert (result.problem, result.calls_tools, len(bench.sent)) == (None, True, 1)
    assert "can call tools" in result.text.en
    assert ("The key works" in result.text.en) == (provider not in ("ollama", "custom"))


@pytest.mark.parametrize(
    "first", [Say("No idea."), Say(), Fail(400, {"error": "does not support tools"})]
)
async def test_a_model_that_calls_no_tool_passes_with_a_note(bench, serve, discovery, first):
    result = await discovery.probe(bench.route("custom", serve(first, Say("Hello."))))
    assert (result.problem, result.calls_tools) == (None, False)
    assert "did not call a tool" in result.text.en


@pytest.mark.parametrize(
    ("status", "words"),
    [(401, "did not accept the key"), (404, "no model called"), (500, "just now")],
)
async def test_a_failed_test_says_why_after_one_request(bench, serve, discovery, status, words):
    server = serve(Fail(status))
    assert words in (await discovery.probe(bench.route("openai", server))).text.en
    assert len(server.requests) == 1
