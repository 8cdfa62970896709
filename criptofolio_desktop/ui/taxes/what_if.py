"""What selling today would do to this year's tax. Nothing is recorded."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.accounts import list_symbols
from criptofolio_desktop.portfolio.jobs.simulation import harvest_losses, simulate_sale
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, ZERO, Amount
from criptofolio_desktop.portfolio.views.simulation import SimulatedSale
from criptofolio_desktop.ui.asking import Asker
from criptofolio_desktop.ui.kit.formats import tone_of
from criptofolio_desktop.ui.kit.layouts import Item, abreast, card, led_by
from criptofolio_desktop.ui.kit.number_field import NumberField
from criptofolio_desktop.ui.kit.panels import EmptyState, titled
from criptofolio_desktop.ui.kit.slots import Slot
from criptofolio_desktop.ui.kit.tables import Column, table_of
from criptofolio_desktop.ui.kit.widgets import Button, Choice, Label, Remark, labelled
from criptofolio_desktop.ui.portfolio.words import Words
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.taxes.sums import Sums
from criptofolio_desktop.ui.taxes.view import View
from criptofolio_desktop.ui.transactions.wording import brief


class WhatIf(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._words = Words(session, self)
        self._sale: SimulatedSale | None = None
        self._asked: tuple[str, Decimal | None, Decimal | None, str, Decimal] | None = None
        field = partial(NumberField, session.formats)
        self._coin = Choice(self.tr("Coin"))
        self._quantity = field(self.tr("Quantity"), placeholder=self.tr("all of it"))
        self._price = field(self.tr("Price of one, in euros"), placeholder=self.tr("the latest"))
        self._fee = field(self.tr("Fee, in euros"), placeholder="0")
        self._problem, self._outcome = Remark(), Slot()
        fields = self._quantity, self._price, self._fee
        nothing = self.tr("This is only a trial: nothing is sold or recorded.")
        self._form = card(
            titled(self.tr("What if I sell today?")),
            abreast(4, *map(labelled, (self._coin, *fields))),
            self._problem,
            led_by(Label(nothing, "small"), Button(self.tr("Work it out"), self._try, "primary")),
            gap=10,
        )
        self._none = EmptyState(
            "portfolio",
            self.tr("You hold no coins"),
            self.tr("When you do, you can try a sale here and see what it would do to your tax."),
        )
        self.fill(self._none, self._form, self._outcome, ...)
        for each in fields:
            each.returnPressed.connect(self._try)
            each.textEdited.connect(self._forget)
        self._coin.activated.connect(self._change_coin)

    async def fetch(self, year: int) -> object:
        run = self.session.portfolio.run
        self._coins, self._harvest = (await run(list_symbols)).held, await run(harvest_losses)
        await self._simulate()
        return self._coins, self._harvest, self._sale

    def draw(self) -> None:
        self._none.setVisible(not self._coins)
        self._form.setVisible(bool(self._coins))
        chosen = self._coin.currentText()
        self._coin.clear()
        self._coin.addItems(sorted(self._coins))
        self._coin.setCurrentText(chosen)
        self._outcome.fill(*self.parts())

    def parts(self) -> Iterator[Item]:
        if self._sale:
            yield card(*self._explain(self._sale))
        if self._harvest.sales:
            yield card(*self._losses())

    def _change_coin(self) -> None:
        self._quantity.clear()
        self._price.clear()
        self._forget()

    def _forget(self) -> None:
        """An answer must not stand under a question that has changed."""
        self._problem.say("")
        self._asked = None
        if self._sale:
            self._sale = None
            self._outcome.fill(*self.parts())

    def _try(self) -> None:
        async def answer() -> None:
            await self._simulate()
            self._outcome.fill(*self.parts())

        self._forget()
        try:
            quantity, price, fee = (f.number() for f in (self._quantity, self._price, self._fee))
        except UserError as error:
            self._problem.say(self.session.say(error.text))
        else:
            self._asked = self._coin.currentText(), quantity, price, TAX_CURRENCY, fee or ZERO
            self.session.work(answer(), owner=self)

    async def _simulate(self) -> None:
        if (asked := self._asked) is None:
            return
        try:
            sale, problem = await self.session.portfolio.run(simulate_sale, *asked), ""
        except UserError as error:
            sale, problem = None, self.session.say(error.text)
        if asked is self._asked:
            self._sale = sale
            self._problem.say(problem)

    def _explain(self, sale: SimulatedSale) -> Iterator[Item]:
        formats, effect, sums = self.session.formats, sale.effect, Sums()
        coins, price = formats.quantity(sale.quantity, sale.symbol), sale.price
        sold = self.tr("Selling {coins} at {price}")
        sold = sold.format(coins=coins, price=formats.price(price, TAX_CURRENCY))
        origin = f" · {self._words.age(sale.quote)}" if sale.quote else ""
        yield Label(sold + origin, "caption")
        yield Label(self._verdict(sale), "verdict").selectable()
        sums.add(self.tr("What you would get, less the fee"), self.money(sale.proceeds))
        uncosted = self.tr("What those coins had cost, with unknown costs as zero")
        cost = self.tr("What those coins had cost") if sale.cost_known else uncosted
        sums.add(cost, self.money(sale.cost))
        gain = self.money(sale.gain, signed=True)
        sums.total(self.tr("Gain or loss"), gain, tone=tone_of(sale.gain))
        sums.add(self.tr("The year's tax without it"), self.money(effect.before.savings_tax))
        sums.add(self.tr("The year's tax with it"), self.money(effect.after.savings_tax))
        if effect.carried_change:
            carried = self.money(effect.carried_change, signed=True)
            sums.add(self.tr("Change in the losses left for later years"), carried)
        sums.total(self.tr("Yours after tax"), self.money(sale.after_tax))
        yield from (sums, self.points(sale.notices))

    def _verdict(self, sale: SimulatedSale) -> str:
        change = sale.effect.tax_change
        if change > 0:
            at_most = self.tr("Your tax for {year} would rise by at most {amount}.")
            rise = self.tr("Your tax for {year} would rise by {amount}.")
            text = rise if sale.cost_known else at_most
        elif change < 0:
            text = self.tr("Your tax for {year} would fall by {amount}.")
        else:
            text = self.tr("Your tax for {year} would not change.")
        return text.format(year=sale.effect.after.year, amount=self.money(change.copy_abs()))

    def _losses(self) -> Iterator[Item]:
        formats, title = self.session.formats, self.tr("Coins that you could sell at a loss")
        question = self.tr("Could selling at a loss lower my tax?")
        columns: list[Column[SimulatedSale]] = [
            Column(
                self.tr("Coins"),
                lambda sale: brief(formats, Amount(sale.quantity, sale.symbol)),
                15,
                hint=lambda sale: formats.quantity(sale.quantity, sale.symbol),
            ),
            Column(self.tr("Loss"), lambda sale: self.money(sale.gain), numeric=True),
            Column(
                self.tr("Change in tax"),
                lambda sale: self.money(sale.effect.tax_change, signed=True),
                12,
                numeric=True,
            ),
            Column(
                self.tr("Left for later years"),
                lambda sale: self.money(sale.effect.carried_change),
                12,
                numeric=True,
            ),
        ]
        yield titled(title, Asker(self.session, title, lambda: question), ...)
        yield table_of(title, columns, self._harvest.sales)
        yield self.points(self._harvest.notices)
