"""The steps from a year's figures to its filed return."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from criptofolio_desktop.portfolio.accounting.quality import FLAGS
from criptofolio_desktop.portfolio.jobs.filings import confirm_files, forget_filing, mark_filed
from criptofolio_desktop.portfolio.views.tax_return import Readiness
from criptofolio_desktop.ui.kit.dialogs import confirm
from criptofolio_desktop.ui.kit.icons import Glyph
from criptofolio_desktop.ui.kit.layouts import Flow, Item, card, column, holding, led_by, row
from criptofolio_desktop.ui.kit.widgets import Button, Label, frame
from criptofolio_desktop.ui.portfolio.words import Words
from criptofolio_desktop.ui.taxes.forms import FilingDialog
from criptofolio_desktop.ui.taxes.view import View

_MARK_SIDE = 20


def step(number: int, title: str, *body: Item, done: bool, aside: tuple[Item, ...] = ()) -> Item:
    mark: QWidget = (
        Glyph("check", "good", _MARK_SIDE - 2)
        if done
        else Label(f" {number}", "strong", wrap=False)
    )
    mark.setFixedWidth(_MARK_SIDE)
    words = led_by(column(Label(title, "strong"), *body, gap=5), *aside, gap=12)
    line = row(column(mark, ...), words, gap=10)
    line.setStretchFactor(words, 1)
    return line


class FilesConfirmation(QWidget):
    """Only the user can know that nothing happened after an account's last row."""

    def __init__(self, view: View) -> None:
        super().__init__()
        session, tax_return, year = view.session, view.tax_return, view.year
        last = [f"{each.account}: {view.day(each.last_at)}" for each in tax_return.reach]
        caption = self.tr("My files cover all my accounts up to 31 December {year}")
        box = QCheckBox(caption.format(year=year))
        box.setChecked(tax_return.files_confirmed)
        box.setAccessibleName(box.text())
        box.clicked.connect(lambda on: view.change(session.portfolio.run(confirm_files, year, on)))
        reach = self.tr("Last transaction up to then, by account. {accounts}")
        lines = [Label(reach.format(accounts=" · ".join(last)), "small")] if last else []
        self.setLayout(column(*lines, box, gap=6))


class Steps(QWidget):
    def __init__(self, view: View) -> None:
        super().__init__()
        self._view, self._return, self._session = view, view.tax_return, view.session
        steps = [self._data()]
        if self._return.readiness is Readiness.YEAR_OPEN:
            until = self.tr("It can be filed once {year} has ended. Until then, figures will move.")
            steps += [frame("rule"), Label(until.format(year=view.year), "muted")]
        else:
            for each in (self._files(), self._filing()):
                steps += [frame("rule"), each]
        self.setLayout(column(card(*steps, gap=12)))

    def _data(self) -> Item:
        if self._return.figures.complete:
            return step(1, self.tr("Nothing is missing from your data"), done=True)
        title, fix = self.tr("Fill in what is missing"), self._view.to_review("primary")
        return step(1, title, *self._obstacles(), done=False, aside=(column(fix, ...),))

    def _obstacles(self) -> Iterator[Item]:
        figures, words = self._return.figures, Words(self._session, self)
        for reason in figures.reasons:
            title = FLAGS[reason.flag].title.fill(subject=words.some(reason.assets))
            yield Label(f"{self._session.say(title)}.", tone="warning")
        quantity = self._session.formats.quantity
        if unvalued := [quantity(*coins) for coins in figures.unvalued if coins.quantity]:
            yield Label(words.left_out(unvalued), "muted")
        if earlier := figures.incomplete_earlier_years:
            text = self.tr("An earlier year is incomplete and may carry a loss here: {years}.")
            yield Label(text.format(years=", ".join(map(str, earlier))), tone="warning")

    def _files(self) -> Item:
        done = self._return.files_confirmed
        todo = self.tr("Confirm that your files reach the end of the year")
        title = self.tr("Your files reach the end of the year") if done else todo
        return step(2, title, FilesConfirmation(self._view), done=done)

    def _filing(self) -> Item:
        view, filing = self._view, self._return.filing
        retype = partial(FilingDialog, view, self._session, view.year, filing)
        mark = partial(self._session.work, owner=view)
        if filing is None:
            is_ready = self._return.readiness is Readiness.READY
            boxes = partial(view.tab_wanted.emit, "boxes")
            buttons = Flow(
                Button(self.tr("Show the boxes"), boxes, "primary" if is_ready else ""),
                Button(self.tr("Mark as filed"), lambda: mark(self._mark())),
                Button(self.tr("I filed other figures…"), lambda: view.open(retype()), "quiet"),
            )
            title = self.tr("Copy the boxes into Renta WEB, and mark the year as filed")
            return step(3, title, holding(buttons), done=False)
        typed = self.tr("You typed its figures on {day}. Any difference from ours is shown here.")
        kept = self.tr("Its figures were kept on {day}. Any later change is shown here.")
        day = self._session.formats.day(filing.recorded_on)
        buttons = Flow(Button(self.tr("Edit the filed figures…"), lambda: view.open(retype())))
        if self._return.changes:
            buttons.addWidget(Button(self.tr("I have amended it"), lambda: mark(self._mark())))
        buttons.addWidget(Button(self.tr("Mark as not filed"), lambda: mark(self._forget())))
        note = Label((typed if filing.typed else kept).format(day=day), "small")
        return step(3, self.tr("You have filed this year"), note, holding(buttons), done=True)

    async def _mark(self) -> None:
        view = self._view
        title = self.tr("Mark {year} as filed?").format(year=view.year)
        text = self.tr(
            "Today's figures are kept as the ones that you filed, so that you see any later "
            "change to them. Nothing is sent to the tax agency."
        )
        if self._return.readiness is not Readiness.READY:
            text = f"{self._session.say(self._return.status)}\n\n{text}"
        if await confirm(view, title, text, self.tr("Mark as filed")):
            view.change(self._session.portfolio.run(mark_filed, view.year))

    async def _forget(self) -> None:
        view = self._view
        title = self.tr("Mark {year} as not filed?").format(year=view.year)
        text = self.tr("The figures that you filed are forgotten, and no change to them will show.")
        if await confirm(view, title, text, self.tr("Mark as not filed")):
            view.change(self._session.portfolio.run(forget_filing, view.year))
