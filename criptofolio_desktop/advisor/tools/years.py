"""A tax year as figures and as sentences, for the tools that report or compare years."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from criptofolio_desktop.advisor.figures import Figure, Qualifier
from criptofolio_desktop.advisor.tools.declaration import ToolContext
from criptofolio_desktop.advisor.tools.drafting import Line, Part
from criptofolio_desktop.advisor.tools.phrases import (
    QUALIFIERS,
    Subject,
    partial_if,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import TAX_CURRENCY
from criptofolio_desktop.portfolio.views.accounts import Account
from criptofolio_desktop.portfolio.views.common import Completeness
from criptofolio_desktop.portfolio.views.filings import TaxFigure
from criptofolio_desktop.portfolio.views.tax import TaxYear

_NOT_RESIDENT = Text(
    "I give no tax figure, because your tax residence is not set to Spain's common territory. "
    "These gains are in euros and follow Spain's FIFO rules, which may differ from yours.",
    "No doy la cuota, porque tu residencia fiscal no está en el territorio común de España. Estas "
    "ganancias van en euros y siguen el FIFO estatal, que puede no coincidir con tus normas.",
)
ESTIMATE = Text(
    "The tax is an estimate: savings income that you have not entered would change it.",
    "La cuota es una estimación: la cambiarían otras rentas del ahorro que no hayas anotado.",
)
_LAST_FILING_MONTH = 6


class YearFigures:
    def __init__(self, year: TaxYear) -> None:
        about = Subject(TAX_CURRENCY, year=year.year)
        bound = QUALIFIERS[year.completeness]
        # Unknown costs put a ceiling on gains and tax, but leave proceeds and income as they are.
        received = partial_if(year.completeness is Completeness.PARTIAL)
        spent = partial_if(not year.complete)
        self.year = year
        self.about = about

        def money(name: TaxFigure, label: Text, qualifier: Qualifier) -> Figure:
            return replace(about.money(label, getattr(year, name), qualifier), tax_figure=name)

        self.proceeds = money(
            TaxFigure.PROCEEDS, Text("Transmission value", "Valor de transmisión"), received
        )
        self.cost = money(TaxFigure.COST, Text("Acquisition value", "Valor de adquisición"), spent)
        self.gains = money(TaxFigure.GAINS, Text("Gains", "Ganancias"), bound)
        self.losses = money(TaxFigure.LOSSES, Text("Losses", "Pérdidas"), spent)
        net_gain = money(TaxFigure.NET_GAIN, Text("Net result", "Ganancia o pérdida neta"), bound)
        self.net_gain = replace(net_gain, is_result=True)
        self.capital_income = money(
            TaxFigure.CAPITAL_INCOME,
            Text("Staking and other rewards", "Staking y otras recompensas"),
            received,
        )
        self.general_income = money(
            TaxFigure.GENERAL_INCOME,
            Text("Airdrops and the like", "Airdrops y similares"),
            received,
        )
        self.savings_base = money(
            TaxFigure.SAVINGS_BASE, Text("Savings base", "Base del ahorro"), bound
        )
        self.tax = money(TaxFigure.SAVINGS_TAX, Text("Estimated tax", "Cuota estimada"), bound)

    def headlines(self, spanish_tax: bool) -> dict[str, Figure]:
        gains = {
            "netGain": self.net_gain,
            "capitalIncome": self.capital_income,
            "generalIncome": self.general_income,
        }
        tax = {"savingsBase": self.savings_base, "savingsTax": self.tax}
        return gains | tax if spanish_tax else gains


def year_to_file(today: date) -> int:
    """The year of the next return. Each is filed from April to June of the year after."""
    return today.year - 1 if today.month <= _LAST_FILING_MONTH else today.year


def why_no_tax(context: ToolContext) -> Text:
    if not context.spanish_tax:
        return _NOT_RESIDENT
    return Text(
        "I give no tax for years before 2015, which followed other rules.",
        "No doy la cuota de los años anteriores a 2015, que seguían otras normas.",
    )


def coverage_notes(year: int, accounts: Sequence[Account], today: date) -> list[Part]:
    """Says when a year's figures are small only because the files, or the year, stop short."""
    first = min(account.first_at for account in accounts).date()
    last = max(account.last_at for account in accounts).date()
    if year > today.year:
        return [Line("{year} has not begun yet.", "{year} todavía no ha empezado.", year=year)]
    if year == today.year:
        return [
            Line(
                "{year} is not over yet, and your last transaction is from {last}.",
                "{year} aún no ha terminado, y tu última operación es del {last}.",
                year=year,
                last=last,
            )
        ]
    if first.year <= year <= last.year:
        return []
    return [
        Line(
            "Your transactions run from {first} to {last}: if you made any in {year}, import them.",
            "Tus operaciones van del {first} al {last}: si hiciste alguna en {year}, impórtala.",
            first=first,
            last=last,
            year=year,
        )
    ]


def causes(years: Sequence[TaxYear]) -> list[Part]:
    """Why these years are incomplete, and how to mend them."""
    groups = {group.flag: group for year in years for group in year.reasons}
    said: list[Part] = [text for group in groups.values() for text in (group.meaning, group.remedy)]
    earlier = {before for year in years for before in year.incomplete_earlier_years}
    if unnamed := sorted(earlier - {year.year for year in years}):
        said.append(
            Line(
                "The data for {years} is incomplete, and an unknown loss may carry over from it: "
                "ask me what problems your data has.",
                "Los datos de {years} están incompletos, y pueden arrastrar una pérdida "
                "desconocida: pregúntame qué problemas hay en tus datos.",
                years=unnamed,
            )
        )
    return said


def ask_year(year: int) -> Line:
    return Line("What is my tax for {year}?", "¿Cuánto pago por {year}?", year=year)


def ask_comparison(first: int, second: int) -> Line:
    return Line("Compare {a} and {b}", "Compara {a} y {b}", a=first, b=second)
