"""Settles how a file writes dates and numbers, once, and asks where its cells cannot tell."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from functools import cached_property

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.errors import Reading
from criptofolio_desktop.portfolio.importers import dates, numbers
from criptofolio_desktop.portfolio.importers.tables import Table
from criptofolio_desktop.portfolio.values import Notation, plain

_TWO_NUMBERS = Text(
    "could be {first} or {second}. Say which decimal mark the file uses, or export it again.",
    "podría ser {first} o {second}. Indica qué signo decimal usa el archivo o vuelve a exportarlo.",
)
_TWO_DATES = Text(
    "could be {first} or {second}. Say if the day comes first, or write dates like 2024-01-31.",
    "podría ser {first} o {second}. Indica si el día va primero o usa fechas como 2024-01-31.",
)
_POINT = Text("Decimal point: {cell} is {value}", "Punto decimal: {cell} es {value}")
_COMMA = Text("Decimal comma: {cell} is {value}", "Coma decimal: {cell} es {value}")
_DAY_FIRST = Text("Day first: {cell} is {value}", "El día primero: {cell} es {value}")
_MONTH_FIRST = Text("Month first: {cell} is {value}", "El mes primero: {cell} es {value}")


class TwoReadings(Exception):
    """Raised without a place: the row adds it."""

    def __init__(self, problem: Text, cell: str, *choices: tuple[Text, str, Notation]) -> None:
        self.problem = problem.fill(first=choices[0][1], second=choices[1][1])
        self.readings = tuple(Reading(t.fill(cell=cell, value=v), n) for t, v, n in choices)


class FileNotation:
    """The first cell that fits only one notation settles it for the whole file.

    A spreadsheet rewrites bare numbers but leaves `50.00 SEK` as it is, so each of the two sorts
    has its own decimal mark.
    """

    def __init__(self, table: Table, date: int, amounts: Iterable[int], said: Notation) -> None:
        self._table = table
        self._date = date
        self._amounts = sorted(amounts)
        self._said = said

    @cached_property
    def decimal_comma(self) -> bool | None:
        bare = (cell for cell in self._cells(self._amounts) if not numbers.split_unit(cell)[1])
        return _first_proof(bare, numbers.proves_decimal_comma, self._said.decimal_comma)

    @cached_property
    def decimal_comma_beside_units(self) -> bool | None:
        split = map(numbers.split_unit, self._cells(self._amounts))
        digits = (digits for digits, unit in split if unit)
        return _first_proof(digits, numbers.proves_decimal_comma, self._said.decimal_comma)

    @cached_property
    def _day_first(self) -> bool | None:
        return _first_proof(self._cells([self._date]), dates.proves_day_first, self._said.day_first)

    def number(self, text: str, decimal_comma: bool | None) -> Decimal | None:
        if decimal_comma is not None:
            return numbers.read_number(text, decimal_comma)
        with_point, with_comma = numbers.read_number(text, False), numbers.read_number(text, True)
        if with_point is None or with_comma in (None, with_point):
            return with_comma if with_point is None else with_point
        if self._said.decimal_comma is not None:
            return with_comma if self._said.decimal_comma else with_point
        # Where commas separate the cells, a point is a decimal point, as every export has it.
        if self._table.grid.separator == "," and "." in text:
            return with_point
        assert with_comma is not None
        raise TwoReadings(
            _TWO_NUMBERS,
            text,
            (_POINT, plain(with_point), replace(self._said, decimal_comma=False)),
            (_COMMA, plain(with_comma), replace(self._said, decimal_comma=True)),
        )

    def date(self, cell: str) -> datetime | None:
        if not dates.needs_order(cell):
            return dates.read_date(cell, True)
        if self._day_first is not None:
            return dates.read_date(cell, self._day_first)
        first, second = dates.read_date(cell, True), dates.read_date(cell, False)
        if first and second and first != second:
            raise TwoReadings(
                _TWO_DATES,
                cell,
                (_DAY_FIRST, str(first.date()), replace(self._said, day_first=True)),
                (_MONTH_FIRST, str(second.date()), replace(self._said, day_first=False)),
            )
        return first

    def _cells(self, positions: list[int]) -> Iterator[str]:
        for _, cells in self._table.rows():
            yield from (cells[at].strip() for at in positions if at < len(cells) and cells[at])


def _first_proof(
    cells: Iterable[str], proves: Callable[[str], bool | None], otherwise: bool | None
) -> bool | None:
    return next((proof for proof in map(proves, cells) if proof is not None), otherwise)
