"""`report`."""

import json
from argparse import Namespace

from criptofolio_desktop.advisor.preferences import Residence
from criptofolio_desktop.app import App
from criptofolio_desktop.cli import console
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.accounts import get_balances
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_year, list_tax_years
from criptofolio_desktop.portfolio.values import plain
from criptofolio_desktop.portfolio.views.tax import TaxYear

_NOT_SPAIN = Text(
    "The savings base and tax are null: they apply only in Spain's common territory, and "
    "tax_residence says otherwise.",
    "La base y la cuota del ahorro son null: solo se aplican en territorio común español, y "
    "tax_residence indica otro.",
)


async def report(app: App, arguments: Namespace) -> int:
    figures = await (_tax(app, arguments.year) if arguments.report == "tax" else _balances(app))
    console.say(json.dumps(figures, indent=2, default=lambda amount: f"{amount:f}"))
    return 0


async def _balances(app: App) -> object:
    balances = await app.portfolio.run(get_balances)
    return {
        account: {asset: plain(quantity) for asset, quantity in held.items()}
        for account, held in balances.items()
    }


async def _tax(app: App, year: int | None) -> object:
    portfolio = app.portfolio
    years = (
        await portfolio.run(list_tax_years)
        if year is None
        else [await portfolio.run(get_tax_year, year)]
    )
    in_spain = app.preferences.residence is Residence.SPAIN
    if not in_spain:
        console.remark(_NOT_SPAIN[app.preferences.language])
    return {each.year: _tax_figures(each, in_spain=in_spain) for each in years}


def _tax_figures(year: TaxYear, *, in_spain: bool) -> dict[str, object]:
    return {
        "proceeds": year.proceeds,
        "cost": year.cost,
        "netGain": year.net_gain,
        "capitalIncome": year.capital_income,
        "generalIncome": year.general_income,
        "savingsBase": year.savings_base if in_spain else None,
        "savingsTax": year.savings_tax if in_spain else None,
        "complete": year.complete,
    }
