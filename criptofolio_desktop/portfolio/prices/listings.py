"""What each source calls a coin, and when. A ticker alone never identifies one."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import COINS, MIGRATIONS
from criptofolio_desktop.portfolio.prices.series import Step, number_of
from criptofolio_desktop.portfolio.values import PriceSource
from criptofolio_desktop.portfolio.views.prices import CoinChoice, Lookup

EXCHANGES = (PriceSource.BITVAVO, PriceSource.BINANCE, PriceSource.KRAKEN)
_NEVER = number_of(date.max)

_TICKER = re.compile(r"[A-Z0-9]{1,20}")
_NAMES = {
    Lookup.EXCHANGES: (
        _TICKER,
        Text(
            "Type the coin's ticker in letters and digits, like BTC.",
            "Escribe el símbolo de la moneda con letras y cifras, como BTC.",
        ),
    ),
    Lookup.COIN_ID: (
        re.compile(r"[a-z0-9][a-z0-9-]{0,99}"),
        Text(
            "Type the “API ID” of the coin's page at CoinGecko, like avalanche-2.",
            "Escribe el «ID de API» de la página de la moneda en CoinGecko, como avalanche-2.",
        ),
    ),
    Lookup.CONTRACT: (
        re.compile(r"[a-z0-9_-]{2,30}:[A-Za-z0-9]{20,100}"),
        Text(
            "Type the chain, a colon and the token's contract, like ethereum:0x6b17…",
            "Escribe la red, dos puntos y el contrato del token, como ethereum:0x6b17…",
        ),
    ),
}


class Coin(NamedTuple):
    symbol: str
    venues: frozenset[str] = frozenset()  # whose exports named it, in lower case
    choice: CoinChoice = CoinChoice()


class Listing(NamedTuple):
    name: str
    days: range = range(_NEVER)  # on which that name meant this coin
    units: Decimal = Decimal(1)  # of what is listed, for each of ours

    def covers(self, period: int, step: Step) -> bool:
        return period * step // Step.DAILY in self.days


def checked(choice: CoinChoice) -> CoinChoice:
    """The name goes into an address, so it must have exactly the expected shape."""
    if choice.lookup not in _NAMES:
        return CoinChoice(choice.lookup)
    name = choice.name.strip()
    if choice.lookup is Lookup.CONTRACT:
        chain, _, address = name.partition(":")
        name = f"{chain.strip().lower()}:{address.strip()}"
    else:
        name = name.upper() if choice.lookup is Lookup.EXCHANGES else name.lower()
    shape, advice = _NAMES[choice.lookup]
    if not shape.fullmatch(name):
        raise UserError(advice)
    return CoinChoice(choice.lookup, name)


def listings(coin: Coin, source: PriceSource) -> list[Listing]:
    """The preferred one first. With none, the source must not hear of this coin."""
    lookup, name = coin.choice
    match lookup:
        case Lookup.USUAL | Lookup.CONFIRMED if coin.symbol in COINS:
            return [*_of_successor(coin.symbol, source), *_in_table(coin.symbol, source)]
        case Lookup.USUAL | Lookup.CONFIRMED if source in EXCHANGES and source in coin.venues:
            return [Listing(coin.symbol)] if _TICKER.fullmatch(coin.symbol) else []
        case Lookup.EXCHANGES if source in EXCHANGES:
            return _in_table(name, source) if name in COINS else [Listing(name)]
        case Lookup.COIN_ID if source not in EXCHANGES:
            return [Listing(_by_id(name, source))]
        case Lookup.CONTRACT if source is PriceSource.DEFILLAMA:
            return [Listing(name)]
    return []


def is_identified(coin: Coin) -> bool:
    return any(listings(coin, source) for source in (*EXCHANGES, PriceSource.DEFILLAMA))


def _in_table(symbol: str, source: PriceSource) -> list[Listing]:
    entry = COINS[symbol]
    usual = symbol if source in EXCHANGES else _by_id(entry["id"], source)
    born = _number(entry.get("since"), 0)
    return [
        Listing(name, range(max(born, _number(first, 0)), _number(last, _NEVER) + 1))
        for name, first, last in entry.get(source, [[usual, None, None]])
    ]


def _of_successor(symbol: str, source: PriceSource) -> Iterator[Listing]:
    if migration := MIGRATIONS.get(symbol):
        for name, days, _ in _in_table(migration.successor, source):
            first = max(days.start, number_of(migration.day))
            yield Listing(name, range(first, days.stop), migration.ratio)


def _by_id(coin_id: str, source: PriceSource) -> str:
    return f"coingecko:{coin_id}" if source is PriceSource.DEFILLAMA else coin_id


def _number(day: str | None, otherwise: int) -> int:
    return number_of(date.fromisoformat(day)) if day else otherwise
