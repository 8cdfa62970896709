import sys

import pytest
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tests.driving import LEDGER, local, stored_chain


@pytest.mark.parametrize(
    ("clicks", "answer"),
    [
        (["Explore the demo", "What do I hold?"], "synthetic"),
        (["Español", "Explorar la demo", "¿Qué tengo?"], "sintéticos"),
    ],
)
def test_three_clicks_lead_to_an_answer_with_no_model(newcomer, daemon, clicks, answer):
    daemon.close()
    newcomer.start()
    for caption in clicks:
        newcomer.click(caption)
    newcomer.sees("Built-in" if len(clicks) == 2 else "Integrado")
    (conversation,) = newcomer.app.services.conversations.matching()
    (turn,) = newcomer.app.services.conversations.turns(conversation.id)
    assert answer in turn.answer
    assert "BTC" in turn.answer


def test_a_dropped_export_is_imported_and_can_be_asked_about(newcomer):
    newcomer.start()
    assert newcomer.window.windowTitle() == "Criptofolio"
    newcomer.drop(LEDGER)
    newcomer.click("Import")
    newcomer.sees("Rows read: 5. Imported: 5.")
    newcomer.sees("Amounts will be shown in EUR")
    newcomer.click("What do I hold?")
    newcomer.sees("€16,000.00")

    newcomer.restart()
    assert "Welcome" not in newcomer.text()


def test_the_file_menu_imports_and_the_import_can_be_undone(newcomer):
    newcomer.start()
    newcomer.press("Ctrl+O")
    newcomer.wait(lambda: isinstance(newcomer.front, QFileDialog))
    newcomer.type(newcomer.front.findChild(QLineEdit, "fileNameEdit"), str(LEDGER))
    newcomer.click("&Open")
    newcomer.click("Import")
    newcomer.click(f"Undo {LEDGER.name}")
    newcomer.click("Undo the import")
    newcomer.no_longer_sees("Imported")
    assert newcomer.finish(newcomer.app.services.portfolio.is_empty())


def test_holdings_can_be_typed_in(newcomer):
    newcomer.start()
    newcomer.click("Type in what you hold")
    newcomer.fill("Coin 1", "bitcoin")
    newcomer.fill("Quantity 1", "half")
    newcomer.click("Add")
    newcomer.sees("Line 1: “half” is not a number")
    for name, typed in [("Quantity", "0.5"), ("Total paid", "10000"), ("Price today", "30000")]:
        newcomer.fill(f"{name} 1", typed)
    newcomer.fill("Bought on 1", "31/01/2024")
    newcomer.click("Add")
    newcomer.click("What do I hold?")
    newcomer.sees("15,000.00")
    newcomer.sees("5,000.00")


def test_dropping_a_file_on_the_demo_keeps_it_in_the_users_own_data(newcomer):
    newcomer.start()
    newcomer.click("Explore the demo")
    newcomer.sees("invented portfolio")
    newcomer.drop(LEDGER)
    newcomer.click("Import")
    newcomer.sees("Imported: 5.")
    newcomer.restart()
    assert newcomer.finish(newcomer.app.services.portfolio.transaction_count()) == 5


def test_a_running_ollamas_model_is_one_click_away(user):
    user.start()
    user.click("Use m")
    user.no_longer_sees("Use m")
    assert [entry["providerId"] for entry in stored_chain(user.app)] == ["ollama", "builtin"]
    assert stored_chain(user.app)[0] == local()


def test_without_ollama_a_hint_says_what_it_would_add(user, daemon):
    daemon.close()
    user.start()
    user.sees("Ollama is not running. With it,")


def test_this_pyside_keeps_count_of_none_and_true(qapp):
    """6.12.0 lost a reference with each call, and in the end aborted."""

    class Bell(QObject):
        rang = Signal()

    bell = Bell()
    before = sys.getrefcount(None), sys.getrefcount(True)
    for _ in range(300):
        bell.setObjectName("bell")
        bell.rang.emit()
    assert sys.getrefcount(None) > before[0] - 100
    assert sys.getrefcount(True) > before[1] - 100
