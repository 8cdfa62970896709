import json
from pathlib import Path

import pytest

import criptofolio_desktop
from criptofolio_desktop.advisor.events import dump_event
from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.advisor.run import Run
from tests.driving import (
    BUILTIN,
    KEY,
    OPENAI,
    PASSWORD,
    UNROUTED,
    custom,
    files_holding,
    local,
    set_chain,
)
from tests.fake_servers import Call, Fail, Say

QUESTION = "What do I hold?"


@pytest.mark.parametrize("chain", [[], [OPENAI]])
async def test_no_chain_or_no_key_is_no_model_available(app, ask, chain):
    set_chain(app, *chain)
    failed = await ask(QUESTION)
    assert failed.code == "NO_MODEL_AVAILABLE"
    assert [entry.remedy for entry in failed.skipped] == ["add-key"] * len(chain)
    assert "cause" not in json.loads(dump_event(failed))


async def test_a_locked_vault_drops_a_keyed_server_without_contacting_it(app, ask, hosted):
    await app.create_vault(PASSWORD, encrypt_files=False)
    app.credentials.save("custom", KEY, f"{hosted.url}/v1")
    set_chain(app, custom(hosted))
    app.vault.lock()

    failed = await ask(QUESTION)
    assert (failed.code, failed.remedy, hosted.connections) == ("VAULT_LOCKED", "unlock", 0)

    await app.unlock(PASSWORD)
    assert (await ask(QUESTION)).provider_id == "custom"
    assert hosted.chats[0].headers["authorization"] == f"Bearer {KEY}"


async def test_a_mixed_chain_is_local_while_the_vault_is_locked(app, ask, hosted):
    await app.create_vault(PASSWORD, encrypt_files=False)
    app.credentials.save("custom", KEY, f"{hosted.url}/v1")
    set_chain(app, local(), custom(hosted), BUILTIN)
    assert (await ask(QUESTION)).execution_profile == "mixed"
    app.vault.lock()
    done = await ask(QUESTION)
    assert (done.execution_profile, done.max_steps) == ("local", 15)


async def test_when_all_fail_the_cause_is_the_last_and_every_entry_is_listed(
    app, ask, daemon, hosted
):
    set_chain(app, local(), OPENAI, custom(hosted))
    daemon.script(Fail(500))
    hosted.script(Fail(401))

    event = json.loads(dump_event(await ask(QUESTION)))

    assert event["code"] == "ALL_PROVIDERS_FAILED"
    assert event["cause"] == {"kind": "auth-rejected", "providerId": "custom", "modelId": "c"}
    kinds = [entry["kind"] for entry in event["skipped"]]
    assert kinds == ["provider-unavailable", "no-key", "auth-rejected"]
    assert (len(daemon.chats), len(hosted.chats)) == (2, 1)


async def test_neither_a_key_nor_the_providers_words_reach_an_event_or_a_file(app, ask, hosted):
    await app.create_vault(PASSWORD, encrypt_files=False)
    app.credentials.save("custom", KEY, f"{hosted.url}/v1")
    set_chain(app, custom(hosted))
    hosted.script(Fail(401, {"error": {"message": f"planted words about {KEY}"}}))

    await ask(QUESTION)

    shown = "".join(map(dump_event, ask.events))
    shown += app.services.conversations.as_markdown(ask.conversation)
    assert KEY not in shown
    assert "planted words" not in shown
    assert files_holding(app.folder.path, KEY, "planted words") == []
    (warning,) = app.folder.log.read_text().splitlines()
    assert "provider=custom model=c kind=auth-rejected status=401" in warning


@pytest.mark.parametrize("stored", ["{not json", "null", '[{"providerId": "ollama"}]', "[" * 9999])
async def test_a_corrupt_chain_counts_as_not_configured_and_stays_as_it_is(app, ask, stored):
    app.store.set(Setting.CHAIN, stored)
    failed = await ask(QUESTION)
    assert failed.code == "NO_MODEL_AVAILABLE"
    assert "cannot be read" in failed.message
    assert app.store.get(Setting.CHAIN) == stored


@pytest.mark.parametrize("stored", ["{not json", "[]", '{"metered": 1, "local": {}}'])
async def test_corrupt_limits_give_the_defaults_with_a_note_and_stay_as_they_are(app, ask, stored):
    app.store.set(Setting.LIMITS, stored)
    done = await ask(QUESTION)
    assert done.max_steps == 15
    assert "limits cannot be read" in done.notes[0]
    assert app.store.get(Setting.LIMITS) == stored


async def test_a_damaged_ledger_is_reported_and_kept(app, ask):
    app.leave_demo()
    app.folder.portfolio.write_bytes(b"not a database" * 500)
    assert "portfolio.db is damaged" in (await ask(QUESTION)).message
    assert app.folder.portfolio.read_bytes() == b"not a database" * 500


async def test_a_step_runs_each_call_once_and_only_so_many(app, ask, hosted):
    set_chain(app, custom(hosted))
    same = [Call("tax_year_comparison", '{"yearA":2023,"yearB":2024}')] * 40
    same.append(Call("tax_year_comparison", '{"yearB": 2024, "yearA": 2023}'))
    others = [Call("holding_detail", {"symbol": f"COIN{number}"}) for number in range(40)]
    hosted.script(Say(calls=same + others), Say("Done."))

    assert (await ask(UNROUTED)).text == "Done."

    ran = [event.tool for event in ask.of_kind("tool-start")]
    assert ran == ["tax_year_comparison"] + ["holding_detail"] * 7
    _, _, calls, *results = hosted.chats[1].body["messages"]
    assert [call["id"] for call in calls["tool_calls"]] == [r["tool_call_id"] for r in results]


@pytest.mark.parametrize("kept", ["audit", "conversations"])
async def test_an_answer_that_cannot_be_saved_is_still_given_and_says_why(app, kept):
    run = Run(app.services, "What do I hold?")
    getattr(app.services, kept)._database.pragma("query_only", True)
    done = await run.answer(lambda _: None, None)
    assert "0.25 BTC" in done.text
    assert "could not be saved" in done.notes[-1]
    assert "Check that there is room" in done.notes[-1]


def test_spanish_messages_all_call_the_vault_the_same():
    sources = Path(criptofolio_desktop.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if "bóveda" in path.read_text().lower()] == []
