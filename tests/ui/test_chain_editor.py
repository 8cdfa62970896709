import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.llm.discovery import Discovery
from criptofolio_desktop.ui.settings.entry_card import EntryCard
from tests.driving import BUILTIN, KEY, OPENAI, PASSWORD, custom, local, set_chain, stored_chain
from tests.fake_servers import Call, Fail, FakeModel, Say, Stall, ndjson


def open_editor(user, *chain):
    if chain:
        set_chain(user.app, *chain)
    user.start()
    user.open_settings("Models")
    return cards_of(user)


def cards_of(user):
    user.qtbot.wait(1)  # lets the layout place them
    return sorted(user.visible(EntryCard), key=lambda card: card.y())


def offered(user, card):
    picker = user.find(QComboBox, "Model", card)
    user.wait(picker.count)
    return [picker.itemText(place) for place in range(picker.count())]


def test_dragging_an_entry_to_the_top_reorders_and_saves(user, hosted):
    first, _, last = open_editor(user, OPENAI, custom(hosted), local(), BUILTIN)
    user.window.resize(1024, 1100)
    cards_of(user)

    user.drag(last.grip, first.y() - last.y())
    assert stored_chain(user.app) == [local(), OPENAI, custom(hosted), BUILTIN]
    assert cards_of(user)[0] is last

    user.drag(last.grip, 12)
    assert stored_chain(user.app)[0] == local()

    user.drag(last.grip, 600)
    assert stored_chain(user.app) == [OPENAI, custom(hosted), local(), BUILTIN]


def test_alt_and_an_arrow_reorder_too(user):
    _, second = open_editor(user, local("a"), local("b"), BUILTIN)
    user.find(QComboBox, "Model", second).setFocus()
    user.press("Alt+Up")
    user.press("Alt+Up")
    assert stored_chain(user.app) == [local("b"), local("a"), BUILTIN]
    user.press("Alt+Down")
    assert stored_chain(user.app) == [local("a"), local("b"), BUILTIN]


def test_the_badge_the_profile_and_the_status_bar_follow_the_model_as_it_is_typed(user):
    (card,) = open_editor(user, local("big"), BUILTIN)
    field = user.fill("Model", "big:CLOU")
    assert card.badge.text() == "Local"
    user.sees("On this machine")

    user.type(field, "D")

    assert card.badge.text() == "Metered"
    assert "Context window" not in user.text(card)
    assert stored_chain(user.app)[0] == {"providerId": "ollama", "modelId": "big:CLOUD"}
    user.sees("Profile in use: metered")
    user.sees("May reach Ollama Cloud")


def test_a_new_entry_lists_the_daemons_models_and_gets_a_window_that_suits(user, daemon):
    daemon.models = {"small:1b": FakeModel(max_window=4096), "large:8b": FakeModel()}
    open_editor(user)
    user.click("Add a model")
    user.pick_from_menu("Ollama")
    (card,) = cards_of(user)
    assert sorted(offered(user, card)) == ["large:8b", "small:1b"]
    assert user.app.store.get(Setting.CHAIN) is None

    user.fill("Model", "small:1b")
    user.wait(lambda: stored_chain(user.app) == [local("small:1b", 4096), BUILTIN])

    user.fill("Context window", "32768")
    assert "4,096" in user.text(card) or "4096" in user.text(card)


@pytest.mark.parametrize("typed", ["", "0", "many", "-5"])
def test_a_bad_window_is_explained_beside_it_and_not_saved(user, typed):
    (card,) = open_editor(user, local())
    user.fill("Context window", typed)
    assert "positive whole number" in card.form.window_remark.text()
    assert card.form.window_remark.isVisible()
    assert stored_chain(user.app) == [local()]


def test_a_provider_that_was_switched_away_from_leaves_the_chain_at_once(user, hosted):
    (card,) = open_editor(user, custom(hosted), BUILTIN)
    user.find(QComboBox, "Provider", card).setFocus()
    user.press("Home")
    assert stored_chain(user.app) == [BUILTIN]
    user.sees("Not in the chain until it is filled in.")


