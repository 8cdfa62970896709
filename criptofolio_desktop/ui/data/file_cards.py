"""One file of an import: what becomes of its rows, or what it cannot say by itself."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.errors import AmbiguousFile, CoinNeeded, UnknownTable, ZoneNeeded
from criptofolio_desktop.portfolio.intake.request import ImportRequest
from criptofolio_desktop.portfolio.views.imports import ImportReport
from criptofolio_desktop.ui.data.row_notes import RowNotes
from criptofolio_desktop.ui.kit.icons import Glyph
from criptofolio_desktop.ui.kit.layouts import Flow, column, row
from criptofolio_desktop.ui.kit.widgets import Button, Label, Notice
from criptofolio_desktop.ui.session import Session

QUESTIONS = (AmbiguousFile, CoinNeeded, UnknownTable, ZoneNeeded)


class FileCard(QFrame):
    answered = Signal(object)  # the request, as it now stands
    details_wanted = Signal()
    mapper_wanted = Signal()
    removed = Signal()

    def __init__(
        self,
        session: Session,
        request: ImportRequest,
        outcome: ImportReport | UserError,
        *,
        is_mapped: bool,
    ) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._session, self._request, self._is_mapped = session, request, is_mapped
        if isinstance(outcome, ImportReport):
            glyph, body = Glyph("check", "good", 18), self._report(outcome)
        elif isinstance(outcome, QUESTIONS):
            glyph, body = Glyph("info", "warning", 18), self._question(outcome)
        else:
            glyph, body = Glyph("warning", "bad", 18), self._refusal(outcome)
        name = Label(request.path.name, "heading")
        leave_out = self.tr("Leave out {file}").format(file=request.path.name)
        heading = row(glyph, name, Button.icon_only("close", leave_out, self.removed.emit))
        heading.setStretchFactor(name, 1)
        self.setLayout(column(heading, *body, margins=(16, 12)))

    def _report(self, report: ImportReport) -> Iterator[QWidget | QLayout]:
        yield self._destination(report)
        yield self._sum(report)
        for note in report.notes:
            yield Label(self._session.say(note), "muted")
        yield from self._second_route(report)
        if report.balance_agrees:
            agrees = self.tr("Our running balance agrees with the file's own on every row.")
            yield Label(agrees, tone="good")
        for title, notes, tone in (
            (self.tr("The file's own balance differs from ours"), report.balance_notes, "warning"),
            (self.tr("Imported, but worth a look"), report.flagged, "warning"),
            (self.tr("Skipped rows"), report.skipped, ""),
        ):
            if notes:
                yield RowNotes(self._session, title, notes, tone)

    def _destination(self, report: ImportReport) -> QLayout:
        formats = self._session.formats
        parts = [
            self.tr("{source}, into “{account}”").format(
                source=report.source, account=report.account
            )
        ]
        if report.first_at and report.last_at:
            parts.append(formats.span(report.first_at, report.last_at))
        if zone := report.assumed_zone:
            parts.append(self.tr("times in {zone}").format(zone=zone))
        words = Label(" · ".join(parts), "muted")
        line = row(words, Button(self.tr("Account and zone…"), self.details_wanted.emit, "quiet"))
        line.setStretchFactor(words, 1)
        if self._is_mapped:
            line.addWidget(Button(self.tr("Columns…"), self.mapper_wanted.emit, "quiet"))
        return line

    def _sum(self, report: ImportReport) -> QLayout:
        line = row(gap=16)
        for sign, caption, count, tone in (
            ("", self.tr("Rows read"), report.rows_read, ""),
            ("=", self.tr("New"), report.imported, "good"),
            ("+", self.tr("Already present"), report.already_present, ""),
            ("+", self.tr("Skipped"), len(report.skipped), "warning"),
        ):
            number = self._session.formats.count(count)
            figure = Label(number, "verdict", tone=tone if count else "", wrap=False)
            figure.setAccessibleName(f"{caption}: {number}")
            if sign:
                line.addWidget(Label(sign, "muted", wrap=False))
            line.addLayout(column(figure, Label(caption, "small", wrap=False), gap=0))
        line.addStretch()
        return line

    def _second_route(self, report: ImportReport) -> Iterator[Notice]:
        flip = partial(
            self.answered.emit, replace(self._request, separate=not self._request.separate)
        )
        if self._request.separate:
            text = self.tr("These rows will count even if another file holds the same activity.")
            yield Notice(text, "warning", Button(self.tr("Count it once"), flip))
        elif report.copies or report.replaced:
            text = self.tr("Another file holds some of the same activity. It will count only once.")
            yield Notice(text, "accent", Button(self.tr("It is not the same"), flip))

    def _question(self, doubt: UserError) -> Iterator[QWidget | QLayout]:
        unknown = self.tr(
            "This is not an export that Criptofolio recognises. Say what its columns hold, and "
            "they will be remembered."
        )
        yield Label(unknown if isinstance(doubt, UnknownTable) else self._session.say(doubt.text))
        yield Flow(*(Button(caption, act) for caption, act in self._answers(doubt)))

    def _answers(self, doubt: UserError) -> Iterator[tuple[str, Callable[[], object]]]:
        match doubt:
            case AmbiguousFile(readings=readings):
                for reading in readings:
                    yield self._session.say(reading.label), self._with(notation=reading.notation)
            case ZoneNeeded(suggested=suggested):
                for zone in dict.fromkeys((suggested, self._session.formats.zone, "UTC")):
                    yield (
                        self.tr("Its times are in {zone}").format(zone=zone),
                        self._with(zone=zone),
                    )
                yield self.tr("Another zone…"), self.details_wanted.emit
            case CoinNeeded(suggested=coin):
                if coin:
                    yield self.tr("It is {coin}").format(coin=coin), self._with(coin=coin)
                yield self.tr("Name the coin…"), self.details_wanted.emit
            case _:
                yield self.tr("Match its columns…"), self.mapper_wanted.emit

    def _with(self, **answer: Any) -> Callable[[], None]:
        options = replace(self._request.options, **answer)
        return partial(self.answered.emit, replace(self._request, options=options))

    def _refusal(self, error: UserError) -> Iterator[QWidget | QLayout]:
        yield Label(self.tr("This file cannot be imported."), "strong", tone="bad")
        yield Label(self._session.say(error.text)).selectable()
        if self._request != (untouched := ImportRequest(self._request.path)):
            remedies = [Button(self.tr("Start again"), partial(self.answered.emit, untouched))]
            if self._is_mapped:
                remedies.insert(0, Button(self.tr("Columns…"), self.mapper_wanted.emit))
            yield row(*remedies, ...)
