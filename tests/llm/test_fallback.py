import asyncio
import logging
from contextlib import aclosing
from dataclasses import replace

import pytest

from criptofolio_desktop.llm import waits
from criptofolio_desktop.llm.chain import BUILTIN_ENTRY
from criptofolio_desktop.llm.events import Attempt, Retract
from criptofolio_desktop.llm.failures import ChainExhausted, DropReason, Remedy, Skipped
from criptofolio_desktop.llm.messages import Reply, TextDelta, Usage
from criptofolio_desktop.llm.resolution import Policy
from tests.fake_servers import Call, Fail, Raw, Say, Stall, sse
from tests.llm.support import KEY, PROVIDER_OF_DIALECT, QUESTION, after_tools, skip_time

every_dialect = pytest.mark.parametrize("provider", PROVIDER_OF_DIALECT.values())


@pytest.mark.parametrize(
    "provider", [*PROVIDER_OF_DIALECT.values(), "groq", "opencode", "ollama-cloud"]
)
async def test_every_provider_calls_a_tool_and_then_answers(bench, serve, provider):
    server = serve(Say(calls=[Call("holding_detail", {"symbol": "BTC"})]), Say("You hold ", "2 ₿."))
    first = await bench.ask(bench.entry(provider, server))
    second = await bench.step(after_tools(QUESTION, first))

    assert [(c.name, c.parsed_arguments()) for c in first.tool_calls] == [
        ("holding_detail", {"symbol": "BTC"})
    ]
    assert (second.text, second.usage, bench.screen) == (
        "You hold 2 ₿.",
        Usage(90, 12),
        second.text,
    )
    assert '{"total":"1"}' in str(server.chats[1].body)


@every_dialect
@pytest.mark.parametrize(
    ("end", "kind"), [("cut", "network"), ("drop", "network"), ("error", "provider-unavailable")]
)
async def test_half_an_answer_is_retracted_and_the_next_entry_answers(
    bench, serve, provider, end, kind
):
    dying, healthy = serve(Say("You hold 3", end=end)), serve(Say("You hold 2."))
    reply = await bench.ask(bench.entry(provider, dying), bench.entry("groq", healthy))

    assert reply.text == bench.screen == "You hold 2."
    assert bench.reasons == [kind]
    assert len(dying.chats) == (2 if provider == "ollama" else 3)
    assert "You hold 3" not in str(healthy.chats[0].body)


@pytest.mark.parametrize("end", ["cut", "drop", "error"])
async def test_events_come_in_the_order_that_a_window_needs(bench, serve, end):
    await bench.ask(bench.entry("ollama", serve(Say("Half", end=end))), BUILTIN_ENTRY)

    tried = [Attempt, TextDelta, Retract]
    assert [type(e) for e in bench.events] == [*tried, *tried, Skipped, Attempt, TextDelta, Reply]


@pytest.mark.parametrize(
    ("status", "kind", "requests"),
    [
        (401, "auth-rejected", 1),
        (403, "auth-rejected", 1),
        (404, "model-not-found", 1),
        (429, "rate-limited", 3),
        (500, "provider-unavailable", 3),
        (529, "provider-unavailable", 3),
        (418, "unknown", 1),
    ],
)
async def test_only_what_can_heal_is_retried(bench, serve, status, kind, requests):
    server = serve(Fail(status))
    with pytest.raises(ChainExhausted) as raised:
        await bench.ask(bench.entry("custom", server))

    assert raised.value.code == "ALL_PROVIDERS_FAILED"
    assert (raised.value.cause.reason, raised.value.cause.status) == (kind, status)
    assert len(server.chats) == requests


async def test_a_retry_that_works_skips_nothing(bench, serve):
    reply = await bench.ask(bench.entry("custom", serve(Fail(503), Fail(503), Say("Fine."))))
    assert (reply.text, bench.reasons) == ("Fine.", [])


async def test_the_cause_is_the_last_failure_and_every_entry_is_listed(bench, serve, dead_url):
    keyless = bench.entry("openai", dead_url)
    bench.keys.stored.clear()
    chain = [bench.entry("ollama", dead_url), bench.entry("custom", serve(Fail(401))), keyless]
    with pytest.raises(ChainExhausted) as raised:
        await bench.ask(*chain)

    assert [s.reason for s in raised.value.skipped] == ["network", "auth-rejected", "no-key"]
    assert raised.value.cause.entry == chain[1]


