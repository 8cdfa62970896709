"""The order of the transactions that share an instant."""

from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.values import Kind, Transaction

_Held = Callable[[str], Decimal]

_KEEP_THEIR_LOTS = frozenset({Kind.WITHDRAWAL, Kind.INTERNAL})


def in_workable_order(transactions: Sequence[Transaction], held: _Held) -> Iterator[Transaction]:
    """Keep the order given, but let a row wait for one of its instant that supplies its units.

    The caller books each transaction, and so changes what is `held`, before it asks for the next.
    """
    times = [each.at for each in transactions]
    done = 0
    for first in [i for i, (at, following) in enumerate(pairwise(times)) if at == following]:
        if first >= done:
            yield from transactions[done:first]
            done = bisect_right(times, times[first], first)
            yield from _untangle(transactions[first:done], held)
    yield from transactions[done:]


def _untangle(tied: Sequence[Transaction], held: _Held) -> Iterator[Transaction]:
    waiting: defaultdict[str, deque[Transaction]] = defaultdict(deque)
    booked: set[int] = set()

    def book(transaction: Transaction) -> Iterator[Transaction]:
        supplied: list[str] = []
        while True:
            booked.add(transaction.id)
            yield transaction
            if transaction.received:
                supplied.append(transaction.received.asset)
            if (released := _release(supplied, waiting, held, booked)) is None:
                return
            transaction = released

    for transaction in tied:
        if asset := _lacking(transaction, held):
            waiting[asset].append(transaction)
        else:
            yield from book(transaction)
    for transaction in tied:
        if transaction.id not in booked:
            yield from book(transaction)


def _release(
    supplied: list[str],
    waiting: defaultdict[str, deque[Transaction]],
    held: _Held,
    booked: set[int],
) -> Transaction | None:
    """The next waiting transaction that the newly supplied assets make possible."""
    while supplied:
        queue = waiting[supplied[-1]]
        if queue and queue[0].id in booked:
            queue.popleft()
        elif not queue or (asset := _lacking(queue[0], held)) == supplied[-1]:
            supplied.pop()
        elif asset:
            waiting[asset].append(queue.popleft())
        else:
            return queue.popleft()
    return None


def _lacking(transaction: Transaction, held: _Held) -> str | None:
    needed: defaultdict[str, Decimal] = defaultdict(Decimal)
    for quantity, asset in transaction.fees:
        needed[asset] += quantity
    if transaction.kind not in _KEEP_THEIR_LOTS:
        if transaction.sent:
            needed[transaction.sent.asset] += transaction.sent.quantity
        if transaction.received:
            needed[transaction.received.asset] -= transaction.received.quantity
    return next((a for a, q in needed.items() if a not in FIAT and q > held(a)), None)
