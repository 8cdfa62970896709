"""The settings of prices: who may be asked, how well each coin is priced, and price files."""

import json
from collections.abc import Callable, Coroutine, Sequence
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.portfolio.feed.policy import HOSTS, Consent
from criptofolio_desktop.portfolio.jobs.price_coverage import list_priced_coins
from criptofolio_desktop.portfolio.values import PriceSource
from criptofolio_desktop.portfolio.views.prices import SOURCE_NAMES, Lookup, PricedCoin
from criptofolio_desktop.ui.kit.formats import UNKNOWN
from criptofolio_desktop.ui.kit.layouts import Flow, Page, card, row
from criptofolio_desktop.ui.kit.tables import Column, Table
from criptofolio_desktop.ui.kit.tasks import ask, spawn
from criptofolio_desktop.ui.kit.widgets import Button, Label, Remark
from criptofolio_desktop.ui.portfolio.words import Words
from criptofolio_desktop.ui.prices.coin_dialog import show_coin
from criptofolio_desktop.ui.prices.consent import host_of, obtain_consent
from criptofolio_desktop.ui.prices.files import SavePricesDialog, import_prices
from criptofolio_desktop.ui.prices.requests import show_requests
from criptofolio_desktop.ui.prices.strip import PriceStrip
from criptofolio_desktop.ui.prices.typing import type_price
from criptofolio_desktop.ui.reloading import Reloader
from criptofolio_desktop.ui.session import Session

_COINGECKO = QUrl("https://www.coingecko.com")


class PricesPanel(Page):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._words = session, Words(session, self)
        self._fetch = QCheckBox(self.tr("Fetch market prices"))
        self._fetch.clicked.connect(lambda on: spawn(self._allow(on), owner=self))
        self._held_up = Remark()
        self._sources = {source: QCheckBox(session.say(SOURCE_NAMES[source])) for source in HOSTS}
        self._basket = QCheckBox(self.tr("Also fetch the major coins, so that mine stand out less"))
        self._basket.clicked.connect(lambda on: session.save(Setting.PRICE_BASKET, str(on)))
        self._credit = Button(
            self.tr("Data provided by CoinGecko"),
            lambda: QDesktopServices.openUrl(_COINGECKO),
            "quiet",
        )
        self._table = Table(self.tr("Your coins"), self._columns(), most_shown=10)
        self._table.opened.connect(
            lambda coin: spawn(show_coin(session, self, coin.symbol), owner=self)
        )
        advice = self.tr("Open a coin to say which it is, or to see the prices that you gave it.")
        self._coins = card(
            Label(self.tr("Your coins"), "heading"), self._table, Label(advice, "muted")
        )
        self._coins.hide()
        self.fill(PriceStrip(session), self._sources_card(), self._coins, self._own_card(), ...)
        self._show_policy()
        session.changed.connect(self._show_policy)
        Reloader(session, self, self._load)

    def _sources_card(self) -> QWidget:
        whole_market = self.tr("is told a coin only for its past prices")
        last_resort = self.tr("is told the coins that the exchanges lack")
        learns = {
            PriceSource.DEFILLAMA: last_resort,
            PriceSource.COINGECKO: last_resort,
            PriceSource.ECB: self.tr("gives exchange rates, and is told nothing"),
        }
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(16)
        grid.setContentsMargins(24, 0, 0, 0)
        for line, (source, box) in enumerate(self._sources.items()):
            box.clicked.connect(self._save_sources)
            grid.addWidget(box, line, 0)
            grid.addWidget(
                Label(f"{host_of(source)} {learns.get(source, whole_market)}", "muted"), line, 1
            )
        log = self._button(self.tr("See each request…"), show_requests)
        heading = Label(self.tr("Market prices"), "heading")
        return card(
            heading, self._fetch, self._held_up, grid, self._basket, row(log, ..., self._credit)
        )

    def _own_card(self) -> QWidget:
        meaning = self.tr(
            "A price that you type or import comes before any market's, and needs no network. "
            "A file needs the columns Date, Coin, Price and Currency."
        )
        save = self._button(self.tr("Save a price file…"), lambda *on: ask(SavePricesDialog(*on)))
        save.setEnabled(not self._session.app.in_demo)
        buttons = Flow(
            self._button(self.tr("Type a price…"), type_price),
            self._button(self.tr("Import prices…"), import_prices),
            save,
        )
        return card(Label(self.tr("Your own prices"), "heading"), Label(meaning, "muted"), buttons)

    def _button(
        self, text: str, action: Callable[[Session, QWidget], Coroutine[Any, Any, object]]
    ) -> Button:
        return Button(text, lambda: spawn(action(self._session, self), owner=self))

    def _columns(self) -> Sequence[Column[PricedCoin]]:
        def price(coin: PricedCoin) -> str:
            latest = coin.latest
            return self._session.formats.price(latest.price, latest.currency) if latest else UNKNOWN

        def origin(coin: PricedCoin) -> str:
            return self._words.origin(coin.latest) if coin.latest else ""

        return (
            Column(self.tr("Coin"), lambda coin: coin.symbol, 10, sort=lambda coin: coin.symbol),
            Column(self.tr("Latest price"), price, 16, numeric=True),
            Column(self.tr("Source and time"), origin, 30),
            Column(self.tr("Past prices"), self._coverage, 36, tone=_tone),
        )

    def _coverage(self, coin: PricedCoin) -> str:
        history, count = coin.history, self._session.formats.count
        if coin.dispute:
            return self.tr("Is it the right coin?")
        if not (history.sources or coin.is_identified):
            is_chosen = coin.choice.lookup is Lookup.NEVER
            return self.tr("Never looked up") if is_chosen else self.tr("Say which coin it is")
        days = self.tr("{priced} of {needed} days")
        days = days.format(priced=count(history.days_priced), needed=count(history.days_needed))
        sources = ", ".join(self._session.say(SOURCE_NAMES[source]) for source in history.sources)
        doubt = self.tr("Check it") if history.mismatches or history.jumps else ""
        return " · ".join(filter(None, (doubt, days, sources)))

    async def _load(self) -> None:
        currency = self._session.app.preferences.currency
        coins = await self._session.portfolio.run(list_priced_coins, currency)
        self._table.show_rows(coins)
        self._coins.setVisible(bool(coins))

    def _show_policy(self) -> None:
        policy = self._session.app.preferences.prices
        self._fetch.setChecked(policy.consent is Consent.GIVEN)
        self._basket.setChecked(policy.basket)
        for source, box in self._sources.items():
            box.setChecked(source in policy.sources)
        self._credit.setVisible(PriceSource.COINGECKO in policy.sources)
        offline = self.tr("Nothing is fetched while “Work offline” is on, in the Privacy tab.")
        demo = self.tr("Nothing is fetched for the demo.")
        reason = demo if self._session.app.in_demo else offline if policy.offline else ""
        self._held_up.say(reason, "warning")

    async def _allow(self, wanted: bool) -> None:
        if wanted:
            await obtain_consent(self._session, self)
            self._show_policy()
        else:
            self._session.save(Setting.FETCH_PRICES, Consent.REFUSED)

    def _save_sources(self) -> None:
        chosen = [source for source, box in self._sources.items() if box.isChecked()]
        self._session.save(Setting.PRICE_SOURCES, json.dumps(chosen))


def _tone(coin: PricedCoin) -> str:
    history = coin.history
    is_doubtful = coin.dispute or history.mismatches or history.jumps
    return "warning" if is_doubtful or history.days_priced < history.days_needed else ""
