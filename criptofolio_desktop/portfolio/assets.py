"""The asset table: which tickers are fiat or stablecoins, and which coin a ticker means."""

import json
import pkgutil
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import moment_of

_NOT_A_CURRENCY = Text(
    "“{code}” is not a currency that Criptofolio knows. Use a code such as EUR or USD.",
    "«{code}» no es una divisa que Criptofolio conozca. Usa un código como EUR o USD.",
)

_TABLE = json.loads(pkgutil.get_data("criptofolio_desktop.resources", "assets.json") or b"")

# The Romanian leu is left out: in an export, RON is nearly always the coin Ronin.
FIAT: frozenset[str] = frozenset(_TABLE["fiat"])
PEGS: Mapping[str, str] = _TABLE["pegs"]  # each stablecoin's currency
# By the symbol that identifies each coin in the ledger. `docs/prices.md` explains the fields.
COINS: Mapping[str, Mapping[str, Any]] = _TABLE["coins"]
# The usual name comes first.
NAMES: Mapping[str, list[str]] = {symbol: coin["names"] for symbol, coin in COINS.items()}
SYMBOLS_BY_NAME: Mapping[str, str] = {
    name.casefold(): symbol for symbol, names in NAMES.items() for name in names
}
_ALIASES: Mapping[str, str] = _TABLE["aliases"]
# Tickers whose meaning depends on who wrote them, and when.
RENAMED: Mapping[str, Mapping[str, Any]] = _TABLE["renamed"]


class Migration(NamedTuple):
    successor: str
    day: date  # from which the old coin can be exchanged
    ratio: Decimal  # new units for each old one


MIGRATIONS: Mapping[str, Migration] = {
    symbol: Migration(becomes[0], date.fromisoformat(becomes[1]), Decimal(becomes[2]))
    for symbol, coin in COINS.items()
    if (becomes := coin.get("becomes"))
}


def canonical(ticker: str) -> str:
    ticker = ticker.strip().upper()
    return _ALIASES.get(ticker, ticker)


def resolve(ticker: str, at: int, venue: str) -> str:
    """The coin that a canonical ticker meant in that venue's export at that instant.

    Apply it only once: Kraken's LUNA2 is LUNA, but Kraken's LUNA is LUNC.
    """
    if (renamed := RENAMED.get(ticker)) is None:
        return ticker
    before = renamed["before"].get(venue.casefold(), renamed["before"][""])
    return renamed["is"] if before is None or moment_of(at).date().isoformat() < before else ticker


def symbol_of(coin: str) -> str:
    """The ticker of what a person calls a coin: "bitcoin", "btc" and "XBT" are all BTC."""
    symbol = SYMBOLS_BY_NAME.get(" ".join(coin.split()).casefold()) or canonical(coin)
    return RENAMED[symbol]["is"] if symbol in RENAMED and symbol not in COINS else symbol


def name_of(symbol: str) -> str | None:
    return NAMES[symbol][0] if symbol in NAMES else None


def currency_named(code: str) -> str:
    if (currency := code.strip().upper()) not in FIAT:
        raise UserError(_NOT_A_CURRENCY.fill(code=code))
    return currency
