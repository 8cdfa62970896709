import json
import math
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.advisor.budgets import Budget, local_run_budget, local_tool_budget
from criptofolio_desktop.advisor.toolbox import Toolbox
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.language import Language
from criptofolio_desktop.portfolio.jobs.imports import import_file
from tests.advisor.test_run import tool_messages
from tests.driving import UNROUTED, custom, local, set_chain, set_limits
from tests.fake_servers import Call, Fail, Say


def size(payload):
    return len(json.dumps(payload, ensure_ascii=False, separators=(",", ":")))


async def call(app, budget, name="kpis"):
    profile = app.lineup.profile(app.lineup.resolve(app.lineup.chain))
    toolbox = Toolbox(app.services.tool_context(profile, Language.EN), budget)
    return json.loads((await toolbox.call(name, {}, TOOLS)).json)


async def add_coins(app, tmp_path, count):
    rows = [f"2024-06-01 10:00,{100 + n},EUR,1.23456789,COIN{n}" for n in range(count)]
    file = tmp_path / "many.csv"
    header = "Date,Sent Amount,Sent Currency,Received Amount,Received Currency"
    file.write_text("\n".join([header, *rows]))
    await app.services.portfolio.run(import_file, file)


def test_8192_tokens_give_4915_and_19660():
    assert (local_tool_budget(8192), local_run_budget(8192)) == (4915, 19660)


@given(st.integers(1, 2**31))
def test_the_local_budgets_are_exact_floors(window):
    assert local_tool_budget(window) == math.floor(window * 4 * Fraction("0.15"))
    assert local_run_budget(window) == math.floor(window * 4 * Fraction("0.60"))


async def test_a_result_one_character_over_budget_is_not_delivered_in_part(app):
    whole = await call(app, Budget())
    needed = size(whole["payload"])
    assert await call(app, Budget({"kpis": needed})) == whole
    truncated = {"kind": "truncated", "maxChars": needed - 1, "actualChars": needed}
    assert await call(app, Budget({"kpis": needed - 1})) == truncated


async def test_the_runs_total_includes_truncated_results(app):
    needed = size((await call(app, Budget()))["payload"])
    summary = size((await call(app, Budget(), "portfolio_summary"))["payload"])
    budget = Budget({"kpis": 1}, per_run=needed + summary - 1)
    assert (await call(app, budget))["kind"] == "truncated"
    assert (await call(app, budget, "portfolio_summary"))["kind"] == "truncated"


async def test_a_local_runs_total_starts_from_zero_each_run(app, ask, daemon):
    set_chain(app, local())
    set_limits(app, "local", maxSteps=30)
    needed = size((await call(app, Budget()))["payload"])
    fitting = 19660 // needed
    for _ in range(2):
        daemon.script(*[Say(calls=[Call("kpis")])] * (fitting + 1), Say("Done."))
        await ask(UNROUTED)
        assert [event.truncated for event in ask.of_kind("tool-result")] == [False] * fitting + [
            True
        ]


async def test_the_model_is_told_of_a_truncation_and_the_user_still_gets_the_card(app, ask, hosted):
    set_chain(app, custom(hosted))
    set_limits(app, "metered", budgets={"spanish_tax_report": 10})
    await ask("How much tax do I owe for 2024?")
    system, question = (message["content"] for message in hosted.chats[0].body["messages"])
    assert "truncated" in system
    assert '"kind":"truncated","maxChars":10' in question
    assert "3,833.04" not in question
    assert "3,833.04" in ask.of_kind("tool-result")[0].card.verdict


async def test_a_list_is_shortened_to_fit_and_says_where_it_goes_on(app, ask, daemon, tmp_path):
    await add_coins(app, tmp_path, 200)
    set_chain(app, local())
    daemon.script(Say(calls=[Call("portfolio_summary")]), Say("Done."))
    await ask(UNROUTED)
    (result,) = tool_messages(daemon.chats[1])
    assert size(result["payload"]) <= 4915
    assert 0 < result["payload"]["nextOffset"] < 50


async def test_a_full_window_gets_shorter_pages_once_there_is_no_history_to_drop(
    app, ask, daemon, tmp_path
):
    await add_coins(app, tmp_path, 48)
    set_chain(app, local(window=32768))
    daemon.script(Fail(400, {"error": "the input length exceeds the context length"}), Say("Ok."))
    assert (await ask("What do I hold?")).text == "Ok."
    first, second = (repr(chat.body).count("1.23456789") for chat in daemon.chats)
    assert second < first == 48
