"""Boils a replay down to the little that valuing the portfolio needs."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from criptofolio_desktop.portfolio.accounting.custody import Custody
from criptofolio_desktop.portfolio.accounting.records import Books, Entry, Issue, Lot
from criptofolio_desktop.portfolio.values import ZERO, Flag, Kind, Transaction
from criptofolio_desktop.portfolio.views.accounts import Account
from criptofolio_desktop.portfolio.views.common import Completeness
from criptofolio_desktop.portfolio.views.positions import Position, Positions, Record


def positions_of(
    transactions: Sequence[Transaction],
    books: Books,
    custody: Custody,
    accounts: tuple[Account, ...],
    currency: str,
) -> Positions:
    positions = [(symbol, _position(lots)) for symbol, lots in books.lots.items()]
    positions.sort(key=lambda each: (-each[1].known_cost, each[0]))
    return Positions(
        currency=currency,
        held={symbol: position for symbol, position in positions if position.quantity},
        accounts=accounts,
        balances={
            account: {asset: quantity for asset, quantity in held.items() if quantity}
            for account, held in custody.balances.items()
        },
        own_wallet=custody.own_wallet,
        record=_record(transactions, books),
    )


def _position(lots: Iterable[Lot]) -> Position:
    quantity = cost = unknown = ZERO
    for lot in lots:
        quantity += lot.remaining
        if isinstance(lot.remaining_cost, Decimal):
            cost += lot.remaining_cost
        else:
            unknown += lot.remaining
    return Position(quantity, cost, unknown)


def _record(transactions: Sequence[Transaction], books: Books) -> Record:
    valued = [d for d in books.disposals if isinstance(d.proceeds, Decimal)]
    sales = [d for d in valued if d.kind is Kind.TRADE and not d.unknown_costs]
    losing = sum(sale.is_loss for sale in sales)
    sold_at_unknown_cost = any(disposal.unknown_costs for disposal in books.disposals)
    flags = {issue.flag for issue in books.issues}
    if Flag.UNKNOWN_TX_TYPE in flags or len(valued) < len(books.disposals):
        completeness = Completeness.PARTIAL
    else:
        completeness = Completeness.AT_MOST if sold_at_unknown_cost else Completeness.COMPLETE
    return Record(
        realized=sum(
            (d.proceeds - d.known_cost for d in valued if isinstance(d.proceeds, Decimal)), ZERO
        ),
        realized_completeness=completeness,
        income=_known(books.income),
        expenses=_known(books.expenses),
        invested=books.invested,
        withdrawn=books.withdrawn,
        trade_count=[transaction.kind for transaction in transactions].count(Kind.TRADE),
        known_sales=len(sales),
        winning_sales=len(sales) - losing - sum(s.proceeds == s.known_cost for s in sales),
        losing_sales=losing,
        prices_incomplete=not flags.isdisjoint({Flag.MISSING_PRICE, Flag.CURRENCY_MISMATCH}),
        rates_incomplete=Flag.MISSING_FX_RATE in flags,
        costs_incomplete=sold_at_unknown_cost
        or any(e.kind is Kind.LOST and isinstance(e.worth, Issue) for e in books.expenses),
    )


def _known(entries: Iterable[Entry]) -> Decimal:
    return sum((entry.worth for entry in entries if isinstance(entry.worth, Decimal)), ZERO)
