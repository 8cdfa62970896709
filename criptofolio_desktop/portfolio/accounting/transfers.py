"""Matches the withdrawals of one account with the deposits of another."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import product
from typing import NamedTuple

from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.values import (
    DAY,
    HOUR,
    ZERO,
    Amount,
    Kind,
    Pairing,
    Transaction,
    TransferStatus,
)

ROUNDING = Decimal("1e-8")  # exchanges show eight decimals of coins that have eighteen
PROMPT = 12 * HOUR
_USUAL_FEE, _HIGHEST_FEE = Decimal("0.02"), Decimal("0.3")  # as parts of what was sent
_USUAL_CLOCK_ERROR, _LONGEST_WAIT = 2 * HOUR, 3 * DAY
_NEIGHBOURS = 6  # how many withdrawals on each side of a deposit are tried


class End(NamedTuple):
    """One end of a possible transfer."""

    at: int
    coins: Amount
    transaction: Transaction


class Transfer(NamedTuple):
    withdrawal: End
    deposit: End
    status: TransferStatus

    @property
    def shortfall(self) -> Decimal:
        """What left and did not arrive, besides the fees that the rows state."""
        return self.withdrawal.coins.quantity - self.deposit.coins.quantity

    @property
    def wait(self) -> int:
        return self.deposit.at - self.withdrawal.at

    @property
    def ids(self) -> tuple[int, int]:
        return self.withdrawal.transaction.id, self.deposit.transaction.id

    @property
    def counts(self) -> bool:
        return self.status in (TransferStatus.MATCHED, TransferStatus.CONFIRMED)

    @property
    def is_possible(self) -> bool:
        """More can arrive than was sent only through rounding, or if the fee was overstated."""
        asset, fees = self.withdrawal.coins.asset, self.withdrawal.transaction.fees
        stated = sum((fee.quantity for fee in fees if fee.asset == asset), ZERO)
        return asset == self.deposit.coins.asset and -self.shortfall <= max(stated, ROUNDING)


def ends_of(transactions: Iterable[Transaction]) -> tuple[list[End], list[End]]:
    """The unlabelled withdrawals of coins, and the unlabelled deposits."""
    withdrawals, deposits = [], []
    kinds = {Kind.WITHDRAWAL, Kind.DEPOSIT}
    for each in [each for each in transactions if each.kind in kinds]:
        if each.kind is Kind.WITHDRAWAL and each.sent and each.sent.asset not in FIAT:
            withdrawals.append(End(each.at, each.sent, each))
        elif each.kind is Kind.DEPOSIT and each.received and each.received.asset not in FIAT:
            deposits.append(End(each.at, each.received, each))
    return withdrawals, deposits


def match_transfers(
    transactions: Sequence[Transaction], pairings: Sequence[Pairing]
) -> list[Transfer]:
    """The user's word comes first, then equal quantities, then those that a fee can explain."""
    matcher = _Matcher(*ends_of(transactions))
    matcher.obey(pairings)
    matcher.settle([t for t in matcher.candidates(lambda end: end.coins) if _is_timely(t)])
    possible = list(matcher.candidates(lambda end: end.coins.asset))
    likely = [each for each in possible if _is_likely(each) and matcher.is_free(each)]
    suitors = Counter(identifier for each in likely for identifier in each.ids)
    matcher.settle([each for each in likely if all(suitors[i] == 1 for i in each.ids)])
    matcher.settle([each._replace(status=TransferStatus.DOUBTFUL) for each in possible])
    return sorted(matcher.transfers, key=lambda each: (each.withdrawal.at, each.ids))


def partners(transactions: Sequence[Transaction], identifier: int) -> list[Transfer]:
    """Every pair that the user could make of that end, the likeliest first."""
    withdrawals, deposits = ends_of(transactions)
    own_out, own_in = (
        [e for e in ends if e.transaction.id == identifier] for ends in (withdrawals, deposits)
    )
    ends = product(own_out, deposits) if own_out else product(withdrawals, own_in)
    pairs = [Transfer(*pair, TransferStatus.DOUBTFUL) for pair in ends]
    return sorted(
        (pair for pair in pairs if pair.is_possible),
        key=lambda pair: (not (_is_timely(pair) and _is_plausible(pair)), abs(pair.wait)),
    )


