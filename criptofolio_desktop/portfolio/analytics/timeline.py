"""Values the portfolio at each day's close, and tells its return from its flows."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from decimal import Decimal
from itertools import pairwise

from criptofolio_desktop.portfolio.analytics.holdings import Quotes
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.values import ZERO, Amount, Price
from criptofolio_desktop.portfolio.views.timeline import Close, Day, Exchange, Moves, Timeline

Closes = Mapping[date, Decimal]

BENCHMARK = "BTC"
ONE_DAY = timedelta(days=1)
# A series that skips this many days has a hole. One that skips more has ended.
_LONGEST_HOLE = 3
_LEAST_STAKE = 1
_NO_CLOSES: Closes = {}
_NO_MOVES = Moves({}, [])


def daily_return(
    opening: Decimal, inflow: Decimal, outflow: Decimal, closing: Decimal
) -> float | None:
    """Inflows count from the day's start and outflows at its end."""
    stake = opening + inflow
    return float((closing + outflow) / stake - 1) if stake >= _LEAST_STAKE else None


def timeline_of(moves: Mapping[date, Moves], closes: Mapping[str, Closes], today: date) -> Timeline:
    series = {coin: _without_holes(prices) for coin, prices in closes.items() if prices}
    bitcoin = closes.get(BENCHMARK, {})
    days, close = [], Close({}, {})
    for day in days_between(min(moves, default=today), today):
        moved = moves.get(day, _NO_MOVES)
        coins = close.held | moved.balances
        prices = {
            c: price for c in coins if (price := series.get(c, _NO_CLOSES).get(day)) is not None
        }
        valued, close = _step(day, close, moved, prices, _growth(bitcoin, day))
        days.append(valued)
    return Timeline(tuple(days), close, today, moves.get(today, _NO_MOVES), frozenset(series))


def unfinished_day(timeline: Timeline, quotes: Quotes) -> Day | None:
    """Today so far, if any coin has a price from today. The others stay at their last close."""
    fresh = {
        coin: quote.price
        for coin in timeline.coins_today
        if isinstance(quote := quotes.get(coin), Price) and quote.day >= timeline.today
    }
    if timeline.priced.isdisjoint(fresh):
        return None
    close = timeline.last_close
    return _step(timeline.today, close, timeline.todays_moves, close.prices | fresh, None)[0]


def without_lone_closes(closes: Closes) -> Closes:
    return {
        day: close
        for day, close in closes.items()
        if day - ONE_DAY in closes or day + ONE_DAY in closes
    }


def _step(
    day: date, before: Close, moves: Moves, prices: dict[str, Decimal], benchmark: float | None
) -> tuple[Day, Close]:
    held = before.held
    if moves.balances:
        held = {coin: quantity for coin, quantity in (held | moves.balances).items() if quantity}
    flows = [_flow(exchange, prices) for exchange in moves.exchanges]
    inflow = sum((flow for flow in flows if flow > ZERO), ZERO)
    outflow = -sum((flow for flow in flows if flow < ZERO), ZERO)
    # A coin that gains or loses its prices enters or leaves at its first or last known value.
    joined = _worth(before.held, {c: prices[c] for c in prices.keys() - before.prices.keys()})
    left = _worth(before.held, {c: before.prices[c] for c in before.prices.keys() - prices.keys()})
    opening, closing = _worth(before.held, before.prices), _worth(held, prices)
    is_measured = opening - left + inflow >= _LEAST_STAKE
    inflow, outflow = inflow + joined, outflow + left
    valued = Day(
        day=day,
        value=None if held and prices.keys().isdisjoint(held) and not is_measured else closing,
        inflow=inflow,
        outflow=outflow,
        growth=daily_return(opening, inflow, outflow, closing) if is_measured else None,
        benchmark=benchmark,
        unpriced=tuple(sorted((held.keys() | moves.balances.keys()) - prices.keys())),
    )
    return valued, Close(held, prices)


def _flow(exchange: Exchange, prices: Mapping[str, Decimal]) -> Decimal:
    """Positive into the priced coins, and negative out of them."""
    sent, received = (side if side and side.asset in prices else None for side in exchange)
    if received and not sent:
        return _dealt_at(received, exchange.sent, prices)
    if sent and not received:
        return -_dealt_at(sent, exchange.received, prices)
    return ZERO


def _dealt_at(coins: Amount, other: Amount | None, prices: Mapping[str, Decimal]) -> Decimal:
    return other.quantity if other and other.asset in FIAT else coins.quantity * prices[coins.asset]


def _worth(held: Mapping[str, Decimal], prices: Mapping[str, Decimal]) -> Decimal:
    return sum([held[coin] * price for coin, price in prices.items() if coin in held], ZERO)


def _growth(closes: Closes, day: date) -> float | None:
    before, after = closes.get(day - ONE_DAY), closes.get(day)
    return float(after / before - 1) if before and after is not None else None


def _without_holes(closes: Closes) -> Closes:
    """The last close stands in over a hole, so that the move across it is not lost."""
    if len(closes) > (max(closes) - min(closes)).days:
        return closes
    filled = dict(closes)
    for before, after in pairwise(sorted(closes)):
        if 1 < (after - before).days <= _LONGEST_HOLE + 1:
            filled |= dict.fromkeys(days_between(before, after), closes[before])
    return filled


def days_between(first: date, stop: date) -> Iterator[date]:
    return map(date.fromordinal, range(first.toordinal(), stop.toordinal()))
