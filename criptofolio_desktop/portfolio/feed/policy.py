"""Who may be asked for prices, and whether anyone may."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from criptofolio_desktop.portfolio.values import PriceSource


class Host(NamedTuple):
    name: str
    address: str
    pause: float  # seconds between two requests


# Coins are looked for in this order.
HOSTS: Mapping[PriceSource, Host] = {
    PriceSource.BITVAVO: Host("Bitvavo", "https://api.bitvavo.com/v2", 0.25),
    PriceSource.BINANCE: Host("Binance", "https://data-api.binance.vision/api/v3", 0.25),
    PriceSource.DEFILLAMA: Host("DefiLlama", "https://coins.llama.fi", 1.5),
    PriceSource.KRAKEN: Host("Kraken", "https://api.kraken.com/0/public", 1.5),
    PriceSource.COINGECKO: Host("CoinGecko", "https://api.coingecko.com/api/v3", 15),
    PriceSource.ECB: Host("ECB", "https://www.ecb.europa.eu/stats/eurofxref", 1),
}
DEFAULT_SOURCES = tuple(source for source in HOSTS if source is not PriceSource.COINGECKO)
# The major coins, among which the user's own do not stand out.
BASKET = ("ADA", "BNB", "BTC", "DOGE", "DOT", "ETH", "LINK", "LTC", "SOL", "USDC", "USDT", "XRP")


def hosts_at(server: str | None) -> Mapping[PriceSource, Host]:
    """With a `server`, every source is a folder of it, so that a fake can stand in for them."""
    if not server:
        return HOSTS
    return {s: host._replace(address=f"{server.rstrip('/')}/{s}") for s, host in HOSTS.items()}


class Consent(StrEnum):
    NOT_ASKED = "ask"
    GIVEN = "true"
    REFUSED = "false"


@dataclass(frozen=True, slots=True)
class PricePolicy:
    consent: Consent
    sources: tuple[PriceSource, ...] = DEFAULT_SOURCES
    offline: bool = False
    basket: bool = False  # also fetch the history of `BASKET`

    @property
    def allowed(self) -> tuple[PriceSource, ...]:
        return self.sources if self.consent is Consent.GIVEN and not self.offline else ()


NEVER = PricePolicy(Consent.REFUSED)
