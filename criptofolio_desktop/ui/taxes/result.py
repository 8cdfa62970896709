"""A year's result: the answer first, then what is left to do, then how it was worked out."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.portfolio.jobs.year_end import get_modelo_721
from criptofolio_desktop.portfolio.tax import rules, words
from criptofolio_desktop.portfolio.views.common import Completeness
from criptofolio_desktop.portfolio.views.filings import Change, TaxFigure
from criptofolio_desktop.portfolio.views.tax import CarriedLoss, Outside
from criptofolio_desktop.portfolio.views.tax_return import Readiness
from criptofolio_desktop.portfolio.views.year_end import Verdict
from criptofolio_desktop.ui.asking import Asker
from criptofolio_desktop.ui.kit.formats import tone_of
from criptofolio_desktop.ui.kit.layouts import Item, card, column, led_by, row
from criptofolio_desktop.ui.kit.panels import titled
from criptofolio_desktop.ui.kit.slots import Disclosure
from criptofolio_desktop.ui.kit.tables import Column, table_of
from criptofolio_desktop.ui.kit.widgets import Badge, Button, Label, Notice
from criptofolio_desktop.ui.taxes.forms import OptionsDialog, OutsideDialog
from criptofolio_desktop.ui.taxes.steps import Steps
from criptofolio_desktop.ui.taxes.sums import Sums
from criptofolio_desktop.ui.taxes.view import View

LISTED_APART = (
    TaxFigure.GENERAL_INCOME,
    TaxFigure.EARNINGS,
    TaxFigure.GIFTS_RECEIVED,
    TaxFigure.LOST_AT_COST,
    TaxFigure.INTEREST_PAID,
    TaxFigure.FUNDING_PAID,
)


class FiguresView(View):
    """What a year's result shows wherever the user lives."""

    def headline(self, caption: str, figure: str, question: str, *aside: QWidget) -> Item:
        completeness = self.tax_return.figures.completeness
        qualified = {
            Completeness.COMPLETE: "{amount}",
            Completeness.AT_MOST: self.tr("At most {amount}"),
            Completeness.PARTIAL: self.tr("{amount}, incomplete"),
        }[completeness]
        asker = Asker(self.session, caption, lambda: question.format(year=self.year))
        return column(
            row(Label(caption, "caption", wrap=False), asker, ..., *aside, gap=4),
            Label(qualified.format(amount=figure), "hero").selectable(),
            gap=2,
        )

    def gains(self) -> Sums:
        figures, sums = self.tax_return.figures, Sums()
        self.add(sums, TaxFigure.PROCEEDS, self.tr("What you got for coins sold, swapped or spent"))
        self.add(sums, TaxFigure.COST, self.tr("What those coins had cost"))
        name, gain = self.name_of(TaxFigure.NET_GAIN), figures.net_gain
        tracer = self.figure_tracer(name, TaxFigure.NET_GAIN) if figures.disposal_count else None
        sums.total(name, self.money(gain, signed=True), tracer, tone=tone_of(gain))
        if figures.capital_income:
            self.add(sums, TaxFigure.CAPITAL_INCOME)
        return sums

    def workings(self, sums: Sums) -> Item:
        doubt = Badge(self.tr("Data missing"), "warning", "warning")
        aside = () if self.tax_return.figures.complete else (doubt,)
        return card(titled(self.tr("How it is worked out"), ..., *aside), sums)

    def listed_apart(self, title: str) -> Iterator[Item]:
        if listed := [each for each in LISTED_APART if getattr(self.tax_return.figures, each)]:
            sums = Sums()
            for figure in listed:
                self.add(sums, figure)
            yield card(titled(title), sums)

    def add(self, sums: Sums, figure: TaxFigure, name: str = "") -> None:
        name, amount = name or self.name_of(figure), getattr(self.tax_return.figures, figure)
        sums.add(name, self.money(amount), self.figure_tracer(name, figure) if amount else None)

    def name_of(self, figure: TaxFigure) -> str:
        return self.session.say(words.FIGURE_NAMES[figure])


