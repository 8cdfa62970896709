"""How the portfolio did over a period."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal

from criptofolio_desktop.portfolio.analytics.formulas import (
    YEAR,
    annualised,
    as_decimal,
    compounded,
    drawdowns,
    index_of,
)
from criptofolio_desktop.portfolio.analytics.money_weighted import money_weighted
from criptofolio_desktop.portfolio.analytics.periods import Period
from criptofolio_desktop.portfolio.analytics.timeline import ONE_DAY
from criptofolio_desktop.portfolio.values import ZERO
from criptofolio_desktop.portfolio.views.analytics import (
    Change,
    Drawdown,
    High,
    Measure,
    MoneyWeighted,
    Performance,
    Point,
    Unavailable,
)
from criptofolio_desktop.portfolio.views.timeline import Day


def performance_of(period: Period, currency: str) -> Performance:
    days, count = _to_last_value(period.days), len(period.returns)
    inflow = sum((each.inflow for each in days), ZERO)
    outflow = sum((each.outflow for each in days), ZERO)
    opening, closing = period.opening_value, days[-1].value if days else None
    is_measured = any(each.growth is not None for each in days)
    twr = compounded(period.returns.values())
    return Performance(
        currency=currency,
        window=period.window,
        points=tuple(_points(period, days)),
        opening_value=None if period.earlier and period.earlier[-1].value is None else opening,
        closing_value=closing,
        inflow=inflow,
        outflow=outflow,
        gain=(closing or ZERO) + outflow - inflow - opening if is_measured else period.shortage,
        twr=as_decimal(twr) if count else period.shortage,
        annualised_twr=as_decimal(annualised(twr, count)) if count >= YEAR else period.shortage,
        mwr=_money_weighted(period) if count else period.shortage,
        bitcoin_return=_benchmark(period) if count else period.shortage,
        drawdown=drawdown_of(period),
        high=high_of(period),
    )


def drawdown_of(period: Period) -> Drawdown | Unavailable:
    if not period.returns:
        return period.shortage
    dates = [min(period.returns) - ONE_DAY, *period.returns]
    falls = [as_decimal(fall) for fall in drawdowns(index_of(period.returns.values()))]
    if not (depth := min(falls)):
        return Drawdown(ZERO, None, None, None, ZERO)
    trough = dates[falls.index(depth)]
    peaks = [day for day, fall in zip(dates, falls, strict=True) if not fall]
    return Drawdown(
        depth=depth,
        peak=max(day for day in peaks if day < trough),
        trough=trough,
        recovered=min((day for day in peaks if day > trough), default=None),
        current=falls[-1],
    )


def high_of(period: Period) -> High | Unavailable:
    if not period.returns:
        return period.shortage
    values = [High(each.day, each.value) for each in period.days if each.value is not None]
    return max(values, key=lambda high: high.value)


def last_change(days: Sequence[Day]) -> Change | Unavailable:
    if not days:
        return Unavailable.TOO_FEW_DAYS
    last = days[-1]
    if last.growth is None or last.value is None:
        return Unavailable.NO_PRICE if last.unpriced or last.value else Unavailable.UNDEFINED
    opening = (days[-2].value if len(days) > 1 else None) or ZERO
    gain = last.value + last.outflow - last.inflow - opening
    return Change(last.day, gain, as_decimal(last.growth))


def thinned(points: Sequence[Point], most: int) -> tuple[Point, ...]:
    """At an even stride, keeping both ends, the highest value and the deepest drawdown."""
    if len(points) <= most:
        return tuple(points)
    places, steps = range(len(points)), max(most - 3, 1)
    kept = {places[-1] * step // steps for step in range(steps + 1)}
    kept.add(max(places, key=lambda place: points[place].value or ZERO))
    kept.add(min(places, key=lambda place: points[place].drawdown or ZERO))
    return tuple(points[place] for place in sorted(kept))


def _to_last_value(days: Sequence[Day]) -> Sequence[Day]:
    """Prices that have not arrived yet end a period early; they do not empty the portfolio."""
    end = len(days)
    while end and days[end - 1].value is None:
        end -= 1
    return days[:end]


def _points(period: Period, days: Sequence[Day]) -> Iterator[Point]:
    index = index_of(period.returns.values())
    levels: Mapping[date, tuple[float, float]] = dict(
        zip(period.returns, zip(index[1:], drawdowns(index)[1:], strict=True), strict=True)
    )
    invested = sum((each.inflow - each.outflow for each in period.earlier[:-1]), ZERO)
    level, fall, has_begun = 1.0, 0.0, False
    for each in [*period.earlier[-1:], *days] if days else ():
        invested += each.inflow - each.outflow
        level, fall = levels.get(each.day, (level, fall))
        has_begun = has_begun or bool(each.value) or each.growth is not None
        if not has_begun:
            continue
        if each.value is None:
            yield Point(each.day, None, None, None, None, each.unpriced)
        elif each is period.today:
            yield Point(each.day, each.value, invested, None, None, each.unpriced)
        else:
            twr, drawdown = as_decimal(level - 1), as_decimal(fall)
            yield Point(each.day, each.value, invested, twr, drawdown, each.unpriced)


def _money_weighted(period: Period) -> MoneyWeighted | Unavailable:
    days = _to_last_value(period.finished)
    cash: dict[date, Decimal] = {each.day: each.outflow - each.inflow for each in days}
    cash[days[0].day - ONE_DAY] = -period.opening_value
    cash[days[-1].day] += days[-1].value or ZERO
    return money_weighted(cash, days[-1].day)


def _benchmark(period: Period) -> Measure:
    bitcoin = [each.benchmark for each in period.finished if each.growth is not None]
    priced = [each for each in bitcoin if each is not None]
    return as_decimal(compounded(priced)) if len(priced) == len(bitcoin) else Unavailable.NO_PRICE
