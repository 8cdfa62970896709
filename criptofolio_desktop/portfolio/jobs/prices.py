"""The prices that the portfolio knows, and those that the user gives it."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from decimal import Decimal

from criptofolio_desktop.portfolio.assets import canonical, symbol_of
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.jobs.accounts import list_symbols
from criptofolio_desktop.portfolio.prices.book import PriceBook
from criptofolio_desktop.portfolio.prices.given import given_price
from criptofolio_desktop.portfolio.prices.series import Run
from criptofolio_desktop.portfolio.values import Price, PriceSource
from criptofolio_desktop.portfolio.views.prices import Quotes


def get_quotes(desk: Desk, symbols: Sequence[str], currency: str) -> Quotes:
    quotes = desk.quotes(symbols, currency)
    return Quotes(
        prices=tuple(quote for quote in quotes.values() if isinstance(quote, Price)),
        missing={s: quote for s, quote in quotes.items() if not isinstance(quote, Price)},
    )


def set_price(desk: Desk, coin: str, day: date, price: Decimal, currency: str) -> Price:
    """What one unit was worth that day, above any market's word. Zero says it had no market."""
    typed = given_price(
        symbol_meant(desk, coin), price, currency, day, PriceSource.TYPED, last_day(desk)
    )
    with desk.ledger.writing():
        desk.prices.set_own([typed])
        desk.prices.revise()
    return typed


def list_own_prices(desk: Desk, symbol: str) -> tuple[Price, ...]:
    """Typed or imported, newest first."""
    return tuple(sorted(desk.prices.own_prices(symbol), key=lambda p: p.day, reverse=True))


def remove_own_prices(desk: Desk, symbol: str, day: date | None = None) -> None:
    """That day's, or all."""
    with desk.ledger.writing():
        desk.prices.drop_own(symbol, day)
        desk.prices.revise()


def symbol_meant(desk: Desk, coin: str) -> str:
    """A ticker in the ledger comes before another coin's name that is spelled the same."""
    ticker, named = canonical(coin), symbol_of(coin)
    return ticker if ticker != named and ticker in list_symbols(desk).known else named


def last_day(desk: Desk) -> date:
    """The latest that is today anywhere."""
    return (desk.now() + timedelta(hours=14)).date()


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
