"""The sidebar and the pages that it leads to."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from criptofolio_desktop.ui.chat.history import ConversationList
from criptofolio_desktop.ui.chat.page import ChatPage
from criptofolio_desktop.ui.data.page import DataPage
from criptofolio_desktop.ui.kit.icons import Glyph
from criptofolio_desktop.ui.kit.layouts import column, row
from criptofolio_desktop.ui.kit.widgets import Button, Label, Notice, frame
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.settings.page import SettingsPage
from criptofolio_desktop.ui.vault.actions import VaultActions

_SIDEBAR_WIDTH = 228


class Shell(QWidget):
    demo_left = Signal()

    def __init__(self, session: Session, vault: VaultActions) -> None:
        super().__init__()
        self._session, self._vault = session, vault
        self.chat, self.data = ChatPage(session), DataPage(session)
        self._settings: SettingsPage | None = None
        self._pages = QStackedWidget()
        self._pages.addWidget(self.chat)
        self._pages.addWidget(self.data)
        self._history = ConversationList(session)
        self._buttons = [
            Button(self.tr("Advisor"), self.show_chat, "nav", glyph="chat"),
            Button(self.tr("Your data"), self.show_data, "nav", glyph="data"),
            Button(self.tr("Settings"), self.show_settings, "nav", glyph="settings"),
        ]
        for button in self._buttons:
            button.setCheckable(True)

        sidebar = frame("sidebar")
        sidebar.setFixedWidth(_SIDEBAR_WIDTH)
        brand = row(Glyph("logo", side=26), Label("Criptofolio", "heading"), margins=(6, 4))
        sidebar.setLayout(
            column(brand, 8, *self._buttons, 14, self._history, gap=2, margins=(12, 12))
        )
        content = column(self._pages, gap=0)
        if session.app.in_demo:
            content.insertLayout(0, column(10, self._demo_notice(), margins=(12, 0)))
        self.setLayout(row(sidebar, content, gap=0))

        self._history.chosen.connect(self.open_conversation)
        self.chat.data_wanted.connect(self.show_data)
        self.data.asked.connect(self.ask_anew)
        session.conversations_changed.connect(self._list_conversations)
        self._list_conversations()
        self.show_chat()

    @property
    def is_in_settings(self) -> bool:
        return self._pages.currentWidget() is self._settings

    def show_chat(self) -> None:
        self._show(self.chat)

    def show_data(self) -> DataPage:
        self._show(self.data)
        return self.data

    def show_settings(self) -> SettingsPage:
        if self._settings is None:
            self._settings = SettingsPage(self._session, self._vault)
            self._pages.addWidget(self._settings)
        self._show(self._settings)
        return self._settings

    def open_conversation(self, conversation: int | None = None) -> None:
        self.chat.open(conversation)
        self.show_chat()

    def ask_anew(self, question: str) -> None:
        self.open_conversation()
        self.chat.ask(question)

    def _show(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        page.setFocus()
        for place, button in enumerate(self._buttons):
            button.setChecked(place == self._pages.currentIndex())

    def _list_conversations(self) -> None:
        self._history.show_open(self.chat.conversation)

    def _demo_notice(self) -> Notice:
        if self._session.app.is_throwaway:
            kept = self.tr("Demo: an invented portfolio with synthetic prices. Nothing is kept.")
            return Notice(kept)
        text = self.tr("Demo: an invented portfolio with synthetic prices.")
        return Notice(text, "accent", Button(self.tr("Leave the demo"), self.demo_left.emit))