async def test_an_entry_that_failed_is_not_tried_in_later_steps(bench, serve):
    broken, healthy = serve(Fail(500)), serve(Say(calls=[Call("kpis")]), Say("Done."))
    first = await bench.ask(bench.entry("custom", broken), bench.entry("groq", healthy))
    await bench.step(after_tools(QUESTION, first))

    assert (len(broken.chats), len(healthy.chats)) == (3, 2)


async def test_a_refused_connection_is_retried_at_once(bench, dead_url, slept):
    await bench.ask(bench.entry("custom", dead_url), BUILTIN_ENTRY)
    assert (slept, bench.reasons, bench.sent) == ([0, 0], ["network"], [])


@pytest.mark.parametrize(("others", "first"), [([BUILTIN_ENTRY], 0.1), ([], 0.5)])
async def test_backoff_doubles_and_is_short_while_another_entry_is_left(
    bench, serve, slept, others, first
):
    await bench.ask(bench.entry("custom", serve(Fail(500), Fail(500), Say("Hi"))), *others)

    assert 0.75 * first <= slept[0] < first
    assert 1.5 * first <= slept[1] < 2 * first
    assert bench.waits == slept


async def test_a_long_retry_after_moves_on_unless_no_entry_is_left(bench, serve, slept):
    busy = Fail(429, headers={"retry-after": "45"})
    reply = await bench.ask(bench.entry("custom", serve(busy, Say("Hi"))), BUILTIN_ENTRY)
    assert (reply.text, slept) == ("Built in.", [])

    reply = await bench.ask(bench.entry("custom", serve(busy, Say("Hi"))))
    assert reply.text == "Hi"
    assert 45 <= slept[0] < 50


@pytest.mark.parametrize("reply", [Stall(), Say(Stall()), Say("Half", Stall())])
async def test_silence_past_the_timeout_is_a_network_failure(bench, serve, reply):
    bench.options = {"timeout_seconds": 0.05}
    await bench.ask(bench.entry("custom", serve(reply)), BUILTIN_ENTRY)
    assert (bench.reasons, bench.screen) == (["network"], "Built in.")


@pytest.mark.parametrize(
    ("provider", "pieces", "silence", "survives"),
    [
        ("groq", [], 110, True),
        ("groq", [], 125, False),
        ("groq", ["Hi"], 25, True),
        ("groq", ["Hi"], 35, False),
        ("ollama", [], 290, True),
        ("ollama", ["Hi"], 110, True),  # it may be assembling a call
        ("ollama", ["Hi"], 125, False),
    ],
)
async def test_the_default_silences(bench, serve, monkeypatch, provider, pieces, silence, survives):
    stall = Stall()
    server = serve(Say(*pieces, stall, "!") if pieces else stall, Say("Second try"))
    stall.then = Say("Late")
    entry = bench.entry(provider, server)
    # As if hosted: a server on this machine is given longer to load its model.
    monkeypatch.setattr(waits, "is_loopback", lambda address: False)
    task = asyncio.create_task(bench.ask(entry))
    while not stall.reached.is_set() or bench.screen != "".join(pieces):  # noqa: ASYNC110
        await asyncio.sleep(0.001)

    await skip_time(monkeypatch, silence)
    stall.release()
    await task
    assert len(server.chats) == (1 if survives else 2)


async def test_keep_alive_comments_do_not_keep_a_dead_reply_alive(bench, serve):
    bench.options = {"timeout_seconds": 0.05}
    endless = serve(lambda _: Raw(iter(lambda: b": ping\n\n", None)))
    await bench.ask(bench.entry("custom", endless), BUILTIN_ENTRY)
    assert bench.reasons == ["network"]


@pytest.mark.parametrize("hangs", [True, False])
async def test_a_whole_answer_stands_whatever_becomes_of_the_connection(bench, serve, hangs):
    usage = {"prompt_tokens": 1, "completion_tokens": 1}
    last = {"choices": [{"delta": {"content": "Hi"}, "finish_reason": "stop"}], "usage": usage}
    reply = sse(last, Stall()) if hangs else replace(sse(last), drop=True)
    assert (await bench.ask(bench.entry("custom", serve(reply)))).text == "Hi"


@every_dialect
async def test_cancelling_hangs_up_and_neither_retries_nor_falls_back(bench, serve, provider):
    stall = Stall()
    server, other = serve(Say("You hold", stall)), serve()
    task = asyncio.create_task(bench.ask(bench.entry(provider, server), bench.entry("groq", other)))
    await asyncio.to_thread(stall.reached.wait, 10)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task

    assert await asyncio.to_thread(stall.hung_up.wait, 10)
    assert (len(server.chats), other.connections) == (1, 0)
    assert [sent.cancelled for sent in bench.sent] == [True]


