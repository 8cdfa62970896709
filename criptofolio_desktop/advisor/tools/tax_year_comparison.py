"""Two tax years side by side."""

from dataclasses import replace
from typing import Self

from pydantic import model_validator

from criptofolio_desktop.advisor.figures import Figure
from criptofolio_desktop.advisor.tools.arguments import (
    Arguments,
    Year,
)
from criptofolio_desktop.advisor.tools.declaration import Tier, Tone, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_PROBLEMS,
    Subject,
    from_ledger,
    gain_or_loss,
    unsigned,
)
from criptofolio_desktop.advisor.tools.years import (
    ESTIMATE,
    YearFigures,
    ask_year,
    causes,
    coverage_notes,
    why_no_tax,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.accounts import list_accounts
from criptofolio_desktop.portfolio.jobs.taxes import compare_tax_years
from criptofolio_desktop.portfolio.values import TAX_CURRENCY

_DIFFERENCE = Text("Difference", "Diferencia")
_CHANGE_IN = Text("{what}: difference", "{what}: diferencia")
_INCOMPARABLE = Text("The years cannot be compared", "Los años no se pueden comparar")


class _Arguments(Arguments):
    year_a: Year
    year_b: Year

    @model_validator(mode="after")
    def _differ(self) -> Self:
        if self.year_a == self.year_b:
            raise ValueError("give two different years")
        return self


@from_ledger
async def _compare(context: ToolContext, arguments: _Arguments) -> Draft:
    compared = await context.portfolio.run(compare_tax_years, arguments.year_a, arguments.year_b)
    accounts = await context.portfolio.run(list_accounts)
    years = (compared.first, compared.second)
    taxed = context.spanish_tax and all(year.savings_tax is not None for year in years)
    first, second = (YearFigures(year).headlines(taxed) for year in years)
    changes = {
        "netGain": compared.net_gain,
        "capitalIncome": compared.capital_income,
        "generalIncome": compared.general_income,
        "savingsBase": compared.savings_base,
        "savingsTax": compared.savings_tax,
    }
    a, b = arguments.year_a, arguments.year_b
    about = Subject(TAX_CURRENCY, year=b)
    differences = {
        key: replace(about.money(_CHANGE_IN.fill(what=figure.label), changes[key]), base_year=a)
        for key, figure in first.items()
    }
    main = "savingsTax" if taxed else "netGain"
    verdict = _verdict(first[main].label, differences[main], a, b)
    unready = Line(
        "I give no difference, because the data is incomplete for {years}.",
        "No doy la diferencia, porque los datos de {years} están incompletos.",
        years=[year.year for year in years if not year.complete],
    )
    sentence = Line("{x}.", "{x}.", x=verdict)
    return Draft(
        payload={
            "currency": TAX_CURRENCY,
            "yearA": {"year": a, "completeness": compared.first.completeness, **first},
            "yearB": {"year": b, "completeness": compared.second.completeness, **second},
            "comparable": compared.comparable,
            "deltas": differences,
            "deltasAre": "yearB minus yearA",
            **(
                {"taxIsEstimate": True}
                if taxed
                else {"whyNoTax": why_no_tax(context)[context.language]}
            ),
        },
        title=Line("{a} and {b}", "{a} y {b}", a=a, b=b),
        lead=[sentence if compared.comparable else unready],
        bullets=[_year_bullet(YearFigures(year), taxed) for year in years],
        details=[
            *(note for y in (a, b) for note in coverage_notes(y, accounts, context.today)),
            *causes(years),
        ],
        notes=[ESTIMATE if taxed else why_no_tax(context)],
        verdict=verdict,
        tone=Tone.NEUTRAL if compared.comparable else Tone.WARNING,
        table=[
            {
                Text("Figure", "Concepto"): first[key].label,
                Text(str(a), str(a)): first[key],
                Text(str(b), str(b)): second[key],
                _DIFFERENCE: differences[key],
            }
            for key in first
        ],
        incomplete=not compared.comparable,
        next_questions=[ask_year(b), ask_year(a) if compared.comparable else ASK_PROBLEMS],
    )


def _verdict(what: Text, difference: Figure, a: int, b: int) -> Part:
    if difference.value is None:
        return _INCOMPARABLE
    if not difference.value:
        return Line(
            "{what} is the same in {b} as in {a}",
            "{what}: la misma en {b} que en {a}",
            what=what,
            a=a,
            b=b,
        )
    return Line(
        "{what} is **{x} {way}** in {b} than in {a}",
        "{what}: **{x} {way}** en {b} que en {a}",
        what=what,
        x=unsigned(difference),
        way=Text("higher", "más") if difference.value > 0 else Text("lower", "menos"),
        a=a,
        b=b,
    )


def _year_bullet(figures: YearFigures, taxed: bool) -> Line:
    parts: list[Part] = [
        Line("{x} on sales", "{x} en ventas", x=gain_or_loss(figures.net_gain)),
        Line("{x} in rewards", "{x} en recompensas", x=figures.capital_income),
    ]
    if figures.year.general_income:
        parts.append(Line("{x} in airdrops", "{x} en airdrops", x=figures.general_income))
    if taxed:
        parts.append(
            Line("an estimated tax of **{x}**", "una cuota estimada de **{x}**", x=figures.tax)
        )
    return Line("{year}: {parts}", "{year}: {parts}", year=figures.year.year, parts=parts)


TOOL = Tool(
    name="tax_year_comparison",
    description="Two years' gains and estimated tax, and the difference.",
    title=Text("Comparing two tax years", "Comparando dos ejercicios"),
    arguments=_Arguments,
    tier=Tier.CORE,
    default_budget=4000,
    handler=_compare,
    question=Text("Compare {year} and {year}", "Compara {year} y {year}"),
)
