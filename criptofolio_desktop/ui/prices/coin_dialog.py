"""One coin's prices: where they come from, which coin it is, and those that the user gave."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.portfolio.jobs.price_coverage import choose_coin, list_priced_coins
from criptofolio_desktop.portfolio.jobs.prices import list_own_prices, remove_own_prices
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, Price
from criptofolio_desktop.portfolio.views.prices import SOURCE_NAMES, CoinChoice, Lookup, PricedCoin
from criptofolio_desktop.ui.kit.dialogs import FormDialog, confirm
from criptofolio_desktop.ui.kit.layouts import column, holding, row
from criptofolio_desktop.ui.kit.tables import Column, Table
from criptofolio_desktop.ui.kit.tasks import ask, spawn
from criptofolio_desktop.ui.kit.widgets import Button, Choice, Field, Label, Notice, labelled
from criptofolio_desktop.ui.prices.typing import type_price
from criptofolio_desktop.ui.reloading import Reloader
from criptofolio_desktop.ui.session import Session

_EXAMPLES = {
    Lookup.EXCHANGES: "AVAX",
    Lookup.COIN_ID: "avalanche-2",
    Lookup.CONTRACT: "ethereum:0x…",
}


async def show_coin(session: Session, parent: QWidget, symbol: str) -> None:
    coins = await session.portfolio.run(list_priced_coins, session.app.preferences.currency)
    if coin := next((coin for coin in coins if coin.symbol == symbol), None):
        await ask(CoinDialog(session, parent, coin))


class CoinDialog(FormDialog):
    def __init__(self, session: Session, parent: QWidget, coin: PricedCoin) -> None:
        super().__init__(parent, session.language, width=580)
        self._session, self._coin = session, coin
        self._lookup = Choice(self.tr("Where to look it up"), self._options(), coin.choice.lookup)
        self._name, self._meaning = (
            Field(self.tr("Its name there"), coin.choice.name),
            Label(look="muted"),
        )
        self._lookup.currentIndexChanged.connect(self._explain)
        self.arrange_form(
            f"{coin.name} ({coin.symbol})" if coin.name else coin.symbol,
            self.tr("Save"),
            *(Notice(doubt, "warning") for doubt in self._doubts()),
            labelled(self._lookup),
            self._name,
            self._meaning,
            OwnPrices(session, coin.symbol),
            aside=(Button(self.tr("Type a price…"), self._type),),
        )
        self._explain()

    async def submit(self) -> None:
        choice = CoinChoice(Lookup(self._lookup.currentData()), self._name.text())
        await self._session.portfolio.run(choose_coin, self._coin.symbol, choice)
        self._session.data_changed.emit()

    def _options(self) -> list[tuple[str, str]]:
        coin = self._coin
        usual = self.tr("At the exchange that named it, if any")
        options = [
            (Lookup.DISPUTED, self.tr("Nowhere, until I decide")),
            (Lookup.USUAL, self.tr("As {name}").format(name=coin.name) if coin.name else usual),
            (Lookup.CONFIRMED, self.tr("Where it was found: that is the right coin")),
            (Lookup.EXCHANGES, self.tr("At the exchanges, by a ticker")),
            (Lookup.COIN_ID, self.tr("By its id at CoinGecko")),
            (Lookup.CONTRACT, self.tr("By its chain and contract")),
            (Lookup.NEVER, self.tr("Nowhere")),
        ]
        unfit = {Lookup.USUAL} if coin.dispute else {Lookup.DISPUTED, Lookup.CONFIRMED}
        return [each for each in options if each[0] not in unfit - {coin.choice.lookup}]

    def _explain(self) -> None:
        lookup = Lookup(self._lookup.currentData())
        meanings = {
            Lookup.EXCHANGES: self.tr(
                "Several coins can share a ticker: check that Bitvavo, Binance and Kraken mean "
                "yours by it."
            ),
            Lookup.COIN_ID: self.tr("DefiLlama, and CoinGecko if it is on, will be told this id."),
            Lookup.CONTRACT: self.tr(
                "Saving allows this contract to be sent to DefiLlama. A token with few holders "
                "can nearly identify you."
            ),
            Lookup.NEVER: self.tr("What was fetched for it is forgotten. Your own prices stay."),
        }
        self._name.setVisible(lookup in _EXAMPLES)
        self._name.setPlaceholderText(_EXAMPLES.get(lookup, ""))
        self._meaning.setText(meanings.get(lookup, ""))
        self._meaning.setVisible(lookup in meanings)

    def _doubts(self) -> list[str]:
        coin, formats = self._coin, self._session.formats
        doubts = []
        if mismatch := coin.dispute or next(iter(coin.history.mismatches), None):
            text = self.tr(
                "On {day} your transactions imply {own}, but the market closed at {fetched}."
            )
            text = text.format(
                day=formats.day(mismatch.day),
                own=formats.price(mismatch.own, TAX_CURRENCY),
                fetched=formats.price(mismatch.fetched, TAX_CURRENCY),
            )
            unused = self.tr("It may be another coin, so those prices are not being used.")
            advice = unused if coin.dispute else self.tr("Check the rows of that day.")
            doubts.append(f"{text} {advice}")
        if coin.history.jumps:
            text = self.tr("Its price moved more than tenfold in one day: {days}.")
            doubts.append(text.format(days=", ".join(map(formats.day, coin.history.jumps[:3]))))
        return doubts

    def _type(self) -> None:
        spawn(type_price(self._session, self, self._coin.symbol), owner=self)


class OwnPrices(QWidget):
    def __init__(self, session: Session, symbol: str) -> None:
        super().__init__()
        self._session, self._symbol = session, symbol
        formats, name = session.formats, self.tr("Prices that you gave")
        columns: Sequence[Column[Price]] = (
            Column(self.tr("Date"), lambda price: formats.day(price.day)),
            Column(self.tr("Given as"), lambda price: session.say(SOURCE_NAMES[price.source])),
            Column(self.tr("Price"), lambda p: formats.price(p.price, p.currency), numeric=True),
        )
        self._table = Table(name, columns, most_shown=4)
        buttons = row(
            Button(self.tr("Remove"), self._remove_selected, "quiet", glyph="trash"),
            Button(self.tr("Remove all…"), lambda: spawn(self._clear(), owner=self), "quiet"),
            ...,
        )
        self._content = holding(column(Label(name, "caption"), self._table, buttons))
        self._content.hide()
        self.setLayout(column(self._content))
        Reloader(session, self, self._load)

    async def _load(self) -> None:
        prices = await self._session.portfolio.run(list_own_prices, self._symbol)
        self._table.show_rows(prices)
        self._table.selectRow(0)
        self._content.setVisible(bool(prices))

    def _remove_selected(self) -> None:
        if price := self._table.row(self._table.currentIndex().row()):
            self._session.work(self._remove(price.day), owner=self)

    async def _clear(self) -> None:
        text = self.tr("Every price that you typed or imported for {coin} will be removed.")
        title, action = self.tr("Remove your prices?"), self.tr("Remove")
        if await confirm(self, title, text.format(coin=self._symbol), action):
            await self._remove(None)

    async def _remove(self, day: date | None) -> None:
        await self._session.portfolio.run(remove_own_prices, self._symbol, day)
        self._session.data_changed.emit()
