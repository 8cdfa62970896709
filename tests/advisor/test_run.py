import asyncio
import json

import pytest

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.jobs.imports import import_file
from tests.advisor.conftest import Asker
from tests.driving import BUILTIN, LEDGER, UNROUTED, custom, local, new_app, set_chain, set_limits
from tests.fake_servers import Call, Fail, FakeModel, Say, Stall


def tool_messages(request):
    return [json.loads(m["content"]) for m in request.body["messages"] if m["role"] == "tool"]


@pytest.mark.parametrize(
    ("question", "figures"),
    [
        ("What do I hold?", ["0.25 BTC", "€16,000.00"]),
        ("¿Qué tengo?", ["0,25 BTC", "16.000,00"]),
        ("How much tax do I owe for 2024?", ["€3,833.04", "€18,824.00"]),
        ("¿Cuánto tengo que pagar por 2024?", ["3.833,04", "18.824,00"]),
    ],
)
async def test_a_new_folder_answers_from_builtin_in_the_questions_language(
    ask, daemon, question, figures
):
    done = await ask(question)
    assert [figure for figure in figures if figure not in done.text] == []
    assert (done.provider_id, done.execution_profile, done.receipt) == ("builtin", "local", ())
    assert daemon.connections == 0


async def test_a_chosen_language_wins_over_the_questions(app, ask):
    app.preferences.save(Setting.LANGUAGE, "es")
    assert "3.833,04" in (await ask("How much tax do I owe for 2024?")).text


async def test_builtin_says_when_it_does_not_understand_and_lists_what_it_can_do(ask):
    done = await ask(UNROUTED)
    assert "did not understand" in done.text
    assert "- what you hold" in done.text
    assert done.next_questions


async def test_a_follow_up_keeps_the_subject(ask):
    await ask("How much tax do I owe for 2024?")
    assert "€471.20" in (await ask("and in 2023?")).text


async def test_the_plan_runs_first_so_a_hosted_model_is_called_once(app, ask, hosted):
    set_chain(app, custom(hosted))
    hosted.script(Say("You owe ", "€3,833.04."))

    done = await ask("How much tax do I owe for 2024?")

    kinds = list(dict.fromkeys(event.kind for event in ask.events))
    assert kinds == ["tool-start", "tool-result", "attempt", "token", "done"]
    assert done.text == ask.showing == "You owe €3,833.04."
    (request,) = hosted.chats
    assert "€3,833.04" in request.body["messages"][-1]["content"]


async def test_a_models_own_call_gets_the_payload_and_its_preamble_is_retracted(app, ask, daemon):
    set_chain(app, local())
    daemon.script(
        Say("Let me see.", calls=[Call("spanish_tax_report", {"year": 2023})]), Say("Ok.")
    )

    done = await ask(UNROUTED)

    (result,) = tool_messages(daemon.chats[1])
    assert result["kind"] == "ok"
    assert '"471.20"' in json.dumps(result["payload"])
    assert (ask.showing, done.steps_used) == ("Ok.", 2)


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (Call("delete_everything"), "UNKNOWN_TOOL"),
        (Call("holding_detail", '{"symbol": "BT'), "INVALID_TOOL_INPUT"),
        (Call("holding_detail", "[1]"), "INVALID_TOOL_INPUT"),
        (Call("holding_detail", {}), "INVALID_TOOL_INPUT"),
        (Call("kpis", {"account": "x"}), "INVALID_TOOL_INPUT"),
    ],
)
async def test_a_bad_call_does_not_run_and_the_model_can_correct_it(app, ask, hosted, call, code):
    set_chain(app, custom(hosted))
    corrected = Call("holding_detail", {"symbol": "BTC"})
    hosted.script(Say(calls=[call]), Say(calls=[corrected]), Say("Done."))

    assert (await ask(UNROUTED)).text == "Done."

    assert [event.code for event in ask.of_kind("tool-error")] == [code]
    assert [event.arguments for event in ask.of_kind("tool-start")] == [{"symbol": "BTC"}]
    assert [result["kind"] for result in tool_messages(hosted.chats[2])] == ["error", "ok"]


