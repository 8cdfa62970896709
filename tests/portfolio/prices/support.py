from datetime import date

from criptofolio_desktop.portfolio.jobs.prices import store_runs
from criptofolio_desktop.portfolio.prices.series import Run, Step, number_of
from criptofolio_desktop.portfolio.values import PriceSource


async def store_closes(portfolio, symbol, closes, currency="EUR", source=PriceSource.BITVAVO):
    """As if they had been fetched. `closes` maps dates, or ISO dates, to prices."""
    by_number = {number_of(date.fromisoformat(str(day))): str(p) for day, p in closes.items()}
    run = Run(symbol, Step.DAILY, source, f"{symbol}-{currency}", currency, by_number)
    await portfolio.run(store_runs, [run])


def day(iso):
    return number_of(date.fromisoformat(iso))


def every_day(first, last, price=lambda number: f"{number}.5"):
    """Each day has its own price unless told otherwise, so a series that is off by one shows."""
    return {n: price(n) if callable(price) else price for n in range(day(first), day(last) + 1)}
