"""The conversation, and the run that is adding to it."""

import asyncio

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from criptofolio_desktop.advisor.conversations import Turn
from criptofolio_desktop.advisor.events import Cancelled, Event
from criptofolio_desktop.advisor.run import Run
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.ui.chat.composer import Composer
from criptofolio_desktop.ui.chat.invitation import Invitation
from criptofolio_desktop.ui.chat.turn import TurnView
from criptofolio_desktop.ui.kit.layouts import Page, centred, clear, column, row
from criptofolio_desktop.ui.kit.widgets import Button, Remark
from criptofolio_desktop.ui.session import Session

_TURNS_AT_A_TIME = 6


class ChatPage(QWidget):
    data_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.conversation: int | None = None
        self._running: asyncio.Task[object] | None = None
        self._latest: TurnView | None = None
        self._oldest_shown: int | None = None
        self._from_bottom: int | None = 0  # the distance to keep as the text grows, if any

        self._invitation = Invitation(session)
        self._invitation.asked.connect(self.ask)
        self._invitation.data_wanted.connect(self.data_wanted)
        self._earlier = Button(self.tr("Show earlier questions"), self._show_earlier, "quiet")
        self._turns = column(gap=26)
        self._transcript = Page()
        self._transcript.fill(
            self._invitation, row(..., self._earlier, ...), self._turns, ..., gap=0
        )
        bar = self._transcript.verticalScrollBar()
        bar.rangeChanged.connect(self._keep_place)
        bar.valueChanged.connect(self._note_place)

        self._composer, self._problem = Composer(), Remark()
        self._composer.submitted.connect(self._submit)
        self._composer.stopped.connect(self.stop)
        self._composer.box.textChanged.connect(self._problem.hide)
        bottom = centred(column(self._problem, self._composer), margins=(28, 0))
        self.setLayout(column(self._transcript, bottom, 14, gap=4))
        self.setFocusProxy(self._composer)
        QShortcut(Qt.Key.Key_Escape, self, self.stop)
        self._earlier.hide()

    def open(self, conversation: int | None) -> None:
        """`None` begins a new one."""
        self.setFocus()
        if conversation == self.conversation:
            return
        self.stop()
        self._set_running(None)
        self.conversation, self._latest, self._oldest_shown = conversation, None, None
        clear(self._turns)
        self._earlier.hide()
        self._invitation.setVisible(conversation is None)
        self._show_earlier()
        self._from_bottom = 0
        self._session.conversations_changed.emit()

    def ask(self, question: str) -> bool:
        """Says whether the question was taken. During a run none is."""
        if self._running:
            return False
        try:
            run = Run(self._session.app.services, question, self.conversation)
        except UserError as error:
            self._problem.say(self._session.say(error.text))
            return False
        self.conversation, self._from_bottom = run.conversation, 0
        self._invitation.hide()
        if self._latest:
            self._latest.withdraw_suggestions()
        view = self._latest = self._new_view(question)
        self._turns.addWidget(view)

        def listen(event: Event) -> None:
            if isValid(view):
                view.apply(event)

        def finished(task: object) -> None:
            # A task that is cancelled before it starts tells nobody.
            if not view.has_ended:
                listen(Cancelled())
            if isValid(self) and self._running is task:
                self._set_running(None)

        task = self._session.work(run.answer(listen, view.consent), owner=self)
        task.add_done_callback(finished)
        self._set_running(task)
        self._session.conversations_changed.emit()
        self.setFocus()
        return True

    def stop(self) -> None:
        if self._running:
            self._running.cancel()

    def _submit(self, question: str) -> None:
        if self.ask(question):
            self._composer.box.clear()

    def _set_running(self, task: asyncio.Task[object] | None) -> None:
        self._running = task
        self._composer.set_running(task is not None)

    def _new_view(self, question: str) -> TurnView:
        view = TurnView(self._session, question)
        view.asked.connect(self.ask)
        return view

    def _show_earlier(self) -> None:
        if self.conversation is None:
            return
        conversations = self._session.app.services.conversations
        turns = conversations.turns(self.conversation, _TURNS_AT_A_TIME + 1, self._oldest_shown)
        bar = self._transcript.verticalScrollBar()
        self._from_bottom = bar.maximum() - bar.value()
        self._earlier.setVisible(len(turns) > _TURNS_AT_A_TIME)
        for turn in reversed(turns[-_TURNS_AT_A_TIME:]):
            self._show_kept(turn)

    def _show_kept(self, turn: Turn) -> None:
        view = self._new_view(turn.question)
        self._turns.insertWidget(0, view)
        for event in turn.events or (Cancelled(),):
            view.apply(event)
        if self._latest:
            view.withdraw_suggestions()
        self._latest, self._oldest_shown = self._latest or view, turn.id

    def _keep_place(self) -> None:
        if self._from_bottom is not None:
            bar, distance = self._transcript.verticalScrollBar(), self._from_bottom
            bar.setValue(bar.maximum() - distance)
            self._from_bottom = distance

    def _note_place(self, value: int) -> None:
        """Follow the answer while the user is at the end, and leave them be once they scroll up."""
        at_end = value >= self._transcript.verticalScrollBar().maximum()
        self._from_bottom = 0 if at_end else None