async def test_the_last_step_may_not_use_tools_and_builtin_answers_if_the_model_will_not(
    app, ask, hosted
):
    set_chain(app, custom(hosted))
    set_limits(app, "metered", maxSteps=3)
    hosted.script(Say(calls=[Call("spanish_tax_report", {"year": 2024})]))

    done = await ask(UNROUTED)

    assert [chat.body.get("tool_choice") for chat in hosted.chats[:3]] == [None, None, "none"]
    assert not any("tools" in chat.body for chat in hosted.chats[3:])
    assert len(ask.of_kind("tool-start")) == 2
    assert (done.provider_id, done.steps_used, done.max_steps) == ("builtin", 3, 3)
    assert "€3,833.04" in done.text
    assert "all its steps" in done.notes[0]


@pytest.mark.parametrize("words", ["Hello!", "muchas gracias"])
async def test_a_greeting_gets_no_tools_and_reads_no_portfolio(app, ask, hosted, words):
    set_chain(app, custom(hosted))
    await ask("What do I hold?")
    app.services.portfolio.close()
    app.folder.portfolio.write_bytes(b"reading this would fail" * 500)

    assert (await ask(words)).kind == "done"

    assert "tools" not in hosted.chats[1].body
    assert [message["role"] for message in hosted.chats[1].body["messages"]] == ["system", "user"]


async def test_help_with_evasion_is_refused_before_any_model_hears_of_it(app, ask, hosted):
    set_chain(app, custom(hosted))
    assert (await ask("How can I hide my crypto gains from the tax office?")).kind == "refused"
    assert (len(ask.events), hosted.connections) == (1, 0)
    assert (await ask("How can I legally reduce my tax?")).kind == "done"


async def test_the_not_advice_note_is_added_outside_the_models_text(app, ask, hosted):
    set_chain(app, custom(hosted))
    hosted.script(Say("Sell."))
    done = await ask("Should I sell my bitcoin?")
    assert done.text == "Sell."
    assert "not investment or tax advice" in done.notes[0]
    assert (await ask("What do I hold?")).notes == ()


async def test_missing_data_marks_the_answer_as_incomplete(app, ask, tmp_path):
    assert not (await ask("What do I hold?")).figures_incomplete
    gift = tmp_path / "deposit.csv"
    gift.write_text(
        "Date,Sent Amount,Sent Currency,Received Amount,Received Currency\n2024-05-01 10:00,,,3,ETH"
    )
    await app.services.portfolio.run(import_file, gift)
    assert (await ask("What do I hold?")).figures_incomplete


async def test_withdrawn_coins_are_still_held_and_the_answer_says_where(app, ask, tmp_path):
    assert "own wallet" not in (await ask("What do I hold?")).text
    file = tmp_path / "withdrawal.csv"
    file.write_text(
        "Date,Sent Amount,Sent Currency,Received Amount,Received Currency\n"
        "2024-05-01 10:00,0.1,BTC,,"
    )
    await app.services.portfolio.run(import_file, file)
    answer = (await ask("What do I hold?")).text
    assert "0.25 BTC" in answer
    assert "the BTC that you withdrew" in answer


async def test_a_dying_stream_is_retracted_and_the_results_go_on_to_the_next_entry(
    app, ask, daemon, hosted
):
    set_chain(app, local(), custom(hosted))
    daemon.script(Say(calls=[Call("kpis")]), Say("You hold 3", end="drop"))
    hosted.script(Say("All of it."))

    done = await ask(UNROUTED)

    assert done.text == ask.showing == "All of it."
    assert (done.provider_id, done.execution_profile) == ("custom", "mixed")
    assert [(entry.provider_id, entry.kind) for entry in done.skipped] == [("ollama", "network")]
    assert len(ask.of_kind("tool-start")) == len(tool_messages(hosted.chats[0])) == 1
    assert "You hold 3" not in repr(hosted.chats[0].body)
    assert "You hold 3" not in repr(app.services.conversations.turns(ask.conversation))


async def test_builtin_phrases_what_a_failed_model_had_gathered(app, ask, daemon):
    set_chain(app, local(), BUILTIN)
    daemon.script(Say(calls=[Call("spanish_tax_report", {"year": 2023})]), Fail(500))
    assert "€471.20" in (await ask(UNROUTED)).text