def test_locking_the_vault_dims_keyed_entries_and_changes_the_profile(user, hosted):
    user.finish(user.app.create_vault(PASSWORD, encrypt_files=False))
    user.app.credentials.save("custom", KEY, f"{hosted.url}/v1")
    cards = open_editor(user, custom(hosted), OPENAI, local())
    assert [card.credential.text() for card in cards] == ["Key saved", "No key", "No key needed"]
    user.sees("Profile in use: mixed")

    user.press("Ctrl+L")

    user.sees("Profile in use: local")
    assert [card.credential.text() for card in cards] == ["Locked", "Locked", "No key needed"]
    assert [card.property("tone") for card in cards] == ["skipped", "skipped", ""]
    assert hosted.connections == 0


def test_entries_and_the_builtin_engine_can_be_removed(user):
    open_editor(user, local(), BUILTIN)
    user.click("Remove")
    user.click("Remove the built-in engine")
    assert stored_chain(user.app) == []
    user.sees("No model can answer")
    user.click("Add the built-in engine")
    assert stored_chain(user.app) == [BUILTIN]


def test_a_corrupt_chain_is_explained_and_kept_until_a_new_one_is_made(user):
    user.app.store.set(Setting.CHAIN, "{broken")
    open_editor(user)
    user.sees("cannot be read")
    assert user.app.store.get(Setting.CHAIN) == "{broken"
    user.click("Add the built-in engine")
    user.no_longer_sees("cannot be read")


def test_a_cloud_model_under_a_plain_name_is_found_out_and_can_be_made_metered(user, daemon):
    daemon.models = {"mine": FakeModel(forwarded=True)}
    (card,) = open_editor(user, local("mine"))
    user.sees("is a cloud model")
    assert card.badge.text() == "Metered"
    user.click("Make it metered")
    assert stored_chain(user.app) == [
        {"providerId": "ollama", "modelId": "mine", "forwarded": True}
    ]


def test_a_missing_model_is_downloaded_with_progress_and_can_be_cancelled(user, daemon):
    daemon.models, stall = {}, Stall()
    layer = {"digest": "sha256:1", "total": 2048, "completed": 1024}
    daemon.routes["/api/pull"] = ndjson(layer, stall)
    open_editor(user, local("new"))
    user.click("Download")
    user.sees("Downloading: 1.0 KiB of 2.0 KiB")
    user.click("Cancel")
    user.wait(stall.hung_up.is_set)

    daemon.routes.clear()
    user.sees("has no model yet")
    user.click("Download")
    user.sees("Downloaded and ready.")
    user.sees("Ollama is running.")


def test_test_says_in_plain_words_what_it_found(user, hosted):
    open_editor(user, custom(hosted))
    hosted.script(lambda request: Say(calls=[Call(request.body["tools"][0]["function"]["name"])]))
    user.click("Test")
    user.sees("call tools")
    hosted.script(Fail(401, {"error": "planted words"}))
    user.click("Test")
    user.sees("did not accept the key")
    assert "planted" not in user.text()


def test_a_new_custom_entry_finds_a_server_on_this_machine(user, hosted):
    lineup = user.app.lineup
    lineup.discovery = Discovery(lineup.connector, {"LM Studio": f"{hosted.url}/v1"})
    open_editor(user)
    user.click("Add a model")
    user.pick_from_menu("Custom server")
    user.sees("Found LM Studio")
    assert offered(user, cards_of(user)[0]) == ["m"]
    user.fill("Model", "m")
    assert stored_chain(user.app) == [custom(hosted, "m"), BUILTIN]

    user.click("This is my own server: it is free, and allowed offline")
    user.sees("On this machine")


def test_under_a_cap_a_model_with_no_price_asks_for_one(user, hosted):
    set_chain(user.app, custom(hosted))
    user.start()
    user.open_settings("Privacy")
    user.fill("Monthly cap", "5")
    user.open_settings("Models")
    user.sees("Enter its price")
    user.fill("Price of input", "0.5")
    user.fill("Price of output", "2")
    user.no_longer_sees("Enter its price")
    assert stored_chain(user.app)[0]["price"] == {"input": "0.5", "output": "2"}

    user.open_settings("Privacy")
    user.click("Work offline")
    user.sees("No model available · offline")


def test_rubbing_out_a_context_window_keeps_the_one_that_was_saved(user):
    set_chain(user.app, local(window=8192))
    user.start()
    for tab, name in (("Models", "Context window"), ("Limits", "Context window of m")):
        user.open_settings(tab)
        user.find(QLineEdit, name).setFocus()
        user.press("End")
        for _ in "8192":
            user.press("Backspace")

        assert user.value(name) == ""
        assert stored_chain(user.app) == [local(window=8192)]
