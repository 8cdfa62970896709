"""A year's gains, income and estimated Spanish income tax."""

from collections.abc import Sequence
from datetime import date

from criptofolio_desktop.advisor.tools.arguments import (
    Arguments,
    Focus,
    Offset,
    Year,
)
from criptofolio_desktop.advisor.tools.declaration import Tier, Tone, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_721,
    ASK_PROBLEMS,
    count,
    from_ledger,
    gain_or_loss,
    labelled,
    page_marks,
    quantity,
    some_of,
    tone_of,
)
from criptofolio_desktop.advisor.tools.problems import group_row
from criptofolio_desktop.advisor.tools.tax_details import (
    asides_of,
    disposal_row,
    form_boxes,
    tax_rules,
)
from criptofolio_desktop.advisor.tools.years import (
    ESTIMATE,
    YearFigures,
    ask_comparison,
    ask_year,
    causes,
    coverage_notes,
    why_no_tax,
    year_to_file,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.accounts import list_accounts
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_return, list_disposals
from criptofolio_desktop.portfolio.values import TAX_CURRENCY
from criptofolio_desktop.portfolio.views.accounts import Account
from criptofolio_desktop.portfolio.views.common import Completeness
from criptofolio_desktop.portfolio.views.tax import TaxYear
from criptofolio_desktop.portfolio.views.tax_return import Readiness, TaxReturn

# The list is evidence, not the answer, so it takes less than a page of rows.
_MOST_DISPOSALS = 10
_DISPOSALS = Text("Disposals", "Transmisiones")
_BOX = Text("Box", "Casilla")
_WHAT = Text("Renta WEB", "Renta WEB")
_AMOUNT = Text("Amount", "Importe")
_CHANGED = Line(
    "**These figures have changed since you filed**: the Taxes page shows how.",
    "**Estas cifras han cambiado desde que presentaste la declaración**: la página Impuestos "
    "indica en qué.",
)
_ASSUMED_SCALE = Text(
    "That year's tax scale is not known yet, so I used the latest one.",
    "Aún no se conoce la escala de ese año, así que he usado la última.",
)
_NOT_READY = {
    Completeness.AT_MOST: Line(
        "**Not ready to file**: unknown costs count as zero, so these figures are a ceiling.",
        "**No está listo para presentar**: los costes desconocidos cuentan como cero, así que "
        "estas cifras son un máximo.",
    ),
    Completeness.PARTIAL: Line(
        "**Not ready to file**: some values are unknown, so these figures are partial.",
        "**No está listo para presentar**: faltan valores, así que estas cifras son parciales.",
    ),
}


class _Arguments(Arguments):
    year: Year
    offset: Offset = 0
    focus: Focus = ""


@from_ledger
async def _report(context: ToolContext, arguments: _Arguments) -> Draft:
    portfolio, language = context.portfolio, context.language
    tax_return = await portfolio.run(get_tax_return, arguments.year)
    year = tax_return.figures
    accounts = await portfolio.run(list_accounts)
    limit = min(context.rows_page_size, _MOST_DISPOSALS)
    page = await portfolio.run(list_disposals, year.year, arguments.offset, limit)
    figures = YearFigures(year)
    taxed = context.spanish_tax and year.savings_tax is not None
    asides = asides_of(figures, taxed)
    headlines = figures.headlines(taxed)
    boxes = form_boxes(tax_return, figures) if taxed else {}
    result = gain_or_loss(figures.net_gain)
    draft = Draft(
        payload={
            "year": year.year,
            "currency": TAX_CURRENCY,
            "completeness": year.completeness,
            "proceeds": figures.proceeds,
            "cost": figures.cost,
            "gains": figures.gains,
            "losses": figures.losses,
            **headlines,
            **asides,
            **(tax_rules(figures) if taxed else {"whyNoTax": why_no_tax(context)[language]}),
            **({"readiness": tax_return.readiness, "boxes": boxes} if taxed else {}),
            "problems": [group_row(group, language) for group in year.reasons],
            "incompleteEarlierYears": year.incomplete_earlier_years,
            "lastTransaction": max(account.last_at for account in accounts).date(),
            "disposalCount": count(_DISPOSALS, year.disposal_count),
            "auditTrail": [disposal_row(disposal, year.year) for disposal in page.items],
            **page_marks(page.offset, len(page.items), page.total),
        },
        title=Line("Tax year {year}", "Ejercicio {year}", year=year.year),
        lead=[
            _lead(figures, taxed, context.today),
            *coverage_notes(year.year, accounts, context.today),
        ],
        bullets=[*_sources(figures, taxed), *map(labelled, asides.values())],
        details=[*_incompleteness(year), *(_standing(tax_return) if taxed else [])],
        notes=[
            *([_ASSUMED_SCALE] if taxed and year.scale_assumed else []),
            ESTIMATE if taxed else why_no_tax(context),
        ],
        small_print=year.assumptions if taxed else (),
        verdict=_verdict(figures) if taxed else result,
        tone=Tone.NEUTRAL if taxed and year.complete else tone_of(figures.net_gain),
        facts=list(headlines.values()),
        table=[{_BOX: number, _WHAT: box.label, _AMOUNT: box} for number, box in boxes.items()],
        incomplete=not year.complete,
        next_questions=_next_questions(year, accounts),
    )
    if arguments.focus == "gains" and taxed:
        return draft.leading_with([_gains(figures)])
    return draft.leading_with([_income(figures)] if arguments.focus == "income" else [])


def _gains(figures: YearFigures) -> Line:
    return Line(
        "In {year} your sales and swaps came to {result}.",
        "En {year} tus ventas y permutas dieron {result}.",
        year=figures.year.year,
        result=gain_or_loss(figures.net_gain),
    )


def _income(figures: YearFigures) -> Line:
    return Line(
        "In {year} you received **{rewards}** in staking and other rewards, and **{other}** in "
        "airdrops and other general income.",
        "En {year} recibiste **{rewards}** en staking y otras recompensas, y **{other}** en "
        "airdrops y otras rentas de la base general.",
        year=figures.year.year,
        rewards=figures.capital_income,
        other=figures.general_income,
    )


def _lead(figures: YearFigures, taxed: bool, today: date) -> Line:
    year = figures.year.year
    if not taxed:
        return _gains(figures)
    named: Part = year
    if year == year_to_file(today):
        named = Line("{y}, the next return to file,", "{y}, la próxima declaración,", y=year)
    return Line(
        "For {year} your estimated tax (IRPF) is **{tax}**, on a savings base of {base}.",
        "Para {year} tu cuota estimada de IRPF es de **{tax}**, sobre una base del ahorro de "
        "{base}.",
        year=named,
        tax=figures.tax,
        base=figures.savings_base,
    )


def _verdict(figures: YearFigures) -> Part:
    if not figures.year.complete:
        return Text("Incomplete: not ready to file", "Incompleto: no está listo para presentar")
    if not figures.year.savings_tax:
        return Text("No tax on the savings base", "Sin cuota en la base del ahorro")
    return labelled(figures.tax)


def _sources(figures: YearFigures, taxed: bool) -> list[Part]:
    year = figures.year
    said: list[Part] = []
    if not year.complete and (year.disposal_count or year.net_gain):
        result = gain_or_loss(figures.net_gain)
        said.append(Line("Sales and swaps: {x}", "Ventas y permutas: {x}", x=result))
    elif year.disposal_count or year.net_gain:
        said.append(
            Line(
                "Sales and swaps: {result}, from {proceeds} received against a cost of {cost}",
                "Ventas y permutas: {result}, con {proceeds} obtenidos frente a un coste de {cost}",
                result=gain_or_loss(figures.net_gain),
                proceeds=figures.proceeds,
                cost=figures.cost,
            )
        )
    else:
        said.append(Text("No sales or swaps", "Sin ventas ni permutas"))
    if year.capital_income:
        said.append(labelled(figures.capital_income))
    if year.general_income and taxed:
        said.append(
            Line(
                "{airdrops}, taxed on top of this at your general rate",
                "{airdrops}, que tributan aparte, en la base general",
                airdrops=labelled(figures.general_income),
            )
        )
    elif year.general_income:
        said.append(labelled(figures.general_income))
    return said


def _incompleteness(year: TaxYear) -> list[Part]:
    if year.complete:
        return []
    units = some_of([quantity(amount.quantity, amount.asset) for amount in year.unvalued])
    unvalued = Line("Left unvalued: {units}.", "Quedan sin valorar: {units}.", units=units)
    return [_NOT_READY[year.completeness], *([unvalued] if units else []), *causes([year])]


def _standing(tax_return: TaxReturn) -> list[Part]:
    """An open or incomplete year has been said to be so already."""
    said: list[Part] = []
    if tax_return.readiness in (Readiness.UNCONFIRMED, Readiness.READY):
        said.append(tax_return.status)
    return [*said, _CHANGED] if tax_return.changes else said


def _next_questions(year: TaxYear, accounts: Sequence[Account]) -> list[Part]:
    first = min(account.first_at for account in accounts).year
    last = max(account.last_at for account in accounts).year
    if not first <= year.year <= last:
        return [ask_year(last), ASK_PROBLEMS]
    earlier = [ask_comparison(year.year - 1, year.year)] if year.year > first else []
    return [*earlier, ASK_721 if year.complete else ASK_PROBLEMS]


TOOL = Tool(
    name="spanish_tax_report",
    description="One year's gains, income and estimated Spanish tax (IRPF).",
    title=Text("Working out a tax year", "Calculando un ejercicio"),
    arguments=_Arguments,
    tier=Tier.CORE,
    default_budget=5000,
    handler=_report,
    pages=True,
    question=Text(
        "How much tax do I owe for {year}?", "¿Cuánto tengo que pagar a Hacienda por {year}?"
    ),
)
