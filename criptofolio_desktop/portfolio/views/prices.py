"""Prices, and why a coin has none."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum

from criptofolio_desktop.portfolio.values import Price, PriceSource


class Unvalued(StrEnum):
    NO_PRICE = "no_price"
    NO_RATE = "no_rate"  # it has a price, but in a currency that cannot be converted that day


@dataclass(frozen=True, slots=True)
class Quotes:
    prices: tuple[Price, ...]
    missing: dict[str, Unvalued]


@dataclass(frozen=True, slots=True)
class Closes:
    by_day: dict[date, Decimal]  # oldest first; a day without a close is absent
    approximate: frozenset[date]
    sources: frozenset[PriceSource]
