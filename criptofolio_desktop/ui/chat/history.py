"""The list of kept conversations: open, search, rename, export, delete."""

from collections.abc import Callable, Coroutine

from PySide6.QtCore import QPoint, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QWidget

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.ui.chat.figures import veiled
from criptofolio_desktop.ui.kit.dialogs import confirm, save_text
from criptofolio_desktop.ui.kit.layouts import column, row
from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.kit.widgets import Button, Field, Label, Remark
from criptofolio_desktop.ui.session import Session

_ID = Qt.ItemDataRole.UserRole


class ConversationList(QWidget):
    chosen = Signal(object)  # a conversation, or None for a new one

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._open: int | None = None
        self._search = Field(self.tr("Search conversations"), placeholder=self.tr("Search"))
        self._search.setClearButtonEnabled(True)
        self._search.textChanged.connect(self._fill)
        self._remark = Remark()

        self._list = QListWidget()
        self._list.setProperty("look", "bare")
        self._list.setAccessibleName(self.tr("Conversations"))
        self._list.setUniformItemSizes(True)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._list.setEditTriggers(QListWidget.EditTrigger.NoEditTriggers)
        self._list.itemClicked.connect(self._choose)
        self._list.itemActivated.connect(self._choose)
        self._list.itemChanged.connect(self._save_title)
        self._list.currentItemChanged.connect(self._offer_actions)

        menu = QMenu(self)
        for caption, keys, act in (
            (self.tr("Rename"), "F2", self._rename),
            (self.tr("Export…"), "", lambda: self._spawn_on_current(self._export)),
            (self.tr("Delete…"), "Del", lambda: self._spawn_on_current(self._delete)),
        ):
            action = menu.addAction(caption, QKeySequence(keys), act)
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            self._list.addAction(action)
        self._more = Button.icon_only("more", self.tr("Rename, export or delete"), lambda: None)
        self._more.clicked.connect(lambda: menu.popup(self._more.mapToGlobal(QPoint(0, 24))))
        new = Button.icon_only("plus", self.tr("New conversation"), lambda: self.chosen.emit(None))
        heading = row(4, Label(self.tr("Conversations"), "caption", wrap=False), ..., gap=0)
        heading.addWidget(self._more)
        heading.addWidget(new)
        self.setLayout(column(heading, self._search, self._remark, self._list, gap=6))
        self._hides_amounts = session.formats.hides_amounts
        session.changed.connect(self._follow_hiding)

    def show_open(self, conversation: int | None) -> None:
        self._open = conversation
        self._fill()

    def _follow_hiding(self) -> None:
        if self._hides_amounts != self._session.formats.hides_amounts:
            self._hides_amounts = not self._hides_amounts
            self._fill()

    def _fill(self) -> None:
        words = self._search.text()
        empty = self.tr("Nothing matches.") if words else self.tr("Your questions are kept here.")
        try:
            found = self._session.app.services.conversations.matching(words)
        except UserError as error:
            found, empty = [], self._session.say(error.text)
        with QSignalBlocker(self._list):
            self._list.clear()
            for conversation in found:
                item = QListWidgetItem(veiled(self._session, conversation.title), self._list)
                item.setData(_ID, conversation.id)
                item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
                if conversation.id == self._open:
                    self._list.setCurrentItem(item)
        self._search.setVisible(bool(found or words))
        self._remark.say("" if found else empty, "")
        self._offer_actions()

    def _offer_actions(self) -> None:
        available = self._list.currentRow() >= 0
        self._more.setVisible(available)
        for action in self._list.actions():
            action.setEnabled(available)

    def _choose(self, item: QListWidgetItem) -> None:
        self.chosen.emit(item.data(_ID))

    def _rename(self) -> None:
        if self._list.state() != QListWidget.State.EditingState:
            self._list.editItem(self._list.currentItem())

    def _save_title(self, item: QListWidgetItem) -> None:
        self._session.app.services.conversations.rename(item.data(_ID), item.text())
        QTimer.singleShot(0, self, self._fill)

    def _spawn_on_current(self, act: Callable[[int, str], Coroutine[None, None, None]]) -> None:
        item = self._list.currentItem()  # read now: the list may be refilled before `act` begins
        spawn(act(item.data(_ID), item.text()), owner=self)

    async def _export(self, conversation: int, _title: str) -> None:
        text = self._session.app.services.conversations.as_markdown(conversation)
        await save_text(self, self.tr("Export the conversation"), "criptofolio.md", text)

    async def _delete(self, conversation: int, title: str) -> None:
        warning = self.tr("“{title}” will be gone for good.").format(title=title)
        if await confirm(self, self.tr("Delete this conversation?"), warning, self.tr("Delete")):
            if conversation == self._open:
                self.chosen.emit(None)
            self._session.app.services.conversations.delete(conversation)
            self._fill()
