"""How rough the ride was, from the daily returns and never from changes in value."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from decimal import Decimal
from heapq import nlargest

from criptofolio_desktop.portfolio.analytics import formulas
from criptofolio_desktop.portfolio.analytics.performance import drawdown_of
from criptofolio_desktop.portfolio.analytics.periods import Period, returns_of
from criptofolio_desktop.portfolio.values import ZERO
from criptofolio_desktop.portfolio.views.analytics import (
    LEAST_FOR_A_CELL,
    LEAST_FOR_RISK,
    LEAST_FOR_THE_TAIL,
    Heatmap,
    Measure,
    Risk,
    Unavailable,
)
from criptofolio_desktop.portfolio.views.timeline import Day, Timeline

_ROLLING_DAYS = 30
_HIGHEST_DAYS = 5


def risk_of(
    period: Period, currency: str, value: Decimal | None, risk_free_rate: Decimal = ZERO
) -> Risk:
    returns, rate = list(period.returns.values()), float(risk_free_rate)
    pairs = [
        (each.growth, each.benchmark)
        for each in period.finished
        if each.growth is not None and each.benchmark is not None
    ]
    paired, bitcoin = [ours for ours, _ in pairs], [theirs for _, theirs in pairs]

    def measured(formula: Callable[[], float | None], least: int = LEAST_FOR_RISK) -> Measure:
        if len(returns) < least:
            return period.shortage
        statistic = formula()
        return Unavailable.UNDEFINED if statistic is None else formulas.as_decimal(statistic)

    def against_bitcoin(formula: Callable[[], float | None]) -> Measure:
        lacks_bitcoin = len(pairs) < LEAST_FOR_RISK <= len(returns)
        return Unavailable.NO_PRICE if lacks_bitcoin else measured(formula)

    var = measured(lambda: formulas.value_at_risk(returns), LEAST_FOR_THE_TAIL)
    cvar = measured(lambda: formulas.conditional_value_at_risk(returns), LEAST_FOR_THE_TAIL)
    return Risk(
        currency=currency,
        window=period.window,
        risk_free_rate=risk_free_rate,
        volatility=measured(lambda: formulas.volatility(returns)),
        sharpe=measured(lambda: formulas.sharpe(returns, rate)),
        sortino=measured(lambda: formulas.sortino(returns, rate)),
        drawdown=drawdown_of(period),
        var=var,
        var_amount=_in_money(var, value),
        cvar=cvar,
        cvar_amount=_in_money(cvar, value),
        beta=against_bitcoin(lambda: formulas.beta(paired, bitcoin)),
        correlation=against_bitcoin(lambda: formulas.correlation(paired, bitcoin)),
        alpha=against_bitcoin(lambda: formulas.alpha(paired, bitcoin, rate)),
    )


def heatmap_of(timeline: Timeline, year: int | None) -> Heatmap:
    """By default for the last year with enough returns to show, so not a year just begun."""
    counts = Counter(day.year for day in returns_of(timeline.days))
    years = tuple(sorted(counts))
    if year is None:
        filled = [each for each in years if counts[each] >= LEAST_FOR_A_CELL]
        year = max(filled or years, default=timeline.today.year)
    period = Period.of(timeline, None, year=year)
    every, days = [*period.earlier, *period.finished], dict[date, Decimal]()
    for end, each in enumerate(period.finished, len(period.earlier) + 1):
        if (cell := _cell(every[max(end - _ROLLING_DAYS, 0) : end])) is not None:
            days[each.day] = cell
    months = [
        Period((), [each for each in period.finished if each.day.month == month], None)
        for month in range(1, 13)
    ]
    return Heatmap(
        year=year,
        window=period.window,
        days=days,
        months=tuple(m.shortage if (cell := _cell(m.finished)) is None else cell for m in months),
        highest=tuple(nlargest(_HIGHEST_DAYS, days.items(), key=lambda cell: cell[1])),
        years=years,
    )


def _cell(days: Sequence[Day]) -> Decimal | None:
    returns = list(returns_of(days).values())
    is_enough = len(returns) >= LEAST_FOR_A_CELL
    return formulas.as_decimal(formulas.volatility(returns)) if is_enough else None


def _in_money(ratio: Measure, value: Decimal | None) -> Measure:
    if isinstance(ratio, Unavailable):
        return ratio
    return Unavailable.NO_PRICE if value is None else ratio * value
