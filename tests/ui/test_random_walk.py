"""Someone who presses anything. CRIPTOFOLIO_TEST_WALK=SEED:STEPS takes another or a longer walk."""

import asyncio
import os
import random

import httpx
import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAction, QDesktopServices, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QTabBar,
)

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.ui.session import Place
from tests.driving import BUILTIN, LEDGER, PASSWORD, local, set_chain
from tests.fake_servers import Fail, Say, Stall
from tests.ui.test_vault import protect
from tests.ui.user import LEFT

SEED, STEPS = map(int, os.environ.get("CRIPTOFOLIO_TEST_WALK", "1:300").split(":"))
EXPORTS = sorted(LEDGER.parent.glob("*.csv"))
TYPED = ["", "0", "1", "0,5", "8192", "-3", "9" * 40, "BTC", "eth", "<b>x", "01/03/2024", "ñ &y"]
QUESTIONS = ["What do I hold?", "¿Cuánto pago por 2024?", "drawdown", "sell half my BTC", "Zzyzx?"]
KEYS = ["Esc", "Return", "Tab", "Down", "Alt+Up", "Alt+Down", "Delete", "Ctrl+A", "Ctrl+Z"]


class Wanderer:
    def __init__(self, user, daemon, folder):
        self.user, self.daemon, self.folder = user, daemon, folder
        self.dice, self.trail = random.Random(SEED), []

    def step(self):
        user = self.user
        if popup := QApplication.activePopupWidget():
            self.click_within(popup, popup.rect())
            popup.hide()
        elif isinstance(user.front, QFileDialog):
            self.answer_file_dialog(user.front)
        else:
            odds = {self.press_button: 10, self.fill_field: 4, self.press_key: 2, self.choose: 2}
            odds |= {self.click_row: 3, self.click_tab: 2}
            if isinstance(user.front, QDialog):
                odds |= {self.submit: 4}
            else:
                odds |= {
                    self.ask: 2,
                    self.drop: 1,
                    self.command: 2,
                    self.visit: 2,
                    self.restart: 0.2,
                }
            (act,) = self.dice.choices(list(odds), list(odds.values()))
            self.trail.append(f"{act.__name__} in {type(user.front).__name__}")
            act()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        user.qtbot.wait(self.dice.choice([0, 1, 1, 20]))

    def some(self, kind):
        """One at random, or none."""
        usable = [widget for widget in self.user.visible(kind) if widget.isEnabled()]
        return self.dice.sample(usable, min(len(usable), 1))

    def press_button(self):
        for button in self.some(QAbstractButton):
            self.trail.append(button.text() or button.accessibleName())
            QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))

    def fill_field(self):
        for field in self.some(QLineEdit):
            field.selectAll()
            self.user.type(field, self.dice.choice(TYPED))

    def press_key(self):
        self.press(self.dice.choice(KEYS))

    def press(self, keys):
        QTest.keySequence(self.user.front.focusWidget() or self.user.front, QKeySequence(keys))

    def choose(self):
        for box in self.some(QComboBox):
            QTest.keyClick(box, self.dice.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))

    def click_row(self):
        for view in self.some(QAbstractItemView):
            self.click_within(view.viewport(), view.viewport().rect().adjusted(0, 0, 0, -9))

    def click_tab(self):
        for bar in self.some(QTabBar):
            self.click_within(bar, bar.rect())

    def click_within(self, widget, area):
        x, y = (self.dice.randint(1, max(side, 1)) for side in (area.width(), area.height()))
        QTest.mouseClick(widget, LEFT, pos=QPoint(x, y))

    def submit(self):
        for field in self.user.visible(QLineEdit):
            if field.echoMode() is QLineEdit.EchoMode.Password:
                field.setText(PASSWORD)
                field.setFocus()
        self.press("Return")

    def ask(self):
        if not self.user.app.vault.is_sealed:
            replies = [Say("Fine."), Say("You hold 7 BTC."), Say("Half ", Stall()), Fail(500)]
            self.daemon.script(self.dice.choice(replies))
            self.user.window.shell().ask_anew(self.dice.choice(QUESTIONS))

    def drop(self):
        if not self.user.app.vault.is_sealed:
            self.user.drop(self.dice.choice(EXPORTS))

    def visit(self):
        if not self.user.app.vault.is_sealed:
            self.user.window.shell().go_to(self.dice.choice(list(Place)))

    def command(self):
        commands = [each for each in self.user.window.findChildren(QAction) if each.shortcut()]
        command = self.dice.choice(commands)
        self.trail.append(command.text())
        command.trigger()

    def restart(self):
        self.user.restart()

    def answer_file_dialog(self, dialog):
        if dialog.acceptMode() is QFileDialog.AcceptMode.AcceptSave:
            self.user.name_file(self.folder / f"saved-{len(self.trail)}")
        else:
            self.user.name_file(self.dice.choice(EXPORTS))
        dialog.reject()


@pytest.fixture
def fenced_in(monkeypatch, daemon):
    """Whatever is typed or chosen, only the fake is ever connected to."""
    send = httpx.AsyncHTTPTransport.handle_async_request

    async def guarded(transport, request):
        if not str(request.url).startswith(f"{daemon.url}/"):
            raise httpx.ConnectError("outside the fence")
        return await send(transport, request)

    monkeypatch.setattr(httpx.AsyncHTTPTransport, "handle_async_request", guarded)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: True)


@pytest.mark.timeout(120 + STEPS)
def test_nothing_that_a_user_can_press_crashes_hangs_or_leaks_a_task(
    user, daemon, loop, fenced_in, tmp_path
):
    faults, wanderer = [], Wanderer(user, daemon, tmp_path)

    def report(_, context):
        if isinstance(error := context.get("exception"), UserError):
            user.window.report(error)
        else:
            faults.append(error or AssertionError(context["message"]))

    loop.set_exception_handler(report)
    protect(user)
    set_chain(user.app, local(), BUILTIN)
    user.start()
    for _ in range(STEPS):
        wanderer.step()
        if faults:
            raise AssertionError(f"after {wanderer.trail[-12:]}") from faults[0]

    user.window.retire()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    user.window = None
    user.wait(lambda: not asyncio.all_tasks(loop))
    assert faults == []
