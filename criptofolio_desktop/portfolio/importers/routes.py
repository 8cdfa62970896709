"""Every export that Criptofolio recognises. A venue's fullest export comes first."""

from criptofolio_desktop.portfolio.importers import mapped, own_csv
from criptofolio_desktop.portfolio.importers.venues import (
    binance,
    bit2me,
    bitget,
    bitpanda,
    bitstamp,
    bitunix,
    bitvavo,
    bybit,
    coinbase,
    cointracking,
    cryptocom,
    koinly,
    kraken,
    kucoin,
    ledger_live,
    nexo,
    revolut,
    tangem,
    trezor,
)

SOURCES = (
    *kraken.SOURCES,
    *binance.SOURCES,
    *coinbase.SOURCES,
    *bitvavo.SOURCES,
    *bit2me.SOURCES,
    *bitpanda.SOURCES,
    *bitstamp.SOURCES,
    *cryptocom.SOURCES,
    *revolut.SOURCES,
    *kucoin.SOURCES,
    *bybit.SOURCES,
    *bitget.SOURCES,
    *bitunix.SOURCES,
    *nexo.SOURCES,
    *ledger_live.SOURCES,
    *trezor.SOURCES,
    *tangem.SOURCES,
    *own_csv.SOURCES,
    *koinly.SOURCES,
    *cointracking.SOURCES,
)
ROUTES = {route.id: route for route in (*(source.route for source in SOURCES), mapped.ROUTE)}
# Exports that cannot be booked, by a column that gives them away, with what to download instead.
WRONG_EXPORTS = binance.WRONG_EXPORTS
