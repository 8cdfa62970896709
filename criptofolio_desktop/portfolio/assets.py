"""The asset table: which tickers are fiat or stablecoins, and what the coins are called."""

import json
import pkgutil
from collections.abc import Mapping

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text

_NOT_A_CURRENCY = Text(
    "“{code}” is not a currency that Criptofolio knows. Use a code such as EUR or USD.",
    "«{code}» no es una divisa que Criptofolio conozca. Usa un código como EUR o USD.",
)

_TABLE = json.loads(pkgutil.get_data("criptofolio_desktop.resources", "assets.json") or b"")

# The Romanian leu is left out: in an export, RON is nearly always the coin Ronin.
FIAT: frozenset[str] = frozenset(_TABLE["fiat"])
PEGS: Mapping[str, str] = _TABLE["pegs"]  # each stablecoin's currency
NAMES: Mapping[str, list[str]] = _TABLE["names"]  # the usual name comes first
SYMBOLS_BY_NAME: Mapping[str, str] = {
    name.casefold(): symbol for symbol, names in NAMES.items() for name in names
}
_ALIASES: Mapping[str, str] = _TABLE["aliases"]


def canonical(ticker: str) -> str:
    ticker = ticker.strip().upper()
    return _ALIASES.get(ticker, ticker)


def symbol_of(coin: str) -> str:
    """The ticker of what a person calls a coin: "bitcoin", "btc" and "XBT" are all BTC."""
    return SYMBOLS_BY_NAME.get(" ".join(coin.split()).casefold()) or canonical(coin)


def name_of(symbol: str) -> str | None:
    return NAMES[symbol][0] if symbol in NAMES else None


def currency_named(code: str) -> str:
    if (currency := code.strip().upper()) not in FIAT:
        raise UserError(_NOT_A_CURRENCY.fill(code=code))
    return currency
