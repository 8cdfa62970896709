"""The Review page: what is wrong with the data, the worst first, each with its fix."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.advisor.tools.phrases import ASK_PROBLEMS
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.quality import get_quality, list_problems
from criptofolio_desktop.portfolio.jobs.transfers import list_transfers
from criptofolio_desktop.portfolio.values import Flag, TransferStatus
from criptofolio_desktop.portfolio.views.quality import Problem, Severity
from criptofolio_desktop.ui.asking import Asker
from criptofolio_desktop.ui.kit.layouts import PAGE_MARGINS, Item, Page, card, centred, column, row
from criptofolio_desktop.ui.kit.panels import EmptyState, Waiting
from criptofolio_desktop.ui.kit.slots import Disclosure, Slot
from criptofolio_desktop.ui.kit.widgets import Button, Label, Notice
from criptofolio_desktop.ui.prices.strip import PriceStrip
from criptofolio_desktop.ui.reloading import Reloader
from criptofolio_desktop.ui.review.card import ProblemCard
from criptofolio_desktop.ui.review.mender import Mender
from criptofolio_desktop.ui.review.picker import Places
from criptofolio_desktop.ui.review.transfers import DOUBTFUL, SETTLED, Transfers
from criptofolio_desktop.ui.session import Place, Session

_WIDTH = 980
_CARDS_AT_ONCE = 6


def _without_echoes(problems: Sequence[Problem]) -> list[Problem]:
    """A missing purchase also takes a balance below zero, and one fix mends both."""
    unbought = {
        (each.symbols[0], identifier)
        for each in problems
        if each.flag is Flag.INSUFFICIENT_LOTS
        for identifier in each.transaction_ids
    }

    def is_echo(problem: Problem) -> bool:
        rows = unbought.intersection(product(problem.symbols, problem.transaction_ids))
        return problem.flag is Flag.CUSTODY_IMBALANCE and len(rows) == problem.count

    return [each for each in problems if not is_echo(each)]


class ReviewPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._problems: Sequence[Problem] = ()
        self._incomplete_years: Sequence[int] = ()  # with the later ones that they affect
        self._doubtful = self._settled = 0  # how many transfers
        self._places: Places = {}
        self._opened: set[str] = set()
        self._extensions: Counter[str] = Counter()  # how often each list was asked for more
        self._mender, self._prices = Mender(session), PriceStrip(session)
        self._body = Slot()
        title = Label(self.tr("Review"), "title", wrap=False)
        self._asker = Asker(session, title.text(), lambda: session.say(ASK_PROBLEMS))
        changes = Button(self.tr("Your changes"), self._browse_changes, glyph="clock")
        page = Page()
        heading = row(title, self._asker, ..., changes)
        page.fill(heading, self._prices, self._body, width=_WIDTH)
        # What a fix did stays in sight, however far down its card was.
        self._mender.setContentsMargins(0, 8, 0, 12)
        self.setLayout(
            column(page, centred(row(self._mender), (PAGE_MARGINS[0], 0), _WIDTH), gap=0)
        )
        self._prices.hide()
        self._body.fill(80, Waiting())
        Reloader(session, self, self._load)

    async def _load(self) -> None:
        portfolio = self._session.portfolio
        try:
            if await portfolio.is_empty():
                self._show_instead(self._invitation())
                return
            problems = await portfolio.run(list_problems)
            quality = await portfolio.run(get_quality)
            doubtful = await portfolio.run(list_transfers, DOUBTFUL, 0, 0)
            settled = await portfolio.run(list_transfers, SETTLED, 0, 0)
        except UserError as error:
            self._show_instead(Notice(self._session.say(error.text), "bad"), ...)
            return
        self._problems, self._mender.problems = _without_echoes(problems), problems
        self._incomplete_years = quality.incomplete_years
        self._doubtful, self._settled = doubtful.total, settled.total
        self._draw()

    def _show_instead(self, *items: Item) -> None:
        self._prices.hide()
        self._asker.hide()
        self._body.fill(*items)

    def _invitation(self) -> QWidget:
        wanted = self._session.files_wanted
        return EmptyState(
            "review",
            self.tr("Nothing to review yet"),
            self.tr(
                "Import your exchanges' files. Whatever is missing from them will be listed here, "
                "each with its fix."
            ),
            Button(self.tr("Import files"), wanted.emit, "primary", glyph="import"),
        )

    def _draw(self) -> None:
        flags = {each.flag for each in self._problems}
        self._prices.setVisible(bool(flags & {Flag.MISSING_PRICE, Flag.MISSING_FX_RATE}))
        self._asker.show()
        self._body.fill(self._state(), *self._sections(), ...)

    def _open(self, severity: Severity) -> list[Problem]:
        return [p for p in self._problems if p.severity is severity and not p.acknowledged]

    def _state(self) -> QWidget:
        wanted = self._session.page_wanted
        taxes = Button(self.tr("Go to Taxes"), lambda: wanted.emit(Place.TAXES))
        if years := self._incomplete_years:
            listed = self._session.formats.locale.createSeparatedList([*map(str, years)])
            text = self.tr("The figures for {years} are incomplete until you fix what is below.")
            return Notice(text.format(years=listed), "bad")
        if self._doubtful or self._open(Severity.WARNS):
            text = self.tr("No tax year is incomplete, but check what is below before you file.")
            return Notice(text, "warning", taxes)
        return EmptyState(
            "check",
            self.tr("Nothing to fix"),
            self.tr(
                "No problem is left in what you have imported. An account that you never "
                "imported cannot be checked."
            ),
            taxes,
        )

    def _sections(self) -> Iterator[Item]:
        if blocking := self._open(Severity.BLOCKS):
            title = self.tr("Fix before you file")
            yield from (4, Label(title, "heading"), self._cards(title, blocking))
        if self._doubtful:
            title = self.tr("Are these transfers between your accounts?")
            doubt = self.tr(
                "Their quantities or times do not quite agree, so they are not paired until you "
                "say so. What was lost on the way then counts as a fee."
            )
            pairs = self._transfers(title, DOUBTFUL, self._doubtful)
            yield from (4, Label(title, "heading"), card(Label(doubt), pairs, gap=10))
        if warnings := self._open(Severity.WARNS):
            title = self.tr("Worth checking")
            yield from (4, Label(title, "heading"), self._cards(title, warnings))
        for title, problems in (
            (self.tr("Notices that change no figure"), self._open(Severity.NOTICE)),
            (self.tr("What you have set aside"), [p for p in self._problems if p.acknowledged]),
        ):
            if problems:
                yield Disclosure(title, partial(self._cards, title, problems), self._opened)
        if self._settled:
            title = self.tr("Transfers between your accounts")
            listing = partial(self._transfers, title, SETTLED, self._settled)
            yield Disclosure(title, lambda: card(listing()), self._opened)

    def _cards(self, title: str, problems: Sequence[Problem]) -> Item:
        def extend() -> None:
            self._extensions[title] += 1
            self._draw()

        shown = problems[: _CARDS_AT_ONCE * (1 + self._extensions[title])]
        cards = (ProblemCard(self._session, each, self._mender, self._places) for each in shown)
        listed = column(*cards, gap=12)
        if left := len(problems) - len(shown):
            more = self.tr("Show more ({count} left)").format(count=left)
            listed.addLayout(row(..., Button(more, extend), ...))
        return listed

    def _transfers(self, name: str, statuses: Sequence[TransferStatus], count: int) -> QWidget:
        return Transfers(self._session, name, statuses, count, self._places, self._mender.decide)

    def _browse_changes(self) -> None:
        self._session.work(self._mender.browse(), owner=self)
