"""A year laid out as Renta WEB takes it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import name_of
from criptofolio_desktop.portfolio.tax import rules
from criptofolio_desktop.portfolio.tax.sums import total
from criptofolio_desktop.portfolio.tax.words import FIGURE_NAMES, KEY_NAMES, offset_name
from criptofolio_desktop.portfolio.values import to_cents
from criptofolio_desktop.portfolio.views.filings import TaxFigure
from criptofolio_desktop.portfolio.views.tally import RowSum
from criptofolio_desktop.portfolio.views.tax import Key, RowKey, TaxClass, TaxYear
from criptofolio_desktop.portfolio.views.tax_return import Box, FormRow, FormSection

SEVERAL = "VARIAS"
_LONGEST_NAME = 25

_INCOME = Text("Capital income", "Rendimientos del capital mobiliario")
_GENERAL = Text(
    "Gains and losses without a transmission", "Ganancias y pérdidas no derivadas de transmisiones"
)
_COINS = Text("Disposals of virtual currencies", "Transmisiones de monedas virtuales")
_OTHER = Text("Disposals of other assets", "Transmisiones de otros elementos patrimoniales")
_BASE = Text("Offsets and savings base", "Compensaciones y base imponible del ahorro")
_NAME = Text("Name", "Denominación")
_KEY = Text("Received: {what}", "Contraprestación: {what}")
_TYPE = Text("Type of asset", "Tipo de elemento")
_CLAIMED = Text("Theft or debt written off", "Robo o crédito incobrable")
_SUM_OF_LOSSES = Text("Sum of losses", "Suma de pérdidas")
_SUM_OF_GAINS = Text("Sum of gains", "Suma de ganancias")


class _Row(NamedTuple):
    name: str
    proceeds: Decimal
    cost: Decimal
    disposal_count: int
    sources: tuple[RowKey, ...]  # all of one key and sign


def sections_of(year: TaxYear, sums: Mapping[RowKey, RowSum]) -> tuple[FormSection, ...]:
    layout = rules.layout_of(year.year)
    rows = [
        _Row(name_of(key.name) or key.name, to_cents(proceeds), to_cents(cost), count, (key,))
        for key, (proceeds, cost, count) in sorted(sums.items())
    ]
    coins = [row for row in rows if layout.coin_rows and row.sources[0].key is not Key.NONE]
    others = [row for row in rows if not layout.coin_rows or row.sources[0].key is Key.NONE]

    def amounts(*boxes: tuple[str, Text, Decimal, TaxFigure | None]) -> tuple[Box, ...]:
        return tuple(Box(box[0] if layout.numbered else None, *box[1:]) for box in boxes if box[2])

    def figure(number: str, name: TaxFigure) -> tuple[str, Text, Decimal, TaxFigure]:
        return number, FIGURE_NAMES[name], getattr(year, name), name

    claimed = "0305", _CLAIMED, year.outside.claimed_loss, None
    sections = [
        FormSection(_INCOME, amounts(figure("0027", TaxFigure.CAPITAL_INCOME))),
        FormSection(_GENERAL, amounts(figure("0304", TaxFigure.GENERAL_INCOME), claimed)),
        FormSection(
            _COINS,
            rows=tuple(_coin_row(row) for row in _fitted(coins, layout.coin_rows)),
            checks=_sums(coins, "1813", "1814"),
        ),
        FormSection(
            _OTHER,
            rows=tuple(_other_row(row, layout) for row in _fitted(others, layout.other_rows)),
            checks=_sums(others, *(("0385", "0386") if layout.numbered else (None, None))),
        ),
        FormSection(_BASE, checks=tuple(_offsets(year, layout))),
    ]
    return tuple(each for each in sections if each.boxes or each.rows or each.checks)


def _fitted(rows: Sequence[_Row], limit: int | None) -> list[_Row]:
    """Past the limit, the smallest rounded rows of a key and sign add up, so no total changes."""
    excess = len(rows) - (limit or len(rows))
    merged: defaultdict[tuple[Key, bool], list[_Row]] = defaultdict(list)
    for row in sorted(rows, key=lambda row: max(row.proceeds, row.cost)):
        if excess <= 0:
            break
        alike = merged[row.sources[0].key, row.sources[0].is_loss]
        excess -= bool(alike)
        alike.append(row)
    several = [_added_up(alike) for alike in merged.values() if len(alike) > 1]
    gone = {source for row in several for source in row.sources}
    return [row for row in rows if row.sources[0] not in gone] + several


def _added_up(rows: Sequence[_Row]) -> _Row:
    return _Row(
        SEVERAL,
        total(row.proceeds for row in rows),
        total(row.cost for row in rows),
        sum(row.disposal_count for row in rows),
        tuple(row.sources[0] for row in rows),
    )


def _coin_row(row: _Row) -> FormRow:
    key = row.sources[0].key
    name = Box("1802", _NAME, row.name[:_LONGEST_NAME])
    received = Box("1803", _KEY.fill(what=KEY_NAMES[key]), key.value)
    return _form_row(row, [name, received], "1804", "1806")


def _other_row(row: _Row, layout: rules.Layout) -> FormRow:
    """In 2021, the year before they had a section, coins had a type of their own here."""
    is_coin = row.sources[0].key is not Key.NONE
    return _form_row(row, [Box("1626", _TYPE, "0")] * (is_coin and layout.numbered), None, None)


def _form_row(row: _Row, first: list[Box], proceeds: str | None, cost: str | None) -> FormRow:
    boxes = (
        *first,
        Box(proceeds, FIGURE_NAMES[TaxFigure.PROCEEDS], row.proceeds),
        Box(cost, FIGURE_NAMES[TaxFigure.COST], row.cost),
    )
    key, gain = row.sources[0].key, row.proceeds - row.cost
    return FormRow(
        row.name, key, row.proceeds, row.cost, gain, row.disposal_count, row.sources, boxes
    )


def _sums(rows: Iterable[_Row], losses: str | None, gains: str | None) -> tuple[Box, ...]:
    if not (results := [row.proceeds - row.cost for row in rows]):
        return ()
    return (
        Box(losses, _SUM_OF_LOSSES, total(-each for each in results if each < 0)),
        Box(gains, _SUM_OF_GAINS, total(each for each in results if each > 0)),
    )


def _offsets(year: TaxYear, layout: rules.Layout) -> Iterator[Box]:
    # A pending loss that the user typed can share its year, and so its box, with one of ours.
    used: defaultdict[tuple[TaxClass, int, TaxClass], Decimal] = defaultdict(Decimal)
    for offset in year.offsets:
        used[offset.source, offset.year, offset.against] += offset.amount
    for (source, arose, against), amount in used.items():
        number = rules.OFFSET_BOXES[source, against].get(year.year - arose)
        yield Box(number if layout.numbered else None, offset_name(source, arose, against), amount)
    if year.savings_tax is not None and (used or year.savings_base):
        base = TaxFigure.SAVINGS_BASE
        yield Box("0460" if layout.numbered else None, FIGURE_NAMES[base], year.savings_base, base)
