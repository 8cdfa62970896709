"""A tax year for someone else to read. With `in_spain` false there is no tax and no box."""

from pathlib import Path

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Language, Text
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.jobs.accounts import list_symbols
from criptofolio_desktop.portfolio.jobs.quality import list_problems
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_return, list_disposals
from criptofolio_desktop.portfolio.jobs.year_end import get_modelo_721, get_year_end_holdings
from criptofolio_desktop.portfolio.ledger import rows
from criptofolio_desktop.portfolio.reports.evidence import Evidence, printed_disposals
from criptofolio_desktop.portfolio.reports.holdings import foreign_sheets, holdings_sheets
from criptofolio_desktop.portfolio.reports.sheets import Sheet
from criptofolio_desktop.portfolio.reports.summary import Summary
from criptofolio_desktop.portfolio.reports.writers import section_of, write_csv, write_workbook
from criptofolio_desktop.portfolio.tax.rules import end_of
from criptofolio_desktop.portfolio.tax_desk import TaxDesk
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, PriceSource
from criptofolio_desktop.portfolio.views.report import Report
from criptofolio_desktop.storage.saving import saved_whole

_MOST_PRINTED = 1000

_TITLE = Text("Crypto tax report {year}", "Informe fiscal de criptomonedas {year}")
_SUBTITLE = Text(
    "In euros. Made with Criptofolio on {day:%d/%m/%Y}.",
    "En euros. Hecho con Criptofolio el {day:%d/%m/%Y}.",
)
_BAD_SUFFIX = Text(
    "The file's name must end in .xlsx or .csv.", "El nombre debe terminar en .xlsx o .csv."
)
_WRITING = Text("Writing the file", "Escribiendo el archivo")

_OWN_VALUES = f"""
SELECT {rows.VALUES}, {rows.IDENTITY} FROM transactions
WHERE aside = 0 AND at < ? AND own_value ORDER BY at
"""
_NOTES = "SELECT id, note FROM transactions WHERE aside = 0 AND at >= ? AND at < ? AND note != ''"


def get_report(desk: Desk, year: int, language: Language, in_spain: bool = True) -> Report:
    """What the PDF says."""
    summary = _summary(desk, year, in_spain)
    sheets = _overview(desk, summary)
    if count := summary.tax_return.figures.disposal_count:
        listed = (
            list_disposals(desk, year, 0, count).items[::-1] if count <= _MOST_PRINTED else None
        )
        sheets.append(printed_disposals(listed, summary.zone))
    return Report(
        title=_TITLE.fill(year=year)[language],
        subtitle=_SUBTITLE.fill(day=TaxDesk(desk).today)[language],
        status=summary.status[language],
        ready=summary.ready,
        sections=tuple(section_of(sheet, language) for sheet in sheets),
    )


def export_year(
    desk: Desk, year: int, path: Path, language: Language, in_spain: bool = True
) -> None:
    """A CSV file has every disposal with its lots. A workbook adds the report and the income."""
    if (suffix := path.suffix.lower()) not in (".csv", ".xlsx"):
        raise UserError(_BAD_SUFFIX)
    summary = _summary(desk, year, in_spain)
    evidence = _evidence(desk, year)
    disposals = evidence.disposals(summary.status)
    desk.progress(_WRITING)
    with saved_whole(path) as draft:
        if suffix == ".csv":
            write_csv(draft, disposals, language)
        else:
            lists = [disposals, evidence.income(summary.status)]
            write_workbook(draft, _overview(desk, summary), lists, language)


def _summary(desk: Desk, year: int, in_spain: bool) -> Summary:
    tax_return, zone = get_tax_return(desk, year), TaxDesk(desk).options.zone
    typed = [
        price
        for symbol in (*list_symbols(desk).known, *sorted(FIAT))
        for price in desk.prices.own_prices(symbol)
        if price.source is PriceSource.TYPED and price.day.year <= year
    ]
    own_values = desk.ledger.read(_OWN_VALUES, end_of(year, zone))
    return Summary(tax_return, list_problems(desk), own_values, typed, zone, in_spain)


def _overview(desk: Desk, summary: Summary) -> list[Sheet]:
    year = summary.tax_return.figures.year
    return [
        *summary.opening(),
        *holdings_sheets(get_year_end_holdings(desk, year), in_spain=summary.in_spain),
        *(foreign_sheets(get_modelo_721(desk, year)) if summary.in_spain else ()),
        *summary.closing(),
    ]


def _evidence(desk: Desk, year: int) -> Evidence:
    """Which lots each disposal took is too much to keep, so it takes a replay of its own."""
    from criptofolio_desktop.portfolio.accounting.custody import reconcile
    from criptofolio_desktop.portfolio.accounting.replay import replay
    from criptofolio_desktop.portfolio.tax.activity import activity_by_year

    options, (snapshot, prices) = TaxDesk(desk).options, desk.loaded()
    transactions, custody = reconcile(snapshot.transactions, snapshot.statements, snapshot.pairings)
    books = replay(transactions, custody.untracked, prices, TAX_CURRENCY, itemised=True)
    years = {each.year: each for each in activity_by_year(transactions, books, options)}
    span = end_of(year - 1, options.zone), end_of(year, options.zone)
    notes = dict(desk.ledger.select(_NOTES, *span))
    return Evidence(years.get(year), notes, prices.price_at, options.zone)
