"""`import` and `report`."""

import json
from argparse import Namespace
from pathlib import Path

from criptofolio_desktop.advisor.preferences import Residence
from criptofolio_desktop.app import App
from criptofolio_desktop.cli import console
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Language, Text
from criptofolio_desktop.portfolio.errors import AmbiguousFile
from criptofolio_desktop.portfolio.jobs.accounts import get_balances
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_year, list_tax_years
from criptofolio_desktop.portfolio.values import Notation
from criptofolio_desktop.portfolio.views.imports import ImportReport
from criptofolio_desktop.portfolio.views.tax import TaxYear

_YEARS = range(2009, 2200)
_MOST_NOTES = 20

_IMPORTED = Text(
    "{file}: {source}, into “{account}”. {read} rows read: {imported} imported, {present} already "
    "present, {skipped} skipped.",
    "{file}: {source}, en «{account}». {read} filas leídas: {imported} importadas, {present} ya "
    "presentes y {skipped} omitidas.",
)
_NOTE = Text("  line {line}: {reason}", "  línea {line}: {reason}")
_MORE = Text("  and {count} more", "  y {count} más")
_SAY_WHICH = Text("Say which with --dates or --decimal.", "Indícalo con --dates o --decimal.")
_BAD_YEAR = Text(
    "Give the year in four digits, from 2009 on.", "Indica el año con cuatro cifras, desde 2009."
)
_NOT_SPAIN = Text(
    "The savings base and tax are null: they apply only in Spain's common territory, and "
    "tax_residence says otherwise.",
    "La base y la cuota del ahorro son null: solo se aplican en territorio común español, y "
    "tax_residence indica otro.",
)


async def import_files(app: App, arguments: Namespace) -> int:
    """Each file is imported whole or not at all, whatever becomes of the others."""
    portfolio, language, failed = app.services.portfolio, app.preferences.language, False
    notation = Notation(
        day_first=arguments.dates and arguments.dates == "day-first",
        decimal_comma=arguments.decimal and arguments.decimal == "comma",
    )
    for path in arguments.files:
        try:
            done = await portfolio.run(
                import_file, path, arguments.account, arguments.timezone, notation
            )
        except UserError as error:
            hint = f" {_SAY_WHICH[language]}" if isinstance(error, AmbiguousFile) else ""
            console.remark(f"criptofolio: {path}: {error.text[language]}{hint}")
            failed = True
            continue
        _describe(path, done, language)
        if adopted := app.adopt_currency(done.main_currency):
            console.say(adopted[language])
    return int(failed)


def _describe(path: Path, done: ImportReport, language: Language) -> None:
    summary = _IMPORTED.fill(
        file=path.name,
        source=done.source,
        account=done.account,
        read=done.rows_read,
        imported=done.imported,
        present=done.already_present,
        skipped=len(done.skipped),
    )
    console.say(summary[language])
    for notes in (done.skipped, done.flagged, done.balance_notes):
        for note in notes[:_MOST_NOTES]:
            console.say(_NOTE.fill(line=note.line, reason=note.reason)[language])
        if len(notes) > _MOST_NOTES:
            console.say(_MORE.fill(count=len(notes) - _MOST_NOTES)[language])


async def report(app: App, arguments: Namespace) -> int:
    figures = await (_tax(app, arguments.year) if arguments.report == "tax" else _balances(app))
    console.say(json.dumps(figures, indent=2, default=lambda amount: f"{amount:f}"))
    return 0


async def _balances(app: App) -> object:
    return await app.services.portfolio.run(get_balances)


async def _tax(app: App, year: int | None) -> object:
    portfolio = app.services.portfolio
    if year is not None and year not in _YEARS:
        raise UserError(_BAD_YEAR)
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
