"""Imports files in a rehearsal, to show what they would change."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.intake.files import import_each
from criptofolio_desktop.portfolio.intake.request import ImportRequest
from criptofolio_desktop.portfolio.ledger.filing_tables import FilingTables
from criptofolio_desktop.portfolio.ledger.store import Ledger
from criptofolio_desktop.portfolio.progress import Reporter
from criptofolio_desktop.portfolio.values import ZERO
from criptofolio_desktop.portfolio.views.imports import (
    BalanceChange,
    ImportPreview,
    ImportReport,
    TaxChange,
    YearFigures,
)
from criptofolio_desktop.portfolio.views.tax import TaxYear

_WORKING_OUT = Text("Working out what would change…", "Calculando qué cambiaría…")


class Standing(NamedTuple):
    balances: Mapping[str, Mapping[str, Decimal]]
    years: Sequence[TaxYear]


def preview(
    ledger: Ledger,
    requests: Sequence[ImportRequest],
    standing: Callable[[bool], Standing],
    now: datetime,
    progress: Reporter,
) -> ImportPreview:
    """`standing` is told whether the tax years are wanted."""
    with ledger.rehearsing():
        had_years = ledger.transaction_count() > 0
        before = standing(had_years)
        outcomes = import_each(ledger, requests, progress)
        progress(_WORKING_OUT)
        after = standing(had_years)
    touched = {
        name for each in outcomes if isinstance(each, ImportReport) for name in each.accounts
    }
    return ImportPreview(
        tuple(replace(o, batch_ids=()) if isinstance(o, ImportReport) else o for o in outcomes),
        tuple(_balances(before, after, touched)),
        tuple(_tax_changes(before.years, after.years, now.year, FilingTables(ledger.db).filings())),
    )


def _balances(before: Standing, after: Standing, touched: set[str]) -> Iterator[BalanceChange]:
    for account in sorted(before.balances.keys() | after.balances.keys()):
        old, new = before.balances.get(account, {}), after.balances.get(account, {})
        if account in touched or old != new:
            for asset in sorted(old.keys() | new.keys()):
                yield BalanceChange(account, asset, old.get(asset, ZERO), new.get(asset, ZERO))


def _tax_changes(
    before: Sequence[TaxYear], after: Sequence[TaxYear], this_year: int, filed: Container[int]
) -> Iterator[TaxChange]:
    known = {each.year: _figures(each) for each in before}
    for each in after:
        if each.year < this_year and known.get(each.year, new := _figures(each)) != new:
            yield TaxChange(each.year, known[each.year], new, each.year in filed)


def _figures(year: TaxYear) -> YearFigures:
    return YearFigures(
        year.net_gain, year.capital_income, year.general_income, year.savings_tax, year.complete
    )
