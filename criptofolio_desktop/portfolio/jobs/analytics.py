"""Returns, risk and scenarios.

A period is a calendar `year`, or the last `days` finished days and today, or else all time.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.analytics.concentration import concentration_of
from criptofolio_desktop.portfolio.analytics.holdings import valued_lot, whereabouts_of
from criptofolio_desktop.portfolio.analytics.performance import performance_of, thinned
from criptofolio_desktop.portfolio.analytics.risk import heatmap_of, risk_of
from criptofolio_desktop.portfolio.analytics.scenarios import shock_by_coin, uniform_shock
from criptofolio_desktop.portfolio.analytics.timeline import ONE_DAY, days_between
from criptofolio_desktop.portfolio.assets import FIAT, currency_named
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.history import closes_of, period_of, timeline_for
from criptofolio_desktop.portfolio.jobs.holdings import get_overview, list_lots
from criptofolio_desktop.portfolio.values import is_sane
from criptofolio_desktop.portfolio.views.analytics import (
    Concentration,
    Heatmap,
    Performance,
    Risk,
    Shock,
)
from criptofolio_desktop.portfolio.views.breakdown import ValuedLot, Whereabouts
from criptofolio_desktop.portfolio.views.common import Page
from criptofolio_desktop.portfolio.views.positions import Positions

_BAD_SHOCK = Text(
    "A price can move by -100 % to +1000 %.", "Un precio puede variar entre -100 % y +1000 %."
)
_NAMED_TWICE = Text(
    "{symbol} is named twice. Give each coin one change.",
    "{symbol} aparece dos veces. Indica un solo cambio por moneda.",
)


def get_performance(
    desk: Desk,
    currency: str,
    days: int | None = None,
    year: int | None = None,
    most_points: int | None = None,
) -> Performance:
    """The figures come from every day, however few points are asked for."""
    found = performance_of(period_of(desk, currency, days, year), currency_named(currency))
    return replace(found, points=thinned(found.points, most_points)) if most_points else found


def get_risk(desk: Desk, currency: str, days: int | None = None, year: int | None = None) -> Risk:
    overview = get_overview(desk, currency)
    return risk_of(period_of(desk, currency, days, year), overview.currency, overview.totals.value)


def get_heatmap(desk: Desk, currency: str, year: int | None = None) -> Heatmap:
    return heatmap_of(timeline_for(desk, currency), year)


def get_price_history(desk: Desk, symbol: str, currency: str) -> dict[date, Decimal]:
    """The daily closes of a coin that is held, oldest first."""
    return closes_of(desk, symbol, currency)


def get_price_line(
    desk: Desk, symbol: str, currency: str, days: int | None = None, year: int | None = None
) -> dict[date, Decimal | None]:
    """Those of a period, with `None` on each day between them that has no close."""
    start = desk.now().date() - timedelta(days + 1) if days else date.min
    closes = closes_of(desk, symbol, currency)
    if not (known := [day for day in closes if day >= start and year in (None, day.year)]):
        return {}
    return {day: closes.get(day) for day in days_between(known[0], known[-1] + ONE_DAY)}


def list_whereabouts(desk: Desk, currency: str) -> tuple[Whereabouts, ...]:
    positions: Positions = desk.result("positions", currency)
    coins = set(positions.own_wallet).union(*positions.balances.values()) - FIAT
    return whereabouts_of(positions, desk.quotes(coins, currency))


def list_valued_lots(
    desk: Desk, symbol: str, currency: str, offset: int, limit: int
) -> Page[ValuedLot]:
    """The open lots in the order in which they will be sold, then the used ones."""
    lots, quote = list_lots(desk, symbol, currency, offset, limit), desk.quotes([symbol], currency)
    return Page(tuple(valued_lot(lot, quote[symbol]) for lot in lots.items), offset, lots.total)


def get_concentration(desk: Desk, currency: str) -> Concentration:
    return concentration_of(get_overview(desk, currency))


def shock_everything(desk: Desk, percent: Decimal, currency: str) -> Shock:
    """Every coin but the stablecoins moves; -30 is a fall of 30 %."""
    return uniform_shock(get_overview(desk, currency), _move(percent))


def shock_coins(desk: Desk, percents: Sequence[tuple[str, Decimal]], currency: str) -> Shock:
    """Only the coins that are named move, each by its own percentage."""
    for symbol, times in Counter(symbol for symbol, _ in percents).items():
        if times > 1:
            raise UserError(_NAMED_TWICE.fill(symbol=symbol))
    moves = {symbol: _move(percent) for symbol, percent in percents}
    return shock_by_coin(get_overview(desk, currency), moves)


def _move(percent: Decimal) -> Decimal:
    if not is_sane(percent) or not -100 <= percent <= 1000:
        raise UserError(_BAD_SHOCK)
    return percent / 100
