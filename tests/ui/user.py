"""Drives the window by what can be seen in it, with the mouse and the keyboard."""

import asyncio
import warnings

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QTableView,
    QTextBrowser,
    QWidget,
)

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.ui.kit.tasks import drain
from criptofolio_desktop.ui.window import MainWindow
from tests.driving import LEDGER, new_app

LEFT = Qt.MouseButton.LeftButton


class User:
    def __init__(self, qtbot):
        self.qtbot, self.app, self.window = qtbot, new_app(), None

    def settle_in(self):
        self.app.preferences.save(Setting.RESIDENCE, "es-common")
        self.finish(self.app.services.portfolio.run(import_file, LEDGER))
        self.app.adopt_currency("EUR")

    def start(self):
        self.window = MainWindow(self.app)
        self.window.show()
        self.activate(self.window)

    def restart(self):
        self.quit()
        self.app = new_app()
        self.start()

    def quit(self):
        if self.window:
            self.window.retire()
        self.finish(drain())
        if self.window:
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.finish(self.app.aclose())

    def finish(self, work):
        task = asyncio.ensure_future(work)
        self.wait(task.done)
        return task.result()

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)

    @property
    def front(self):
        return QApplication.activeModalWidget() or self.window

    def visible(self, kind, within=None):
        found = (within or self.front).findChildren(kind)
        return [widget for widget in found if widget.isVisible()]

    def text(self, within=None):
        parts = [w.text() for kind in (QLabel, QAbstractButton) for w in self.visible(kind, within)]
        for kind in (QTextBrowser, QPlainTextEdit):
            parts += [widget.toPlainText() for widget in self.visible(kind, within)]
        return "\n".join(parts).replace("\xa0", " ")

    def sees(self, words, within=None):
        def check():
            assert words in self.text(within), self.text(within)

        self.qtbot.waitUntil(check, timeout=20_000)

    def no_longer_sees(self, words):
        self.wait(lambda: words not in self.text())

    def find(self, kind, name, within=None):
        """The last of that name, which in a conversation is the newest."""

        def named(widget):
            caption = widget.text() if isinstance(widget, QAbstractButton) else ""
            return name in (widget.accessibleName(), caption) and widget.isEnabled()

        def present():
            assert any(map(named, self.visible(kind, within))), f"no “{name}” in:\n{self.text()}"

        self.qtbot.waitUntil(present, timeout=20_000)
        return list(filter(named, self.visible(kind, within)))[-1]

    def click(self, name, within=None):
        button = self.find(QAbstractButton, name, within)
        QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))

    def fill(self, name, text, within=None):
        field = self.find(QWidget, name, within)
        field = field.lineEdit() if isinstance(field, QComboBox) else field
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Backspace)
        self.type(field, text)
        return field

    def type(self, field, text):
        for letter in text:
            # QTest's own typing knows only ASCII.
            shift = (
                Qt.KeyboardModifier.ShiftModifier if letter.isupper() else Qt.KeyboardModifier(0)
            )
            QApplication.sendEvent(field, QKeyEvent(QEvent.Type.KeyPress, 0, shift, letter))
        if popup := QApplication.activePopupWidget():
            popup.hide()

    def value(self, name, within=None):
        return self.find(QLineEdit, name, within).text()

    def press(self, keys):
        self.activate(self.front)
        QTest.keySequence(QApplication.focusWidget() or self.front, QKeySequence(keys))

    def pick(self, name, caption):
        """From a drop-down list."""
        choice = self.find(QComboBox, name)
        choice.setFocus()
        choice.showPopup()
        self.wait(lambda: choice.view().isVisible() and choice.findText(caption) >= 0)
        choice.view().setCurrentIndex(choice.model().index(choice.findText(caption), 0))
        QTest.keyClick(choice.view(), Qt.Key.Key_Return)

    def rows(self, name, role=Qt.ItemDataRole.DisplayRole):
        """The first rows of a table, each as one line."""
        model = self.find(QTableView, name).model()
        columns, lines = range(model.columnCount()), range(min(model.rowCount(), 50))
        cells = ([model.index(line, at).data(role) for at in columns] for line in lines)
        return [" | ".join(filter(None, each)).replace("\xa0", " ") for each in cells]

    def pick_from_menu(self, caption):
        self.wait(QApplication.activePopupWidget)
        menu = QApplication.activePopupWidget()
        (action,) = (action for action in menu.actions() if action.text() == caption)
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())

    def choose_command(self, caption):
        (command,) = (each for each in self.window.findChildren(QAction) if each.text() == caption)
        command.trigger()

    def name_file(self, path):
        self.wait(lambda: isinstance(self.front, QFileDialog))
        self.front.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        self.front.accept()

    def ask(self, question):
        self.fill("Your question", question)
        self.press("Return")

    def open_settings(self, tab):
        self.click("Settings")
        (bar,) = self.visible(QTabBar)
        place = [bar.tabText(each) for each in range(bar.count())].index(tab)
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(place).center())

    def drag(self, handle, down_by):
        """Through the window, so that Qt itself decides who gets each event."""
        start, window = (
            handle.mapTo(self.window, handle.rect().center()),
            self.window.windowHandle(),
        )
        QTest.mousePress(window, LEFT, pos=start)
        for step in range(1, 9):
            QTest.mouseMove(window, start + QPoint(0, down_by * step // 8))
            QApplication.processEvents()
        QTest.mouseRelease(window, LEFT, pos=start + QPoint(0, down_by))

    def drop(self, *paths):
        files = QMimeData()
        files.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        offered = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
        how = (offered, files, LEFT, Qt.KeyboardModifier.ShiftModifier)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            entered = QDragEnterEvent(QPoint(500, 300), *how)  # older Qt has no other form
        QApplication.sendEvent(self.window, entered)
        dropped = QDropEvent(QPointF(500, 300), *how)
        QApplication.sendEvent(self.window, dropped)
        assert dropped.dropAction() == Qt.DropAction.CopyAction

    def activate(self, widget):
        widget.activateWindow()
        self.wait(lambda: QApplication.activeWindow() in (widget, self.front))
