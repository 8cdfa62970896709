"""The ECB's whole history of rates, in one request that says nothing about the ledger."""

from datetime import timedelta

from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.feed.faults import Down
from criptofolio_desktop.portfolio.feed.line import Answer, Line
from criptofolio_desktop.portfolio.feed.sources.base import price_of
from criptofolio_desktop.portfolio.prices.ecb import column_of, read_history, shipped_rates
from criptofolio_desktop.portfolio.prices.series import Run, Step, number_of
from criptofolio_desktop.portfolio.values import PriceSource

# More is kept than this app lacks, because a price file may go to an older one.
_OVERLAP = timedelta(days=365)


async def fetch_rates(line: Line) -> list[Run]:
    return await line.get("/eurofxref-hist.zip", {}, _rates)


def _rates(answer: Answer) -> list[Run]:
    table = read_history(answer.body())
    since = max(shipped_rates("USD")) - _OVERLAP
    if not column_of(table, "USD"):
        raise Down
    recent = [table[0], *(row for row in table[1:] if row and row[0] > since.isoformat())]
    return [
        Run(currency, Step.DAILY, PriceSource.ECB, f"EUR-{currency}", currency, rates)
        for currency in sorted(FIAT)
        if (
            rates := {
                number_of(day): rate
                for day, cell in column_of(recent, currency).items()
                if (rate := price_of(cell))
            }
        )
    ]
