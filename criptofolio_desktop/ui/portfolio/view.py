"""What the page's views have in common."""

from collections.abc import Callable
from decimal import Decimal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from criptofolio_desktop.portfolio.views.holdings import Overview
from criptofolio_desktop.ui.asking import Asker
from criptofolio_desktop.ui.kit.formats import tone_of
from criptofolio_desktop.ui.kit.panels import Stat
from criptofolio_desktop.ui.kit.widgets import Button
from criptofolio_desktop.ui.portfolio.words import Words
from criptofolio_desktop.ui.session import Session


class View(QWidget):
    """Fetching is apart from presenting, so that hiding amounts never waits for a busy worker."""

    outdated = Signal()  # the user chose something that has to be fetched
    coin_wanted = Signal(str)
    place_wanted = Signal(object)  # an account's name, or `None` for the own wallet

    overview: Overview

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.words = Words(session, self)
        self.is_loaded = False

    async def load(self, overview: Overview) -> None:
        await self.fetch(overview)
        self.overview, self.is_loaded = overview, True
        self.present()

    async def fetch(self, overview: Overview) -> None:
        raise NotImplementedError

    def present(self) -> None:
        raise NotImplementedError

    def tell_ages(self) -> None:
        """Prices grow older while nothing else changes."""
        self.update()

    def money(self, amount: Decimal | None, *, signed: bool = False) -> str:
        return self.session.formats.money(amount, self.overview.currency, signed=signed)

    def say_amount(self, stat: Stat, amount: Decimal | None, detail: str, doubt: str = "") -> None:
        """A `doubt` about it takes the place of its detail."""
        stat.say(self.money(amount), doubt or detail, "", "warning" if doubt else "")

    def say_result(self, stat: Stat, amount: Decimal | None, detail: str, doubt: str = "") -> None:
        """The same for a gain or a loss."""
        value = self.money(amount, signed=True)
        stat.say(value, doubt or detail, tone_of(amount), "warning" if doubt else "")

    def asker(self, figure: str, question: Callable[[], str]) -> Button:
        return Asker(self.session, figure, question)

    def stat(self, caption: str, question: Callable[[], str] | None = None) -> Stat:
        if question:
            return Stat(caption, self.asker(caption, question))
        blank = QWidget()  # keeps its figure level with its neighbours'
        blank.setFixedSize(1, Asker.SIDE)
        return Stat(caption, blank)
