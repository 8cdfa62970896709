"""The client of each source of coin prices."""

from collections.abc import Mapping

from criptofolio_desktop.portfolio.feed.sources.base import Source
from criptofolio_desktop.portfolio.feed.sources.binance import Binance
from criptofolio_desktop.portfolio.feed.sources.bitvavo import Bitvavo
from criptofolio_desktop.portfolio.feed.sources.coingecko import CoinGecko
from criptofolio_desktop.portfolio.feed.sources.defillama import DefiLlama
from criptofolio_desktop.portfolio.feed.sources.kraken import Kraken
from criptofolio_desktop.portfolio.values import PriceSource

CLIENTS: Mapping[PriceSource, type[Source]] = {
    PriceSource.BITVAVO: Bitvavo,
    PriceSource.BINANCE: Binance,
    PriceSource.DEFILLAMA: DefiLlama,
    PriceSource.KRAKEN: Kraken,
    PriceSource.COINGECKO: CoinGecko,
}
