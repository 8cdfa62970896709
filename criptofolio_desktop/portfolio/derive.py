"""Computes every result for one revision of the ledger and one currency, in a single replay."""

from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal

from criptofolio_desktop.portfolio import results
from criptofolio_desktop.portfolio.accounting.custody import Custody, follow_custody
from criptofolio_desktop.portfolio.accounting.quality import group_issues
from criptofolio_desktop.portfolio.accounting.records import Books, Disposal, Lot
from criptofolio_desktop.portfolio.accounting.replay import replay
from criptofolio_desktop.portfolio.analytics.positions import positions_of
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.ledger.store import Snapshot
from criptofolio_desktop.portfolio.prices.book import PriceBook
from criptofolio_desktop.portfolio.tax.activity import Activity, activity_by_year
from criptofolio_desktop.portfolio.tax.rules import CARRY_YEARS
from criptofolio_desktop.portfolio.tax.years import tax_years
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, Transaction, moment_of
from criptofolio_desktop.portfolio.views.accounts import Account, Symbols
from criptofolio_desktop.portfolio.views.quality import Quality, Severity


def derive(snapshot: Snapshot, prices: PriceBook, currency: str) -> dict[str, object]:
    """The results by name. Those about tax and quality come only with the euro."""
    transactions = snapshot.transactions
    custody = follow_custody(transactions, snapshot.statements)
    books = replay(transactions, custody.untracked, prices, currency)
    known = sorted({asset for held in custody.balances.values() for asset in held} - FIAT)
    quotes = prices.latest(known, currency)
    accounts = _accounts(transactions)
    positions = positions_of(transactions, books, custody, accounts, currency)
    derived: dict[str, object] = {
        "positions": positions,
        "coins": results.Coins(quotes, {symbol: len(lots) for symbol, lots in books.lots.items()}),
    }
    for symbol, lots in books.lots.items():
        derived |= _chunks(f"lots/{symbol}", _lot_rows(lots))
    if currency == TAX_CURRENCY:
        symbols = Symbols(tuple(positions.held), tuple(known))
        derived["inventory"] = results.Inventory(accounts, symbols, _balances(custody))
        derived |= _tax_results(transactions, books, custody)
    return derived


def _tax_results(
    transactions: Sequence[Transaction], books: Books, custody: Custody
) -> dict[str, object]:
    activities = activity_by_year(transactions, books)
    following = [Activity(a.year + n + 1) for a in activities[-1:] for n in range(CARRY_YEARS)]
    years = tuple(tax_years(activities + following))
    taxes = results.Taxes(years[: len(activities)], years[len(activities) :])
    groups = group_issues([i for each in activities for i in each.issues] + custody.issues)
    quality = Quality(
        groups=groups,
        problem_count=sum(g.count for g in groups if g.severity is not Severity.NOTICE),
        blocking_count=sum(g.count for g in groups if g.severity is Severity.BLOCKS),
        incomplete_years=tuple(year.year for year in taxes.years if not year.complete),
    )
    derived: dict[str, object] = {"taxes": taxes, "quality": quality}
    for each in activities:
        derived |= _chunks(f"disposals/{each.year}", _disposal_rows(reversed(each.disposals)))
    return derived


def _accounts(transactions: Sequence[Transaction]) -> tuple[Account, ...]:
    names, times = [t.account for t in transactions], [t.at for t in transactions]
    last = dict(zip(names, times, strict=True))
    first = dict(zip(reversed(names), reversed(times), strict=True))
    return tuple(
        Account(name, count, moment_of(first[name]), moment_of(last[name]))
        for name, count in sorted(Counter(names).items())
    )


def _balances(custody: Custody) -> dict[str, dict[str, Decimal]]:
    return {
        account: {asset: quantity for asset, quantity in sorted(held.items()) if quantity}
        for account, held in sorted(custody.balances.items())
    }


def _lot_rows(lots: Sequence[Lot]) -> list[results.LotRow]:
    open_first = [lot for lot in lots if lot.remaining] + [lot for lot in lots if not lot.remaining]
    return [
        (
            lot.transaction.at,
            lot.transaction.account,
            lot.transaction.id,
            lot.transaction.kind,
            str(lot.quantity),
            str(lot.cost) if isinstance(lot.cost, Decimal) else None,
            str(lot.remaining),
            str(lot.remaining_cost) if isinstance(lot.remaining_cost, Decimal) else None,
        )
        for lot in open_first
    ]


def _disposal_rows(disposals: Iterable[Disposal]) -> list[results.DisposalRow]:
    return [
        (
            transaction.at,
            transaction.account,
            transaction.id,
            kind,
            coins.asset,
            str(coins.quantity),
            key,
            str(proceeds) if isinstance(proceeds, Decimal) else None,
            None if unknown_costs else str(cost),
        )
        for transaction, kind, coins, key, proceeds, cost, unknown_costs in disposals
    ]


def _chunks(name: str, rows: Sequence[object]) -> dict[str, object]:
    size = results.CHUNK_SIZE
    return {f"{name}/{i // size}": rows[i : i + size] for i in range(0, len(rows), size)}