class Result(FiguresView):
    async def fetch(self, year: int) -> object:
        self._foreign = await self.session.portfolio.run(get_modelo_721, year)
        return self._foreign

    def parts(self) -> Iterator[Item]:
        tax_return = self.tax_return
        has_rules = tax_return.readiness is not Readiness.NO_RULES
        yield card(self._answer(), *self._remarks())
        if tax_return.changes:
            yield self._changes()
        yield from self._foreign_reminder()
        if has_rules:
            yield Steps(self)
        yield self.workings(self._tax_sums())
        yield from self.listed_apart(self.tr("Not in this tax"))
        if tax_return.figures.repurchase_loss:
            yield self._repurchase()
        if has_rules:
            yield self._losses()
        yield self._notes()

    def _answer(self) -> Item:
        figures = self.tax_return.figures
        question = self.tr("How much tax do I owe for {year}?")
        if figures.savings_tax is None:
            caption, amount = self.tr("Net gain or loss in {year}"), figures.net_gain
        elif figures.outside.net_gain or figures.outside.capital_income:
            caption = self.tr("Estimated tax for {year}, with your outside figures")
            amount = figures.savings_tax
        else:
            caption = self.tr("Estimated tax on your crypto for {year}")
            amount = figures.savings_tax
        caption = caption.format(year=self.year)
        return self.headline(caption, self.money(amount), question, self._badge())

    def _badge(self) -> Badge:
        tax_return = self.tax_return
        if tax_return.changes:
            return Badge(self.tr("Changed since you filed"), "warning", "warning")
        if tax_return.filing:
            return Badge(self.tr("Filed"), "check", "good")
        if tax_return.readiness is Readiness.READY:
            return Badge(self.tr("Ready to file"), "check", "good")
        if tax_return.readiness is Readiness.YEAR_OPEN:
            return Badge(self.tr("Year in progress"), "clock")
        if tax_return.readiness is Readiness.NO_RULES:
            return Badge(self.tr("Gains only"))
        return Badge(self.tr("Not ready to file"), "warning", "warning")

    def _remarks(self) -> Iterator[Item]:
        tax_return, figures = self.tax_return, self.tax_return.figures
        if tax_return.readiness is Readiness.NO_RULES:
            yield Label(self.session.say(tax_return.status), "muted")
        elif figures.disposal_count or figures.savings_base:
            text = self.tr("On a savings base of {base}. Your net result on disposals is {gain}.")
            base, gain = self.money(figures.savings_base), self.money(figures.net_gain, signed=True)
            yield Label(text.format(base=base, gain=gain), "muted")
        else:
            yield Label(self.tr("Your files show no sale or swap in this year."), "muted")
        if figures.general_income:
            text = self.tr("Airdrops worth {amount} are taxed on top, with your other income.")
            yield Label(text.format(amount=self.money(figures.general_income)), "muted")
        if earlier := tax_return.changed_earlier_years:
            text = self.tr("The losses that it receives have changed since you filed {years}.")
            yield Label(text.format(years=", ".join(map(str, earlier))), tone="warning")

    def _changes(self) -> Item:
        columns: list[Column[Change]] = [
            Column(self.tr("Figure"), lambda each: self.name_of(each.figure), 20),
            Column(self.tr("As filed"), lambda each: self.money(each.filed), numeric=True),
            Column(self.tr("Now"), lambda each: self.money(each.now), numeric=True),
            Column(
                self.tr("Difference"),
                lambda each: self.money(each.difference, signed=True),
                numeric=True,
            ),
        ]
        title = self.tr("What has changed since you filed")
        advice = self.tr("If the new figures are right, you may need to amend that return.")
        table = table_of(title, columns, self.tax_return.changes)
        return card(titled(title), Label(advice, "muted"), table)

    def _foreign_reminder(self) -> Iterator[Item]:
        form = self._foreign
        is_pending = form.verdict in (Verdict.REQUIRED, Verdict.UNKNOWN) and not form.filing
        if form.change is not None:
            text, tone = self.tr("Modelo 721 has changed since you filed it."), "warning"
        elif is_pending and form.verdict is Verdict.REQUIRED:
            due = self.tr("Deadline: {day}.").format(day=self.session.formats.day(form.deadline))
            text, tone = f"{self.session.say(form.explanation[0])} {due}", "warning"
        elif is_pending and self.tax_return.files_confirmed:
            text, tone = self.session.say(form.explanation[0]), "accent"
        else:
            return
        see = Button(self.tr("See Modelo 721"), lambda: self.tab_wanted.emit("foreign"))
        yield Notice(text, tone, see)

    def _tax_sums(self) -> Sums:
        figures, sums = self.tax_return.figures, self.gains()
        if figures.savings_tax is None:
            return sums
        for name, amount in (
            (self.tr("Gains and losses outside crypto"), figures.outside.net_gain),
            (self.tr("Interest and dividends outside crypto"), figures.outside.capital_income),
        ):
            if amount:
                sums.add(name, self.money(amount, signed=True))
        for offset in figures.offsets:
            name = self.session.say(words.offset_name(offset.source, offset.year, offset.against))
            sums.add(name, self.money(-offset.amount))
        sums.total(self.name_of(TaxFigure.SAVINGS_BASE), self.money(figures.savings_base))
        for part, rate in rules.slices_of(figures.savings_base, self.year):
            points = self.session.formats.typed_number(rate * 100)
            name = self.tr("{rate}% of {amount}").format(rate=points, amount=self.money(part))
            sums.add(name, self.money(part * rate))
        sums.total(self.name_of(TaxFigure.SAVINGS_TAX), self.money(figures.savings_tax))
        return sums

    def _repurchase(self) -> Item:
        figure = TaxFigure.REPURCHASE_LOSS
        text = self.tr("Losses of {amount} were followed by a repurchase.")
        at_stake = text.format(amount=self.money(self.tax_return.figures.repurchase_loss))
        tracer = self.figure_tracer(self.name_of(figure), figure)
        return Notice(f"{at_stake} {self.session.say(words.REPURCHASE)}", "muted", tracer)

    def _losses(self) -> Item:
        figures = self.tax_return.figures
        is_entered = figures.outside != Outside()
        enter = Button(
            self.tr("Edit outside figures…") if is_entered else self.tr("Enter outside figures…"),
            lambda: self.open(OutsideDialog(self, self.session, self.year, figures.outside)),
        )
        why = self.tr(
            "Shares, funds, interest and dividends share this tax with crypto, and so do losses "
            "from the last four years. Enter yours for a closer estimate."
        )
        brought = self._loss_list(self.tr("Brought into {year}"), figures.brought_losses)
        left = self._loss_list(self.tr("Left for the years after {year}"), figures.carried_losses)
        lists = [*brought, *left] or [Label(self.tr("This year receives and leaves no losses."))]
        if figures.lapsed_total:
            text = self.tr("Losses of {amount} reach their last year unused, and lapse.")
            lists.append(
                Label(text.format(amount=self.money(figures.lapsed_total)), tone="warning")
            )
        return card(
            titled(self.tr("Losses carried, and gains outside crypto")),
            *lists,
            led_by(Label(why, "small"), enter, gap=16),
        )

    def _loss_list(self, caption: str, losses: tuple[CarriedLoss, ...]) -> Iterator[Item]:
        if losses:
            sums, line = Sums(), self.tr("{loss}, usable until {year}")
            for loss in losses:
                name = self.session.say(words.LOSS_NAMES[loss.source].fill(year=loss.year))
                sums.add(line.format(loss=name, year=loss.usable_until), self.money(loss.amount))
            yield column(Label(caption.format(year=self.year), "caption"), sums, gap=2)

    def _notes(self) -> Item:
        notices = [each for each in self.tax_return.notices if each != words.REPURCHASE]
        options = Button(
            self.tr("Tax options…"),
            lambda: self.open(OptionsDialog(self, self.session, self.options)),
            "quiet",
        )
        body: list[Item] = [self.points(notices)] if notices else []
        if assumed := self.tax_return.figures.assumptions:
            caption = self.tr("What we assumed where there is no official criterion")
            body.append(Disclosure(caption, lambda: self.points(assumed), self.opened))
        unreviewed = self.tr("This is not tax advice: no adviser has reviewed these rules.")
        return card(
            titled(self.tr("Good to know"), ..., options), *body, Label(unreviewed, "small")
        )
