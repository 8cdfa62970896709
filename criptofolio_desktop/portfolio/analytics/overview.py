"""The portfolio's totals and key figures at the given prices."""

from collections.abc import Sequence
from decimal import Decimal

from criptofolio_desktop.portfolio.analytics.holdings import (
    Quotes,
    fiat_in,
    portfolio_holdings,
    ratio,
    total,
    total_cost,
)
from criptofolio_desktop.portfolio.analytics.performance import last_change, performance_of
from criptofolio_desktop.portfolio.analytics.periods import Period
from criptofolio_desktop.portfolio.analytics.risk import risk_of
from criptofolio_desktop.portfolio.values import ZERO, PriceSource
from criptofolio_desktop.portfolio.views.analytics import Drawdown, Unavailable
from criptofolio_desktop.portfolio.views.holdings import Holding, Kpis, Overview, Totals
from criptofolio_desktop.portfolio.views.positions import Positions, Record
from criptofolio_desktop.portfolio.views.prices import Unvalued


def overview_of(positions: Positions, quotes: Quotes) -> Overview:
    valued, unvalued = portfolio_holdings(positions, quotes)
    totals = _totals(positions.record, valued + unvalued)
    prices = [holding.price for holding in valued if holding.price]
    return Overview(
        currency=positions.currency,
        totals=totals,
        holdings=valued,
        unvalued=unvalued,
        fiat=fiat_in(positions.balances.values()),
        stablecoin_weight=ratio(total(h.value for h in valued if h.is_stablecoin), totals.value),
        oldest_price=min((price.day for price in prices), default=None),
        newest_price=max((price.day for price in prices), default=None),
        synthetic_prices=any(price.source is PriceSource.SYNTHETIC for price in prices),
    )


def kpis_of(positions: Positions, overview: Overview, all_time: Period) -> Kpis:
    ranked = sorted(
        (holding for holding in overview.holdings if holding.unrealized_ratio is not None),
        key=lambda holding: holding.unrealized_ratio or ZERO,
    )
    totals, record = overview.totals, positions.record
    performance = performance_of(all_time, overview.currency)
    risk = risk_of(all_time, overview.currency, totals.value)
    return Kpis(
        currency=overview.currency,
        totals=totals,
        invested=record.invested,
        withdrawn=record.withdrawn,
        return_on_invested=None if totals.incomplete else ratio(totals.total_pnl, record.invested),
        transaction_count=sum(account.transaction_count for account in positions.accounts),
        trade_count=record.trade_count,
        winning_sales=record.winning_sales,
        losing_sales=record.losing_sales,
        win_rate=ratio(Decimal(record.winning_sales), Decimal(record.known_sales)),
        best=ranked[-1] if ranked else None,
        worst=ranked[0] if ranked else None,
        window=all_time.window,
        all_time_high=performance.high,
        change_24h=last_change(all_time.finished),
        change_today=last_change(all_time.days) if all_time.today else Unavailable.NO_PRICE,
        twr=performance.twr,
        mwr=performance.mwr,
        max_drawdown=risk.drawdown.depth if isinstance(risk.drawdown, Drawdown) else risk.drawdown,
        annualised_volatility=risk.volatility,
        sharpe=risk.sharpe,
    )


def _totals(record: Record, holdings: Sequence[Holding]) -> Totals:
    unrealized = total(holding.unrealized for holding in holdings)
    compared_cost = total(h.known_cost for h in holdings if h.unrealized is not None)
    settled = record.realized + record.income - record.expenses
    unvalued = {holding.unvalued for holding in holdings}
    return Totals(
        value=total(holding.value for holding in holdings),
        cost=total_cost(holdings),
        unrealized=unrealized,
        unrealized_ratio=ratio(unrealized, compared_cost),
        realized=record.realized,
        realized_completeness=record.realized_completeness,
        income=record.income,
        expenses=record.expenses,
        total_pnl=None if unrealized is None else settled + unrealized,
        prices_incomplete=record.prices_incomplete or Unvalued.NO_PRICE in unvalued,
        rates_incomplete=record.rates_incomplete or Unvalued.NO_RATE in unvalued,
        costs_incomplete=record.costs_incomplete or any(h.cost is None for h in holdings),
    )
