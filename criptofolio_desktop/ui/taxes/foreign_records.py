"""Modelo 721's records, to be copied, and the total of one that was filed without them."""

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.portfolio.jobs.filings import type_721_filing
from criptofolio_desktop.portfolio.tax.foreign_boxes import boxes_of
from criptofolio_desktop.portfolio.tax.foreign_words import DETAILS_MISSING
from criptofolio_desktop.portfolio.views.year_end import Modelo721
from criptofolio_desktop.ui.kit.dialogs import FormDialog
from criptofolio_desktop.ui.kit.layouts import Item, card, column, led_by
from criptofolio_desktop.ui.kit.number_field import NumberField
from criptofolio_desktop.ui.kit.widgets import Badge, Label, Notice, labelled
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.taxes.copying import FormRows, Progress, copy_boxes
from criptofolio_desktop.ui.taxes.view import View


class Records(QWidget):
    def __init__(self, view: View, form: Modelo721, progress: Progress) -> None:
        super().__init__()
        self._session, self._records, self._progress = view.session, form.records, progress
        title = self.tr("Records to type")
        doubt = [Badge(self.tr("Not ready to file"), "warning", "warning")] if form.doubts else []
        how = self.tr("One for each custodian and coin. Click a value to copy it.")
        rows = FormRows(progress, title, len(form.records), self._record)
        heading = led_by(Label(title, "heading"), *doubt)
        unnamed = []
        if DETAILS_MISSING in form.notices:
            where = self.tr("Enter them above, under Details.")
            unnamed.append(Notice(f"{view.session.say(DETAILS_MISSING)} {where}", "warning"))
        self.setLayout(column(card(heading, Label(how, "muted"), *unnamed, rows)))

    def _record(self, place: int) -> Item:
        record = self._records[place]
        name = self.tr("Record {number}: {coin} in {account}").format(
            number=place + 1, coin=record.symbol, account=record.account
        )
        boxes = copy_boxes(self._session, self._progress, boxes_of(record), name, across=3)
        lacks = [] if record.price else [Label(self.tr("no price"), tone="warning", wrap=False)]
        return column(led_by(Label(name, "strong"), *lacks), boxes, gap=4)


class FiledTotalDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session, year: int) -> None:
        super().__init__(parent, session.language, width=520)
        self._session, self._year = session, year
        self._total = NumberField(session.formats, self.tr("Total value declared, in euros"))
        title = self.tr("Your Modelo 721 for {year}").format(year=year)
        self.arrange_form(title, self.tr("Save"), labelled(self._total))

    async def submit(self) -> None:
        await self._session.portfolio.run(type_721_filing, self._year, self._total.required())
