"""Prices, and why a coin has none."""

from dataclasses import dataclass
from enum import StrEnum

from criptofolio_desktop.portfolio.values import Price


class Unvalued(StrEnum):
    NO_PRICE = "no_price"
    NO_RATE = "no_rate"  # it has a price, but in a currency that cannot be converted that day


@dataclass(frozen=True, slots=True)
class Quotes:
    prices: tuple[Price, ...]
    missing: dict[str, Unvalued]
