"""Prices, where they come from, and why a coin has none."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import Price, PriceSource

SOURCE_NAMES: Mapping[PriceSource, Text] = {
    PriceSource.OWN_ROWS: Text("Your transactions", "Tus operaciones"),
    PriceSource.PEG: Text("Its peg", "Su paridad"),
    PriceSource.TYPED: Text("Typed by you", "Escrito por ti"),
    PriceSource.SYNTHETIC: Text("Synthetic", "Sintético"),
    PriceSource.IMPORTED: Text("Your price file", "Tu archivo de precios"),
    PriceSource.BITVAVO: Text("Bitvavo", "Bitvavo"),
    PriceSource.BINANCE: Text("Binance", "Binance"),
    PriceSource.DEFILLAMA: Text("DefiLlama", "DefiLlama"),
    PriceSource.KRAKEN: Text("Kraken", "Kraken"),
    PriceSource.COINGECKO: Text("CoinGecko", "CoinGecko"),
    PriceSource.ECB: Text("ECB", "BCE"),
}
MARKET_SOURCES = (
    PriceSource.BITVAVO,
    PriceSource.BINANCE,
    PriceSource.DEFILLAMA,
    PriceSource.KRAKEN,
    PriceSource.COINGECKO,
    PriceSource.ECB,
)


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


class Lookup(StrEnum):
    """Where a coin's prices may be looked for. The values are stored."""

    USUAL = "usual"  # by the asset table, or else at the exchange whose export named it
    CONFIRMED = "confirmed"  # the same, however much they differ from the user's own rows
    EXCHANGES = "exchanges"  # under the ticker that the user gave
    COIN_ID = "coin_id"  # CoinGecko's id, which DefiLlama takes too
    CONTRACT = "contract"  # chain:address, at DefiLlama
    NEVER = "never"
    DISPUTED = "disputed"  # what was found contradicts the user's rows, and they must decide


class CoinChoice(NamedTuple):
    lookup: Lookup = Lookup.USUAL
    name: str = ""  # the ticker, id or contract


class Mismatch(NamedTuple):
    """A day's close that is far from what the user's own rows imply. Both are in euros."""

    day: date
    own: Decimal
    fetched: Decimal


@dataclass(frozen=True, slots=True)
class CoinHistory:
    days_needed: int  # finished days, from its first transaction until it was last held
    days_priced: int  # of those
    sources: tuple[PriceSource, ...]
    mismatches: tuple[Mismatch, ...]
    jumps: tuple[date, ...]  # the days on which it moved by more than a factor of ten


@dataclass(frozen=True, slots=True)
class PricedCoin:
    symbol: str
    name: str | None  # None outside the asset table
    is_held: bool
    latest: Price | None
    history: CoinHistory
    choice: CoinChoice
    is_identified: bool  # some source may be asked about it
    dispute: Mismatch | None


@dataclass(frozen=True, slots=True)
class PriceStatus:
    """Of the coins that are held, except those that the user wants never looked up."""

    unpriced: tuple[str, ...]
    outdated: tuple[str, ...]  # their newest price is several days old
    disputed: tuple[str, ...]  # held or not
    oldest: Price | None  # of the others
    sources: tuple[PriceSource, ...]
    has_coins: bool  # now or ever


@dataclass(frozen=True, slots=True)
class PriceImport:
    symbols: tuple[str, ...]
    added: int
    known: int  # market prices that were here already, and stay as they were
    skipped: int  # rows with no date or no price


class PriceSubject(NamedTuple):
    """What a file's prices are of, and in, if it does not say."""

    coin: str = ""
    currency: str = ""


@dataclass(frozen=True, slots=True)
class PriceExport:
    count: int
    missing: tuple[str, ...]  # coins with no price to save


class Reply(StrEnum):
    NONE = "none"  # the request was stopped, or is still on its way
    ANSWERED = "answered"
    NOT_LISTED = "not_listed"
    LIMITED = "limited"
    DOWN = "down"


@dataclass(frozen=True, slots=True)
class PriceRequest:
    at: datetime
    source: PriceSource
    address: str
    reply: Reply
