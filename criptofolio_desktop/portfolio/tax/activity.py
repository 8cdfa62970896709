"""Cuts the books into calendar years, in Madrid's time."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

from criptofolio_desktop.portfolio.accounting.records import Books, Disposal, Entry, Issue
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.tax.repurchase import repurchased_losses
from criptofolio_desktop.portfolio.values import (
    TAX_ZONE,
    ZERO,
    Flag,
    Kind,
    Transaction,
    instant_of,
    moment_of,
)

_TRANSFERS = frozenset({Kind.DEPOSIT, Kind.WITHDRAWAL})


@dataclass(slots=True)
class Activity:
    """What happened in one year."""

    year: int
    disposals: list[Disposal] = field(default_factory=list)
    income: list[Entry] = field(default_factory=list)
    expenses: list[Entry] = field(default_factory=list)
    issues: list[Issue] = field(default_factory=list)
    kinds: set[Kind] = field(default_factory=set)
    converted: bool = False
    repurchase_loss: Decimal = ZERO


def activity_by_year(transactions: Sequence[Transaction], books: Books) -> list[Activity]:
    """Every year from the first transaction to the last, the empty ones too."""
    if not transactions:
        return []
    zone = ZoneInfo(TAX_ZONE)
    first, last = (moment_of(transactions[i].at).astimezone(zone).year for i in (0, -1))
    years = [Activity(year) for year in range(first, last + 1)]
    ends = [instant_of(datetime(each.year + 1, 1, 1, tzinfo=zone)) for each in years]

    for transaction in transactions:
        side = transaction.sent or transaction.received
        moves_fiat = transaction.kind in _TRANSFERS and side and side.asset in FIAT
        if not moves_fiat:
            years[bisect_right(ends, transaction.at)].kinds.add(transaction.kind)
    for disposal in books.disposals:
        years[bisect_right(ends, disposal.transaction.at)].disposals.append(disposal)
    for entry in books.income:
        years[bisect_right(ends, entry.at)].income.append(entry)
    for entry in books.expenses:
        years[bisect_right(ends, entry.at)].expenses.append(entry)
    for issue, at in books.issues.items():
        years[bisect_right(ends, at)].issues.append(issue)
    for at in books.conversions:
        years[bisect_right(ends, at)].converted = True
    for sale, at_stake in repurchased_losses(books):
        year = years[bisect_right(ends, sale.transaction.at)]
        year.issues.append(Issue(Flag.REPURCHASE, sale.coins.asset, sale.transaction.id))
        year.repurchase_loss += at_stake
    return years
