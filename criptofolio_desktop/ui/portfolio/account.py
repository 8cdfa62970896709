"""What one account holds."""

from criptofolio_desktop.portfolio.jobs.analytics import list_whereabouts
from criptofolio_desktop.portfolio.values import Kind
from criptofolio_desktop.portfolio.views.holdings import Overview
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter
from criptofolio_desktop.ui.kit.layouts import column
from criptofolio_desktop.ui.kit.panels import Tiles
from criptofolio_desktop.ui.kit.widgets import Notice, Remark
from criptofolio_desktop.ui.portfolio.detail import Detail
from criptofolio_desktop.ui.portfolio.tables import Tables
from criptofolio_desktop.ui.session import Session


class AccountDetail(Detail):
    def __init__(self, session: Session, account: str | None) -> None:
        """`None` is the own wallet, which has no transactions but the withdrawals to it."""
        super().__init__(session)
        self._account = account
        self.title.setText(self.words.place(account))
        if account is None:
            rows, self._value = (
                TransactionFilter(kinds=(Kind.WITHDRAWAL,)),
                self.stat(self.tr("Value")),
            )
        else:
            rows = TransactionFilter(account=account)
            question = self.tr("What do I hold in {account}?").format(account=account)
            self._value = self.stat(self.tr("Value"), lambda: question)
        self._cost, self._unrealized = self.stat(self.tr("Cost")), self.stat(self.tr("Unrealised"))
        self._short, self._cash = Notice("", "warning"), Remark()
        self._coins = Tables(self).of_coins()
        stats = Tiles(self._value, self._cost, self._unrealized)
        body = column(self.heading(rows), self._short, stats, self._coins, self._cash, gap=12)
        body.setStretchFactor(self._coins, 1)
        self.setLayout(body)

    async def fetch(self, overview: Overview) -> None:
        places = await self.session.portfolio.run(list_whereabouts, overview.currency)
        self._place = next((place for place in places if place.account == self._account), None)

    def present(self) -> None:
        if (place := self._place) is None:
            self.closed.emit()
            return
        formats = self.session.formats
        unpriced = self.words.unpriced() if place.lacks_prices else ""
        uncosted = self.words.uncosted() if place.lacks_costs else ""
        self.say_amount(self._value, place.value, self.words.share(place.weight), unpriced)
        self.say_amount(self._cost, place.cost, self.tr("At each coin's average cost"), uncosted)
        self.say_result(self._unrealized, place.unrealized, "", unpriced or uncosted)
        self._coins.show_rows(place.holdings)
        short = self.words.some([formats.quantity(*amount) for amount in place.negative])
        missing = self.tr("Some history is missing, because balances are below zero: {amounts}.")
        self._short.say(short and missing.format(amounts=short))
        cash = ", ".join(formats.money(*amount) for amount in place.fiat)
        self._cash.say(cash and self.tr("Cash, not in the value: {cash}").format(cash=cash), "")
