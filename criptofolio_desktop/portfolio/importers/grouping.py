"""Makes transactions of rows, joining the legs of each event."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from operator import attrgetter

from criptofolio_desktop.portfolio.importers.entries import Line
from criptofolio_desktop.portfolio.ledger.batch import Record
from criptofolio_desktop.portfolio.values import DAY, SECOND, ZERO, Amount, Flag, Kind, Transaction

LONGEST_EVENT = 30 * DAY  # legs further apart are separate events, whatever id they share
_NEARBY = 2 * SECOND
_DIGITS_OF_A_SHARE = 18

Legs = list[Line]


def records_of(lines: Iterable[Line]) -> list[Record]:
    """Both are oldest first."""
    events: list[Record | Legs] = []
    by_id: dict[tuple[str, str, bool], Legs] = {}
    by_time: defaultdict[tuple[str, str], dict[tuple[int, str], Legs]] = defaultdict(dict)
    for line in lines:
        entry = line.entry
        tx = entry.transaction
        if entry.restored:
            if not entry.restored.price:
                events.append(_record(tx, line, entry.restored.row_keys or line.key))
        elif entry.strand is not None:
            strands = by_time[tx.account, entry.group]
            legs = strands.setdefault((tx.at // SECOND, entry.strand), [])
            if not legs:
                events.append(legs)
            legs.append(line)
        elif entry.group:
            event = tx.account, entry.group, tx.kind is Kind.TRADE
            if event not in by_id or tx.at - _start(by_id[event]) > LONGEST_EVENT:
                by_id[event] = []
                events.append(by_id[event])
            by_id[event].append(line)
        elif tx.kind is Kind.TRADE and not (
            tx.sent and tx.received and tx.sent[1] != tx.received[1]
        ):
            events.append([line])
        else:
            events.append(_record(tx, line, line.key))
            if entry.arrival:
                events.append(_record(entry.arrival, line, line.key))
    for strands in by_time.values():
        _join_halves(strands.values())
    records: list[Record] = []
    for each in events:
        if isinstance(each, Record):
            records.append(each)
        elif each:
            records += (
                _trade(each) if each[0].entry.transaction.kind is Kind.TRADE else _moves(each)
            )
    return sorted(records, key=attrgetter("transaction.at"))


def _start(legs: Legs) -> int:
    return legs[0].entry.transaction.at


def _keys(legs: Sequence[Line]) -> bytes:
    return b"".join([leg.key for leg in legs])


def _sides(legs: Legs) -> tuple[bool, bool]:
    sent = received = False
    for leg in legs:
        sent |= leg.entry.transaction.sent is not None
        received |= leg.entry.transaction.received is not None
    return sent, received


def _join_halves(events: Iterable[Legs]) -> None:
    """One that lacks a side moves into the latest nearby that has only that side."""
    waiting: defaultdict[tuple[bool, bool], list[Legs]] = defaultdict(list)
    for legs in events:
        sends, receives = _sides(legs)
        others = waiting[not sends, not receives]  # so a lone fee joins a whole trade
        if others and _start(legs) - _start(others[-1]) <= _NEARBY:
            joined = others.pop()
            joined += legs
            legs.clear()
            waiting[True, True].append(joined)
        else:
            waiting[sends, receives].append(legs)


def _record(transaction: Transaction, line: Line, keys: bytes) -> Record:
    entry = line.entry
    fields = transaction, keys, line.number, entry.label, entry.reference, entry.note
    return tuple.__new__(Record, fields)  # skips a slow Python constructor


def _moves(legs: Legs) -> Iterator[Record]:
    """What leaves and comes straight back, as a failed withdrawal does, costs only its fee."""
    if len(legs) > 1:
        changes, fees, _ = _sums(legs)
        if not changes:
            first = legs[0].entry.transaction
            void = Transaction(first.at, Kind.INTERNAL, account=first.account)
            yield from _with_fees_and_keys([void], fees, legs)
            return
    yield from (_record(leg.entry.transaction, leg, leg.key) for leg in legs)


def _trade(legs: Legs) -> Iterable[Record]:
    changes, fees, values = _sums(legs)
    sent = [Amount(-change, asset) for asset, change in changes.items() if change < ZERO]
    received = [Amount(change, asset) for asset, change in changes.items() if change > ZERO]
    first = legs[0].entry.transaction
    flag = next(filter(None, [leg.entry.transaction.flag for leg in legs]), None)
    if len(sent) == len(received) == 1:
        value = max(values.values(), default=None)
        sides = sent[0], received[0], tuple(fees)
        whole = Transaction(first.at, Kind.TRADE, *sides, value, flag, first.account)
        return [_record(whole, legs[0], _keys(legs))]
    trade = Transaction(first.at, Kind.TRADE, flag=flag, account=first.account)
    if sent and len(received) == 1:
        parts = list(_sweep(trade, legs, sent, received[0], values))
    elif not any(_sides(legs)):
        parts = [trade._replace(kind=Kind.FEE)]
    elif not received and len(sent) <= 1 and _comes_back(legs, sent):
        # The same asset on both sides is a move. What did not arrive was its fee.
        moved = next(filter(None, (leg.entry.transaction.received for leg in legs)), None)
        parts = [trade._replace(kind=Kind.INTERNAL, sent=moved, received=moved, value=first.value)]
        fees = _by_asset([*fees, *sent])
    else:
        unknown = trade._replace(kind=Kind.UNKNOWN, flag=Flag.UNKNOWN_TX_TYPE)
        parts = [unknown._replace(sent=side, value=values.get(side.asset)) for side in sent]
        parts += [unknown._replace(received=s, value=values.get(s.asset)) for s in received]
    return _with_fees_and_keys(parts, fees, legs)


def _comes_back(legs: Sequence[Line], sent: Sequence[Amount]) -> bool:
    arrived = {side.asset for leg in legs if (side := leg.entry.transaction.received)}
    return all(side.asset in arrived for side in sent)


def _sweep(
    trade: Transaction, legs: Legs, sent: Sequence[Amount], got: Amount, values: dict[str, Amount]
) -> Iterator[Transaction]:
    """Several coins turned into one, which is shared among them by value."""
    valued = all(side.asset in values for side in sent)
    weights = [values[side.asset].quantity for side in sent] if valued else _guessed(legs, sent)
    flag = trade.flag or (None if valued else Flag.ESTIMATED_PRICE)
    whole = sum(weights, ZERO)
    smallest = Decimal(1).scaleb(got.quantity.adjusted() - _DIGITS_OF_A_SHARE)
    shares = [max(smallest, (got.quantity * w / whole).quantize(smallest)) for w in weights]
    shares[shares.index(max(shares))] += got.quantity - sum(shares)  # what rounding left over
    for side, share in zip(sent, shares, strict=True):
        part = Amount(share.normalize(), got.asset)
        yield trade._replace(sent=side, received=part, value=values.get(side.asset), flag=flag)


def _guessed(legs: Legs, sent: Sequence[Amount]) -> list[Decimal]:
    """If each row out has a row in, they are taken to be in the same order. Otherwise, equal."""
    outs = [side for leg in legs if (side := leg.entry.transaction.sent)]
    ins = [side for leg in legs if (side := leg.entry.transaction.received)]
    if len(outs) != len(ins):
        return [Decimal(1)] * len(sent)
    shares = _by_asset(Amount(got.quantity, out.asset) for out, got in zip(outs, ins, strict=True))
    by_asset = {asset: quantity for quantity, asset in shares}
    return [by_asset[side.asset] for side in sent]


def _with_fees_and_keys(
    parts: Sequence[Transaction], fees: Sequence[Amount], legs: Sequence[Line]
) -> Iterator[Record]:
    """A fee goes with the part that sends its asset, or else with the last one."""
    keys = _keys(legs)
    for part in parts:
        mine = [f for f in fees if part is parts[-1] or (part.sent and part.sent.asset == f.asset)]
        fees = [fee for fee in fees if fee not in mine]
        yield _record(part._replace(fees=tuple(mine)), legs[0], keys)


def _sums(legs: Sequence[Line]) -> tuple[dict[str, Decimal], list[Amount], dict[str, Amount]]:
    """Per asset: the change before fees, the fees, and the stated value of that change."""
    changes: defaultdict[str, Decimal] = defaultdict(Decimal)
    values: dict[str, Amount] = {}
    fees: list[Amount] = []
    for leg in legs:
        sent, received, charged, value = leg.entry.transaction[2:6]
        fees += charged
        if sent:
            changes[sent.asset] -= sent.quantity
        if received:
            changes[received.asset] += received.quantity
        if value and (side := sent or received):
            earlier = values[side.asset].quantity if side.asset in values else ZERO
            values[side.asset] = Amount(earlier + value.quantity, value.asset)
    moved = {asset: changes[asset] for asset in sorted(changes) if changes[asset]}
    return moved, _by_asset(fees), {a: value for a, value in values.items() if a in moved}


def _by_asset(amounts: Iterable[Amount]) -> list[Amount]:
    totals: defaultdict[str, Decimal] = defaultdict(Decimal)
    for quantity, asset in amounts:
        totals[asset] += quantity
    return [Amount(totals[asset], asset) for asset in sorted(totals) if totals[asset]]
