"""The sidebar and the pages that it leads to."""

from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from criptofolio_desktop.portfolio.views.transactions import TransactionFilter
from criptofolio_desktop.ui.chat.history import ConversationList
from criptofolio_desktop.ui.chat.page import ChatPage
from criptofolio_desktop.ui.kit.icons import Glyph
from criptofolio_desktop.ui.kit.layouts import column, discard, row
from criptofolio_desktop.ui.kit.widgets import Button, Label, Notice, frame
from criptofolio_desktop.ui.session import Place, Session
from criptofolio_desktop.ui.vault.actions import VaultActions

if TYPE_CHECKING:
    from criptofolio_desktop.ui.data.page import DataPage
    from criptofolio_desktop.ui.settings.page import SettingsPage
    from criptofolio_desktop.ui.transactions.page import TransactionsPage

_SIDEBAR_WIDTH = 200


def place_names() -> dict[Place, str]:
    return {
        Place.ADVISOR: QCoreApplication.translate("Shell", "Advisor"),
        Place.PORTFOLIO: QCoreApplication.translate("Shell", "Portfolio"),
        Place.TRANSACTIONS: QCoreApplication.translate("Shell", "Transactions"),
        Place.TAXES: QCoreApplication.translate("Shell", "Taxes"),
        Place.REVIEW: QCoreApplication.translate("Shell", "Review"),
        Place.DATA: QCoreApplication.translate("Shell", "Your data"),
        Place.SETTINGS: QCoreApplication.translate("Shell", "Settings"),
    }


class Shell(QWidget):
    demo_left = Signal()

    def __init__(self, session: Session, vault: VaultActions) -> None:
        super().__init__()
        self._session, self._vault = session, vault
        self.chat = ChatPage(session)
        self.place = Place.ADVISOR
        self._pages: dict[Place, QWidget] = {Place.ADVISOR: self.chat}
        self._stack = QStackedWidget()
        self._stack.addWidget(self.chat)
        self._history = ConversationList(session)
        self._buttons = {
            place: Button(name, partial(self.go_to, place), "nav", glyph=place)
            for place, name in place_names().items()
        }
        for button in self._buttons.values():
            button.setCheckable(True)

        sidebar = frame("sidebar")
        sidebar.setFixedWidth(_SIDEBAR_WIDTH)
        brand = row(Glyph("logo", side=26), Label("Criptofolio", "heading"), margins=(6, 4))
        sidebar.setLayout(
            column(brand, 8, *self._buttons.values(), 14, self._history, gap=1, margins=(10, 12))
        )
        content = column(self._stack, gap=0)
        if session.app.in_demo:
            content.insertLayout(0, column(10, self._demo_notice(), margins=(12, 0)))
        self.setLayout(row(sidebar, content, gap=0))

        self._history.chosen.connect(self.open_conversation)
        self.chat.data_wanted.connect(self.show_data)
        session.page_wanted.connect(self.go_to)
        session.rows_wanted.connect(self._show_rows)
        session.question_asked.connect(self.ask_anew)
        session.conversations_changed.connect(self._list_conversations)
        self._list_conversations()
        self.go_to(Place.ADVISOR)

    def go_to(self, place: Place) -> QWidget:
        self.place = place = Place(place)  # a signal delivers it as plain text
        if place not in self._pages:
            self._pages[place] = self._build(place)
            self._stack.addWidget(self._pages[place])
        page = self._pages[place]
        self._stack.setCurrentWidget(page)
        page.setFocus()
        for each, button in self._buttons.items():
            button.setChecked(each is place)
        return page

    def rebuild(self, place: Place) -> None:
        if (page := self._pages.pop(place, None)) is not None:
            if self.place is place:
                self.go_to(place)
            discard(page)

    def show_data(self) -> "DataPage":
        return cast("DataPage", self.go_to(Place.DATA))

    def show_settings(self) -> "SettingsPage":
        return cast("SettingsPage", self.go_to(Place.SETTINGS))

    def open_conversation(self, conversation: int | None = None) -> None:
        self.chat.open(conversation)
        self.go_to(Place.ADVISOR)

    def ask_anew(self, question: str) -> None:
        self.open_conversation()
        self.chat.ask(question)

    def _show_rows(self, wanted: TransactionFilter) -> None:
        cast("TransactionsPage", self.go_to(Place.TRANSACTIONS)).show_rows(wanted)

    def _build(self, place: Place) -> QWidget:
        """A page's code is loaded when it is first wanted, so that the window opens sooner."""
        match place:
            case Place.PORTFOLIO:
                from criptofolio_desktop.ui.portfolio.page import PortfolioPage

                return PortfolioPage(self._session)
            case Place.TRANSACTIONS:
                from criptofolio_desktop.ui.transactions.page import TransactionsPage

                return TransactionsPage(self._session)
            case Place.TAXES:
                from criptofolio_desktop.ui.taxes.page import TaxesPage

                return TaxesPage(self._session)
            case Place.REVIEW:
                from criptofolio_desktop.ui.review.page import ReviewPage

                return ReviewPage(self._session)
            case Place.DATA:
                from criptofolio_desktop.ui.data.page import DataPage

                return DataPage(self._session)
        from criptofolio_desktop.ui.settings.page import SettingsPage

        return SettingsPage(self._session, self._vault)

    def _list_conversations(self) -> None:
        self._history.show_open(self.chat.conversation)

    def _demo_notice(self) -> Notice:
        if self._session.app.is_throwaway:
            kept = self.tr("Demo: an invented portfolio with synthetic prices. Nothing is kept.")
            return Notice(kept)
        text = self.tr("Demo: an invented portfolio with synthetic prices.")
        return Notice(text, "accent", Button(self.tr("Leave the demo"), self.demo_left.emit))