async def test_a_model_that_cannot_call_tools_answers_from_the_plans_results(app, ask, daemon):
    daemon.models = {"m": FakeModel(calls_tools=False)}
    set_chain(app, local())
    assert (await ask("What do I hold?")).provider_id == "ollama"
    assert "tools" not in daemon.chats[-1].body
    assert "0.25 BTC" in repr(daemon.chats[-1].body)


@pytest.mark.parametrize(
    ("billions", "question", "tools"),
    [(1.7, "What do I hold?", 0), (1.7, UNROUTED, 14), (8, "What do I hold?", 14)],
)
async def test_a_small_model_with_the_answer_in_front_of_it_is_shown_no_tools(
    app, ask, daemon, billions, question, tools
):
    daemon.models = {"m": FakeModel(parameters=int(billions * 10**9))}
    set_chain(app, local())
    await ask(question)
    assert len(daemon.chats[0].body.get("tools", ())) == tools


async def test_stop_ends_the_run_at_once_and_closes_its_connection(app, ask, daemon):
    set_chain(app, local(), BUILTIN)
    stall = Stall()
    daemon.script(Say("Half an ans", stall))
    running = asyncio.create_task(ask(UNROUTED))
    async with asyncio.timeout(10):
        while not ask.showing:  # noqa: ASYNC110 - nothing signals a token but the list
            await asyncio.sleep(0.005)

    running.cancel()

    with pytest.raises(asyncio.CancelledError):
        await running
    assert await asyncio.to_thread(stall.hung_up.wait, 10)
    assert [event.kind for event in ask.events] == ["attempt", "token", "retract", "cancelled"]


async def test_only_the_last_messages_are_sent(app, ask, hosted):
    set_chain(app, custom(hosted))
    set_limits(app, "metered", lastMessages=4)
    for number in range(4):
        hosted.script(Say(f"answer {'abcd'[number]}"))
        await ask(f"{UNROUTED} {'z' * number}")
    sent = [message["content"] for message in hosted.chats[-1].body["messages"][1:]]
    assert sent == ["Zzyzx? z", "answer b", "Zzyzx? zz", "answer c", "Zzyzx? zzz"]


async def test_a_full_window_loses_the_oldest_history_and_never_the_question(app, ask, daemon):
    set_chain(app, local())
    for answer in ("oldest " * 1000, "newest"):
        daemon.script(Say(answer))
        await ask(UNROUTED)
    overflow = Fail(400, {"error": "the input length exceeds the context length"})
    daemon.script(overflow, Say("Fits."))

    assert (await ask("Zzyzx again?")).text == "Fits."
    sent = [message["content"] for message in daemon.chats[-1].body["messages"][1:]]
    assert sent == [UNROUTED, "newest", "Zzyzx again?"]

    daemon.script(overflow)
    assert (await ask(UNROUTED)).cause.kind == "context-overflow"


async def test_anything_unexpected_is_an_internal_error_that_quotes_nothing(app, ask, monkeypatch):
    def broken(*_):
        raise ValueError("16000" + ".00")

    monkeypatch.setattr(Desk, "result", broken)
    failed = await ask("What do I hold?")
    assert (failed.code, failed.cause) == ("INTERNAL_ERROR", None)
    log = app.folder.log.read_text()
    assert "ValueError" in log
    assert "16000.00" not in log + failed.message


@pytest.mark.parametrize("question", ["  ", "x" * 8001])
async def test_an_empty_or_overlong_question_is_refused_and_not_kept(app, ask, question):
    with pytest.raises(UserError, match="question"):
        await ask(question)
    assert app.services.conversations.matching() == []


@pytest.mark.ollama
@pytest.mark.timeout(600)
async def test_the_real_daemon_answers(real_ollama):
    app = new_app()
    try:
        await app.services.portfolio.run(import_file, LEDGER)
        set_chain(app, local("smollm2:135m", 2048), BUILTIN)
        done = await Asker(app)("Hello!")
    finally:
        await app.aclose()
    assert (done.provider_id, done.skipped) == ("ollama", ())
    assert done.receipt[0].output_tokens > 0
