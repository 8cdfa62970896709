"""Renta WEB's boxes, in the order in which they are typed."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from criptofolio_desktop.portfolio.jobs.taxes import transactions_in_rows
from criptofolio_desktop.portfolio.views.tax_return import FormSection, Readiness
from criptofolio_desktop.ui.kit.formats import tone_of
from criptofolio_desktop.ui.kit.layouts import Item, card, column, led_by
from criptofolio_desktop.ui.kit.panels import EmptyState
from criptofolio_desktop.ui.kit.widgets import Badge, Button, Label, Notice, frame
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.taxes.copying import FormRows, Progress, copy_boxes
from criptofolio_desktop.ui.taxes.sums import Sums
from criptofolio_desktop.ui.taxes.view import View


class Boxes(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._progress: defaultdict[int, Progress] = defaultdict(Progress)

    def parts(self) -> Iterator[Item]:
        tax_return, status = self.tax_return, self.session.say(self.tax_return.status)
        if tax_return.readiness is Readiness.NO_RULES:
            yield Notice(status)
            return
        if tax_return.readiness is not Readiness.READY:
            steps = Button(self.tr("See what is left"), lambda: self.tab_wanted.emit("result"))
            yield Notice(status, "warning", steps)
        elif tax_return.sections:
            how = self.tr("Click a value to copy it, and paste it into its box in Renta WEB.")
            yield Notice(f"{status} {how}", "good")
        if not tax_return.sections:
            yield EmptyState(
                "taxes",
                self.tr("Nothing to type for {year}").format(year=self.year),
                self.tr("Your files show no sale, swap or reward that goes into a box."),
            )
            return
        for section in tax_return.sections:
            yield card(*self._section(section), gap=10)
        if tax_return.notices:
            yield card(Label(self.tr("Good to know"), "heading"), self.points(tax_return.notices))

    def _section(self, section: FormSection) -> Iterator[Item]:
        session, progress = self.session, self._progress[self.year]
        title = session.say(section.title)
        doubt = []
        if self.tax_return.readiness is not Readiness.READY:
            doubt.append(Badge(self.tr("Not ready to file"), "warning", "warning"))
        yield led_by(Label(title, "heading"), *doubt)
        if section.boxes:
            yield copy_boxes(session, progress, section.boxes, across=2)
        if section.rows:
            yield FormRows(progress, title, len(section.rows), partial(self._row, section))
        if section.checks:
            sums = Sums()
            for box in section.checks:
                name = " · ".join(filter(None, (box.number, session.say(box.label))))
                sums.add(name, box.value if isinstance(box.value, str) else self.money(box.value))
            check = self.tr("Renta WEB works these out. Check that it gets the same.")
            yield column(frame("rule"), 4, Label(check, "caption"), sums, gap=2)

    def _row(self, section: FormSection, place: int) -> Item:
        form_row, session = section.rows[place], self.session
        name = self.tr("Row {number}: {coin}").format(number=place + 1, coin=form_row.name)
        gain = self.money(form_row.gain, signed=True)
        behind = partial(session.portfolio.run, transactions_in_rows, self.year, form_row.sources)
        heading = led_by(
            Label(name, "strong"),
            Label(gain, tone=tone_of(form_row.gain), wrap=False),
            self.tracer(name, behind),
        )
        boxes = copy_boxes(session, self._progress[self.year], form_row.boxes, name, across=4)
        return column(heading, boxes, gap=2)
