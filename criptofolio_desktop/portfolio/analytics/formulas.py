"""Statistics of daily returns. `None` is undefined; whether there are enough is for the caller."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import accumulate
from math import floor, fsum, prod, sqrt
from statistics import covariance, fmean

YEAR = 365
_FLAT = 1e-12
_TAIL = 0.05

Returns = Sequence[float]


def as_decimal(statistic: float) -> Decimal:
    """Without the noise in a float's last digits."""
    return Decimal(f"{round(statistic, 10) or 0:.12g}")


def compounded(returns: Iterable[float]) -> float:
    return prod(1 + each for each in returns) - 1


def annualised(total: float, days: int) -> float:
    return float((1 + total) ** (YEAR / days)) - 1


def index_of(returns: Iterable[float]) -> list[float]:
    """It begins with 1, before the first return."""
    return list(accumulate(returns, lambda level, each: level * (1 + each), initial=1.0))


def drawdowns(index: Sequence[float]) -> list[float]:
    return [level / peak - 1 for level, peak in zip(index, accumulate(index, max), strict=True)]


def volatility(returns: Returns) -> float:
    return _deviation(returns) * sqrt(YEAR)


def sharpe(returns: Returns, risk_free: float = 0) -> float | None:
    return _reward(returns, risk_free, _deviation(returns))


def sortino(returns: Returns, risk_free: float = 0) -> float | None:
    hurdle = _daily(risk_free)
    downside = sqrt(fsum(min(each - hurdle, 0) ** 2 for each in returns) / len(returns))
    return _reward(returns, risk_free, downside)


def value_at_risk(returns: Returns) -> float:
    ordered, place = sorted(returns), _TAIL * (len(returns) - 1)
    below = floor(place)
    return ordered[below] + (place - below) * (ordered[below + 1] - ordered[below])


def conditional_value_at_risk(returns: Returns) -> float:
    return fmean(sorted(returns)[: floor(_TAIL * (len(returns) - 1)) + 1])


def beta(returns: Returns, market: Returns) -> float | None:
    spread = _deviation(market)
    return None if spread < _FLAT else covariance(returns, market) / spread**2


def correlation(returns: Returns, market: Returns) -> float | None:
    ours, theirs = _deviation(returns), _deviation(market)
    return None if min(ours, theirs) < _FLAT else covariance(returns, market) / (ours * theirs)


def alpha(returns: Returns, market: Returns, risk_free: float = 0) -> float | None:
    if (slope := beta(returns, market)) is None:
        return None
    hurdle = _daily(risk_free)
    daily = fmean(returns) - hurdle - slope * (fmean(market) - hurdle)
    # Compounded for a year, a daily figure past these bounds changes sign or overflows.
    return annualised(daily, 1) if -1 <= daily < 5 else None


def _deviation(returns: Returns) -> float:
    return sqrt(covariance(returns, returns))


def _daily(annual: float) -> float:
    return float((1 + annual) ** (1 / YEAR)) - 1


def _reward(returns: Returns, risk_free: float, risk: float) -> float | None:
    return None if risk < _FLAT else (fmean(returns) - _daily(risk_free)) / risk * sqrt(YEAR)
