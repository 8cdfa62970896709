"""A question and its answer, drawn from the run's events as they come or as they were kept."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from criptofolio_desktop.advisor import events
from criptofolio_desktop.advisor.tools.declaration import FactCard, Tone
from criptofolio_desktop.llm.failures import DropReason, Remedy
from criptofolio_desktop.llm.providers import BUILTIN
from criptofolio_desktop.ui.chat.activity import QuietLine, ToolLine
from criptofolio_desktop.ui.chat.consent import ConsentView
from criptofolio_desktop.ui.chat.fact_card import FactCardView
from criptofolio_desktop.ui.chat.figures import FigureLabel, veiled
from criptofolio_desktop.ui.chat.markdown import MarkdownView
from criptofolio_desktop.ui.chat.receipt import ReceiptButton
from criptofolio_desktop.ui.entries import ClassBadge, entry_name, remedy_button
from criptofolio_desktop.ui.kit.layouts import Flow, clear, column, discard, holding, row
from criptofolio_desktop.ui.kit.widgets import Badge, Button, Notice, set_hint
from criptofolio_desktop.ui.session import Mending, Place, Session

_WIDEST_QUESTION = 520
_LIST_PROBLEMS = ("fiscal_integrity", "fiscal_integrity_rows")


class TurnView(QWidget):
    asked = Signal(str)

    def __init__(self, session: Session, question: str) -> None:
        super().__init__()
        self._session = session
        self.question = question
        self.has_ended = False
        self._tools: dict[int, ToolLine] = {}
        self._shown: set[FactCard] = set()
        self._skipped: tuple[events.SkippedEntry, ...] = ()
        self._fallbacks = column(gap=5)
        self._suggestions: QWidget | None = None
        self._activity, self._cards, self._ending = column(gap=5), column(), column()
        self._waiting = QuietLine("clock", self.tr("Working…"))
        self.text = MarkdownView(session)

        bubble = FigureLabel(session, question, "question")
        bubble.ensurePolished()
        widest_line = max(map(bubble.fontMetrics().horizontalAdvance, question.splitlines()))
        bubble.setFixedWidth(min(widest_line + 28, _WIDEST_QUESTION))
        self.setLayout(
            column(
                row(..., bubble),
                self._activity,
                self._fallbacks,
                self._cards,
                self.text,
                self._waiting,
                self._ending,
                gap=10,
            )
        )

    def apply(self, event: events.Event) -> None:
        match event:
            case events.Token():
                self._waiting.hide()
                self.text.add(event.text, event.quotes)
            case events.Retract():
                self.text.replace("")
                self._waiting.show()
            case events.Attempt():
                self._list_skipped(event.skipped)
                self._waiting.change("clock", self._say_waiting(event))
            case events.ToolStart() | events.ToolResult() | events.ToolError():
                self._show_tool(event)
            case events.Confirm():
                self._waiting.change("clock", self.tr("Waiting for your choice…"))
            case _:
                self._end(event)

    async def consent(self, question: events.Confirm) -> bool:
        return await ConsentView(self._session, question).answer_in(self._ending)

    def withdraw_suggestions(self) -> None:
        if self._suggestions:
            discard(self._suggestions)
            self._suggestions = None

    def _say_waiting(self, attempt: events.Attempt) -> str:
        if attempt.is_after_a_miss:
            text = self.tr("A figure did not match your data. Asking {model} again…")
        elif attempt.number == 1:
            text = self.tr("Waiting for {model}…")
        elif attempt.wait_seconds < 1:
            text = self.tr("Trying {model} again…")
        else:
            text = self.tr("Trying {model} again in {seconds} s…")
        name = entry_name(self._session, attempt.provider_id, attempt.model_id)
        return text.format(model=name, seconds=round(attempt.wait_seconds))

    def _show_tool(self, event: events.ToolStart | events.ToolResult | events.ToolError) -> None:
        if not isinstance(event, events.ToolResult) and event.call_id not in self._tools:
            self._tools[event.call_id] = ToolLine(self._session, event)
            self._activity.addWidget(self._tools[event.call_id])
        if not isinstance(event, events.ToolStart):
            self._tools[event.call_id].finish(event)
        if isinstance(event, events.ToolResult):
            self._show_card(event)

    def _show_card(self, result: events.ToolResult) -> None:
        if result.card and result.sources and result.card not in self._shown:
            self._shown.add(result.card)
            view = FactCardView(self._session, result.card, result.sources, result.charts)
            self._cards.addWidget(view)
            if result.tool in _LIST_PROBLEMS and result.card.tone in (Tone.WARNING, Tone.BAD):
                review = partial(self._session.page_wanted.emit, Place.REVIEW)
                self._cards.addWidget(
                    holding(row(Button(self.tr("Fix it in Review"), review), ...))
                )

    def _list_skipped(self, skipped: tuple[events.SkippedEntry, ...]) -> None:
        if skipped == self._skipped:
            return
        self._skipped = skipped
        clear(self._fallbacks)
        for entry in skipped:
            if entry.kind in set(DropReason):
                text = self.tr("{model} was skipped. {reason}")
            else:
                text = self.tr("{model} did not answer. {reason}")
            name = entry_name(self._session, entry.provider_id, entry.model_id)
            button = self._mender(Mending(entry.remedy, entry.provider_id, entry.model_id))
            notice = Notice(text.format(model=name, reason=entry.message), "muted", button)
            self._fallbacks.addWidget(notice)

    def _mender(self, mending: Mending) -> Button:
        if mending.remedy is Remedy.RETRY:
            return Button(self.tr("Try again"), partial(self.asked.emit, self.question))
        return remedy_button(self._session, replace(mending, question=self.question))

    def _end(self, ending: events.Ending) -> None:
        self.has_ended = True
        self._waiting.hide()
        match ending:
            case events.Done():
                self._list_skipped(ending.skipped)
                self._show_answer(ending)
                return
            case events.Refused():
                self._ending.addWidget(Notice(ending.text, "warning"))
                return
            case events.Failed():
                self._list_skipped(ending.skipped)
                mender = self._mender(Mending(ending.remedy))
                self._ending.addWidget(Notice(ending.message, "bad", mender))
            case events.Cancelled():
                again = self._mender(Mending(Remedy.RETRY))
                self._ending.addWidget(Notice(self.tr("Stopped."), "muted", again, glyph="stop"))
        if ending.receipt:
            self._ending.addLayout(row(ReceiptButton(self._session, ending.receipt), ...))

    def _show_answer(self, done: events.Done) -> None:
        self.text.replace(done.text, done.quotes)
        for note in done.notes:
            self._ending.addWidget(QuietLine("info", note))

        model = Badge(entry_name(self._session, done.provider_id, done.model_id), "sparkle")
        footer: list[QWidget] = [model, ClassBadge().show_class(done.model_class, _host(done))]
        if done.quotes and done.provider_id != BUILTIN.id:
            checked = Badge(self.tr("Figures checked"), "check", "good")
            set_hint(
                checked, self.tr("Each matches a result worked out from your data. Click one.")
            )
            footer.append(checked)
        if done.figures_incomplete:
            footer.append(Badge(self.tr("Incomplete data"), "warning", "warning"))
        copy = partial(QGuiApplication.clipboard().setText, done.text)
        footer += (
            ReceiptButton(self._session, done.receipt),
            Button.icon_only("copy", self.tr("Copy"), copy),
        )
        self._ending.addLayout(Flow(*footer))

        if done.next_questions:
            chips = (Suggestion(self._session, q, self.asked.emit) for q in done.next_questions)
            self._suggestions = holding(Flow(*chips))
            self._ending.addWidget(self._suggestions)


class Suggestion(Button):
    def __init__(self, session: Session, question: str, ask: Callable[[str], object]) -> None:
        super().__init__("", partial(ask, question), "chip")
        self._session, self._question = session, question
        self._veil()
        session.changed.connect(self._veil)

    def _veil(self) -> None:
        self.change(veiled(self._session, self._question))


def _host(done: events.Done) -> str | None:
    answered = (done.provider_id, done.model_id)
    lines = (line for line in done.receipt if (line.provider_id, line.model_id) == answered)
    return next((line.recipient for line in lines), None)
