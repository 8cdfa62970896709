"""What was held, and where, at the end of each year."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from decimal import Decimal

from criptofolio_desktop.portfolio.accounting.custody import Custody, rounding_of
from criptofolio_desktop.portfolio.accounting.records import Books
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.tax.rules import FIRST_721_YEAR, day_of, end_of, year_of
from criptofolio_desktop.portfolio.values import SECOND, ZERO, Kind, Price, Transaction
from criptofolio_desktop.portfolio.views.tally import Exit, YearEnd

CloseOn = Callable[[str, date], Price | None]
_Holding = tuple[str, str]  # an account and a coin

# Paying a fee, or moving coins inside an account, is no sale, swap or withdrawal.
_NO_EXIT = frozenset({Kind.INTERNAL, Kind.FEE, Kind.INTEREST_PAID, Kind.FUNDING})


def year_ends(
    transactions: Sequence[Transaction],
    custody: Custody,
    books: Books,
    close_on: CloseOn,
    zone: str,
    through: int,
) -> dict[int, YearEnd]:
    """From the first year in which anything may have been held."""
    if not transactions:
        return {}
    # A holding typed with no date takes the clock's, the only kind with a fraction of a second.
    undated = [row for row in transactions if row.at % SECOND and row.kind is Kind.HOLDING]
    first = year_of(transactions[0].at, zone)
    years = range(min(first, FIRST_721_YEAR) if undated else first, through + 1)
    ends = [end_of(year, zone) for year in years]
    balances: defaultdict[_Holding, Decimal] = defaultdict(Decimal)
    found, start = {}, 0
    for year, end, held in zip(years, ends, _owned(books, ends), strict=True):
        stop = bisect_left(transactions, end, key=lambda row: row.at)
        exits = {}
        for (account, coin), (row, before) in _follow(transactions[start:stop], balances).items():
            day, emptied = day_of(row.at, zone), balances[account, coin] <= ZERO
            exits[account, coin] = Exit(
                day, row.id, before, close_on(coin, day) if emptied else None
            )
        start = stop
        positive = {key: q for key, q in balances.items() if q > ZERO and key[1] not in FIAT}
        closes = {c: close_on(c, date(year, 12, 31)) for c in {*held, *(c for _, c in positive)}}
        prices = {coin: close for coin, close in closes.items() if close}
        typed_later = frozenset(row.account for row in undated if row.at >= end)
        found[year] = YearEnd(held, positive, exits, _imbalanced(custody, end), prices, typed_later)
    return found


def _follow(
    rows: Sequence[Transaction], balances: defaultdict[_Holding, Decimal]
) -> dict[_Holding, tuple[Transaction, Decimal]]:
    """Move the balances. Return each holding's last exit, with its balance just before."""
    exits = {}
    for row in rows:
        account, sent, received = row.account, row.sent, row.received
        if sent:
            holding = account, sent.asset
            if row.kind not in _NO_EXIT and sent.asset not in FIAT:
                exits[holding] = row, max(balances[holding], sent.quantity)
            balances[holding] -= sent.quantity
        if received:
            balances[account, received.asset] += received.quantity
        for fee in row.fees:
            balances[account, fee.asset] -= fee.quantity
    return exits


def _owned(books: Books, ends: Sequence[int]) -> Iterator[dict[str, Decimal]]:
    """The units in open lots at each of those instants, wherever they were kept."""
    changes: list[defaultdict[str, Decimal]] = [defaultdict(Decimal) for _ in range(len(ends) + 1)]
    for coin, lots in books.lots.items():
        for lot in lots:
            changes[bisect_right(ends, lot.transaction.at)][coin] += lot.quantity
    gone = [(each.transaction.at, each.coins) for each in books.disposals] + books.adjustments
    for at, (quantity, coin) in gone:
        changes[bisect_right(ends, at)][coin] -= quantity
    held: dict[str, Decimal] = {}
    for change in changes[:-1]:
        held = held | {coin: held.get(coin, ZERO) + units for coin, units in change.items()}
        yield {coin: units for coin, units in held.items() if units}


def _imbalanced(custody: Custody, end: int) -> frozenset[_Holding]:
    # Fiat below zero only means that an export leaves out deposits or card purchases.
    return frozenset(
        (each.account, each.asset)
        for each in custody.imbalances
        if each.at < end
        and abs(each.shortfall) > rounding_of(each.asset)
        and (each.asset not in FIAT or each.transaction_id is None)
    )
