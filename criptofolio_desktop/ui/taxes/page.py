"""The Taxes page: one year at a time, in several views."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_return, list_year_statuses
from criptofolio_desktop.portfolio.views.tax_return import Readiness, YearStatus
from criptofolio_desktop.ui.kit.layouts import Page, column, keep_room, row
from criptofolio_desktop.ui.kit.panels import EmptyState, Segments, Waiting
from criptofolio_desktop.ui.kit.widgets import Button, Choice, Label, Notice
from criptofolio_desktop.ui.reloading import Reloader
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.taxes.boxes import Boxes
from criptofolio_desktop.ui.taxes.disposals import Disposals
from criptofolio_desktop.ui.taxes.elsewhere import Elsewhere
from criptofolio_desktop.ui.taxes.exporting import Exports
from criptofolio_desktop.ui.taxes.foreign import Foreign
from criptofolio_desktop.ui.taxes.result import Result
from criptofolio_desktop.ui.taxes.view import View, is_in_spain
from criptofolio_desktop.ui.taxes.what_if import WhatIf

_VIEWS: dict[str, Callable[[Session], View]] = {
    "result": Result,
    "elsewhere": Elsewhere,
    "boxes": Boxes,
    "disposals": Disposals,
    "foreign": Foreign,
    "what_if": WhatIf,
}
_WIDTH = 980


class TaxesPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._reloader = session, Reloader(session, self, self._load)
        self._views: dict[str, View] = {}  # each is built when it is first wanted
        self._year, self._is_empty = 0, False
        self._years = Choice(self.tr("Tax year"))
        self._years.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._exports = Exports(session)
        self._export = Button(self.tr("Export"), self._offer_exports, glyph="export")
        result, disposals = self.tr("Result"), ("disposals", self.tr("Disposals"))
        forms = ("boxes", "Renta WEB"), ("foreign", "Modelo 721")
        trial = "what_if", self.tr("What if I sell?")
        self._in_spain = Segments([("result", result), *forms, disposals, trial], "result")
        self._elsewhere = Segments([("elsewhere", result), disposals], "elsewhere")
        self._problem, self._waiting = Notice("", "bad"), Waiting()
        self._empty = EmptyState(
            "taxes",
            self.tr("Your taxes will appear here"),
            self.tr(
                "Import the whole history of each exchange. You will see each year's gains and, "
                "if you live in Spain, the tax and what to type into your return."
            ),
            Button(self.tr("Import files"), session.files_wanted.emit, "primary", glyph="import"),
        )
        self._body = column(self._empty, self._waiting, gap=0)
        title = Label(self.tr("Taxes"), "title", wrap=False)
        self.fill(
            row(title, 6, self._years, ..., self._export),
            row(self._in_spain, self._elsewhere, ...),
            self._exports,
            self._problem,
            self._body,
            width=_WIDTH,
        )
        for control in (self._years, self._export):
            keep_room(control)
        self._problem.hide()
        self._arrange()

        self._years.activated.connect(lambda: self._choose_year(self._years.currentData()))
        self._in_spain.chosen.connect(self._turn)
        self._elsewhere.chosen.connect(self._turn)
        session.changed.connect(self._present)

    @property
    def _tabs(self) -> Segments:
        return self._in_spain if is_in_spain(self._session) else self._elsewhere

    @property
    def _front(self) -> View:
        if (name := self._tabs.value) not in self._views:
            view = self._views[name] = _VIEWS[name](self._session)
            view.hide()
            self._body.addWidget(view)
            view.tab_wanted.connect(self._choose_tab)
            view.year_wanted.connect(self._choose_year)
        return self._views[name]

    async def _load(self) -> None:
        portfolio = self._session.portfolio
        try:
            self._is_empty = await portfolio.is_empty()
            if not self._is_empty:
                self._list_years(await portfolio.run(list_year_statuses))
                await self._front.load(await portfolio.run(get_tax_return, self._year))
        except UserError as error:
            self._problem.say(self._session.say(error.text))
            self._waiting.hide()
        else:
            self._problem.say("")
            self._arrange()

    def _list_years(self, statuses: tuple[YearStatus, ...]) -> None:
        if self._year not in (each.year for each in statuses):
            ended = (each.year for each in statuses if each.readiness is not Readiness.YEAR_OPEN)
            self._year = max(ended, default=statuses[0].year)
        listed = [(self._caption(each), each.year) for each in reversed(statuses)]
        if [text for text, _ in listed] != [*map(self._years.itemText, range(self._years.count()))]:
            self._years.clear()
            for caption, year in listed:
                self._years.addItem(caption, year)
        self._years.setCurrentIndex(self._years.findData(self._year))

    def _caption(self, status: YearStatus) -> str:
        in_spain = is_in_spain(self._session)
        for applies, caption in (
            (in_spain and status.changed, self.tr("{year} · changed since you filed")),
            (in_spain and status.filed, self.tr("{year} · filed")),
            (status.readiness is Readiness.INCOMPLETE, self.tr("{year} · data missing")),
            (status.readiness is Readiness.YEAR_OPEN, self.tr("{year} · in progress")),
        ):
            if applies:
                return caption.format(year=status.year)
        return str(status.year)

    def _arrange(self) -> None:
        front = self._front
        is_shown = not self._is_empty and front.is_loaded and front.year == self._year
        for view in self._views.values():
            if view is not front or not is_shown:
                if (focused := self.focusWidget()) and view.isAncestorOf(focused):
                    self.setFocus()  # or Qt would hand it to whatever follows the page
                view.hide()
        self._empty.setVisible(self._is_empty)
        self._waiting.setVisible(not self._is_empty and not is_shown)
        has_years = not self._is_empty and bool(self._year)
        for tabs in (self._in_spain, self._elsewhere):
            tabs.setVisible(has_years and tabs is self._tabs)
        for control in (self._years, self._export):
            control.setVisible(has_years and not isinstance(front, WhatIf))
        if is_shown and front.isHidden():
            front.show()
            self.verticalScrollBar().setValue(0)

    def _present(self) -> None:
        for view in self._views.values():
            if view.is_loaded:
                view.present()

    def _choose_tab(self, name: str) -> None:
        self._tabs.choose(name)
        self._turn()

    def _choose_year(self, year: int) -> None:
        self._year = year
        self._turn()

    def _turn(self) -> None:
        self._arrange()
        self._reloader.reload()

    def _offer_exports(self) -> None:
        self._exports.offer(self._year, self._export)
