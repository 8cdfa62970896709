"""What the user tells us about a year's income tax."""

from decimal import Decimal

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from criptofolio_desktop.portfolio.jobs.filings import set_outside, set_tax_options, type_filing
from criptofolio_desktop.portfolio.tax import rules
from criptofolio_desktop.portfolio.tax.sums import total
from criptofolio_desktop.portfolio.tax.words import FIGURE_NAMES, LOSS_NAMES
from criptofolio_desktop.portfolio.values import ZERO
from criptofolio_desktop.portfolio.views.filings import Filing, TaxFigure, TaxOptions, TaxZone
from criptofolio_desktop.portfolio.views.tax import Outside, PendingLoss, TaxClass
from criptofolio_desktop.ui.kit.dialogs import FormDialog
from criptofolio_desktop.ui.kit.layouts import Item, abreast
from criptofolio_desktop.ui.kit.number_field import NumberField
from criptofolio_desktop.ui.kit.widgets import Choice, Label, labelled
from criptofolio_desktop.ui.session import Session

_FILED_FIGURES = (
    TaxFigure.PROCEEDS,
    TaxFigure.COST,
    TaxFigure.NET_GAIN,
    TaxFigure.CAPITAL_INCOME,
    TaxFigure.GENERAL_INCOME,
    TaxFigure.CARRIED_TOTAL,
)


class OutsideDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session, year: int, outside: Outside) -> None:
        super().__init__(parent, session.language, width=720)
        self._session, self._year = session, year

        def field(name: str, amount: Decimal) -> NumberField:
            return NumberField(session.formats, name, amount or None, placeholder="0")

        self._gain = field(self.tr("Net gain on shares, funds or property"), outside.net_gain)
        self._income = field(self.tr("Interest and dividends"), outside.capital_income)
        self._claimed = field(self.tr("Proven theft or debt written off"), outside.claimed_loss)
        years = range(max(year - rules.CARRY_YEARS, rules.FIRST_YEAR), year)
        self._pending = {
            (source, arose): field(
                session.say(LOSS_NAMES[source].fill(year=arose)),
                total(each.amount for each in outside.pending if each[:2] == (source, arose)),
            )
            for source in TaxClass
            for arose in years
        }
        self.arrange_form(
            self.tr("Figures from outside crypto, {year}").format(year=year),
            self.tr("Save"),
            Label(self.tr("In euros. Type a net loss with a minus sign."), "muted"),
            abreast(2, *map(labelled, (self._gain, self._income, self._claimed))),
            *(self._pending_losses(years) if years else ()),
        )

    def _pending_losses(self, years: range) -> tuple[Item, ...]:
        grid = QGridLayout()
        names = self.tr("Capital losses"), self.tr("Negative income")
        for line, (source, name) in enumerate(zip(TaxClass, names, strict=True), 1):
            grid.addWidget(Label(name, "caption", wrap=False), line, 0)
            for place, arose in enumerate(years, 1):
                grid.addWidget(self._pending[source, arose], line, place)
        for place, arose in enumerate(years, 1):
            grid.addWidget(Label(str(arose), "caption"), 0, place)
        once = self.tr(
            "Only those that are not in your files, and each only once: from then on it is "
            "carried for you. Your last return lists them."
        )
        title = self.tr("Losses still unused when the year began")
        return 4, Label(title, "heading"), Label(once, "small"), grid

    async def submit(self) -> None:
        outside = Outside(
            self._gain.number(signed=True) or ZERO,
            self._income.number(signed=True) or ZERO,
            _size(self._claimed),
            tuple(PendingLoss(*key, _size(field)) for key, field in self._pending.items()),
        )
        await self._session.portfolio.run(set_outside, self._year, outside)


def _size(loss: NumberField) -> Decimal:
    """A loss is as large with a minus sign as without."""
    return (loss.number(signed=True) or ZERO).copy_abs()


class FilingDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session, year: int, filing: Filing | None) -> None:
        super().__init__(parent, session.language, width=580)
        self._session, self._year = session, year
        filed = filing.figures if filing else {}
        self._fields = {
            figure: NumberField(
                session.formats, session.say(FIGURE_NAMES[figure]), filed.get(figure)
            )
            for figure in _FILED_FIGURES
        }
        purpose = self.tr(
            "Type what you declared for crypto, in euros, and leave empty what you do not have. "
            "It is compared with our figures, and changes none of them."
        )
        self.arrange_form(
            self.tr("The return that you filed for {year}").format(year=year),
            self.tr("Save"),
            Label(purpose, "muted"),
            abreast(2, *map(labelled, self._fields.values())),
        )

    async def submit(self) -> None:
        typed = {figure: field.number(signed=True) for figure, field in self._fields.items()}
        figures = {figure: amount for figure, amount in typed.items() if amount is not None}
        await self._session.portfolio.run(type_filing, self._year, figures)


class OptionsDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session, options: TaxOptions) -> None:
        super().__init__(parent, session.language, width=540)
        self._session = session
        zones = [
            (TaxZone.MADRID.value, self.tr("Mainland Spain and the Balearics")),
            (TaxZone.CANARY.value, self.tr("Canary Islands")),
        ]
        self._zone = Choice(self.tr("The year ends at midnight in"), zones, options.zone.value)
        self._funding = QCheckBox(self.tr("Deduct the funding paid on perpetual contracts"))
        self._funding.setChecked(options.deduct_funding)
        self.arrange_form(
            self.tr("Tax options"),
            self.tr("Save"),
            Label(self.tr("They apply to every year."), "muted"),
            labelled(self._zone),
            self._funding,
            Label(self.tr("Advisers disagree on whether it can be deducted."), "small"),
        )

    async def submit(self) -> None:
        options = TaxOptions(TaxZone(self._zone.currentData()), self._funding.isChecked())
        await self._session.portfolio.run(set_tax_options, options)
