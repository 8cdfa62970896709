"""Reads a table of daily prices: one that Criptofolio saved, or the user's own."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, date
from decimal import Decimal
from pathlib import Path

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import COINS, FIAT, resolve, symbol_of
from criptofolio_desktop.portfolio.errors import CoinNeeded
from criptofolio_desktop.portfolio.importers import numbers
from criptofolio_desktop.portfolio.importers.headers import column_name
from criptofolio_desktop.portfolio.importers.options import ReadOptions
from criptofolio_desktop.portfolio.importers.reading import filled_rows
from criptofolio_desktop.portfolio.importers.recognition import header_candidates
from criptofolio_desktop.portfolio.importers.row import Columns, Row
from criptofolio_desktop.portfolio.importers.tables import Grid, Table, open_sheets, shown_name
from criptofolio_desktop.portfolio.prices.given import given_price
from criptofolio_desktop.portfolio.prices.series import day_of
from criptofolio_desktop.portfolio.values import DAY, TAX_CURRENCY, Notation, Price, PriceSource
from criptofolio_desktop.portfolio.views.prices import MARKET_SOURCES, PriceSubject

# The names of each column, the likeliest first.
_NAMES = {
    "date": ("date", "fecha", "day", "dia", "snapped at", "timeopen", "timestamp", "time"),
    "price": ("close", "cierre", "close price", "price", "precio", "ultimo", "cotizacion"),
    "coin": ("coin", "symbol", "simbolo", "ticker", "asset", "activo", "criptomoneda", "moneda"),
    "currency": ("currency", "divisa", "fiat", "moneda"),
    "source": ("source",),
    "market": ("market",),
    "rate": ("rate",),
    "approximate": ("approximate",),
}
_TITLED_CURRENCY = re.compile(r"(.+?)(?: (?:in|en))? ?[ (\[/]([a-z]{3}|€|\$|£)[)\]]?")
_MARKET = re.compile(r"\w[\w:/-]{0,140}")
_SNAPSHOT = "snapped at"  # CoinGecko's download: its price at midnight closes the day before
_OF_TRANSACTIONS = frozenset({"amount", "quantity", "cantidad", "fee", "comision", "side"})

_NOT_PRICES = Text(
    "{name} is not a table of prices. It needs the columns Date, Coin, Price and Currency.",
    "{name} no es una tabla de precios. Necesita las columnas Fecha, Símbolo, Precio y Divisa.",
)
_NO_PRICES = Text("{name} has no row with a price.", "{name} no tiene ninguna fila con precio.")
_WHICH = Text(
    "{name} does not say which coin its prices are of, or in which currency. Say which.",
    "{name} no indica de qué moneda son sus precios o en qué divisa están. Indícalo.",
)
_AT_LINE = Text("{name}, line {line}: {problem}", "{name}, línea {line}: {problem}")
_TWO_PRICES = Text(
    "An earlier line gives {coin} another price for that date. Remove the wrong one.",
    "Una línea anterior da a {coin} otro precio en esa fecha. Quita el incorrecto.",
)
_ALTERED = Text(
    "This is not a row as Criptofolio saves them. Save the file again.",
    "No es una fila como las que guarda Criptofolio. Vuelve a guardar el archivo.",
)
_TWO_CURRENCIES = Text(
    "The price is marked as {marked}, but its currency is given as {given}.",
    "El precio está marcado en {marked}, pero su divisa figura como {given}.",
)


@dataclass(slots=True)
class PriceFile:
    timed: dict[tuple[str, date], tuple[int, Price]] = field(default_factory=dict)
    skipped: int = 0

    @property
    def prices(self) -> list[Price]:
        return [price for _, price in self.timed.values()]

    def add(self, at: int, price: Price) -> None:
        """The last of a day is its close."""
        earlier_at, earlier = self.timed.setdefault((price.symbol, price.day), (at, price))
        if at > earlier_at:
            self.timed[price.symbol, price.day] = at, price
        elif at == earlier_at and price != earlier:
            raise UserError(_TWO_PRICES.fill(coin=price.symbol))


def read_prices(path: Path, said: PriceSubject, notation: Notation, today: date) -> PriceFile:
    """`said` stands in for the columns that the file lacks. Raises `CoinNeeded` to ask for it."""
    name, found = shown_name(path), PriceFile()
    tables = [table for grids in open_sheets(path) if (table := _price_table(grids))]
    if not tables:
        raise UserError(_NOT_PRICES.fill(name=name))
    for table in tables:
        _Reader(table, said, notation, today).read_into(found)
    if not found.timed:
        raise UserError(_NO_PRICES.fill(name=name))
    return found


def subject_in_name(name: str) -> PriceSubject:
    """BTC-EUR.csv, or bitcoin_usd.xlsx. It is only a suggestion."""
    words = [symbol_of(word) for word in re.findall(r"[^\W_]+", name)]
    coin = next((word for word in words if word in COINS), "")
    return PriceSubject(coin, next((word for word in words if word in FIAT), ""))


class _Reader:
    def __init__(self, table: Table, said: PriceSubject, notation: Notation, today: date) -> None:
        self._table, self._said, self._today = table, said, today
        positions, self._titled_currency = _positions(table)
        columns = Columns(positions, "date", None, [n for n in ("price", "rate") if n in positions])
        self._row = Row(table, columns, UTC, symbol_of, ReadOptions(notation=notation))
        self._is_snapshot = column_name(table.header[positions["date"]]) == _SNAPSHOT

    def read_into(self, found: PriceFile) -> None:
        row = self._row
        for row.line, row.cells in filled_rows(self._table, by_machine=False):
            if self._is_remark():
                found.skipped += any(map(str.isdigit, row.text("price")))
                continue
            at, amount = row.instant(), self._amount()
            if not amount:
                found.skipped += 1
                continue
            at -= self._is_snapshot and at % DAY == 0
            coin, currency = self._subject(at)
            rate = row.number("rate") if self._source() in MARKET_SOURCES else None
            try:
                found.add(at, self._price(coin, amount, currency, day_of(at // DAY), rate))
            except UserError as error:
                raise self._at_line(error.text) from None

    def _is_remark(self) -> bool:
        """The header again, a note or a total."""
        row = self._row
        if any(map(str.isdigit, row.text("date"))):
            return sum(map(bool, map(str.strip, row.cells))) == 1 and " " in row.text("date")
        if not any(map(str.isdigit, row.text("price"))):
            return True
        return bool(row.text("date")) and not (row.text("coin") or row.text("currency"))

    def _amount(self) -> Decimal | None:
        row = self._row
        if row.text("price").casefold() in ("null", "n/a", "nan"):
            return None
        digits, unit = numbers.split_unit(row.text("price"))
        return row.part("price", digits) if unit.upper() in FIAT else row.number("price")

    def _subject(self, at: int) -> tuple[str, str]:
        row = self._row
        marked = _currency(numbers.split_unit(row.text("price"))[1])
        given = _currency(row.text("currency")) or self._titled_currency or self._said.currency
        # A bare dollar sign may be any dollar.
        if marked and given and marked != given and "$" not in row.text("price"):
            raise self._at_line(_TWO_CURRENCIES.fill(marked=marked, given=given))
        coin = row.ticker("coin") if row.has("coin") else symbol_of(self._said.coin)
        if row.has("currency") and not (given or marked):
            raise row.error("currency", _WHICH)
        if not (coin and (given or marked)):
            name = self._table.grid.name
            raise CoinNeeded(_WHICH.fill(name=name), subject_in_name(name).coin or None)
        return resolve(coin, at, ""), given or marked

    def _source(self) -> PriceSource:
        """Only a file that Criptofolio saved speaks for a market."""
        row = self._row
        is_ours = row.has("approximate") and row.text("market")
        source = row.word("source")
        return PriceSource(source) if is_ours and source in MARKET_SOURCES else PriceSource.IMPORTED

    def _price(
        self, coin: str, amount: Decimal, currency: str, day: date, rate: Decimal | None
    ) -> Price:
        source = self._source()
        price = given_price(coin, amount, currency, day, source, self._today)
        if source is PriceSource.IMPORTED:
            return price
        market, approximate = self._row.text("market"), self._row.word("approximate") == "yes"
        if not _MARKET.fullmatch(market) or (rate or 1) < 0 or coin in FIAT - {TAX_CURRENCY}:
            raise UserError(_ALTERED)
        if coin == TAX_CURRENCY:  # kept as the ECB states it, since its inverse is not exact
            return Price(currency, amount, currency, day, source, market=market)
        return replace(price, market=market, rate=rate, approximate=approximate)

    def _at_line(self, problem: Text) -> UserError:
        place = {"name": self._table.grid.name, "line": self._row.line}
        return UserError(_AT_LINE.fill(**place, problem=problem))


def _price_table(grids: list[Grid]) -> Table | None:
    for table in header_candidates(grids):
        is_ledger = not _OF_TRANSACTIONS.isdisjoint(map(column_name, table.header))
        if {"date", "price"} <= _positions(table)[0].keys() and not is_ledger:
            return table
    return None


def _positions(table: Table) -> tuple[dict[str, int], str]:
    """Also the currency that the price's title names, as in “Price (EUR)”."""
    names, currencies = zip(*_split_titles(table), strict=True)
    positions: dict[str, int] = {}
    for column, spellings in _NAMES.items():
        places = (names.index(name) for name in spellings if name in names)
        if (place := next((p for p in places if p not in positions.values()), None)) is not None:
            positions[column] = place
    return positions, currencies[positions["price"]] if "price" in positions else ""


def _split_titles(table: Table) -> Iterator[tuple[str, str]]:
    for title in map(column_name, table.header):
        match = _TITLED_CURRENCY.fullmatch(title)
        yield (
            (match[1], _currency(match[2]))
            if match and _currency(match[2]) in FIAT
            else (title, "")
        )


def _currency(text: str) -> str:
    return numbers.CURRENCY_SIGNS.get(text, text).upper()
