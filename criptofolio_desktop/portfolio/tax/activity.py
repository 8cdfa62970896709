"""Cuts the books into calendar years."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from heapq import merge
from typing import TypeVar

from criptofolio_desktop.portfolio.accounting.records import (
    Books,
    Disposal,
    Entry,
    Issue,
    Settlement,
    negated,
)
from criptofolio_desktop.portfolio.accounting.replay import contract_result
from criptofolio_desktop.portfolio.tax.repurchase import repurchased_losses
from criptofolio_desktop.portfolio.tax.rules import end_of, year_of
from criptofolio_desktop.portfolio.values import Flag, Kind, Transaction
from criptofolio_desktop.portfolio.views.filings import TaxOptions

Item = TypeVar("Item")

# An event with no value blocks its own year, even if all that it did was to open a lot.
_NO_VALUE = frozenset(
    {Flag.MISSING_PRICE, Flag.MISSING_FX_RATE, Flag.CURRENCY_MISMATCH, Flag.NEGATIVE_COST_BASIS}
)


@dataclass(frozen=True, slots=True)
class Activity:
    """What happened in one year."""

    year: int
    options: TaxOptions
    transactions: Sequence[Transaction]
    disposals: Sequence[Disposal]
    entries: Sequence[Entry]  # income, gifts received and expenses
    income: Sequence[Entry]
    settlements: Sequence[Settlement]
    issues: Sequence[Issue]
    repurchases: Sequence[tuple[Disposal, Decimal]]  # each with the loss at stake
    converted: bool

    def missing(self) -> list[Issue]:
        """Why some proceeds or income are unknown."""
        return [
            *(each.proceeds for each in self.disposals if type(each.proceeds) is Issue),
            *(each.worth for each in self.income if type(each.worth) is Issue),
            *(issue for issue in self.issues if issue.flag is Flag.UNKNOWN_TX_TYPE),
        ]

    def unknown_costs(self) -> list[Issue]:
        return [issue for each in self.disposals for issue in each.unknown_costs]

    def valueless(self) -> list[Issue]:
        return [issue for issue in self.issues if issue.flag in _NO_VALUE]


def activity_by_year(
    transactions: Sequence[Transaction], books: Books, options: TaxOptions
) -> list[Activity]:
    """Every year from the first transaction to the last, the empty ones too."""
    if not transactions:
        return []
    first, last = (year_of(transactions[i].at, options.zone) for i in (0, -1))
    disposals = _with_funding(books) if options.deduct_funding else books.disposals
    issues, repurchases = list(books.issues), list(repurchased_losses(books))

    def activity(year: int) -> Activity:
        start, end = end_of(year - 1, options.zone), end_of(year, options.zone)

        def within(items: Sequence[Item], at: Callable[[Item], int]) -> Sequence[Item]:
            return items[bisect_left(items, start, key=at) : bisect_left(items, end, key=at)]

        income = within(books.income, _at)
        return Activity(
            year=year,
            options=options,
            transactions=within(transactions, lambda each: each.at),
            disposals=within(disposals, _at),
            entries=[*income, *within(books.gifts_received, _at), *within(books.expenses, _at)],
            income=income,
            settlements=within(books.settlements, _at),
            issues=within(issues, lambda issue: books.issues[issue].at),
            repurchases=within(repurchases, lambda each: _at(each[0])),
            converted=bool(within(books.conversions, int)),
        )

    return [activity(year) for year in range(first, last + 1)]


def _at(record: Disposal | Entry | Settlement) -> int:
    return record.transaction.at


def _with_funding(books: Books) -> list[Disposal]:
    paid = [
        contract_result(each.transaction, each.amount.asset, negated(each.worth))
        for each in books.expenses
        if each.kind is Kind.FUNDING
    ]
    return list(merge(books.disposals, paid, key=_at))
