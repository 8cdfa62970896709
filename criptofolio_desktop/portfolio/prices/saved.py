"""Market prices as the rows of a price file, and back."""

from collections.abc import Iterable, Iterator
from datetime import date

from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.prices.market import MarketData
from criptofolio_desktop.portfolio.prices.series import Run, Step, day_of, number_of
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, Price, plain
from criptofolio_desktop.portfolio.views.prices import MARKET_SOURCES

HEADER = ("Date", "Coin", "Price", "Currency", "Source", "Market", "Rate", "Approximate")


def saved_rows(market: MarketData, symbol: str, since: date) -> Iterator[tuple[str, ...]]:
    """The price is as it was quoted, and is still to be divided by the rate if there is one."""
    for day, run in sorted(market.series(symbol, Step.DAILY).items()):
        if day >= number_of(since) and run.source in MARKET_SOURCES:
            yield (
                day_of(day).isoformat(),
                TAX_CURRENCY if symbol in FIAT else symbol,
                run.prices[day],
                run.currency,
                run.source,
                run.market,
                run.rates.get(day, ""),
                "yes" if run.approximate else "",
            )


def runs_of(rows: Iterable[Price]) -> list[Run]:
    runs: dict[object, Run] = {}
    for row in rows:
        origin = row.source, row.market, row.currency
        key = row.symbol, origin, row.approximate, bool(row.rate)
        if key not in runs:
            runs[key] = Run(row.symbol, Step.DAILY, *origin, {}, {}, row.approximate)
        runs[key].prices[number_of(row.day)] = plain(row.price)
        if row.rate:
            runs[key].rates[number_of(row.day)] = plain(row.rate)
    return list(runs.values())
