"""Which coins each day's transactions moved, and what came from outside or went there.

The portfolio is the coins in all accounts, and fiat is outside it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from decimal import Decimal
from itertools import groupby

from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.values import DAY, ZERO, Amount, Kind, Transaction, moment_of
from criptofolio_desktop.portfolio.views.timeline import Exchange, Moves

# Fiat, the currency wanted and the time; `None` if there is no rate.
Convert = Callable[[Amount, str, int], Decimal | None]

_STAY_OURS = frozenset({Kind.WITHDRAWAL, Kind.INTERNAL})
# These change the holdings with no flow, which makes them return.
_RETURN = frozenset(
    {
        Kind.REWARD,
        Kind.AIRDROP,
        Kind.FEE,
        Kind.LOST,
        Kind.INTEREST_PAID,
        Kind.DERIVATIVE,
        Kind.FUNDING,
    }
)
_OUTSIDE = Amount(ZERO, "")


def daily_moves(
    transactions: Sequence[Transaction],
    untracked: Mapping[int, Decimal],
    convert: Convert,
    currency: str,
    today: date,
) -> dict[date, Moves]:
    """A row dated in the future counts today, as it does in the holdings."""
    last = (today - moment_of(0).date()).days
    follower, moves = _Follower(untracked), {}
    for number, rows in groupby(transactions, lambda row: min(row.at // DAY, last)):
        noon = number * DAY + DAY // 2
        balances, dealings = follower.follow(rows)
        exchanges = [
            Exchange(*(_in_currency(side, convert, currency, noon) for side in sides))
            for sides in dealings
        ]
        moves[moment_of(noon).date()] = Moves(balances, exchanges)
    return moves


def _in_currency(side: Amount, convert: Convert, currency: str, at: int) -> Amount | None:
    if side.asset in FIAT and side.asset != currency:
        converted = convert(side, currency, at)
        return None if converted is None else Amount(converted, currency)
    return side if side.asset else None


class _Follower:
    def __init__(self, untracked: Mapping[int, Decimal]) -> None:
        self._untracked = untracked
        self._held: defaultdict[str, Decimal] = defaultdict(Decimal)
        self._borrowed: defaultdict[str, Decimal] = defaultdict(Decimal)
        self._moved: set[str] = set()
        self._short: set[str] = set()
        self._dealt: defaultdict[tuple[str, str], list[Decimal]] = defaultdict(lambda: [ZERO, ZERO])

    def follow(
        self, rows: Iterable[Transaction]
    ) -> tuple[dict[str, Decimal], list[tuple[Amount, Amount]]]:
        """The new balances, and all that was sent and received for each pair of assets."""
        self._moved.clear()
        self._dealt.clear()
        now = 0
        for row in rows:
            # Balances are judged between instants, because one instant's rows come in any order.
            if self._short and row.at != now:
                self._make_up_shortfalls()
            now = row.at
            self._move(row)
        self._make_up_shortfalls()
        return {coin: self._held[coin] for coin in self._moved}, [
            (Amount(sent, sent_asset), Amount(received, received_asset))
            for (sent_asset, received_asset), (sent, received) in self._dealt.items()
        ]

    def _move(self, row: Transaction) -> None:
        sent, received = self._ours(row)
        if sent:
            self._add(sent.asset, -sent.quantity)
        if received:
            self._add(received.asset, received.quantity)
        if (sent or received) and row.kind not in _RETURN:
            self._deal(sent or _OUTSIDE, received or _OUTSIDE)
        for fee in row.fees:
            if fee.asset not in FIAT:
                self._add(fee.asset, -fee.quantity)
            elif sent and received and received.asset in FIAT:
                self._deal(Amount(ZERO, sent.asset), Amount(-fee.quantity, fee.asset))
            elif sent and received:
                self._deal(fee, Amount(ZERO, received.asset))

    def _ours(self, row: Transaction) -> tuple[Amount | None, Amount | None]:
        """What left the user's ownership, and what entered it."""
        sent, received = row.sent, row.received
        if row.kind in _STAY_OURS:
            return None, None
        if row.kind is Kind.DEPOSIT:
            unexplained = self._untracked.get(row.id)
            return None, Amount(unexplained, received.asset) if received and unexplained else None
        if row.kind is Kind.PAYMENT and row.value and row.value.asset in FIAT:
            return sent, row.value
        if row.kind is Kind.LOAN:
            if received:
                self._borrowed[received.asset] += received.quantity
            elif sent and (excess := sent.quantity - self._settle(sent)):
                return Amount(excess, sent.asset), None
            return None, None
        return sent, received

    def _settle(self, coins: Amount) -> Decimal:
        """How many of these were borrowed."""
        borrowed = min(coins.quantity, self._borrowed[coins.asset])
        self._borrowed[coins.asset] -= borrowed
        return borrowed

    def _add(self, asset: str, quantity: Decimal) -> None:
        if asset not in FIAT:
            self._held[asset] = left = self._held[asset] + quantity
            self._moved.add(asset)
            if left < ZERO:
                self._short.add(asset)

    def _deal(self, sent: Amount, received: Amount) -> None:
        totals = self._dealt[sent.asset, received.asset]
        totals[0] += sent.quantity
        totals[1] += received.quantity

    def _make_up_shortfalls(self) -> None:
        """Coins spent with no record of their arrival came from outside: they are no gain."""
        for coin in sorted(self._short):
            if self._held[coin] < ZERO:
                missing = Amount(-self._held[coin], coin)
                self._held[coin] = ZERO
                self._settle(missing)
                self._deal(_OUTSIDE, missing)
        self._short.clear()
