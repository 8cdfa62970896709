"""Replays one revision of the ledger in one currency, and derives the holdings from that."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple
from weakref import WeakKeyDictionary

from criptofolio_desktop.portfolio import results
from criptofolio_desktop.portfolio.accounting.custody import Custody, reconcile
from criptofolio_desktop.portfolio.accounting.records import Books
from criptofolio_desktop.portfolio.accounting.replay import replay
from criptofolio_desktop.portfolio.analytics.positions import positions_of
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.ledger.store import Snapshot
from criptofolio_desktop.portfolio.prices.book import PriceBook
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, Transaction, moment_of
from criptofolio_desktop.portfolio.views.accounts import Account, Symbols


class Replayed(NamedTuple):
    transactions: Sequence[Transaction]  # with the fees that matched transfers imply
    custody: Custody
    books: Books


# The desk keeps one price book for as long as the ledger and the prices are unchanged.
_replays: WeakKeyDictionary[PriceBook, dict[str, Replayed]] = WeakKeyDictionary()


def replayed(snapshot: Snapshot, prices: PriceBook, currency: str) -> Replayed:
    """Every derivation shares one replay."""
    done = _replays.setdefault(prices, {})
    if currency not in done:
        if done:
            transactions, custody, _ = next(iter(done.values()))
        else:
            stated = snapshot.statements, snapshot.pairings
            transactions, custody = reconcile(snapshot.transactions, *stated)
        books = replay(transactions, custody.untracked, prices, currency)
        done[currency] = Replayed(transactions, custody, books)
    return done[currency]


def derive(snapshot: Snapshot, prices: PriceBook, currency: str) -> dict[str, object]:
    """The results by name. The inventory comes only with the euro."""
    transactions, custody, books = replayed(snapshot, prices, currency)
    accounts = _accounts(transactions)
    positions = positions_of(transactions, books, custody, accounts, currency)
    derived: dict[str, object] = {"positions": positions}
    if currency == TAX_CURRENCY:
        known = sorted({asset for held in custody.balances.values() for asset in held} - FIAT)
        symbols = Symbols(tuple(positions.held), tuple(known))
        derived["inventory"] = results.Inventory(accounts, symbols, _balances(custody))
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