async def test_leaving_a_step_early_hangs_up_too(bench, serve):
    async def render(route):
        yield QUESTION

    stall = Stall()
    bench.start(bench.entry("custom", serve(Say("You hold", stall))))
    async with aclosing(bench.run.step(render)) as events:
        async for event in events:
            if isinstance(event, TextDelta):
                break

    assert await asyncio.to_thread(stall.hung_up.wait, 10)
    assert [sent.cancelled for sent in bench.sent] == [True]


@pytest.mark.parametrize("reason", ["no-key", "vault-locked", "offline", "declined"])
async def test_a_dropped_entry_sees_no_connection(bench, serve, reason):
    server = serve()
    entry = bench.entry("openai", server)
    if reason == "no-key":
        bench.keys.stored.clear()
    bench.keys.locked = reason == "vault-locked"
    bench.policy = Policy(offline=reason == "offline")
    bench.objection = lambda route: DropReason.DECLINED
    with pytest.raises(ChainExhausted) as raised:
        await bench.ask(entry)

    assert raised.value.code == ("VAULT_LOCKED" if bench.keys.locked else "NO_MODEL_AVAILABLE")
    assert (bench.reasons, raised.value.cause, server.connections) == ([reason], None, 0)
    assert not any(isinstance(event, Attempt) for event in bench.events)


async def test_the_gate_is_asked_again_before_a_retry(bench, serve):
    server = serve(Fail(500))
    bench.objection = lambda route: DropReason.CAP_REACHED if bench.sent else None
    await bench.ask(bench.entry("custom", server), BUILTIN_ENTRY)
    assert (len(server.chats), bench.reasons) == (1, ["cap-reached"])


async def test_locking_the_vault_between_steps_stops_the_key_being_used(bench, serve):
    server = serve(Say(calls=[Call("kpis")]))
    first = await bench.ask(bench.entry("groq", server), BUILTIN_ENTRY)
    bench.keys.locked = True
    second = await bench.step(after_tools(QUESTION, first))

    assert (second.text, len(server.requests)) == ("Built in.", 1)
    assert bench.run.skipped[0].remedy is Remedy.UNLOCK


async def test_a_custom_key_goes_only_to_its_own_address(bench, serve):
    keyed, other = serve(Fail(401)), serve()
    bench.keys.stored["custom", f"{keyed.url}/v1"] = KEY
    await bench.ask(bench.entry("custom", keyed), bench.entry("custom", other))

    assert keyed.chats[0].headers["authorization"] == f"Bearer {KEY}"
    assert "authorization" not in other.chats[0].headers


async def test_a_redirect_is_not_followed(bench, serve):
    elsewhere = serve()
    moved = serve(Fail(307, headers={"location": f"{elsewhere.url}/v1/chat/completions"}))
    await bench.ask(bench.entry("groq", moved), BUILTIN_ENTRY)
    assert (elsewhere.connections, bench.reasons) == (0, ["unknown"])


@pytest.mark.parametrize("provider", ["openai", "anthropic", "google", "groq", "ollama-cloud"])
@pytest.mark.parametrize("status", [200, 400, 401, 500])
async def test_neither_a_key_nor_the_providers_words_escape(bench, serve, caplog, provider, status):
    caplog.set_level(logging.DEBUG, "criptofolio_desktop")
    error = {"message": f"PLANTED account, key {KEY}", "code": "PLANTED", "type": "PLANTED"}
    server = serve(Fail(status, {"error": error}))
    with pytest.raises(ChainExhausted) as raised:
        await bench.ask(bench.entry(provider, server))

    failure = raised.value
    seen = repr([bench.events, bench.sent, vars(failure), failure.cause.text]) + caplog.text
    assert "planted" not in seen.lower()
    assert failure.__context__ is None
    (warning,) = caplog.records
    assert warning.levelname == "WARNING"
    assert f"provider={provider} model=m kind={failure.cause.reason} status={status}" in caplog.text
    assert server.url not in caplog.text + failure.cause.text.en


async def test_secrets_pasted_as_a_model_name_stay_out_of_the_log(bench, serve, caplog):
    model = f"{KEY} https://host.example/private {'Zx9' * 12}"
    with pytest.raises(ChainExhausted):
        await bench.ask(bench.entry("groq", serve(Fail(404)), model))
    assert "model=[key] [removed] [removed] kind=" in caplog.text


async def test_a_run_that_is_answered_logs_nothing(bench, serve, caplog):
    await bench.ask(bench.entry("custom", serve(Fail(500))), BUILTIN_ENTRY)
    assert caplog.records == []
