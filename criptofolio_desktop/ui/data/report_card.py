"""What became of each row of an imported file."""

from PySide6.QtWidgets import QFrame

from criptofolio_desktop.portfolio.views.imports import ImportReport, RowNote
from criptofolio_desktop.ui.kit.icons import Glyph
from criptofolio_desktop.ui.kit.layouts import column, row
from criptofolio_desktop.ui.kit.widgets import Label
from criptofolio_desktop.ui.session import Session

_MOST_REASONS = 6
_MOST_LINES = 8


class ReportCard(QFrame):
    def __init__(self, session: Session, file_name: str, report: ImportReport) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._session, number = session, session.formats.count
        counts = self.tr(
            "{source}, into “{account}”. Rows read: {read}. Imported: {imported}. Already "
            "present: {present}. Skipped: {skipped}."
        ).format(
            source=report.source,
            account=report.account,
            read=number(report.rows_read),
            imported=number(report.imported),
            present=number(report.already_present),
            skipped=number(len(report.skipped)),
        )
        name = Label(file_name, "strong")
        heading = row(Glyph("check", "good"), name)
        heading.setStretchFactor(name, 1)
        self._body = column(heading, Label(counts), gap=5, margins=(16, 12))
        self.setLayout(self._body)
        if report.balance_agrees:
            agrees = self.tr("Our running balance agrees with the file's own on every row.")
            self._body.addWidget(Label(agrees, tone="good"))
        self._list(self.tr("The file's running balance differs from ours"), report.balance_notes)
        self._list(self.tr("Imported, but worth a look"), report.flagged)
        self._list(self.tr("Skipped"), report.skipped)

    def _list(self, title: str, notes: tuple[RowNote, ...]) -> None:
        by_reason: dict[str, list[int]] = {}
        for note in notes:
            by_reason.setdefault(self._session.say(note.reason), []).append(note.line)
        if by_reason:
            self._body.addWidget(Label(title, "caption"))
        for reason, lines in list(by_reason.items())[:_MOST_REASONS]:
            listed = ", ".join(map(str, lines[:_MOST_LINES])) + ("…" if lines[_MOST_LINES:] else "")
            text = (
                self.tr("Lines {lines}: {reason}")
                if lines[1:]
                else self.tr("Line {lines}: {reason}")
            )
            self._body.addWidget(Label(text.format(lines=listed, reason=reason), "small"))
        if rest := sum(map(len, list(by_reason.values())[_MOST_REASONS:])):
            self._body.addWidget(Label(self.tr("Other rows: {count}").format(count=rest), "small"))
