"""The conversation, and the run that is adding to it."""

import asyncio
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from criptofolio_desktop.advisor.conversations import Turn
from criptofolio_desktop.advisor.events import Attempt, Cancelled, Event, ToolResult
from criptofolio_desktop.advisor.run import Run
from criptofolio_desktop.advisor.warming import Warmer, get_ready
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.llm.providers import BUILTIN
from criptofolio_desktop.ui.chat.composer import Composer
from criptofolio_desktop.ui.chat.invitation import Invitation
from criptofolio_desktop.ui.chat.markup import as_html
from criptofolio_desktop.ui.chat.transcript import Transcript
from criptofolio_desktop.ui.chat.turn import TurnView
from criptofolio_desktop.ui.kit.layouts import centred, clear, column, row
from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.kit.widgets import Button, Remark
from criptofolio_desktop.ui.session import Session

_TURNS_AT_A_TIME = 6
_PREPARE_AFTER_MS = 500
_WARM_UP_AFTER_MS = 300
_BETWEEN_PIECES_MS = 15


class ChatPage(QWidget):
    data_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.conversation: int | None = None
        self._running: asyncio.Task[object] | None = None
        self._latest: TurnView | None = None
        self._oldest_shown: int | None = None
        self._unshown: Iterator[bool] | None = None
        self._filling = QTimer(self, singleShot=True, interval=_BETWEEN_PIECES_MS)
        self._filling.timeout.connect(self._show_more)
        self._warmer = Warmer(session.app.services)
        self._warming = QTimer(self, singleShot=True, interval=_WARM_UP_AFTER_MS)
        self._warming.timeout.connect(self._warm_up)

        self._invitation = Invitation(session)
        self._invitation.asked.connect(self.ask)
        self._invitation.data_wanted.connect(self.data_wanted)
        self._earlier = Button(self.tr("Show earlier questions"), self._show_earlier, "quiet")
        self._turns = column(gap=26)
        self._transcript = Transcript()
        self._transcript.fill(
            self._invitation, row(..., self._earlier, ...), self._turns, ..., gap=0
        )

        self._composer, self._problem = Composer(), Remark()
        self._composer.submitted.connect(self._submit)
        self._composer.stopped.connect(self.stop)
        self._composer.box.textChanged.connect(self._problem.hide)
        self._composer.box.textChanged.connect(self._note_typing)
        bottom = centred(column(self._problem, self._composer), margins=(28, 0))
        whole = column(self._transcript, bottom, 14, gap=4)
        whole.setStretchFactor(self._transcript, 1)
        self.setLayout(whole)
        self.setFocusProxy(self._composer)
        QShortcut(Qt.Key.Key_Escape, self, self.stop)
        self._earlier.hide()
        QTimer.singleShot(_PREPARE_AFTER_MS, self, self._prepare)

    def open(self, conversation: int | None) -> None:
        """`None` begins a new one."""
        self.setFocus()
        if conversation == self.conversation:
            return
        self.stop()
        self._set_running(None)
        self.conversation, self._latest, self._oldest_shown = conversation, None, None
        self._transcript.follow(up_to=None)
        self._unshown = None
        clear(self._turns)
        self._earlier.hide()
        self._invitation.setVisible(conversation is None)
        self._show_earlier()
        self._transcript.follow(up_to=self._latest)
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
        self.conversation = run.conversation
        self._invitation.hide()
        if self._latest:
            self._latest.withdraw_suggestions()
        view = self._latest = self._new_view(question)
        self._turns.addWidget(view)
        self._transcript.follow(up_to=view)

        def listen(event: Event) -> None:
            if view is self._latest and isValid(view):
                view.apply(event)
                # A model's words come slowly and under the cards, so they must be followed.
                if isinstance(event, Attempt):
                    is_instant = event.provider_id == BUILTIN.id
                    self._transcript.stop_at(view if is_instant else None)

        def finished(task: object) -> None:
            # A task that is cancelled before it starts tells nobody.
            if not view.has_ended:
                listen(Cancelled())
            self._warmer.note_an_answer()
            if isValid(self) and self._running is task:
                self._set_running(None)
                self._session.changed.emit()  # the run may have reached the spending cap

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

    def _prepare(self) -> None:
        """Loads what the first answer needs, in a thread so that the window stays free."""
        for load in (get_ready, partial(as_html, "**", (), None)):
            spawn(asyncio.to_thread(load), owner=self)

    def _note_typing(self) -> None:
        if not self._warming.isActive():
            self._warming.start()

    def _warm_up(self) -> None:
        if not self._running and (typed := self._composer.box.toPlainText().strip()):
            spawn(self._warmer.warm(typed), owner=self)

    def _set_running(self, task: asyncio.Task[object] | None) -> None:
        self._running = task
        self._composer.set_running(task is not None)

    def _new_view(self, question: str) -> TurnView:
        view = TurnView(self._session, question)
        view.asked.connect(self.ask)
        return view

    def _show_earlier(self) -> None:
        if self.conversation is None or self._unshown:
            return
        conversations = self._session.app.services.conversations
        turns = conversations.turns(self.conversation, _TURNS_AT_A_TIME + 1, self._oldest_shown)
        self._transcript.hold_place()
        self._earlier.setVisible(len(turns) > _TURNS_AT_A_TIME)
        self._unshown = self._show_kept(turns[-_TURNS_AT_A_TIME:])
        self._show_more()

    def _show_more(self) -> None:
        if self._unshown and next(self._unshown, False):
            self._filling.start()
        else:
            self._unshown = None

    def _show_kept(self, turns: list[Turn]) -> Iterator[bool]:
        """Pauses after each card and each answer, so that the window never freezes."""
        for turn in reversed(turns):
            view = self._new_view(turn.question)
            self._turns.insertWidget(0, view)
            self._latest, self._oldest_shown = self._latest or view, turn.id
            for event in turn.events or (Cancelled(),):
                view.apply(event)
                if isinstance(event, ToolResult):
                    yield True
            if view is not self._latest:
                view.withdraw_suggestions()
            if turn is not turns[0]:
                yield True
