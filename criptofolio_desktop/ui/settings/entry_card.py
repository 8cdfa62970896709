"""One entry of the chain, as a card that can be edited, tested, moved and removed."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout

from criptofolio_desktop.llm.entry import Entry, problems_of
from criptofolio_desktop.llm.failures import DropReason, Skipped
from criptofolio_desktop.llm.providers import ModelClass
from criptofolio_desktop.llm.resolution import Verdict, is_keyed
from criptofolio_desktop.llm.routes import Route
from criptofolio_desktop.ui.entries import ClassBadge, CredentialBadge
from criptofolio_desktop.ui.kit.icons import Glyph
from criptofolio_desktop.ui.kit.layouts import clear, column, row
from criptofolio_desktop.ui.kit.widgets import Button, Label, set_hint, set_tone
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.settings.entry_checks import EntryChecks
from criptofolio_desktop.ui.settings.entry_form import EntryForm, same_model

_ABOUT_KEYS = (DropReason.NO_KEY, DropReason.VAULT_LOCKED)


class EntryCard(QFrame):
    edited = Signal()
    removed = Signal()
    shifted = Signal(int)

    def __init__(self, session: Session, entry: Entry) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._session = session
        self._saved: Entry | None = None if problems_of(entry) else entry
        self._dropped: Skipped | None = None
        self.form = form = EntryForm(self, session, entry)
        self.checks = EntryChecks(session, form)
        self.badge, self.credential = ClassBadge(), CredentialBadge()
        self._place, self._recipient = Label(look="caption", wrap=False), Label(look="small")
        self._skipping = column()
        self._test = Button(self.tr("Test"), self.checks.test)
        self.grip = Glyph("grip", side=20)
        self.grip.setCursor(Qt.CursorShape.OpenHandCursor)
        set_hint(self.grip, self.tr("Drag to reorder, or press Alt+↑ or Alt+↓"))

        remove = Button.icon_only("trash", self.tr("Remove"), self.removed.emit)
        choice = QGridLayout()
        for place, part in enumerate((form.provider, form.model, self._test, remove)):
            choice.addWidget(part, 0, place)
        choice.addWidget(form.model_remark, 1, 1, 1, 3)
        choice.setColumnStretch(1, 1)
        choice.setVerticalSpacing(3)
        standing = row(self.badge, self.credential, self._recipient)
        standing.setStretchFactor(self._recipient, 1)
        handle = column(7, self.grip, self._place, ..., gap=2)
        self._place.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        fields = (form.window_line, form.address_line, form.own, form.dialect_line, form.price_line)
        body = column(choice, *fields, standing, self._skipping, self.checks)
        whole = row(handle, body, gap=10, margins=(12, 12))
        whole.setStretchFactor(body, 1)
        self.setLayout(whole)

        self.tab_stops = (
            *(form.provider, form.model, self._test, remove),
            *(form.window, form.address, form.own, form.dialect, *form.prices),
        )

        form.edited.connect(self.edited)
        self.checks.facts_changed.connect(self.edited)
        for keys, places in (("Alt+Up", -1), ("Alt+Down", 1)):
            shortcut = QShortcut(QKeySequence(keys), self, partial(self.shifted.emit, places))
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)

    def entry_to_save(self) -> Entry | None:
        """A slip in a number keeps what was saved. A model that is no longer named is left out."""
        typed = self.form.entry
        if not problems_of(typed):
            self._saved = typed
        elif self._saved and not same_model(typed, self._saved):
            self._saved = None
        elif self._saved and self._saved.context_window:
            self._saved = replace(self._saved, context_window=self.form.window.tokens_to_save)
        return self._saved

    def show_verdict(self, place: int, verdict: Verdict) -> None:
        route, dropped, entry = verdict.route, verdict.dropped, self.form.entry
        unpriced = dropped is not None and dropped.reason is DropReason.PRICE_UNKNOWN
        self.form.show_fields(price_wanted=unpriced and bool(entry.model_id))
        facts, window = self.checks.facts, entry.context_window
        if facts and window and (warning := facts.window_warning(window)):
            self.form.window_remark.say(self._session.say(warning), "warning")
        is_forwarded = bool(facts and facts.forwarded)

        self._place.setText(str(place))
        self._test.setEnabled(not problems_of(entry) and dropped is None)
        self.badge.show_class(
            ModelClass.METERED if is_forwarded else entry.model_class, route.recipient
        )
        keyed = is_keyed(route, self._session.app.credentials)
        self.credential.show_state(verdict.credential, keyed=keyed)
        self._recipient.setText(self._say_where(route, is_forwarded=is_forwarded))
        set_tone(self, "skipped" if dropped or is_forwarded or not self._saved else "")

        if not entry.model_id and dropped and dropped.reason not in _ABOUT_KEYS:
            dropped = None  # its reason would name a model that has not been chosen yet
        if dropped != self._dropped:
            self._dropped = dropped
            clear(self._skipping)
            if dropped:
                notice = self.checks.notice_for(dropped, lead=self.tr("Skipped."))
                self._skipping.addWidget(notice)

    def showEvent(self, event: QShowEvent) -> None:
        self.checks.look()

    def _say_where(self, route: Route, *, is_forwarded: bool) -> str:
        if self._saved is None:
            return self.tr("Not in the chain until it is filled in.")
        if is_forwarded or not route.address:
            return ""
        if route.recipient is None:
            return self.tr("Nothing leaves this machine.")
        return self.tr(
            "{recipient} receives the conversation and the figures that answer it."
        ).format(recipient=route.recipient)