def with_unstated_fee(transfer: Transfer) -> Transaction:
    """The withdrawal, sending what arrived. The rest is its network fee."""
    withdrawal, (sent, asset) = transfer.withdrawal.transaction, transfer.withdrawal.coins
    arrived = transfer.deposit.coins
    fee = sum((f.quantity for f in withdrawal.fees if f.asset == asset), transfer.shortfall)
    fees = [f for f in withdrawal.fees if f.asset != asset] + [Amount(fee, asset)] * bool(fee)
    # A deposit's own value is a cost, which says nothing about that day's price.
    deposit = transfer.deposit.transaction
    value = None if deposit.own_value else deposit.value
    if stated := withdrawal.value:
        value = Amount(stated.quantity * arrived.quantity / sent, stated.asset)
    return withdrawal._replace(sent=arrived, fees=tuple(fees), value=value)


class _Matcher:
    def __init__(self, withdrawals: list[End], deposits: list[End]) -> None:
        self.transfers: list[Transfer] = []
        self._withdrawals = {end.transaction.id: end for end in withdrawals}
        self._deposits = {end.transaction.id: end for end in deposits}
        self._rejected: set[tuple[int, int]] = set()

    def obey(self, pairings: Sequence[Pairing]) -> None:
        """A pairing lapses when an edit makes it impossible."""
        confirmed = []
        for first, second, is_transfer in pairings:
            if first in self._withdrawals and second in self._deposits:
                ends = self._withdrawals[first], self._deposits[second]
                if is_transfer:
                    confirmed.append(Transfer(*ends, TransferStatus.CONFIRMED))
                else:
                    self._rejected.add((first, second))
                    self.transfers.append(Transfer(*ends, TransferStatus.REJECTED))
        self.settle([each for each in confirmed if each.is_possible])

    def candidates(self, group_of: Callable[[End], object]) -> Iterator[Transfer]:
        groups: defaultdict[object, list[End]] = defaultdict(list)
        for end in self._withdrawals.values():
            groups[group_of(end)].append(end)
        for deposit in self._deposits.values():
            group = groups.get(group_of(deposit), [])
            middle = bisect_left(group, deposit.at, key=lambda end: end.at)
            for withdrawal in group[max(middle - _NEIGHBOURS, 0) : middle + _NEIGHBOURS]:
                if abs(deposit.at - withdrawal.at) <= _LONGEST_WAIT:
                    transfer = Transfer(withdrawal, deposit, TransferStatus.MATCHED)
                    if _is_plausible(transfer) and transfer.ids not in self._rejected:
                        yield transfer

    def is_free(self, transfer: Transfer) -> bool:
        first, second = transfer.ids
        return first in self._withdrawals and second in self._deposits

    def settle(self, candidates: list[Transfer]) -> None:
        """The closest pairs take their ends first."""
        for transfer in sorted(candidates, key=_distance):
            if self.is_free(transfer):
                first, second = transfer.ids
                del self._withdrawals[first], self._deposits[second]
                self.transfers.append(transfer)


def _distance(transfer: Transfer) -> tuple[bool, Decimal, int]:
    missing = abs(transfer.shortfall) / transfer.withdrawal.coins.quantity
    return transfer.wait < 0, missing, abs(transfer.wait)


def _in_one_account(transfer: Transfer) -> bool:
    return transfer.withdrawal.transaction.account == transfer.deposit.transaction.account


def _is_plausible(transfer: Transfer) -> bool:
    """Within one account there is one clock, so coins cannot arrive before they leave."""
    return (
        transfer.shortfall <= transfer.withdrawal.coins.quantity * _HIGHEST_FEE
        and transfer.is_possible
        and (transfer.wait >= 0 or not _in_one_account(transfer))
    )


def _is_timely(transfer: Transfer) -> bool:
    return transfer.wait >= -DAY


def _is_likely(transfer: Transfer) -> bool:
    if abs(transfer.shortfall) <= ROUNDING:
        return _is_timely(transfer)
    sent, asset = transfer.withdrawal.coins
    states_its_fee = any(fee.asset == asset for fee in transfer.withdrawal.transaction.fees)
    return (
        transfer.shortfall <= (ZERO if states_its_fee else sent * _USUAL_FEE)
        and -_USUAL_CLOCK_ERROR <= transfer.wait <= PROMPT
        and not _in_one_account(transfer)
    )
