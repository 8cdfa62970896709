"""Reads a fill's market, such as BTC/EUR or XTZEUR, and its side."""

import re
from functools import lru_cache

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import COINS, FIAT
from criptofolio_desktop.portfolio.importers.row import Row

# fmt: off
_QUOTES = FIAT | {
    "USDT", "USDC", "BUSD", "FDUSD", "TUSD", "USDP", "USDS", "USDD", "USDE", "USDG", "USD1",
    "PYUSD", "RLUSD", "DAI", "PAX", "UST", "EURC", "EURI", "EURT", "EURR", "AEUR", "BIDR", "IDRT",
    "BTC", "XBT", "ETH", "BNB", "XRP", "TRX", "DOGE", "DOT", "SOL", "KCS", "BGB",
}
# fmt: on
_SEPARATED = re.compile(r"\s*([^-/_:\s]+)\s*[-/_:\s]\s*([^-/_:\s]+)\s*")

_NOT_A_PAIR = Text(
    "cannot be split into two coins. Write it like BTC/EUR and import the file again.",
    "no se puede separar en dos monedas. Escríbelo como BTC/EUR y vuelve a importarlo.",
)
_NOT_A_SIDE = Text(
    "is neither a purchase nor a sale. Write buy or sell and import the file again.",
    "no es una compra ni una venta. Escribe buy o sell y vuelve a importarlo.",
)
_BUYS = {
    "buy": True,
    "compra": True,
    "comprar": True,
    "sell": False,
    "venta": False,
    "vender": False,
}


def buys(row: Row, column: str) -> bool:
    if (side := _BUYS.get(row.word(column))) is None:
        raise row.error(column, _NOT_A_SIDE)
    return side


def pair_in(
    row: Row, column: str, pair: str | None = None, rare: tuple[str, ...] = ()
) -> tuple[str, str]:
    """`pair` is the cell as the venue's own rules respell it, and it seldom quotes in `rare`."""
    halves = _split((pair or row.text(column)).upper(), rare)
    if halves is None:
        raise row.error(column, _NOT_A_PAIR)
    return row.ticker(column, halves[0]), row.ticker(column, halves[1])


@lru_cache(4096)
def _split(pair: str, rare: tuple[str, ...]) -> tuple[str, str] | None:
    if separated := _SEPARATED.fullmatch(pair):
        return separated[1], separated[2]
    splits = [(pair[:-n], pair[-n:]) for n in (3, 4, 5) if pair[-n:] in _QUOTES and pair[:-n]]
    # BNBUSD is not BN and BUSD, and BTCBUSD is not BTCB and USD.
    splits = [split for split in splits if split[0] in _QUOTES] or splits
    splits = [split for split in splits if split[0] in COINS] or splits
    splits = [split for split in splits if split[1] not in rare] or splits
    return splits[0] if len(splits) == 1 else None
