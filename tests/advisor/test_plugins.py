import json
import sys

import pytest

from criptofolio_desktop.advisor import plugins
from criptofolio_desktop.advisor.preferences import Setting
from tests.advisor.example_plugin import install
from tests.driving import UNROUTED, custom, local, set_chain
from tests.fake_servers import Call, Say

PIZZAS = Say(calls=[Call("pizza_index", {"price": 10})])


@pytest.fixture
def module(app, hosted, tmp_path, monkeypatch):
    set_chain(app, custom(hosted))
    return install(tmp_path, monkeypatch)


def enable(app, use):
    app.preferences.save(Setting.PLUGINS, json.dumps({"pizza_index": use}))


async def test_a_plugin_is_listed_but_not_imported_or_offered_until_enabled(ask, hosted, module):
    assert plugins.installed() == [
        plugins.Plugin("pizza_index", "pizza-index 1.0", "Counts pizzas")
    ]
    hosted.script(PIZZAS, Say("No."))
    await ask(UNROUTED)
    assert [error.code for error in ask.of_kind("tool-error")] == ["UNKNOWN_TOOL"]
    assert "pizza_index" not in sys.modules


async def test_each_call_waits_for_the_user_and_its_figures_are_checked(app, ask, hosted, module):
    enable(app, "ask")
    hosted.script(PIZZAS, PIZZAS, Say("It buys 1,700 pizzas."), Say("It buys 1,600 pizzas."))
    done = await ask(UNROUTED)
    asked = [(question.recipient, question.arguments) for question in ask.of_kind("confirm")]
    assert asked == [("pizza_index", {"price": 10})] * 2
    assert (done.text, done.quotes[0].source.tool) == ("It buys 1,600 pizzas.", "pizza_index")


async def test_a_declined_call_does_not_run(app, ask, hosted, module):
    enable(app, "ask")
    ask.agrees = False
    hosted.script(PIZZAS, Say("Very well."))
    await ask(UNROUTED)
    assert [error.code for error in ask.of_kind("tool-error")] == ["DECLINED"]
    assert ask.of_kind("tool-result") == []


async def test_an_allowed_plugin_does_not_ask(app, ask, hosted, module):
    enable(app, "allow")
    hosted.script(PIZZAS, Say("Plenty."))
    await ask(UNROUTED)
    assert (ask.of_kind("confirm"), len(ask.of_kind("tool-result"))) == ([], 1)


async def test_a_local_model_is_not_offered_plugins(app, ask, daemon, module):
    enable(app, "allow")
    set_chain(app, local())
    await ask(UNROUTED)
    assert "pizza" not in repr(daemon.chats[0].body)


async def test_a_plugin_that_cannot_be_imported_is_named_and_stops_nothing(app, ask, module):
    enable(app, "allow")
    module.write_text("raise SystemExit")
    done = await ask(UNROUTED)
    assert done.text == "Hello."
    assert "“pizza_index” is missing or could not be loaded" in done.notes[0]


async def test_a_plugin_that_fails_ends_only_its_call(app, ask, hosted, module):
    enable(app, "allow")
    module.write_text(module.read_text().replace("// arguments.price", "// 0"))
    hosted.script(PIZZAS, Say("It failed."))
    assert (await ask(UNROUTED)).text == "It failed."
    assert [error.code for error in ask.of_kind("tool-error")] == ["USE_CASE_FAILED"]
