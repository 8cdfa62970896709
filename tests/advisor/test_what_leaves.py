import asyncio
from decimal import Decimal

import pytest

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.advisor.run import Run
from tests.advisor.conftest import Asker
from tests.driving import BUILTIN, UNROUTED, custom, local, new_app, set_chain
from tests.fake_servers import Call, Fail, FakeModel, FakeProvider, Say, Stall

QUESTION = "What do I hold?"
# The fakes report 90 tokens in and 12 out: 0.09 + 0.024 dollars a request.
PRICE = {"input": "1000", "output": "2000"}


async def test_the_receipt_says_who_got_what_and_what_it_cost(app, ask, hosted):
    set_chain(app, custom(hosted, price=PRICE))
    await ask(UNROUTED)
    hosted.script(Say(calls=[Call("kpis")]), Say("Done."))

    (line,) = (await ask(QUESTION)).receipt

    assert line.recipient == hosted.url.removeprefix("http://")
    assert (line.requests, line.earlier_messages) == (2, 2)
    assert (line.input_tokens, line.output_tokens, line.cost_usd) == (180, 24, Decimal("0.228"))
    assert [result.tool for result in line.results] == ["portfolio_summary", "kpis"]
    sent = "".join(message["content"] for message in hosted.chats[-1].body["messages"])
    assert all(result.text in sent for result in line.results)
    assert app.audit.this_month().usd == Decimal("0.342")


async def test_a_server_that_failed_is_on_the_receipt_and_its_cost_is_unknown(app, ask, hosted):
    set_chain(app, custom(hosted), local())
    hosted.script(Fail(503))
    away, home = (await ask(QUESTION)).receipt
    assert (away.requests, away.results[0].tool) == (3, "portfolio_summary")
    assert (home.recipient, home.cost_usd) == (None, 0)


async def test_a_model_with_no_price_is_never_counted_as_free(app, ask, hosted):
    set_chain(app, custom(hosted), BUILTIN)
    assert (await ask(QUESTION)).receipt[0].cost_usd is None
    assert app.audit.this_month().unpriced_requests == 1

    app.preferences.save(Setting.MONTHLY_CAP, "5")
    assert [entry.remedy for entry in (await ask(QUESTION)).skipped] == ["set-price"]
    assert len(hosted.chats) == 1


async def test_a_private_conversation_asks_once_before_it_first_leaves(app, ask, hosted):
    await ask(QUESTION)
    set_chain(app, custom(hosted, "first"), custom(hosted, "second"), BUILTIN)

    ask.agrees = False
    done = await ask(QUESTION)
    assert len(ask.of_kind("confirm")) == 1
    assert ([entry.kind for entry in done.skipped], hosted.connections) == (["declined"] * 2, 0)

    ask.agrees = True
    assert (await ask(QUESTION)).provider_id == "custom"
    assert len(ask.of_kind("confirm")) == 1
    await ask(QUESTION)
    assert ask.of_kind("confirm") == []


async def test_a_new_conversation_follows_the_chain_without_asking(app, ask, hosted):
    set_chain(app, custom(hosted))
    for _ in range(2):
        assert (await ask(QUESTION)).provider_id == "custom"
        assert ask.of_kind("confirm") == []


async def test_the_cap_is_checked_before_each_request_of_a_run(app, ask, hosted):
    set_chain(app, custom(hosted, price=PRICE), BUILTIN)
    app.preferences.save(Setting.MONTHLY_CAP, "0.2")
    hosted.script(Say(calls=[Call("kpis")]))

    done = await ask(UNROUTED)

    assert len(hosted.chats) == 2
    assert (done.provider_id, done.skipped[0].kind) == ("builtin", "cap-reached")


async def test_a_stopped_run_counts_toward_the_cap(app, ask, hosted):
    set_chain(app, custom(hosted, price=PRICE), BUILTIN)
    app.preferences.save(Setting.MONTHLY_CAP, "0.01")
    stall = Stall()
    hosted.script(Say("Half", stall))
    running = asyncio.create_task(ask(QUESTION))
    assert await asyncio.to_thread(stall.reached.wait, 10)
    running.cancel()
    await asyncio.wait([running])

    assert (await ask(QUESTION)).skipped[0].kind == "cap-reached"


async def test_last_months_spending_does_not_count(app, ask, hosted):
    set_chain(app, custom(hosted, price=PRICE))
    await ask(QUESTION)
    app.audit._database.execute("UPDATE runs SET started_at = '2020-01-31T10:00:00+00:00'")
    assert app.audit.this_month().usd == 0


