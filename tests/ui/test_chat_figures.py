import json

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QComboBox, QTextBrowser

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.ui.charts.allocation import AllocationChart
from criptofolio_desktop.ui.chat.figures import FigureLabel
from criptofolio_desktop.ui.kit.tasks import spawn
from tests.advisor.example_plugin import install
from tests.driving import UNROUTED, custom, local
from tests.fake_servers import Call, Say, Stall
from tests.ui.test_chat import open_conversation, start_with, titles
from tests.ui.user import LEFT

TAX = "How much tax do I owe for 2024?"


def click_in_the_answer(user, words):
    answer = user.find(QTextBrowser, "Answer")
    cursor = QTextCursor(answer.document())
    cursor.setPosition(answer.toPlainText().index(words) + 2)
    place = answer.cursorRect(cursor).center() + QPoint(1, 0)
    user.qtbot.mouseClick(answer.viewport(), LEFT, pos=place)


def test_a_figure_in_a_kept_answer_leads_to_its_transactions(user, daemon):
    daemon.script(Say("You owe about **€3,833**."))
    start_with(user, local())
    user.ask(TAX)
    user.sees("Figures checked")
    user.restart()
    open_conversation(user, TAX)
    wanted = []
    user.window.session.rows_wanted.connect(wanted.append)

    click_in_the_answer(user, "€3,833")

    user.sees("Estimated tax · 2024\n€3,833.04")
    user.sees("(spanish_tax_report)")
    user.sees("Transactions behind it: 1")
    user.click("Show the transactions")
    assert [len(rows.ids) for rows in wanted] == [1]


def test_behind_a_years_gain_are_its_sales_and_not_its_deposits_or_purchases(user):
    user.start()
    user.ask("How much tax do I owe for 2023?")
    user.sees("Built-in")

    click_in_the_answer(user, "€2,480.00")  # 6,500 - 12 - 0.2 * 20,040

    user.sees("Transactions behind it: 1")
    user.sees("0.2 BTC → 6,500.00 EUR")


def test_a_cards_figure_opens_from_the_keyboard(user):
    user.start()
    user.ask("How much BTC do I have?")
    user.sees("Built-in")
    next(label for label in user.visible(FigureLabel) if label.text() == "0.25 BTC").setFocus()
    user.press("Return")
    user.sees("Quantity · BTC")


def test_the_chart_is_drawn_before_the_models_first_word(user, daemon):
    daemon.script(Stall())
    start_with(user, local())
    user.ask("How is my portfolio split?")
    user.wait(lambda: user.visible(AllocationChart))


def test_hiding_amounts_covers_the_whole_conversation_even_while_it_streams(user, daemon):
    stall = Stall()
    daemon.script(
        Say(calls=[Call("holding_detail", {"symbol": "BTC"})]),
        Say("Your **0.25** BTC are worth €16,000, at €64,000 each. And", stall),
    )
    start_with(user, local())
    user.ask("How much BTC do I have, 0.25 BTC?")
    user.sees("each. And")

    user.window.session.hide_amounts(True)

    user.sees("Your ••••• BTC are worth •••••, at €64,000 each.")
    showing = user.text() + str(titles(user))
    assert [amount for amount in ("0.25", "16,000", "9,490") if amount in showing] == []
    user.window.session.hide_amounts(False)
    user.sees("Your 0.25 BTC are worth €16,000")


def test_a_misquote_is_replaced_and_the_answer_says_so(user, daemon):
    daemon.script(Say("You owe €38,330."))
    start_with(user, local())
    user.ask(TAX)
    user.sees("did not match your figures")
    assert "38,330" not in user.text()


def test_typing_warms_a_local_model_once(user, daemon):
    start_with(user, local())
    user.fill("Your question", "How much")
    user.wait(lambda: daemon.warm_ups)
    assert (len(daemon.warm_ups), daemon.chats) == (1, [])


@pytest.mark.parametrize(("button", "use"), [("Allow once", "ask"), ("Always allow", "allow")])
def test_a_plugin_is_switched_on_in_the_settings_and_asks_before_it_runs(
    user, hosted, tmp_path, monkeypatch, button, use
):
    install(tmp_path, monkeypatch)
    hosted.script(Say(calls=[Call("pizza_index", {"price": 10})]), Say("It buys 1,600 pizzas."))
    start_with(user, custom(hosted))
    user.open_settings("Plugins")
    user.find(QComboBox, "pizza_index").setCurrentText("Ask before each call")
    user.click("Advisor")
    user.ask(UNROUTED)
    user.sees('wants to run the plugin “pizza_index” with: {"price": 10}')
    user.click(button)
    user.sees("It buys 1,600 pizzas.")
    assert json.loads(user.app.preferences.in_force(Setting.PLUGINS)) == {"pizza_index": use}


def test_a_card_that_lists_problems_leads_to_review(user, tmp_path):
    export = tmp_path / "oversold.csv"
    export.write_text(
        "Date,Sent Amount,Sent Currency,Received Amount,Received Currency\n"
        "2024-05-01 10:00,3,SOL,400,EUR"
    )
    user.start()
    wanted = []
    user.window.session.page_wanted.connect(wanted.append)
    user.ask("Are there any errors in my data?")
    user.sees("Built-in")
    assert "Fix it in Review" not in user.text()

    imported = spawn(user.app.services.portfolio.run(import_file, export), owner=user.window)
    user.wait(imported.done)
    user.ask("Are there any errors in my data?")
    user.click("Fix it in Review")

    assert wanted == ["review"]
