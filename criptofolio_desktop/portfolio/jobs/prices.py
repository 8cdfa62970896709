"""The prices that the portfolio knows."""

from collections.abc import Iterable, Sequence

from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.prices.book import PriceBook
from criptofolio_desktop.portfolio.prices.series import Run
from criptofolio_desktop.portfolio.values import Price
from criptofolio_desktop.portfolio.views.prices import Quotes


def get_quotes(desk: Desk, symbols: Sequence[str], currency: str) -> Quotes:
    quotes = desk.quotes(symbols, currency)
    return Quotes(
        prices=tuple(quote for quote in quotes.values() if isinstance(quote, Price)),
        missing={s: quote for s, quote in quotes.items() if not isinstance(quote, Price)},
    )


def store_runs(desk: Desk, runs: Iterable[Run]) -> None:
    """Add historical prices and put them to use at once."""
    with desk.ledger.writing():
        if sum(desk.prices.add(run) for run in runs):
            desk.prices.publish()


def store_quotes(desk: Desk, quotes: Sequence[Price]) -> None:
    with desk.ledger.writing():
        desk.prices.quote(quotes)


def invent_demo_prices(desk: Desk) -> None:
    from criptofolio_desktop.portfolio.prices.synthetic import invent

    book = PriceBook(desk.ledger.snapshot().transactions, (), desk.market)
    store_runs(desk, list(invent(book, desk.now().date())))
