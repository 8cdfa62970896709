"""The portfolio's totals and key figures."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from criptofolio_desktop.portfolio.accounting.custody import Custody
from criptofolio_desktop.portfolio.accounting.records import Books, Entry, Issue
from criptofolio_desktop.portfolio.analytics.holdings import (
    Quotes,
    fiat_in,
    portfolio_holdings,
    ratio,
    total,
    total_cost,
)
from criptofolio_desktop.portfolio.values import ZERO, Flag, Kind, PriceSource, Transaction
from criptofolio_desktop.portfolio.views.common import Completeness
from criptofolio_desktop.portfolio.views.holdings import Holding, Kpis, Overview, Totals
from criptofolio_desktop.portfolio.views.prices import Unvalued

# The prices in a person's own rows are too sparse for any of these.
_NEED_DAILY_PRICES = (
    "all_time_high",
    "change_24h",
    "max_drawdown",
    "annualised_volatility",
    "sharpe",
)


def overview_of(books: Books, custody: Custody, quotes: Quotes, currency: str) -> Overview:
    valued, unvalued = portfolio_holdings(books, custody, quotes)
    totals = _totals(books, valued + unvalued)
    prices = [holding.price for holding in valued if holding.price]
    return Overview(
        currency=currency,
        totals=totals,
        holdings=valued,
        unvalued=unvalued,
        fiat=fiat_in(custody.balances.values()),
        stablecoin_weight=ratio(total(h.value for h in valued if h.is_stablecoin), totals.value),
        oldest_price=min((price.day for price in prices), default=None),
        newest_price=max((price.day for price in prices), default=None),
        synthetic_prices=any(price.source is PriceSource.SYNTHETIC for price in prices),
    )


def kpis_of(overview: Overview, books: Books, transactions: Sequence[Transaction]) -> Kpis:
    sales = [d for d in books.disposals if d.kind is Kind.TRADE and not d.unknown_costs]
    known = [sale for sale in sales if isinstance(sale.proceeds, Decimal)]
    losing = sum(sale.is_loss for sale in known)
    winning = sum(not s.is_loss and s.proceeds != s.known_cost for s in known)
    ranked = sorted(
        (holding for holding in overview.holdings if holding.unrealized_ratio is not None),
        key=lambda holding: holding.unrealized_ratio or ZERO,
    )
    totals = overview.totals
    return Kpis(
        currency=overview.currency,
        totals=totals,
        invested=books.invested,
        withdrawn=books.withdrawn,
        return_on_invested=None if totals.incomplete else ratio(totals.total_pnl, books.invested),
        transaction_count=len(transactions),
        trade_count=[transaction.kind for transaction in transactions].count(Kind.TRADE),
        winning_sales=winning,
        losing_sales=losing,
        win_rate=ratio(Decimal(winning), Decimal(len(known))),
        best=ranked[-1] if ranked else None,
        worst=ranked[0] if ranked else None,
        unavailable=dict.fromkeys(_NEED_DAILY_PRICES, "no_price"),
    )


def _totals(books: Books, holdings: Sequence[Holding]) -> Totals:
    unrealized = total(holding.unrealized for holding in holdings)
    compared_cost = total(h.known_cost for h in holdings if h.unrealized is not None)
    realized = sum(
        (d.proceeds - d.known_cost for d in books.disposals if isinstance(d.proceeds, Decimal)),
        ZERO,
    )
    income, expenses = _known(books.income), _known(books.expenses)
    sold_at_unknown_cost = any(disposal.unknown_costs for disposal in books.disposals)
    flags = {issue.flag for issue in books.issues}
    unvalued = {holding.unvalued for holding in holdings}
    if Flag.UNKNOWN_TX_TYPE in flags or any(isinstance(d.proceeds, Issue) for d in books.disposals):
        completeness = Completeness.PARTIAL
    else:
        completeness = Completeness.AT_MOST if sold_at_unknown_cost else Completeness.COMPLETE
    return Totals(
        value=total(holding.value for holding in holdings),
        cost=total_cost(holdings),
        unrealized=unrealized,
        unrealized_ratio=ratio(unrealized, compared_cost),
        realized=realized,
        realized_completeness=completeness,
        income=income,
        expenses=expenses,
        total_pnl=None if unrealized is None else realized + unrealized + income - expenses,
        prices_incomplete=Unvalued.NO_PRICE in unvalued
        or not flags.isdisjoint({Flag.MISSING_PRICE, Flag.CURRENCY_MISMATCH}),
        rates_incomplete=Unvalued.NO_RATE in unvalued or Flag.MISSING_FX_RATE in flags,
        costs_incomplete=sold_at_unknown_cost
        or any(holding.cost is None for holding in holdings)
        or any(e.kind is Kind.LOST and isinstance(e.worth, Issue) for e in books.expenses),
    )


def _known(entries: Iterable[Entry]) -> Decimal:
    return sum((entry.worth for entry in entries if isinstance(entry.worth, Decimal)), ZERO)