async def test_offline_keeps_local_models_and_own_servers_only(app, ask, daemon, hosted):
    cloud = {"providerId": "ollama", "modelId": "big:cloud"}
    own = custom(hosted, "own", ownServer=f"{hosted.url}/v1")
    set_chain(app, cloud, custom(hosted), own, local())
    app.preferences.save(Setting.OFFLINE, "true")

    done = await ask(QUESTION)

    assert [entry.kind for entry in done.skipped] == ["offline"] * 2
    assert (done.model_id, len(hosted.chats), daemon.connections) == ("own", 1, 0)


async def test_the_audit_row_holds_no_content(app, ask):
    set_chain(app, local())
    await ask("What do I hold, planted question?")
    (row,) = app.audit._database.execute("SELECT * FROM runs").fetchall()
    assert row[3:] == ("done", None, "local", 1, '[["ollama", "m"]]', row[8], 90, 12, "0", 0)
    assert "planted" not in repr(row)


@pytest.fixture
async def overridden(monkeypatch):
    opened = []

    def with_entry(provider, model):
        monkeypatch.setenv("LLM_PROVIDER", provider)
        monkeypatch.setenv("LLM_MODEL", model)
        opened.append(new_app())
        return opened[0]

    yield with_entry
    await opened[0].aclose()


@pytest.mark.parametrize(("own_window", "sent"), [(4096, 4096), (32768, 8192)])
async def test_the_environments_local_model_gets_8192_or_its_own_window(
    daemon, overridden, own_window, sent
):
    daemon.models = {"tiny": FakeModel(max_window=own_window)}
    app = overridden("ollama", "tiny")
    assert (await Asker(app)("Hello")).model_id == "tiny"
    assert daemon.chats[0].body["options"]["num_ctx"] == sent
    assert app.store.get(Setting.CHAIN) is None


async def test_the_environments_hosted_model_asks_once_in_a_launch(hosted, overridden, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", f"{hosted.url}/v1")
    app = overridden("custom", "c")
    first, second = Asker(app), Asker(app)
    await first("Hello")
    await second("Hello")
    assert [event.reason for event in first.of_kind("confirm")] == ["environment"]
    assert (second.of_kind("confirm"), len(hosted.chats)) == ([], 2)


async def test_the_question_before_leaving_names_everyone_who_may_get_it(app, ask, hosted):
    await ask(QUESTION)
    with FakeProvider() as second:
        set_chain(app, custom(hosted), local(), custom(second), BUILTIN)
        ask.agrees = False
        await ask(QUESTION)
    (question,) = ask.of_kind("confirm")
    named = [question.recipient, *question.fallbacks]
    assert named == [server.url.removeprefix("http://") for server in (hosted, second)]


async def test_an_entry_deleted_while_the_question_waits_gets_nothing(app, ask, hosted):
    await ask(QUESTION)
    set_chain(app, custom(hosted), BUILTIN)

    async def delete_it_and_agree(_):
        set_chain(app, BUILTIN)
        return True

    run = Run(app.services, QUESTION, ask.conversation)
    done = await run.answer(lambda _: None, delete_it_and_agree)

    assert ([entry.kind for entry in done.skipped], hosted.connections) == (["removed"], 0)
    assert app.services.conversations.is_private(ask.conversation)


@pytest.mark.parametrize("usage", [(0, 0), (0, 12), (90, 0)])
async def test_a_server_that_reports_no_tokens_is_not_free(app, ask, hosted, usage):
    set_chain(app, custom(hosted, price=PRICE))
    hosted.script(Say("word " * 100, usage=usage))
    assert (await ask(UNROUTED)).receipt[0].cost_usd is None
    assert app.audit.this_month().usd > Decimal("0.2")  # a hundred words at 0.002 a token


@pytest.mark.parametrize(
    "reply",
    [Say(thinking="hmm " * 20_000, end="drop"), Say("<think>", "hmm " * 20_000, end="drop")],
)
async def test_the_reasoning_of_a_broken_stream_counts_toward_the_cap(app, ask, hosted, reply):
    set_chain(app, custom(hosted, price={"input": "0", "output": "1000"}))
    hosted.script(reply, Say("Ok."))
    await ask(UNROUTED)
    assert app.audit.this_month().usd > 20
