"""What the page's views have in common."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QWidget

from criptofolio_desktop.advisor.preferences import Residence
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.filings import get_tax_options
from criptofolio_desktop.portfolio.jobs.taxes import transactions_behind
from criptofolio_desktop.portfolio.values import TAX_CURRENCY
from criptofolio_desktop.portfolio.views.filings import TaxFigure, TaxOptions
from criptofolio_desktop.portfolio.views.tax_return import TaxReturn
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter
from criptofolio_desktop.ui.kit.layouts import Item, column, holding, row
from criptofolio_desktop.ui.kit.slots import Slot
from criptofolio_desktop.ui.kit.tasks import ask
from criptofolio_desktop.ui.kit.widgets import Button, Label, set_hint
from criptofolio_desktop.ui.session import Place, Session


def is_in_spain(session: Session) -> bool:
    return session.app.preferences.residence is Residence.SPAIN


class View(Slot):
    """It fetches a year, and is drawn anew only if what it shows has changed."""

    tab_wanted = Signal(str)
    year_wanted = Signal(int)

    tax_return: TaxReturn

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.options = TaxOptions()
        self.opened: set[str] = set()
        self._fetched: object = None
        self._drawn: object = None

    @property
    def year(self) -> int:
        return self.tax_return.figures.year

    @property
    def is_loaded(self) -> bool:
        return self._drawn is not None

    async def load(self, tax_return: TaxReturn) -> None:
        self.options = await self.session.portfolio.run(get_tax_options)
        self._fetched = self.options, await self.fetch(tax_return.figures.year)
        self.tax_return = tax_return
        self.present()

    def present(self) -> None:
        state = self.tax_return, self._fetched, self.session.formats, is_in_spain(self.session)
        if state != self._drawn:
            self._drawn = state
            self.draw()

    async def fetch(self, year: int) -> object:
        """Keeps what it needs besides the return, and returns that for comparison."""
        return None

    def draw(self) -> None:
        self.fill(*self.parts(), ...)

    def parts(self) -> Iterator[Item]:
        raise NotImplementedError

    def money(self, amount: Decimal | None, *, signed: bool = False) -> str:
        return self.session.formats.money(amount, TAX_CURRENCY, signed=signed)

    def day(self, moment: datetime) -> str:
        """On the clock that decides the tax year, wherever this machine is."""
        return self.session.formats.day(moment.astimezone(ZoneInfo(self.options.zone)))

    def change(self, changing: Awaitable[object]) -> None:
        async def change() -> None:
            try:
                await changing
            finally:
                self.session.data_changed.emit()

        self.session.work(change(), owner=self)

    def open(self, dialog: QDialog) -> None:
        async def answer() -> None:
            if await ask(dialog):
                self.session.data_changed.emit()

        self.session.work(answer(), owner=self)

    def tracer(self, name: str, find: Callable[[], Awaitable[tuple[int, ...]]]) -> Button:
        """Leads to the transactions that `find` names."""

        async def trace() -> None:
            self.session.rows_wanted.emit(TransactionFilter(ids=await find()))

        button = Button.icon_only(
            "transactions",
            self.tr("See the transactions: {figure}").format(figure=name),
            lambda: self.session.work(trace(), owner=self),
        )
        set_hint(button, self.tr("See the transactions"))
        return button

    def figure_tracer(self, name: str, figure: TaxFigure) -> Button:
        run = self.session.portfolio.run
        return self.tracer(name, lambda: run(transactions_behind, self.year, figure))

    def to_review(self, look: str = "") -> Button:
        wanted = self.session.page_wanted
        return Button(self.tr("Fix it in Review"), lambda: wanted.emit(Place.REVIEW), look)

    def points(self, texts: Iterable[Text]) -> QWidget:
        lines = column(gap=6)
        for text in texts:
            words = Label(self.session.say(text), "muted").selectable()
            line = row(column(Label("•", "muted", wrap=False), ...), words)
            line.setStretchFactor(words, 1)
            lines.addLayout(line)
        return holding(lines)
