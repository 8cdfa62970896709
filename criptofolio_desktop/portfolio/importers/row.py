"""Typed access to the cells of a row, with errors that name the line, the value and the fix."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, tzinfo
from decimal import Decimal
from functools import cached_property

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import canonical
from criptofolio_desktop.portfolio.errors import AmbiguousFile, Reading
from criptofolio_desktop.portfolio.importers import dates, numbers
from criptofolio_desktop.portfolio.importers.tables import Table
from criptofolio_desktop.portfolio.values import (
    FIRST_YEAR,
    LAST_YEAR,
    Amount,
    Notation,
    instant_of,
    plain,
)

_LONGEST_TICKER = 64
_LONGEST_QUOTE = 40

_AT_CELL = Text(
    "{name}, line {line}: “{value}” in the column “{column}” {problem}",
    "{name}, línea {line}: «{value}» en la columna «{column}» {problem}",
)
_NOT_A_NUMBER = Text(
    "is not a number like the others in the file. Correct it and import the file again.",
    "no es un número como los demás del archivo. Corrígelo y vuelve a importarlo.",
)
_EMPTY_CELL = Text(
    "{name}, line {line}: the column “{column}” is empty. Fill it in and import the file again.",
    "{name}, línea {line}: la columna «{column}» está vacía. Rellénala y vuelve a importarlo.",
)
_NOT_A_DATE = Text(
    "is not a date from 2009 on. Write it like 2024-01-31 18:30:00 and import the file again.",
    "no es una fecha de 2009 en adelante. Escríbela como 2024-01-31 18:30:00 e impórtalo.",
)
_NOT_A_TICKER = Text(
    "is not a coin or a currency. Write its ticker, like BTC, and import the file again.",
    "no es una moneda ni una divisa. Escribe su símbolo, como BTC, y vuelve a importarlo.",
)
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


class Row:
    """A cursor over a table. A column that the table lacks is empty."""

    def __init__(
        self,
        table: Table,
        date_column: str,
        number_columns: Sequence[str],
        zone: tzinfo,
        notation: Notation,
    ) -> None:
        self.line = 0
        self.cells: dict[str, str] = {}
        self._table = table
        self._date_column = date_column
        self._number_columns = number_columns
        self._zone = zone
        self._notation = notation
        self._tickers: dict[str, str] = {}

    def move_to(self, line: int, cells: Sequence[str]) -> None:
        self.line = line
        self.cells = dict(zip(self._table.header, map(str.strip, cells), strict=False))

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def ticker(self, column: str) -> str:
        return self._tickers.get(self.cells.get(column, "")) or self._new_ticker(column)

    def number(self, column: str) -> Decimal | None:
        cell = self.cells.get(column, "")
        if cell in numbers.NO_VALUE:
            return None
        decimal_comma = self._decimal_comma
        if decimal_comma is False and numbers.is_plain(cell):
            return Decimal(cell)
        number = numbers.read_number(cell, bool(decimal_comma))
        if number is None:
            raise self.error(column, _NOT_A_NUMBER)
        if decimal_comma is None:
            self._require_one_number(column, number)
        return number

    def amount(self, number_column: str, asset_column: str) -> Amount | None:
        """`None` if the quantity is empty or zero."""
        quantity = self.number(number_column)
        return Amount(quantity, self.ticker(asset_column)) if quantity else None

    def required_number(self, column: str) -> Decimal:
        if (number := self.number(column)) is None:
            raise self.error(column, _NOT_A_NUMBER)
        return number

    def instant(self) -> int:
        cell = self.text(self._date_column)
        moment = dates.read_iso(cell) or self._spelled_date(cell)
        if moment is None or not FIRST_YEAR <= moment.year <= LAST_YEAR:
            raise self.error(self._date_column, _NOT_A_DATE)
        return instant_of(moment if moment.tzinfo else moment.replace(tzinfo=self._zone))

    def error(self, column: str, problem: Text) -> UserError:
        return UserError(self._about(column, problem))

    def _new_ticker(self, column: str) -> str:
        cell = self.text(column)
        ticker = canonical(cell)
        is_word = ticker.isprintable() and any(letter.isalpha() for letter in ticker)
        if not is_word or len(ticker) > _LONGEST_TICKER:
            raise self.error(column, _NOT_A_TICKER)
        self._tickers[cell] = ticker
        return ticker

    def _spelled_date(self, cell: str) -> datetime | None:
        if self._day_first is not None:
            return dates.read_date(cell, self._day_first)
        first, second = dates.read_date(cell, True), dates.read_date(cell, False)
        if first and second and first != second:
            raise self._ambiguous(
                self._date_column,
                _TWO_DATES,
                (_DAY_FIRST, str(first.date()), replace(self._notation, day_first=True)),
                (_MONTH_FIRST, str(second.date()), replace(self._notation, day_first=False)),
            )
        return first

    def _require_one_number(self, column: str, with_point: Decimal) -> None:
        cell = self.text(column)
        with_comma = numbers.read_number(cell, True)
        # Where commas separate the cells, a point is a decimal point, as every export has it.
        if with_comma in (None, with_point) or (self._table.separator == "," and "." in cell):
            return
        assert with_comma is not None
        raise self._ambiguous(
            column,
            _TWO_NUMBERS,
            (_POINT, plain(with_point), replace(self._notation, decimal_comma=False)),
            (_COMMA, plain(with_comma), replace(self._notation, decimal_comma=True)),
        )

    def _ambiguous(
        self, column: str, problem: Text, *choices: tuple[Text, str, Notation]
    ) -> AmbiguousFile:
        cell = self.text(column)
        readings = tuple(Reading(label.fill(cell=cell, value=v), n) for label, v, n in choices)
        problem = problem.fill(first=choices[0][1], second=choices[1][1])
        return AmbiguousFile(self._about(column, problem), readings)

    def _about(self, column: str, problem: Text) -> Text:
        value = " ".join(self.text(column).split())[:_LONGEST_QUOTE]
        value = "".join(letter if letter.isprintable() else "?" for letter in value)
        return (_AT_CELL if value else _EMPTY_CELL).fill(
            name=self._table.name, line=self.line, column=column, value=value, problem=problem
        )

    @cached_property
    def _decimal_comma(self) -> bool | None:
        proven = self._first_proof(self._number_columns, numbers.proves_decimal_comma)
        return self._notation.decimal_comma if proven is None else proven

    @cached_property
    def _day_first(self) -> bool | None:
        proven = self._first_proof([self._date_column], dates.proves_day_first)
        return self._notation.day_first if proven is None else proven

    def _first_proof(
        self, columns: Sequence[str], proves: Callable[[str], bool | None]
    ) -> bool | None:
        """The first cell that fits only one notation settles it for the whole file."""
        indexes = [index for index, name in enumerate(self._table.header) if name in columns]
        for _, cells in self._table.rows():
            for index in indexes:
                if index < len(cells) and cells[index]:
                    proven = proves(cells[index])
                    if proven is not None:
                        return proven
        return None
