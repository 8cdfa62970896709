import pytest
from PySide6.QtWidgets import QLabel, QListWidget, QTextBrowser

from criptofolio_desktop.advisor.run import Run
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.ui.chat.turn import TurnView
from tests.driving import BUILTIN, KEY, OPENAI, PASSWORD, custom, local, set_chain
from tests.fake_servers import Call, Fail, Say, Stall
from tests.ui.test_vault import unlock
from tests.ui.user import LEFT

QUESTION = "What do I hold?"


def start_with(user, *chain):
    set_chain(user.app, *chain)
    user.start()


def titles(user):
    history = user.find(QListWidget, "Conversations")
    return [history.item(place).text() for place in range(history.count())]


def open_conversation(user, title):
    history = user.find(QListWidget, "Conversations")
    place = history.visualItemRect(history.item(titles(user).index(title))).center()
    user.qtbot.mouseClick(history.viewport(), LEFT, pos=place)
    return history


def test_the_card_comes_first_then_the_words_stream_then_who_answered(user, daemon):
    before, between = Stall(), Stall()
    daemon.script(Say(before, "You hold **a", between, " quarter** of a bitcoin."))
    start_with(user, local())
    user.ask(QUESTION)

    user.sees("Waiting for Ollama · m…")
    user.sees("Reading your portfolio")
    user.sees("€16,000.00")
    before.release()
    user.sees("You hold **a")
    between.release()
    user.sees("You hold a quarter of a bitcoin.")
    user.sees("Ollama · m\nLocal")
    user.sees("Nothing left this machine")


@pytest.mark.parametrize("stop", [lambda user: user.press("Esc"), lambda user: user.click("Stop")])
def test_stop_takes_the_half_answer_away_and_hangs_up(user, daemon, stop):
    stall = Stall()
    daemon.script(Say("Half an ans", stall), Say("Whole."))
    start_with(user, local(), BUILTIN)
    user.ask(QUESTION)
    user.sees("Half an ans")
    user.ask("A second question must wait")

    stop(user)

    user.sees("Stopped.")
    user.wait(stall.hung_up.is_set)
    assert "Half an ans" not in user.text()
    assert len(user.visible(TurnView)) == 1
    user.click("Try again")
    user.sees("Whole.")


def test_when_the_daemon_has_stopped_the_fallback_is_explained(user, daemon):
    start_with(user, local(), BUILTIN)
    daemon.close()
    user.ask(QUESTION)
    user.sees("Ollama · m did not answer. Ollama is not running")
    user.sees("Built-in\nLocal")
    assert "0.25 BTC" in user.find(QTextBrowser, "Answer").toPlainText()


def test_no_model_available_leads_to_the_key_that_is_missing(user):
    user.finish(user.app.create_vault(PASSWORD, encrypt_files=False))
    start_with(user, OPENAI)
    user.ask(QUESTION)
    user.sees("No model is available.")
    user.click("Add key")
    user.wait(lambda: user.window.focusWidget().accessibleName() == "API key for OpenAI")
    user.click("Advisor")
    user.click("Edit models")
    user.sees("No model can answer")


def test_vault_locked_offers_to_unlock_and_then_answers(user, hosted):
    user.finish(user.app.create_vault(PASSWORD, encrypt_files=False))
    user.app.credentials.save("custom", KEY, f"{hosted.url}/v1")
    start_with(user, custom(hosted))
    user.click("Vault unlocked")
    user.ask(QUESTION)
    user.sees("The vault is locked, and no model")
    user.click("Unlock")
    unlock(user)
    user.sees("Hello.")
    user.sees("Metered")


def test_all_providers_failed_lists_each_with_its_remedy_and_none_of_their_words(
    user, daemon, hosted
):
    daemon.models = {}
    hosted.script(Fail(429, {"error": {"code": "insufficient_quota", "message": "planted words"}}))
    start_with(user, custom(hosted), local())
    user.ask(QUESTION)
    user.sees("No model in the chain could answer.")
    user.sees("is used up")
    assert "planted" not in user.text()
    user.click("Download model")
    user.sees("Downloaded and ready.")


def test_an_internal_error_can_be_tried_again(user, monkeypatch):
    user.start()
    with monkeypatch.context() as broken:
        broken.setattr(Desk, "result", None)
        user.ask(QUESTION)
        user.sees("Something went wrong inside Criptofolio")
    user.click("Try again")
    user.sees("0.25 BTC")


