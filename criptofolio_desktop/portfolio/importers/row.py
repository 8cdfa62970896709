"""Typed access to the cells of a row, with errors that name the line, the value and the fix."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime, timedelta, tzinfo
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import RENAMED
from criptofolio_desktop.portfolio.errors import AmbiguousFile, ZoneNeeded
from criptofolio_desktop.portfolio.importers import dates, numbers
from criptofolio_desktop.portfolio.importers.entries import quoted
from criptofolio_desktop.portfolio.importers.headers import folded
from criptofolio_desktop.portfolio.importers.notation import FileNotation, TwoReadings
from criptofolio_desktop.portfolio.importers.numbers import CURRENCY_SIGNS, NO_VALUE, is_plain
from criptofolio_desktop.portfolio.importers.options import ReadOptions
from criptofolio_desktop.portfolio.importers.tables import Table
from criptofolio_desktop.portfolio.values import (
    FIRST_YEAR,
    LAST_YEAR,
    ZERO,
    Amount,
    instant_of,
    is_sane,
)

_LONGEST_TICKER = 64
_NAIVE_EPOCH = datetime.fromisoformat("1970-01-01")
_MICROSECOND = timedelta(microseconds=1)

_AT_CELL = Text(
    "{name}, line {line}: “{value}” in the column “{column}” {problem}",
    "{name}, línea {line}: «{value}» en la columna «{column}» {problem}",
)
_EMPTY_CELL = Text(
    "{name}, line {line}: the column “{column}” is empty. Fill it in and import the file again.",
    "{name}, línea {line}: la columna «{column}» está vacía. Rellénala y vuelve a importarlo.",
)
_NOT_A_NUMBER = Text(
    "is not a number like the others in the file. Correct it and import the file again.",
    "no es un número como los demás del archivo. Corrígelo y vuelve a importarlo.",
)
_NOT_A_DATE = Text(
    "is not a date from 2009 on. Write it like 2024-01-31 18:30:00 and import the file again.",
    "no es una fecha de 2009 en adelante. Escríbela como 2024-01-31 18:30:00 e impórtalo.",
)
_NOT_A_TICKER = Text(
    "is not a coin or a currency. Write its ticker, like BTC, and import the file again.",
    "no es una moneda ni una divisa. Escribe su símbolo, como BTC, y vuelve a importarlo.",
)
_NO_UNIT = Text(
    "does not say its currency. Write it like 12.50 EUR and import the file again.",
    "no indica su moneda. Escríbelo como 12.50 EUR y vuelve a importarlo.",
)
_WHICH_ZONE = Text(
    "{name} does not say which time zone its times are in. Choose the zone.",
    "{name} no indica en qué zona horaria están sus horas. Elige la zona.",
)


@lru_cache(1024)
def _word(cell: str) -> str:
    return folded(cell).rstrip(".")


class Columns(NamedTuple):
    positions: Mapping[str, int]
    date: str
    clock: str | None
    numbers: Sequence[str]
    short_year_first: bool = False


class Row:
    """A cursor over a table. A column that the table lacks is empty."""

    def __init__(
        self,
        table: Table,
        columns: Columns,
        zone: tzinfo | None,
        spelling: Callable[[str], str],
        options: ReadOptions,
    ) -> None:
        self.table = table
        self.options = options
        self.line = 0
        self.cells: list[str] = []  # as wide as the header, and then one empty cell
        self._columns = columns
        self._at = defaultdict(lambda: -1, columns.positions)
        self._zone = zone
        self._spelling = spelling
        self._tickers: dict[str, str] = {}
        self._negatives: dict[str, bool] = {}
        self._tallies: dict[tuple[str, ...], Counter[tuple[str, ...]]] = {}
        self.met_renamed_coin = False
        amounts = [self._at[name] for name in columns.numbers if self.has(name)]
        self._notation = FileNotation(table, self._at[columns.date], amounts, options.notation)
        self._points = self._notation.decimal_comma is False

    def has(self, column: str) -> bool:
        return self._at[column] >= 0

    def text(self, column: str) -> str:
        return self.cells[self._at[column]].strip()

    def title(self, column: str) -> str:
        """As the file spells it."""
        return self.table.header[self._at[column]].strip() if self.has(column) else column

    def has_negatives(self, column: str) -> bool:
        """Only then does a positive amount in that column mean that it came in."""
        if column not in self._negatives:
            cells = self.table.column(self._at[column])
            self._negatives[column] = any(map(numbers.looks_negative, cells))
        return self._negatives[column]

    def recurs(self, *columns: str) -> bool:
        """Whether another row has the same cells in those columns."""
        if columns not in self._tallies:
            cells = (self.table.column(self._at[column]) for column in columns)
            self._tallies[columns] = Counter(zip(*cells, strict=True))
        return self._tallies[columns][tuple(map(self.text, columns))] > 1

    def filled(self, column: str) -> bool:
        return self.text(column) not in NO_VALUE

    def unit(self, column: str) -> str:
        return numbers.split_unit(self.text(column))[1]

    def word(self, column: str) -> str:
        """A type or a status, as `headers.folded` spells it."""
        return _word(self.cells[self._at[column]])

    def ticker(self, column: str, code: str | None = None) -> str:
        """`code` is the part of the cell that holds the ticker, if not all of it."""
        code = self.cells[self._at[column]] if code is None else code
        return self._tickers.get(code) or self._new_ticker(column, code)

    def number(self, column: str) -> Decimal | None:
        cell = self.cells[self._at[column]]
        if not cell:
            return None
        if self._points and is_plain(cell):
            return Decimal(cell)
        if (cell := cell.strip()) in NO_VALUE:
            return None
        digits, unit = numbers.split_unit(cell)
        if unit and unit not in CURRENCY_SIGNS:
            raise self.error(column, _NOT_A_NUMBER)
        return (
            self.part(column, digits)
            if unit
            else self._read(column, cell, self._notation.decimal_comma)
        )

    def long_number(self, column: str) -> Decimal | None:
        """One that we worked out, with more digits than any export has."""
        cell = self.text(column)
        return Decimal(cell) if numbers.is_long(cell) else self.number(column)

    def product(self, column: str, price: Amount, quantity: Decimal) -> Amount:
        if not is_sane(total := abs(price.quantity * quantity)):
            raise self.error(column, _NOT_A_NUMBER)
        return Amount(total, price.asset)

    def required_number(self, column: str) -> Decimal:
        if (number := self.number(column)) is None:
            raise self.error(column, _NOT_A_NUMBER)
        return number

    def part(self, column: str, digits: str) -> Decimal:
        """The number of a cell that also holds a unit."""
        return self._read(column, digits, self._notation.decimal_comma_beside_units)

    def in_prose(self, column: str, digits: str, decimal_comma: bool | None) -> Decimal:
        """A number within a sentence, which need not follow the file's notation."""
        return self._read(column, digits, decimal_comma)

    def amount(self, number_column: str, asset_column: str) -> Amount | None:
        """`None` if the quantity is empty or zero."""
        # This is most of the time that reading takes, so the usual cells make no further call.
        cells, at = self.cells, self._at
        if not (cell := cells[at[number_column]]):
            return None
        quantity = Decimal(cell) if self._points and is_plain(cell) else self.number(number_column)
        if not quantity:
            return None
        ticker = self._tickers.get(cells[at[asset_column]]) or self.ticker(asset_column)
        return tuple.__new__(Amount, (quantity, ticker))

    def required_amount(self, number_column: str, asset_column: str) -> Amount:
        return Amount(self.required_number(number_column), self.ticker(asset_column))

    def money(self, column: str, currency: str | None = None) -> Amount | None:
        """A cell that may carry its unit, like `€10.00` or `0.5 BTC`; `currency` overrules it."""
        digits, unit = numbers.split_unit(self.text(column))
        quantity = self.part(column, digits) if unit else self.number(column)
        if not quantity:
            return None
        if not (currency or unit):
            raise self.error(column, _NO_UNIT)
        return Amount(quantity, currency or self.ticker(column, CURRENCY_SIGNS.get(unit, unit)))

    def required_money(self, column: str, currency: str) -> Amount:
        if not self.filled(column):
            raise self.error(column, _NOT_A_NUMBER)
        return self.money(column, currency) or Amount(ZERO, currency)

    def instant(self, zone: tzinfo | None = None) -> int:
        """`zone` is the row's own, if it names one."""
        _, date, clock, _, short_year_first = self._columns
        cell = self.cells[self._at[date]]
        if clock:
            cell = dates.joined(cell, self.text(clock))
        if short_year_first:
            cell = dates.with_century(cell)
        moment = dates.read_iso(cell) or self._spelled_date(cell)
        if moment is None or not FIRST_YEAR <= moment.year <= LAST_YEAR:
            raise self.error(date, _NOT_A_DATE, cell)
        if moment.tzinfo:
            return instant_of(moment)
        if (zone := zone or self._zone) is UTC:
            return (moment - _NAIVE_EPOCH) // _MICROSECOND
        if zone is None:
            raise ZoneNeeded(_WHICH_ZONE.fill(name=self.table.grid.name), "UTC")
        return instant_of(moment.replace(tzinfo=zone))

    def error(self, column: str, problem: Text, cell: str | None = None) -> UserError:
        value = quoted(self.text(column) if cell is None else cell)
        title = quoted(self.title(column))
        text = (_AT_CELL if value else _EMPTY_CELL).fill(
            name=self.table.grid.name, line=self.line, column=title, value=value, problem=problem
        )
        return UserError(text)

    def _new_ticker(self, column: str, code: str) -> str:
        ticker = self._spelling(normalize("NFKC", code).strip().rstrip(".").upper())
        is_word = ticker.isprintable() and any(letter.isalpha() for letter in ticker)
        if not is_word or len(ticker) > _LONGEST_TICKER:
            raise self.error(column, _NOT_A_TICKER)
        self._tickers[code] = ticker
        self.met_renamed_coin |= ticker in RENAMED
        return ticker

    def _read(self, column: str, digits: str, decimal_comma: bool | None) -> Decimal:
        if decimal_comma is False and is_plain(digits):
            return Decimal(digits)
        try:
            number = self._notation.number(digits, decimal_comma)
        except TwoReadings as doubt:
            raise AmbiguousFile(self.error(column, doubt.problem).text, doubt.readings) from None
        if number is None:
            raise self.error(column, _NOT_A_NUMBER)
        return number

    def _spelled_date(self, cell: str) -> datetime | None:
        try:
            return self._notation.date(cell)
        except TwoReadings as doubt:
            text = self.error(self._columns.date, doubt.problem).text
            raise AmbiguousFile(text, doubt.readings) from None
