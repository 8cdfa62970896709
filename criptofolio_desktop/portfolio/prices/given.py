"""Checks a price that the user types or imports."""

from datetime import date
from decimal import Decimal

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import FIAT, currency_named
from criptofolio_desktop.portfolio.values import (
    FIRST_YEAR,
    TAX_CURRENCY,
    Price,
    PriceSource,
    is_sane,
)

_LONGEST_TICKER = 64

_NO_COIN = Text("Give the coin's ticker, like BTC.", "Indica el símbolo de la moneda, como BTC.")
_BAD_PRICE = Text(
    "The price must be zero or more, with at most 20 whole digits.",
    "El precio debe ser cero o más y tener como mucho 20 cifras enteras.",
)
_BAD_DAY = Text("The date must be between 2009 and today.", "La fecha debe estar entre 2009 y hoy.")
_BAD_RATE = Text(
    "An exchange rate must be above zero, and between the euro and another currency.",
    "Un tipo de cambio debe ser mayor que cero y relacionar el euro con otra divisa.",
)


def given_price(
    symbol: str, price: Decimal, currency: str, day: date, source: PriceSource, today: date
) -> Price:
    """An exchange rate comes back as the other currency's price in euros."""
    currency = currency_named(currency)
    if not (symbol.isprintable() and 0 < len(symbol) <= _LONGEST_TICKER):
        raise UserError(_NO_COIN)
    if not is_sane(price) or price < 0:
        raise UserError(_BAD_PRICE)
    if day.year < FIRST_YEAR or day > today:
        raise UserError(_BAD_DAY)
    if symbol in FIAT and (not price or [symbol, currency].count(TAX_CURRENCY) != 1):
        raise UserError(_BAD_RATE)
    if symbol == TAX_CURRENCY:
        return Price(currency, 1 / price, TAX_CURRENCY, day, source)
    return Price(symbol, price, currency, day, source)