def test_a_private_conversation_asks_before_leaving_and_the_receipt_shows_what_went(user, hosted):
    user.start()
    user.ask("How much tax do I owe for 2024?")
    user.sees("Built-in")
    set_chain(user.app, custom(hosted), BUILTIN)
    user.ask(QUESTION)
    user.click("Keep it here")
    user.sees("You chose not to send")
    assert hosted.connections == 0

    user.click("Try again")
    user.click("Send it")
    user.click(f"Sent to {hosted.url.removeprefix('http://')} · cost unknown")
    user.sees("Earlier messages sent: 4")
    user.sees("0.25 BTC")


def test_markup_from_a_user_or_a_model_stays_text(user, daemon):
    written = 'List<int> <img src="/pictures/a.png"> ![a](/pictures/a.png) [b](file:///etc)'
    daemon.script(Say(calls=[Call("account_holdings", {"accountName": "<b>x"})]), Say(written))
    start_with(user, local())
    user.ask("<i>Zzyzx</i>")
    user.sees(written)
    assert "<img" not in user.find(QTextBrowser, "Answer").toHtml()
    labels = [label for label in user.visible(QLabel) if "<" in label.text()]
    assert len(labels) >= 2
    assert {label.textFormat().name for label in labels} == {"PlainText"}


def test_shift_enter_breaks_the_line_and_a_long_question_is_refused_but_not_lost(user):
    user.start()
    box = user.fill("Your question", "one")
    user.press("Shift+Return")
    assert box.toPlainText() == "one\n"
    box.setPlainText("x" * 8001)
    user.press("Return")
    user.sees("at most 8,000 characters")
    assert len(box.toPlainText()) == 8001


def test_conversations_are_kept_searched_renamed_and_deleted(user):
    user.start()
    user.ask(QUESTION)
    user.sees("Built-in")
    user.click("New conversation")
    user.ask("tax for 2024")
    user.sees("Built-in")

    user.restart()
    assert titles(user) == ["tax for 2024", QUESTION]
    user.fill("Search conversations", "3,833")
    assert titles(user) == ["tax for 2024"]
    history = open_conversation(user, "tax for 2024")
    user.sees("€3,833.04")
    user.fill("Search conversations", "")

    user.click("Rename, export or delete")
    user.pick_from_menu("Rename")
    user.wait(history.viewport().focusWidget)
    user.type(history.viewport().focusWidget(), "Renta")
    user.press("Return")
    user.wait(lambda: user.app.services.conversations.matching("Renta"))

    user.click("Rename, export or delete")
    user.pick_from_menu("Delete…")
    history.clear()  # as when an answer arrives in that instant
    user.click("Delete")
    user.sees("What would you like to know?")
    assert titles(user) == [QUESTION]


def test_a_long_conversation_opens_at_its_end(user):
    conversation = None
    for number in range(8):
        run = Run(user.app.services, f"Hello {'!' * number}", conversation)
        user.finish(run.answer(lambda _: None, None))
        conversation = run.conversation
    user.start()
    open_conversation(user, "Hello")
    user.wait(lambda: len(user.visible(TurnView)) == 6)
    user.click("Show earlier questions")
    user.wait(lambda: len(user.visible(TurnView)) == 8)


def test_leaving_a_conversation_in_mid_answer_stops_it(user, daemon):
    stall = Stall()
    daemon.script(Say("Half", stall))
    start_with(user, local())
    user.ask(QUESTION)
    user.sees("Half")
    user.press("Ctrl+N")
    user.wait(stall.hung_up.is_set)
    open_conversation(user, QUESTION)
    user.sees("Stopped.")


@pytest.mark.ollama
@pytest.mark.timeout(600)
def test_the_real_daemons_model_is_offered_and_answers_in_the_window(user, real_ollama):
    user.restart()
    user.click("Use smollm2:135m")
    user.no_longer_sees("Use smollm2:135m")
    user.ask("Hello!")
    user.qtbot.waitUntil(lambda: "Nothing left this machine" in user.text(), timeout=500_000)
    assert "Ollama · smollm2:135m\nLocal" in user.text()
    assert "did not answer" not in user.text()
