"""The holdings on 31 December, and Modelo 721."""

from collections.abc import Iterator

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.reports import sheets
from criptofolio_desktop.portfolio.reports.sheets import UNKNOWN, Cell, Heading, Sheet, euros
from criptofolio_desktop.portfolio.tax.wealth import is_estimate
from criptofolio_desktop.portfolio.values import PRICE_DIGITS, Price
from criptofolio_desktop.portfolio.views.prices import SOURCE_NAMES
from criptofolio_desktop.portfolio.views.year_end import Modelo721, Verdict, YearEndHoldings

_AT_YEAR_END = Text("Holdings on 31 December", "Saldos a 31 de diciembre")
_TODAY = Text("Holdings today", "Saldos de hoy")
_TOTAL = Text("Total", "Total")
_KNOWN_PART = Text("Total (incomplete)", "Total (incompleto)")
_ESTIMATE = Text("{source} (estimate)", "{source} (estimación)")
_FORM = Text("Modelo 721", "Modelo 721")
_DEADLINE = Text(
    "It is filed from 1 January to 31 March {year}.",
    "Se presenta del 1 de enero al 31 de marzo de {year}.",
)
_ORIGINS = Text(
    "Origin: A first declared, M declared before, C ceased on that date.",
    "Origen: A se declara por primera vez, M ya declarada, C extinguida en esa fecha.",
)
_ORIGIN = Heading(Text("Origin", "Origen"))
_CUSTODIANS = Text("Modelo 721: custodians", "Modelo 721: custodios")
_DETAILS = [
    Heading(Text("Custodian", "Custodio")),
    Heading(Text("Tax number", "Número fiscal")),
    Heading(Text("Country", "País")),
    Heading(Text("Address or website", "Dirección o web")),
]


def holdings_sheets(holdings: YearEndHoldings, *, in_spain: bool) -> Iterator[Sheet]:
    if not holdings.coins:
        return
    rows: list[list[Cell]] = [
        [coin.symbol, coin.quantity, *_priced(coin.price), euros(coin.value)]
        for coin in holdings.coins
    ]
    rows.append([_TOTAL if holdings.complete else _KNOWN_PART, "", "", "", euros(holdings.total)])
    headings = [sheets.COIN, sheets.UNITS, sheets.PRICE, sheets.SOURCE, sheets.VALUE]
    title = _TODAY if holdings.year_open else _AT_YEAR_END
    yield Sheet(title, holdings.notices if in_spain else (), headings, rows)


def foreign_sheets(form: Modelo721) -> Iterator[Sheet]:
    if form.verdict is Verdict.NO_FORM:
        return
    said = [*form.explanation]
    if form.verdict is not Verdict.NOT_NEEDED:
        said.append(_DEADLINE.fill(year=form.deadline.year))
    if not form.records:
        yield Sheet(_FORM, [*said, *form.notices])
        return
    rows: list[list[Cell]] = [
        [
            record.account,
            record.symbol if record.name == record.symbol else f"{record.name} ({record.symbol})",
            f"C {record.ceased_on:%d/%m/%Y}" if record.ceased_on else record.origin,
            record.units,
            *_priced(record.price),
            euros(record.balance),
        ]
        for record in form.records
    ]
    known = all(record.balance is not None for record in form.records)
    rows.append([_TOTAL if known else _KNOWN_PART, *[""] * 5, euros(form.total)])
    headings = [sheets.ACCOUNT, sheets.COIN, _ORIGIN, sheets.UNITS, sheets.PRICE, sheets.SOURCE]
    yield Sheet(_FORM, [*said, *form.notices, _ORIGINS], [*headings, sheets.VALUE], rows)
    custodians = {record.account: record.custodian for record in form.records}
    details = [[name, c.name, c.tax_number, c.country, c.address] for name, c in custodians.items()]
    yield Sheet(_CUSTODIANS, (), [sheets.ACCOUNT, *_DETAILS], details)


def source_of(price: Price) -> Text:
    name = SOURCE_NAMES[price.source]
    return _ESTIMATE.fill(source=name) if is_estimate(price) else name


def _priced(price: Price | None) -> tuple[Cell, Cell]:
    return (UNKNOWN, "") if price is None else (PRICE_DIGITS.plus(price.price), source_of(price))
