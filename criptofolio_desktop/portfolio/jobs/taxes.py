"""Each year's tax, its return, and the disposals behind it."""

from collections.abc import Iterable
from itertools import chain

from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.results import Sources, Topic, disposal_of
from criptofolio_desktop.portfolio.tax.years import compare
from criptofolio_desktop.portfolio.tax_desk import TaxDesk
from criptofolio_desktop.portfolio.views.common import Page
from criptofolio_desktop.portfolio.views.filings import TaxFigure
from criptofolio_desktop.portfolio.views.tax import Disposal, RowKey, TaxComparison, TaxYear
from criptofolio_desktop.portfolio.views.tax_return import TaxReturn, YearStatus

_OF_BOTH_CLASSES = (TaxFigure.SAVINGS_BASE, TaxFigure.SAVINGS_TAX, TaxFigure.CARRIED_TOTAL)
_OF_DISPOSALS = (TaxFigure.PROCEEDS, TaxFigure.COST, TaxFigure.NET_GAIN, *_OF_BOTH_CLASSES)


def list_tax_years(desk: Desk) -> tuple[TaxYear, ...]:
    """Every year from the first transaction to the last."""
    taxes = TaxDesk(desk)
    years = taxes.years(taxes.tallies)
    return tuple(years[each] for each in taxes.tallies)


def get_tax_year(desk: Desk, year: int) -> TaxYear:
    """Any year: one outside the ledger has zeros, and the losses that it could still use."""
    return TaxDesk(desk).year(year)


def compare_tax_years(desk: Desk, first: int, second: int) -> TaxComparison:
    return compare(get_tax_year(desk, first), get_tax_year(desk, second))


def list_year_statuses(desk: Desk) -> tuple[YearStatus, ...]:
    """From the first year that we know anything of, to the current one."""
    from criptofolio_desktop.portfolio.tax.returns import Coverage, changes_since, readiness_of

    taxes = TaxDesk(desk)
    filings, current = taxes.answers.filings(), taxes.today.year
    coverage = Coverage(taxes.tallies, taxes.answers.confirmations())
    return tuple(
        YearStatus(
            number,
            readiness_of(year, current, coverage),
            filed=number in filings,
            changed=bool(changes_since(filings.get(number), year)),
        )
        for number, year in taxes.years([*taxes.tallies, *filings, current]).items()
    )


def get_tax_return(desk: Desk, year: int) -> TaxReturn:
    from criptofolio_desktop.portfolio.tax.returns import Coverage, tax_return

    taxes = TaxDesk(desk)
    tally, filings = taxes.tally(year), taxes.answers.filings()
    coverage = Coverage(taxes.tallies, taxes.answers.confirmations())
    return tax_return(tally, taxes.years([*filings, year]), filings, coverage, taxes.today.year)


def list_disposals(desk: Desk, year: int, offset: int, limit: int) -> Page[Disposal]:
    """Newest first, in euros."""
    taxes = TaxDesk(desk)
    total = taxes.tally(year).disposal_count
    rows = taxes.rows(Topic.DISPOSALS, str(year), offset, limit, total)
    return Page(tuple(map(disposal_of, rows)), offset, total)


def transactions_behind(desk: Desk, year: int, figure: TaxFigure) -> tuple[int, ...]:
    """The ids of that year's transactions that make the figure, or would if they had a value."""
    sources = _sources(desk, year)
    if figure in (TaxFigure.GAINS, TaxFigure.LOSSES):
        losing = figure is TaxFigure.LOSSES
        return _distinct(ids for key, ids in sources.rows.items() if key.is_loss is losing)
    listed = TaxFigure.CAPITAL_INCOME if figure in _OF_BOTH_CLASSES else figure
    sold = [*sources.rows.values(), sources.unvalued] if figure in _OF_DISPOSALS else []
    return _distinct([*sold, sources.listed.get(listed, [])])


def transactions_in_rows(desk: Desk, year: int, rows: Iterable[RowKey]) -> tuple[int, ...]:
    sources = _sources(desk, year)
    return _distinct(sources.rows.get(key, []) for key in rows)


def _sources(desk: Desk, year: int) -> Sources:
    taxes = TaxDesk(desk)
    found = year in taxes.tallies and taxes.cached(Topic.DISPOSALS, f"{year}/sources")
    return found or Sources({}, [], {})


def _distinct(lists: Iterable[list[int]]) -> tuple[int, ...]:
    return tuple(sorted(set(chain.from_iterable(lists))))
