"""The prices that the portfolio knows."""

from collections.abc import Sequence

from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.values import Price
from criptofolio_desktop.portfolio.views.prices import Quotes, Unvalued


def get_quotes(desk: Desk, symbols: Sequence[str], currency: str) -> Quotes:
    known = desk.result("coins", currency).quotes
    quotes = {symbol: known.get(symbol, Unvalued.NO_PRICE) for symbol in symbols}
    return Quotes(
        prices=tuple(quote for quote in quotes.values() if isinstance(quote, Price)),
        missing={s: quote for s, quote in quotes.items() if not isinstance(quote, Price)},
    )
