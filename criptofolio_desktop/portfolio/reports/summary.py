"""The year's figures, its boxes, and everything that qualifies them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.kinds import KIND_NAMES
from criptofolio_desktop.portfolio.reports import sheets
from criptofolio_desktop.portfolio.reports.sheets import Cell, Euros, Heading, Sheet, euros
from criptofolio_desktop.portfolio.tax import words
from criptofolio_desktop.portfolio.tax.rules import day_of
from criptofolio_desktop.portfolio.values import Price, Transaction, plain
from criptofolio_desktop.portfolio.views.common import Completeness
from criptofolio_desktop.portfolio.views.filings import TaxFigure
from criptofolio_desktop.portfolio.views.quality import Problem
from criptofolio_desktop.portfolio.views.tax import TaxYear
from criptofolio_desktop.portfolio.views.tax_return import FormSection, Readiness, TaxReturn

_ALWAYS = (TaxFigure.PROCEEDS, TaxFigure.COST, TaxFigure.NET_GAIN, TaxFigure.CAPITAL_INCOME)
_OF_THE_RETURN = (TaxFigure.SAVINGS_BASE, TaxFigure.SAVINGS_TAX, TaxFigure.CARRIED_TOTAL)
_UPPER_BOUNDS = (TaxFigure.GAINS, TaxFigure.NET_GAIN, TaxFigure.SAVINGS_BASE, TaxFigure.SAVINGS_TAX)
_LOWER_BOUNDS = (TaxFigure.COST, TaxFigure.LOSSES, TaxFigure.CARRIED_TOTAL)

_SUMMARY = Text("Summary", "Resumen")
_ELSEWHERE = Text(
    "Gains only: the tax and the boxes apply only in Spain's common territory.",
    "Solo ganancias: la cuota y las casillas solo se aplican en territorio común español.",
)
_INCOMPLETE = Text("{status} Some data is missing.", "{status} Faltan datos.")
_STATUS = Heading(Text("Status", "Estado"))
_AT_MOST, _AT_LEAST = Text("at most", "como máximo"), Text("at least", "como mínimo")
_PARTIAL = Text("partial", "parcial")
_OUTSIDE_GAIN = Text("Gains and losses outside crypto", "Ganancias y pérdidas ajenas a cripto")
_OUTSIDE_INCOME = Text("Capital income outside crypto", "Rendimientos ajenos a cripto")
_OFFSETS = Text("Losses offset", "Pérdidas compensadas")
_CHANGES = Text("Changes since filing", "Cambios desde la presentación")
_FILED = Heading(Text("Filed (€)", "Declarado (€)"), numeric=True)
_NOW = Heading(Text("Now (€)", "Ahora (€)"), numeric=True)
_DIFFERENCE = Heading(Text("Difference (€)", "Diferencia (€)"), numeric=True)
_IN_THE_FORM = Text("Renta WEB: {title}", "Renta WEB: {title}")
_COMPUTED = Text("What Renta WEB should then show", "Lo que debe mostrar después Renta WEB")
_BOX = Heading(Text("Box", "Casilla"))
_NUMBERED = Text("{number} {label}", "{number} {label}")
_CARRIED = Text("Losses for later years", "Pérdidas para años siguientes")
_UNTIL = Heading(Text("Usable until", "Compensable hasta"))
_MISSING = Text("What is missing", "Qué falta")
_PROBLEM = Heading(Text("Problem", "Problema"))
_ROWS = Heading(Text("Rows", "Filas"), numeric=True)
_REMEDY = Heading(Text("Remedy", "Solución"))
_UNVALUED = Text("Units with no value: {units}.", "Unidades sin valor: {units}.")
_OWN = Text("Values that you entered", "Valores que indicaste")
_OWN_VALUE = Heading(Text("Value", "Valor"), numeric=True)
_CURRENCY = Heading(Text("Currency", "Divisa"))
_UNIT_PRICE = Text("Price of one unit", "Precio de una unidad")
_METHOD = Text("Method and defaults", "Método y criterios")
_FIFO = Text(
    "Lots are sold oldest first (FIFO), in one queue per coin over all accounts. No tax adviser "
    "has reviewed these rules. Where no official criterion was found, this year relies on the "
    "defaults below.",
    "Los lotes se venden del más antiguo al más reciente (FIFO), en una cola por moneda para "
    "todas las cuentas. Ningún asesor fiscal ha revisado estas reglas. Donde no se encontró un "
    "criterio oficial, este año se aplican los siguientes.",
)


@dataclass(frozen=True, slots=True)
class Summary:
    tax_return: TaxReturn
    problems: Sequence[Problem]
    own_values: Sequence[Transaction]  # up to the year's end, since any may be a lot's cost
    own_prices: Sequence[Price]
    zone: str
    in_spain: bool

    @property
    def ready(self) -> bool:
        return self.in_spain and self.tax_return.readiness is Readiness.READY

    @property
    def status(self) -> Text:
        if self.in_spain and self.tax_return.readiness is not Readiness.NO_RULES:
            return self.tax_return.status
        status = self.tax_return.status if self.in_spain else _ELSEWHERE
        return status if self.tax_return.figures.complete else _INCOMPLETE.fill(status=status)

    def opening(self) -> Iterator[Sheet]:
        year, changes = self.tax_return.figures, self.tax_return.changes
        notices = self.tax_return.notices if self.in_spain else ()
        headings = [sheets.ITEM, sheets.AMOUNT, *([] if year.complete else [_STATUS])]
        rows = [row[: len(headings)] for row in self._figures()]
        yield Sheet(_SUMMARY, [self.status, *notices], headings, rows)
        if not year.complete:
            yield self._missing()
        if not self.in_spain:
            return
        if changes:
            yield Sheet(
                _CHANGES,
                headings=[sheets.ITEM, _FILED, _NOW, _DIFFERENCE],
                rows=[
                    [words.FIGURE_NAMES[c.figure], *map(Euros, (c.filed, c.now, c.difference))]
                    for c in changes
                ],
            )
        yield from _form(self.tax_return.sections, [] if self.ready else [self.status])
        if year.carried_losses:
            yield _carried(year)

    def closing(self) -> Iterator[Sheet]:
        if self.own_values or self.own_prices:
            headings = [sheets.DATE, sheets.KIND, sheets.COIN, sheets.UNITS, _OWN_VALUE, _CURRENCY]
            yield Sheet(_OWN, (), headings, list(self._own_rows()))
        yield Sheet(_METHOD, [_FIFO, *self.tax_return.figures.assumptions])

    def _figures(self) -> Iterator[list[Cell]]:
        year = self.tax_return.figures
        has_tax = self.in_spain and year.savings_tax is not None
        for figure in TaxFigure:
            if figure in _OF_THE_RETURN and not has_tax:
                continue
            if figure is TaxFigure.SAVINGS_BASE:
                outside = year.outside
                steps = {_OUTSIDE_GAIN: outside.net_gain, _OUTSIDE_INCOME: outside.capital_income}
                for name, step in (steps | {_OFFSETS: year.offset_total}).items():
                    if step:
                        yield [name, Euros(step), ""]
            amount = getattr(year, figure)
            if amount or figure in _ALWAYS or figure in _OF_THE_RETURN:
                yield [words.FIGURE_NAMES[figure], Euros(amount), _qualifier(year, figure)]

    def _missing(self) -> Sheet:
        year = self.tax_return.figures
        reaching = {year.year, *year.incomplete_earlier_years}
        units = ", ".join(f"{plain(units)} {coin}" for units, coin in year.unvalued if units)
        return Sheet(
            _MISSING,
            [_UNVALUED.fill(units=units)] if units else [],
            [_PROBLEM, sheets.DATE, _ROWS, _REMEDY],
            [
                [each.title, each.first_at.date(), each.count, each.remedy]
                for each in self.problems
                if not reaching.isdisjoint(each.blocked_years)
            ],
        )

    def _own_rows(self) -> Iterator[list[Cell]]:
        for row in self.own_values:
            moved = [each for each in (row.received, row.sent, *row.fees) if each]
            if row.value and moved:
                day, (units, coin) = day_of(row.at, self.zone), moved[0]
                yield [day, KIND_NAMES[row.kind], coin, units, *row.value]
        for price in self.own_prices:
            yield [price.day, _UNIT_PRICE, price.symbol, 1, price.price, price.currency]


def _qualifier(year: TaxYear, figure: TaxFigure) -> Text | str:
    if year.completeness is Completeness.PARTIAL:
        return _PARTIAL
    if not year.reasons and figure not in _OF_THE_RETURN:
        return ""
    return _AT_MOST if figure in _UPPER_BOUNDS else _AT_LEAST if figure in _LOWER_BOUNDS else ""


def _form(sections: Sequence[FormSection], warning: Sequence[Text]) -> Iterator[Sheet]:
    """A sheet for what is typed in each section, and a last one for what the form computes."""
    headings = [_BOX, sheets.ITEM, sheets.AMOUNT]
    for section in sections:
        title = _IN_THE_FORM.fill(title=section.title)
        if section.boxes:
            rows = [[box.number or "", box.label, _cell(box.value)] for box in section.boxes]
            yield Sheet(title, warning, headings, rows)
        if section.rows:
            yield _rows_sheet(title, warning, section)
    checks: list[list[Cell]] = [
        [box.number or "", box.label, _cell(box.value)] for s in sections for box in s.checks
    ]
    if checks:
        yield Sheet(_COMPUTED, warning, headings, checks)


def _rows_sheet(title: Text, warning: Sequence[Text], section: FormSection) -> Sheet:
    """A row's boxes are its name and key, or its type, if it has them, and then its two values."""
    longest = max((row.boxes for row in section.rows), key=len)
    numbers = [None, None, *(box.number for box in longest)][-4:]
    headings = [
        heading._replace(title=_NUMBERED.fill(number=number, label=heading.title))
        if number
        else heading
        for number, heading in zip(
            numbers, [sheets.COIN, sheets.KEY, sheets.PROCEEDS, sheets.COST], strict=True
        )
    ]
    rows: list[list[Cell]] = [
        [
            row.name,
            row.boxes[-3].as_typed if len(row.boxes) > 2 else "",
            *map(euros, (row.proceeds, row.cost, row.gain)),
        ]
        for row in section.rows
    ]
    return Sheet(title, warning, [*headings, sheets.GAIN], rows)


def _carried(year: TaxYear) -> Sheet:
    rows: list[list[Cell]] = [
        [words.LOSS_NAMES[x.source].fill(year=x.year), str(x.usable_until), Euros(x.amount)]
        for x in year.carried_losses
    ]
    return Sheet(_CARRIED, (), [sheets.ITEM, _UNTIL, sheets.AMOUNT], rows)


def _cell(value: Decimal | str) -> Cell:
    return value if isinstance(value, str) else Euros(value)
