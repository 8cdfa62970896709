"""Recognises one activity in two lists of transactions that share no identifiers."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Context, Decimal
from enum import Enum, auto
from typing import NamedTuple

from criptofolio_desktop.portfolio.accounting.custody import rounding_of
from criptofolio_desktop.portfolio.values import (
    DAY,
    HOUR,
    MINUTE,
    SECOND,
    ZERO,
    Amount,
    Kind,
    Transaction,
)

_WIDEST_SHIFT = 14 * HOUR  # of a file read in the wrong time zone
_ONE_ORDER, _SAME_TIME = 2 * SECOND, 2 * MINUTE
_ZONE_STEP = 30 * MINUTE
_CONFIRMATION = HOUR  # one export dates a transfer when it is asked for, another when it settles
_NEIGHBOURS = 3  # how many with the same amounts are tried on each side
_SIX_DIGITS = Context(prec=6)
_CLOSE, _WITHIN_A_FEE = Decimal("0.00001"), Decimal("0.01")
_TRANSFERS = {Kind.DEPOSIT, Kind.WITHDRAWAL}

_Shape = tuple[Amount | None, Amount | None]
_Test = Callable[[Transaction, Transaction], bool]  # of a new one and an old one


class Origin(Enum):
    """Where the older list came from, which sets how much evidence a match needs."""

    OTHER_ROUTE = auto()
    SAME_ROUTE = auto()  # a match must then come from another time zone, or a spreadsheet's save
    BY_HAND = auto()


class Match(NamedTuple):
    new: Sequence[Transaction]
    old: Sequence[Transaction]
    sure: bool


class _Clock(NamedTuple):
    """By how much the new list's times are ahead, until each instant."""

    until: Sequence[int]
    ahead: Sequence[int]

    def corrected(self, at: int) -> int:
        return at - self.ahead[min(bisect_left(self.until, at), len(self.until) - 1)]


_SAME_CLOCK = _Clock([0], [0])


class Newcomer(NamedTuple):
    """What is known of the whole file that the new list is a part of."""

    size: int
    overlap: range  # its period, if some of its rows were known by their keys


def find_matches(
    new: Sequence[Transaction], old: Sequence[Transaction], origin: Origin, newcomer: Newcomer
) -> list[Match]:
    """Both are oldest first."""
    matcher = _Matcher(new, old)
    if origin is Origin.BY_HAND:
        return matcher.pair(_SAME_CLOCK, DAY, _typed_that_day)
    clocks = matcher.clocks(origin, newcomer.size)
    if origin is Origin.SAME_ROUTE:
        return list(_respelled(matcher, clocks, newcomer.overlap))
    return _by_another_route(matcher, clocks)


def _respelled(matcher: "_Matcher", clocks: Sequence[_Clock], overlap: range) -> Iterator[Match]:
    for clock in clocks:
        yield from matcher.pair(clock, _SAME_TIME, _in_one_account)
        # Without their seconds, a minute's trades are joined into one.
        bursts = matcher.bursts(clock, _SAME_TIME, _in_one_account)
        yield from (match for match in bursts if _in_one_account(match.new[0], match.old[0]))
    # The file should have had the old row, and has one like it with a digit or the seconds lost.
    yield from matcher.pair(
        _SAME_CLOCK, MINUTE, lambda new, old: _in_one_account(new, old) and old.at in overlap
    )


def _by_another_route(matcher: "_Matcher", clocks: Sequence[_Clock]) -> list[Match]:
    matches = [m for clock in clocks for m in matcher.pair(clock, _SAME_TIME, lambda *_: True)]
    matches += [m for clock in clocks for m in matcher.bursts(clock, _ONE_ORDER, _in_one_account)]
    related = _related_accounts(matches)

    def are_related(first: Transaction, second: Transaction) -> bool:
        return _in_one_account(first, second) or (first.account, second.account) in related

    def are_one_transfer(first: Transaction, second: Transaction) -> bool:
        return are_related(first, second) and bool({first.kind, second.kind} & _TRANSFERS)

    for clock in clocks:
        matches += matcher.bursts(clock, _ONE_ORDER, are_related)
        matches += matcher.bursts(clock, _SAME_TIME, are_related, doubtful_too=True)
        matches += matcher.pair(clock, _CONFIRMATION, are_one_transfer)
    return [m._replace(sure=m.sure and are_related(m.new[0], m.old[0])) for m in matches]


