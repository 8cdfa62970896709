"""Signs that a market's prices are wrong, or are another coin's."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from decimal import Decimal

from criptofolio_desktop.portfolio.prices.book import PriceBook
from criptofolio_desktop.portfolio.prices.market import MarketData
from criptofolio_desktop.portfolio.prices.series import Run, day_of
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, PriceSource
from criptofolio_desktop.portfolio.views.prices import Mismatch

_FAR_APART, _JUMP = 2, 10


def own_prices(book: PriceBook) -> dict[str, dict[int, Decimal]]:
    """What the user's rows imply in euros, by coin and day."""
    found: defaultdict[str, dict[int, Decimal]] = defaultdict(dict)
    for (symbol, day), implied in book.own_rows.by_day.items():
        # Exports round to the cent, so a smaller row says little about the price.
        is_telling = implied.source is PriceSource.OWN_ROWS and implied.worth.quantity >= 1
        if is_telling and (price := book.market.in_currency(implied.price(day), TAX_CURRENCY)):
            found[symbol][day] = price.price
    return dict(found)


def compare(
    own: Mapping[int, Decimal], closes: Mapping[int, Run], market: MarketData
) -> tuple[list[Mismatch], int]:
    """The days that disagree, and how many could be compared."""
    pairs = [
        Mismatch(day_of(day), own[day], close.price)
        for day in sorted(own.keys() & closes.keys())
        if (close := market.in_currency(closes[day].price(day), TAX_CURRENCY))
    ]
    return [pair for pair in pairs if _differ(pair.own, pair.fetched, _FAR_APART)], len(pairs)


def jumps(closes: Mapping[int, Run]) -> tuple[date, ...]:
    amounts = {day: run.amount(day) for day, run in closes.items()}
    return tuple(
        day_of(day)
        for day in sorted(amounts)
        if day - 1 in amounts
        and closes[day].currency == closes[day - 1].currency
        and _differ(amounts[day], amounts[day - 1], _JUMP)
    )


def _differ(one: Decimal, other: Decimal, factor: int) -> bool:
    return max(one, other) > factor * min(one, other)
