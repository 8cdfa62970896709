"""Matches the columns of any table, showing its first rows as they would be read."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from PySide6.QtCore import QMargins, QSize
from PySide6.QtWidgets import QDialog, QWidget

from criptofolio_desktop.portfolio.errors import Reading, TableSample
from criptofolio_desktop.portfolio.importers import mapper
from criptofolio_desktop.portfolio.importers.mapper import PreviewRow
from criptofolio_desktop.portfolio.importers.options import ReadOptions
from criptofolio_desktop.portfolio.importers.zones import zone_named
from criptofolio_desktop.portfolio.kinds import KIND_NAMES
from criptofolio_desktop.portfolio.ledger.accounts import LONGEST_NAME
from criptofolio_desktop.portfolio.values import Kind, Transaction, moment_of
from criptofolio_desktop.ui.data.mapper_form import MapperForm
from criptofolio_desktop.ui.kit.layouts import clear, column, row
from criptofolio_desktop.ui.kit.tables import Column, Table
from criptofolio_desktop.ui.kit.widgets import Button, Label, set_tone
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.transactions.wording import brief

_LARGEST = QSize(1040, 800)
_AROUND = QMargins(20, 20, 20, 20)


class MapperDialog(QDialog):
    def __init__(
        self, parent: QWidget, session: Session, sample: TableSample, options: ReadOptions
    ) -> None:
        super().__init__(parent.window())
        self._session, self._sample, self._options = session, sample, options
        earlier = (each for each in options.mappings if each.header == sample.header)
        account = PurePath(sample.name).stem[:LONGEST_NAME]
        mapping = next(earlier, None) or replace(mapper.suggest(sample), account=account)
        self._form = MapperForm(session, sample, mapping)
        self._table = Table(self.tr("The first rows, as they would be read"), self._columns())
        self._status, self._readings = Label(), row()
        self._use = Button(self.tr("Use these columns"), self.accept, "primary")

        self.setWindowTitle(self.tr("Match the columns"))
        name = Label(sample.name, "muted")
        heading = row(Label(self.windowTitle(), "title", wrap=False), name, gap=14)
        heading.setStretchFactor(name, 1)
        footer = row(self._status, Button(self.tr("Cancel"), self.reject), self._use)
        footer.setStretchFactor(self._status, 1)
        caption = Label(self._table.accessibleName(), "caption")
        body = column(heading, self._form, caption, self._table, self._readings, footer)
        body.setContentsMargins(22, 18, 22, 18)
        body.setStretchFactor(self._form, 3)
        body.setStretchFactor(self._table, 2)
        self.setLayout(body)
        self.resize(parent.window().size().shrunkBy(_AROUND).boundedTo(_LARGEST))
        self._form.changed.connect(self._preview)
        self._preview()

    @property
    def options(self) -> ReadOptions:
        """A zip may hold other tables, whose mappings stay."""
        others = (each for each in self._options.mappings if each.header != self._sample.header)
        return replace(self._options, mappings=(self._form.mapping, *others))

    def _preview(self) -> None:
        preview = mapper.preview(self._sample, self._form.mapping, self._options)
        self._table.show_rows(preview.rows)
        self._table.clearSpans()
        for place in (place for place, each in enumerate(preview.rows) if each.problem):
            self._table.setSpan(place, 1, 1, self._table.model().columnCount() - 1)
        self._use.setEnabled(preview.missing is None)
        self._offer(preview.readings)
        unread = [each for each in preview.rows if each.problem]
        if preview.missing:
            status = self._session.say(preview.missing)
        elif unread:
            status = self.tr("Rows not read: {count}.").format(count=len(unread))
            if self._form.lacks_a_coin:
                status += " " + self.tr(
                    "If the file never names a coin or currency, type it above."
                )
        else:
            status = self.tr("These rows read well. The next step checks the whole file.")
        self._status.setText(status)
        set_tone(self._status, "warning" if preview.missing or unread else "good")

    def _offer(self, readings: Sequence[Reading]) -> None:
        clear(self._readings)
        for reading in readings:
            answer = partial(self._read_as, reading)
            self._readings.addWidget(Button(self._session.say(reading.label), answer))
        self._readings.addStretch()

    def _read_as(self, reading: Reading) -> None:
        self._options = replace(self._options, notation=reading.notation)
        self._preview()

    def _columns(self) -> list[Column[PreviewRow]]:
        formats = self._session.formats

        def read(text: Callable[[Transaction], str]) -> Callable[[PreviewRow], str]:
            return lambda each: text(each.transaction) if each.transaction else ""

        def tone(each: PreviewRow) -> str:
            is_clear = each.transaction and each.transaction.kind is not Kind.UNKNOWN
            return "" if is_clear else "warning"

        return [
            Column(self.tr("Line"), lambda each: str(each.line), 4, numeric=True),
            Column(self.tr("Date"), self._time_or_problem, tone=tone),
            Column(
                self.tr("Type"), read(lambda t: self._session.say(KIND_NAMES[t.kind])), tone=tone
            ),
            Column(self.tr("Sent"), read(lambda t: brief(formats, t.sent)), numeric=True),
            Column(self.tr("Received"), read(lambda t: brief(formats, t.received)), numeric=True),
            Column(self.tr("Fee"), read(lambda t: brief(formats, *t.fees)), numeric=True),
        ]

    def _time_or_problem(self, each: PreviewRow) -> str:
        if each.transaction is None:
            problem = self._session.say(each.problem) if each.problem else ""
            return self._session.formats.prose(problem)
        # On the file's own clock, since its zone is asked for afterwards.
        moment = moment_of(each.transaction.at).astimezone(zone_named(self._options.zone or "UTC"))
        return f"{self._session.formats.day(moment)}, {moment:%H:%M}"
