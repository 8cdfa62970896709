"""A figure knows its label and unit, so showing and checking it needs no code per tool."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal
from enum import StrEnum
from typing import TypeAlias

from criptofolio_desktop.language import Language, Text
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.values import to_cents
from criptofolio_desktop.portfolio.views.filings import TaxFigure
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter

Json: TypeAlias = "str | int | bool | list[Json] | dict[str, Json] | None"

_EXACT = Context(prec=MAX_PREC, rounding=ROUND_HALF_UP)
_PRICE_DIGITS = 5
_SPANISH_MARKS = str.maketrans(",.", ".,")
_CURRENCY_SIGNS = {"EUR": "€", "USD": "$", "GBP": "£"}
_UNKNOWN = Text("unknown", "desconocido")


class Unit(StrEnum):
    MONEY = "money"
    PRICE = "price"  # money for one coin
    QUANTITY = "quantity"
    PERCENT = "percent"  # 12.5 means 12.5 %
    COUNT = "count"
    RATIO = "ratio"  # a plain number, such as a Sharpe ratio or a beta


class Qualifier(StrEnum):
    EXACT = "exact"
    AT_MOST = "atMost"  # some costs are unknown, and were taken as zero
    PARTIAL = "partial"  # some amounts are unknown, and were left out


_QUALIFIED = {
    Qualifier.EXACT: Text("{amount}", "{amount}"),
    Qualifier.AT_MOST: Text("at most {amount}", "como máximo {amount}"),
    Qualifier.PARTIAL: Text("{amount} (partial)", "{amount} (parcial)"),
}


@dataclass(frozen=True, slots=True)
class Figure:
    label: Text
    value: Decimal | None  # None is unknown, which is never zero
    unit: Unit
    denomination: str = ""  # the currency of money or a price; the coin of a quantity
    asset: str | None = None
    year: int | None = None
    qualifier: Qualifier = Qualifier.EXACT
    is_result: bool = False  # above zero is a gain, and below zero a loss
    base_year: int | None = None  # for a difference: `year` minus this one
    # The transactions behind it or, if there are none, a sentence on where it comes from.
    # By default: those of its asset and year, in the nearest "account" that the payload names.
    source: TransactionFilter | Text | None = None
    tax_figure: TaxFigure | None = None  # only the year's transactions that make this one count

    def rounded(self) -> Decimal | None:
        """The value to the digits that are shown. Halves round away from zero."""
        if self.value is None:
            return None
        if self.unit in (Unit.QUANTITY, Unit.COUNT):
            shown = self.value.normalize(_EXACT)
            if self.denomination in FIAT and shown == to_cents(shown):
                shown = to_cents(shown)  # cash shows its cents, and any finer digits that it has
        elif self.unit is Unit.PRICE:
            shown = _with_significant_digits(self.value)
        else:
            shown = to_cents(self.value)
        return shown if shown else shown.copy_abs()

    def number(self, language: Language) -> str:
        """The digits alone: 1,234.56 or 1.234,56."""
        shown = self.rounded()
        if shown is None:
            return _UNKNOWN[language]
        digits = f"{shown:,f}"
        return digits.translate(_SPANISH_MARKS) if language is Language.ES else digits

    def display(self, language: Language) -> str:
        """The digits with their unit and qualifier: "at most €1,234.56", "0,5 BTC"."""
        if self.value is None:
            return _UNKNOWN[language]
        return _QUALIFIED[self.qualifier][language].format(amount=self._with_unit(language))

    def _with_unit(self, language: Language) -> str:
        number = self.number(language)
        if self.unit in (Unit.COUNT, Unit.RATIO):
            return number
        if self.unit is Unit.PERCENT:
            return f"{number} %" if language is Language.ES else f"{number}%"
        sign = None if self.unit is Unit.QUANTITY else _CURRENCY_SIGNS.get(self.denomination)
        if sign and language is Language.EN:
            return f"-{sign}{number[1:]}" if number.startswith("-") else f"{sign}{number}"
        return f"{number} {sign or self.denomination}"


class ChartKind(StrEnum):
    LINE = "line"  # points are named by ISO day, oldest first
    CALENDAR = "calendar"  # the same, drawn as a year's heatmap
    SHARES = "shares"  # points are the named parts of a whole


@dataclass(frozen=True, slots=True)
class Chart:
    """Put one in a payload, under any key. It is drawn on the card, and no model is given it."""

    kind: ChartKind
    points: tuple[tuple[str, Decimal | None], ...]
    unit: Unit
    denomination: str = ""


def _with_significant_digits(price: Decimal) -> Decimal:
    cents = to_cents(price)
    last_place = min(price.adjusted() - _PRICE_DIGITS + 1, -2)
    finer = price.quantize(Decimal(1).scaleb(last_place), context=_EXACT)
    return cents if finer == cents else finer.normalize(_EXACT)


def to_json(payload: object) -> Json:
    """Plain JSON values. Amounts become decimal strings, and counts integers."""
    match payload:
        case Figure():
            shown = payload.rounded()
            if shown is None:
                return None
            return int(shown) if payload.unit is Unit.COUNT else f"{shown:f}"
        case Decimal():
            return f"{payload:f}"
        case date():
            return payload.isoformat()
        case str():
            return str(payload)
        case None | int():
            return payload
        case Mapping():
            return {k: to_json(v) for k, v in payload.items() if not isinstance(v, Chart)}
        case list() | tuple():
            return [to_json(item) for item in payload]
    raise TypeError(f"a payload cannot hold a {type(payload).__name__}")
