"""Every holding, by coin or by account."""

from criptofolio_desktop.portfolio.jobs.analytics import list_whereabouts
from criptofolio_desktop.portfolio.views.holdings import Overview
from criptofolio_desktop.ui.kit.layouts import column, row
from criptofolio_desktop.ui.kit.panels import Segments
from criptofolio_desktop.ui.kit.widgets import Field, Remark
from criptofolio_desktop.ui.portfolio.tables import Tables
from criptofolio_desktop.ui.portfolio.view import View
from criptofolio_desktop.ui.session import Session


class Holdings(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._by = Segments(
            [("coin", self.tr("By coin")), ("account", self.tr("By account"))], "coin"
        )
        searching = self.tr("Search holdings")
        self._search = Field(searching, placeholder=searching, width=240)
        self._search.setClearButtonEnabled(True)
        tables = Tables(self)
        self._coins, self._accounts, self._note = tables.of_coins(), tables.of_places(), Remark()
        top = row(self._by, ..., self._search)
        self.setLayout(column(top, self._coins, self._accounts, self._note, gap=10))
        self._by.chosen.connect(self.present)
        self._search.textChanged.connect(self.present)

    async def fetch(self, overview: Overview) -> None:
        self._places = await self.session.portfolio.run(list_whereabouts, overview.currency)

    def present(self) -> None:
        by_coin = self._by.value == "coin"
        self._coins.setVisible(by_coin)
        self._accounts.setVisible(not by_coin)
        self.setFocusProxy(self._coins if by_coin else self._accounts)
        held = self.overview.holdings + self.overview.unvalued
        coins = [holding for holding in held if self._matches(holding.symbol, holding.name or "")]
        places = [
            place
            for place in self._places
            if self._matches(self.words.place(place.account), *(h.symbol for h in place.holdings))
        ]
        self._coins.show_rows(coins)
        self._accounts.show_rows(places)
        if not (coins if by_coin else places):
            is_searching = bool(self._search.text().strip())
            note = (
                self.tr("Nothing matches.") if is_searching else self.tr("You hold no coins now.")
            )
        elif by_coin:
            note = self.tr("Choose a coin to see its lots and its history.")
        else:
            note = self.tr("Lots belong to no account, so an account's cost is at the average.")
        self._note.say(note, "")

    def _matches(self, *names: str) -> bool:
        wanted = self._search.text().strip().casefold()
        return any(wanted in name.casefold() for name in names)