def _typed_that_day(new: Transaction, old: Transaction) -> bool:
    """The same reward or deposit may well come again the next day."""
    return _in_one_account(new, old) and (_is_trade(new) or abs(new.at - old.at) <= DAY // 2)


def _related_accounts(matches: Iterable[Match]) -> set[tuple[str, str]]:
    """Two accounts can each receive 100 EUR at noon. They cannot make the same trade by chance."""
    shapes: defaultdict[tuple[str, str], set[_Shape]] = defaultdict(set)
    for new, old, sure in matches:
        if sure:
            shapes[new[0].account, old[0].account].add(_shapes(new[0])[0])
    return {pair for pair, seen in shapes.items() if len(seen) > 2 or any(map(_is_telling, seen))}


def _is_telling(shape: _Shape) -> bool:
    sides = [side for side in shape if side]
    digits = len(sides[0].quantity.normalize().as_tuple().digits)
    return digits > 4 or len({side.asset for side in sides}) == 2


class _Matcher:
    """Each transaction is matched at most once."""

    def __init__(self, new: Sequence[Transaction], old: Sequence[Transaction]) -> None:
        self._new, self._old = new, old
        self._taken: set[int] = set()
        self._by_shape: dict[_Shape, list[Transaction]] = {}
        for each in old:
            for shape in _shapes(each):
                self._by_shape.setdefault(shape, []).append(each)
        self._hopeful = [
            (each, shapes)
            for each in new
            if (shapes := [shape for shape in _shapes(each) if shape in self._by_shape])
        ]

    def clocks(self, origin: Origin, new_count: int) -> list[_Clock]:
        """The ways to try, the likeliest first. With summer time there is more than one."""
        uses = Counter(shapes[0] for _, shapes in self._hopeful)
        votes: defaultdict[int, list[Transaction]] = defaultdict(list)
        for each, (shape, *_) in self._hopeful:
            if uses[shape] == len(self._by_shape[shape]) == 1:
                ahead = each.at - self._by_shape[shape][0].at
                shift = round(ahead / _ZONE_STEP) * _ZONE_STEP
                if abs(shift) <= _WIDEST_SHIFT and abs(ahead - shift) <= _SAME_TIME:
                    votes[shift].append(each)

        def is_sure(voters: Sequence[Transaction]) -> bool:
            # Rewards that repeat every few hours look shifted where two files meet.
            lasting = voters[-1].at - voters[0].at > DAY or len(voters) == new_count > 1
            return lasting or (origin is Origin.OTHER_ROUTE and any(map(_is_trade, voters)))

        sure = [shift for shift, voters in votes.items() if is_sure(voters)]
        seasons = {shift + summer for shift in sure for summer in (-HOUR, 0, HOUR)}
        shifts = sorted(seasons & votes.keys(), key=lambda shift: (-len(votes[shift]), shift))
        clocks = [_Clock([0], [shift]) for shift in shifts]
        if len(shifts) > 1:
            seen = sorted((each.at, shift) for shift in shifts for each in votes[shift])
            clocks.insert(0, _Clock([at for at, _ in seen], [shift for _, shift in seen]))
        if origin is Origin.OTHER_ROUTE and 0 not in shifts:
            clocks.append(_SAME_CLOCK)
        return clocks

    def pair(self, clock: _Clock, reach: int, allowed: _Test) -> list[Match]:
        """Each new transaction takes the nearest old one with its amounts."""
        matches = []
        for each, shapes in self._hopeful:
            at = clock.corrected(each.at)
            near = [
                (abs(other.at - at), other.id, other)
                for shape in (() if each.id in self._taken else shapes)
                for other in _around(self._by_shape[shape], at)
                if abs(other.at - at) <= reach and allowed(each, other)
            ]
            if near:
                matches.append(self._take([each], [min(near)[2]], sure=True))
        return matches

    def bursts(
        self, clock: _Clock, gap: int, related: _Test, *, doubtful_too: bool = False
    ) -> Iterator[Match]:
        """One export lists an order's fills, where another has their sum."""
        timelines: defaultdict[object, list[tuple[int, bool, Transaction]]] = defaultdict(list)
        for is_new, transactions in ((False, self._old), (True, self._new)):
            for each in transactions:
                if each.sent and each.received and _is_trade(each) and each.id not in self._taken:
                    market = each.sent.asset, each.received.asset
                    at = clock.corrected(each.at) if is_new else each.at
                    timelines[market].append((at, is_new, each))
        for timeline in timelines.values():
            for new, old in _runs(sorted(timeline, key=lambda event: event[0]), gap):
                if new and old:
                    expected = related(new[0], old[0])
                    agree = _sums_agree(new, old, _WITHIN_A_FEE if expected else _CLOSE)
                    if agree or (expected and doubtful_too):
                        yield self._take(new, old, sure=agree)

    def _take(self, new: list[Transaction], old: list[Transaction], *, sure: bool) -> Match:
        self._taken.update(each.id for each in (*new, *old))
        for each in old:
            for shape in _shapes(each):
                alike = self._by_shape[shape]
                del alike[alike.index(each, bisect_left(alike, each.at, key=_time))]
        return Match(new, old, sure)


def _time(transaction: Transaction) -> int:
    return transaction.at


def _around(alike: list[Transaction], at: int) -> list[Transaction]:
    middle = bisect_left(alike, at, key=_time)
    return alike[max(middle - _NEIGHBOURS, 0) : middle + _NEIGHBOURS]


def _runs(
    timeline: Iterable[tuple[int, bool, Transaction]], gap: int
) -> Iterator[tuple[list[Transaction], list[Transaction]]]:
    new: list[Transaction] = []
    old: list[Transaction] = []
    previous = 0
    for at, is_new, transaction in timeline:
        if at - previous > gap:
            yield new, old
            new, old = [], []
        (new if is_new else old).append(transaction)
        previous = at
    yield new, old


def _sums_agree(new: Sequence[Transaction], old: Sequence[Transaction], margin: Decimal) -> bool:
    return all(
        any(_error(first, second) <= margin for first in ours for second in theirs)
        for ours, theirs in zip(_totals(new), _totals(old), strict=True)
    )


def _totals(trades: Sequence[Transaction]) -> list[list[Amount]]:
    """What was sent and what was received, each before and after the fees."""
    ways = [(each.sent, each.received) for each in trades], list(map(_after_fees, trades))
    sides = ([[shape[n] for shape in way] for way in ways] for n in (0, 1))
    return [[_total(list(filter(None, amounts))) for amounts in side] for side in sides]


def _total(amounts: Sequence[Amount]) -> Amount:
    return Amount(sum((each.quantity for each in amounts), ZERO), amounts[0].asset)


def _error(first: Amount, second: Amount) -> Decimal:
    excess = abs(first.quantity - second.quantity) - rounding_of(first.asset)
    return excess / max(abs(first.quantity), abs(second.quantity)) if excess > 0 else ZERO


def _after_fees(transaction: Transaction) -> _Shape:
    sent, received = transaction.sent, transaction.received
    for quantity, asset in transaction.fees:
        if sent and sent.asset == asset:
            sent = Amount(sent.quantity + quantity, asset)
        elif received and received.asset == asset:
            received = Amount(received.quantity - quantity, asset)
        elif not (sent or received):
            sent = Amount(quantity, asset)
    return sent, received


def _shapes(transaction: Transaction) -> list[_Shape]:
    """Exports round differently, and put the fee either on top or inside."""
    sent, received = transaction.sent, transaction.received
    shapes = [(_rounded(sent), _rounded(received))] if sent or received else []
    if transaction.fees:
        sent, received = _after_fees(transaction)
        if (net := (_rounded(sent), _rounded(received))) not in shapes:
            shapes.append(net)
    return shapes


def _rounded(amount: Amount | None) -> Amount | None:
    if amount is None:
        return None
    shown = amount.quantity.quantize(rounding_of(amount.asset)) or amount.quantity
    return Amount(_SIX_DIGITS.plus(shown), amount.asset)


def _is_trade(transaction: Transaction) -> bool:
    return transaction.kind is Kind.TRADE


def _in_one_account(first: Transaction, second: Transaction) -> bool:
    return first.account == second.account
