"""Which prices a ledger needs, as the feed is told of them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.prices.listings import Coin
from criptofolio_desktop.portfolio.prices.series import Step
from criptofolio_desktop.portfolio.values import DAY, AccountProfile, PriceSource, Transaction

# The first day, the last day, and the sources of the accounts that it passed through.
Span = tuple[int, int, frozenset[str]]


class Asked(NamedTuple):
    source: PriceSource
    name: str  # the source's own, for the coin
    step: Step
    periods: range


@dataclass(frozen=True, slots=True)
class Need:
    coin: Coin
    missing: Mapping[Step, set[int]]
    answered: tuple[Asked, ...]
    is_traded: bool  # an exchange has priced it


def spans_of(
    transactions: Sequence[Transaction], accounts: Iterable[AccountProfile]
) -> dict[str, Span]:
    first: dict[tuple[str, str], int] = {}
    last: dict[tuple[str, str], int] = {}
    for transaction in transactions:
        for amount in (transaction.sent, transaction.received, *transaction.fees):
            if amount:
                place = amount.asset, transaction.account
                first.setdefault(place, transaction.at)
                last[place] = transaction.at
    sources = {account.name: account.source.casefold() for account in accounts}
    places = defaultdict(list)
    for place in first:
        places[place[0]].append(place)
    return {
        symbol: (
            min(first[place] for place in seen) // DAY,
            max(last[place] for place in seen) // DAY,
            frozenset(sources.get(account, "") for _, account in seen),
        )
        for symbol, seen in sorted(places.items())
        if symbol not in FIAT
    }
