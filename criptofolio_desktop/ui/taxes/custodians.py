"""Who held each account's keys in a year. Only the user can say."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.portfolio.jobs.filings import set_custodian
from criptofolio_desktop.portfolio.views.filings import Custodian, Place
from criptofolio_desktop.portfolio.views.year_end import ForeignAccount
from criptofolio_desktop.ui.kit.dialogs import FormDialog
from criptofolio_desktop.ui.kit.layouts import Item, abreast, card, column, led_by
from criptofolio_desktop.ui.kit.widgets import Button, Choice, Field, Label, labelled
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.taxes.view import View


class Custodians(QWidget):
    def __init__(self, view: View, accounts: tuple[ForeignAccount, ...]) -> None:
        super().__init__()
        self._view = view
        self._places = {
            Place.ABROAD: self.tr("A company abroad"),
            Place.SPAIN: self.tr("A company in Spain"),
            Place.SELF: self.tr("Me: it is my own wallet"),
        }
        title = self.tr("Who held each account's keys in {year}?").format(year=view.year)
        where = self.tr("An exchange's terms of service name the company and its country.")
        lines = map(self._line, accounts)
        self.setLayout(column(card(Label(title, "heading"), Label(where, "muted"), *lines)))

    def _line(self, held: ForeignAccount) -> Item:
        view, custodian = self._view, held.custodian
        options = [("", self.tr("Not answered")), *((p.value, n) for p, n in self._places.items())]
        name = self.tr("Who held the keys: {account}").format(account=held.account)
        choice = Choice(name, options, custodian.place.value if custodian else "")
        choice.activated.connect(lambda: self._answer(held, choice.currentData()))
        details = Button(
            self.tr("Details…"),
            lambda: view.open(CustodianDialog(view, view.session, view.year, held)),
        )
        details.setAccessibleName(self.tr("Details of {account}").format(account=held.account))
        details.setEnabled(custodian is not None and custodian.place is Place.ABROAD)
        notes = [view.money(held.value)] if held.value or not held.unvalued else []
        if held.unvalued:
            notes.append(self.tr("Holds coins with no price"))
        if held.suggestion and not custodian:
            other = self.tr("In another year: {answer}")
            notes.append(other.format(answer=self._places[held.suggestion.place]))
        if held.imbalanced:
            notes.append(self.tr("Its balances do not add up"))
        words = column(Label(held.account, "strong"), Label(" · ".join(notes), "small"), gap=0)
        return led_by(words, choice, details)

    def _answer(self, held: ForeignAccount, place: str) -> None:
        known = held.custodian or held.suggestion or Custodian(Place.ABROAD)
        custodian = replace(known, place=Place(place)) if place else None
        view = self._view
        view.change(view.session.portfolio.run(set_custodian, held.account, view.year, custodian))


class CustodianDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session, year: int, held: ForeignAccount) -> None:
        super().__init__(parent, session.language, width=580)
        self._session, self._year, self._account = session, year, held.account
        known = held.custodian or Custodian(Place.ABROAD)
        self._fields = (
            Field(self.tr("Company name"), known.name),
            Field(self.tr("Tax number"), known.tax_number),
            Field(self.tr("Country"), known.country),
            Field(self.tr("Address or website"), known.address),
        )
        self.arrange_form(
            self.tr("The custodian of {account} in {year}").format(account=held.account, year=year),
            self.tr("Save"),
            Label(self.tr("Each record of Modelo 721 names it, as in your contract."), "muted"),
            abreast(2, *map(labelled, self._fields)),
        )

    async def submit(self) -> None:
        custodian = Custodian(Place.ABROAD, *(field.text() for field in self._fields))
        await self._session.portfolio.run(set_custodian, self._account, self._year, custodian)
