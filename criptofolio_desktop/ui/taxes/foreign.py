"""Modelo 721: whether it is due, what it takes to know, and its records."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.portfolio.jobs import filings
from criptofolio_desktop.portfolio.jobs.year_end import get_modelo_721, get_year_end_holdings
from criptofolio_desktop.portfolio.tax.foreign_words import DETAILS_MISSING
from criptofolio_desktop.portfolio.values import TAX_CURRENCY
from criptofolio_desktop.portfolio.views.year_end import Doubt, Verdict
from criptofolio_desktop.ui.asking import Asker
from criptofolio_desktop.ui.kit.layouts import Flow, Item, card, holding, led_by, row
from criptofolio_desktop.ui.kit.widgets import Badge, Button, Label, frame
from criptofolio_desktop.ui.prices.consent import fetch_prices
from criptofolio_desktop.ui.prices.typing import type_price
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.taxes.copying import Progress
from criptofolio_desktop.ui.taxes.custodians import Custodians
from criptofolio_desktop.ui.taxes.foreign_records import FiledTotalDialog, Records
from criptofolio_desktop.ui.taxes.holdings import YearEndCard
from criptofolio_desktop.ui.taxes.steps import FilesConfirmation
from criptofolio_desktop.ui.taxes.view import View

_MOST_UNPRICED = 3


class Foreign(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._progress: defaultdict[int, Progress] = defaultdict(Progress)

    async def fetch(self, year: int) -> object:
        run = self.session.portfolio.run
        fetched = await run(get_modelo_721, year), await run(get_year_end_holdings, year)
        self._form, self._holdings = fetched
        return fetched

    def parts(self) -> Iterator[Item]:
        form, holdings = self._form, self._holdings
        yield card(*self._verdict())
        if form.accounts:
            yield Custodians(self, form.accounts)
        if form.records and (form.verdict is Verdict.REQUIRED or form.filing):
            yield Records(self, form, self._progress[self.year])
        if form.verdict not in (Verdict.NO_FORM, Verdict.YEAR_OPEN):
            yield card(*self._filing())
        if notices := [each for each in form.notices if each != DETAILS_MISSING]:
            yield card(Label(self.tr("Good to know"), "heading"), self.points(notices))
        if holdings.coins:
            yield YearEndCard(self, holdings, self.points(holdings.notices))

    def _verdict(self) -> Iterator[Item]:
        form, say = self._form, self.session.say
        caption = self.tr("Modelo 721: coins held abroad")
        question = self.tr("Do I have to file Modelo 721 for {year}?").format(year=self.year)
        asker = Asker(self.session, caption, lambda: question)
        yield row(Label(caption, "caption", wrap=False), asker, ..., *self._deadline(), gap=4)
        yield Label(say(form.explanation[0]), "verdict")
        if form.verdict is Verdict.NO_FORM:
            return
        yield Label(self._totals())
        if reasons := form.explanation[1:]:
            yield self.points(reasons)
        if remedies := list(self._remedies()):
            yield holding(Flow(*remedies))
        if Doubt.FILES in form.doubts:
            yield from (frame("rule"), FilesConfirmation(self))

    def _deadline(self) -> Iterator[Badge]:
        form = self._form
        day = self.session.formats.day(form.deadline)
        if form.change is not None:
            yield Badge(self.tr("Changed since you filed"), "warning", "warning")
        elif form.filing and form.filing.total is not None:
            yield Badge(self.tr("Filed"), "check", "good")
        elif form.verdict in (Verdict.REQUIRED, Verdict.UNKNOWN):
            if form.days_left < 0:
                text = self.tr("The deadline was {day}")
            elif form.days_left > 1:
                text = self.tr("Due by {day}: {count} days left")
            else:
                text = self.tr("Due by {day}")
            tone = "warning" if form.verdict is Verdict.REQUIRED else "muted"
            yield Badge(text.format(day=day, count=form.days_left), "clock", tone)

    def _totals(self) -> str:
        form = self._form
        public = partial(self.session.formats.revealing().money, currency=TAX_CURRENCY)
        known = self.tr("With custodians abroad: {amount}.")
        least = self.tr("With custodians abroad: at least {amount}.")
        is_open = form.unvalued or any(each.custodian is None for each in form.accounts)
        abroad = (least if is_open else known).format(amount=self.money(form.total))
        said = [abroad] if form.total or not is_open else []
        if form.unanswered_total:
            amount = self.money(form.unanswered_total)
            if any(each.unvalued and not each.custodian for each in form.accounts):
                amount = self.tr("at least {amount}").format(amount=amount)
            text = self.tr("In accounts that you have not answered for: {amount}.")
            said.append(text.format(amount=amount))
        if form.last_filed_year:
            text = self.tr(
                "You last filed {amount}, for {year}. It is due again after a rise of more than "
                "{rise}, or once you sell or withdraw those coins."
            )
            last, rise = self.money(form.last_filed_total), public(form.increase_threshold)
            said.append(text.format(amount=last, year=form.last_filed_year, rise=rise))
        else:
            said.append(self.tr("It is due above {amount}.").format(amount=public(form.threshold)))
        return " ".join(said)

    def _remedies(self) -> Iterator[QWidget]:
        form, session = self._form, self.session
        if Doubt.PRICE in form.doubts:
            yield Button(
                self.tr("Fetch prices…"),
                lambda: session.work(fetch_prices(session, self), owner=self),
            )
            for coin in form.unvalued[:_MOST_UNPRICED]:
                caption = self.tr("Price {coin}…").format(coin=coin.asset[:12])
                yield Button(caption, partial(self._type_price, coin.asset))
        if Doubt.BALANCE in form.doubts:
            yield self.to_review()
        if Doubt.EARLIER_FILING in form.doubts:
            for year in form.unreported_years:
                caption = self.tr("Answer for {year}").format(year=year)
                yield Button(caption, partial(self.year_wanted.emit, year))

    def _type_price(self, coin: str) -> None:
        session = self.session
        ceased = (r.ceased_on for r in self._form.records if r.symbol == coin and not r.price)
        year_end = self._form.opens.replace(year=self.year, month=12, day=31)
        day = next(ceased, None) or min(year_end, session.app.services.today())
        session.work(type_price(session, self, coin, day), owner=self)

    def _filing(self) -> Iterator[Item]:
        form, year, run = self._form, self.year, self.session.portfolio.run
        if form.filing:
            yield led_by(
                Label(self._filed()),
                Button(
                    self.tr("Change my answer"),
                    lambda: self.change(run(filings.forget_721_filing, year)),
                ),
            )
            return
        buttons = [
            Button(
                self.tr("Yes, with another total…"),
                lambda: self.open(FiledTotalDialog(self, self.session, year)),
            ),
            Button(
                self.tr("No, I did not file it"),
                lambda: self.change(run(filings.type_721_filing, year, None)),
            ),
        ]
        if form.records and not {Doubt.PRICE, Doubt.CUSTODIAN} & {*form.doubts}:
            as_shown = Button(
                self.tr("Yes, with these figures"),
                lambda: self.change(run(filings.mark_721_filed, year)),
            )
            buttons.insert(0, as_shown)
        yield Label(self.tr("Have you filed it for {year}?").format(year=year), "heading")
        yield Label(self.tr("Whether later years are due depends on your last filing."), "muted")
        yield holding(Flow(*buttons))

    def _filed(self) -> str:
        form = self._form
        if form.filing is None or form.filing.total is None:
            return self.tr("You did not file it for {year}.").format(year=self.year)
        said = self.tr("You filed it with a total of {amount}.")
        if form.change:
            said += " " + self.tr("Ours now differs by {change}.")
        filed, change = self.money(form.filing.total), self.money(form.change, signed=True)
        return said.format(amount=filed, change=change)
