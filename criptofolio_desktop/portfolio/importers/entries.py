"""What a source makes of one row, and the few shapes that rows come in."""

from decimal import Decimal
from typing import NamedTuple

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import ZERO, Amount, Flag, Kind, Price, Transaction

MOVES_NOTHING = Text("It moves nothing.", "No mueve nada.")
UNVERIFIED_ROW = Text(
    "No real file has confirmed how this kind of row is booked. Check the balance.",
    "Ningún archivo real ha confirmado cómo se anota este tipo de fila. Comprueba el saldo.",
)
_NO_DIRECTION = Text(
    "Its type, “{label}”, is not known, and nothing says which way the amount went.",
    "Su tipo, «{label}», no se conoce, y nada indica en qué sentido se movió el importe.",
)
_NOT_COMPLETED = Text(
    "Its status is “{status}”, so it moved nothing.", "Su estado es «{status}»: no movió nada."
)
_LONGEST_QUOTE = 40

INFLOWS = frozenset({Kind.REWARD, Kind.AIRDROP, Kind.EARNINGS, Kind.DEPOSIT, Kind.GIFT_RECEIVED})
OUTFLOWS = frozenset(
    {Kind.WITHDRAWAL, Kind.PAYMENT, Kind.FEE, Kind.GIFT, Kind.LOST, Kind.INTEREST_PAID}
)


class RunningBalance(NamedTuple):
    asset: str
    wallet: str  # the balance runs apart for each of these
    before: Decimal
    after: Decimal
    whole: bool = True  # the file shows all of the account's wallets


class Restored(NamedTuple):
    """What a row of our own CSV holds besides a transaction."""

    row_keys: bytes = b""
    marks: str = ""  # shared with the other end of each pairing
    custodial: bool | None = None
    price: Price | None = None


class Entry(NamedTuple):
    """One row of a file: a whole transaction, or a leg of one."""

    transaction: Transaction
    label: str = ""  # the source's own word for the kind
    reference: str = ""
    note: str = ""
    doubt: Text | None = None  # why the user should look at it
    row_id: str = ""  # only if the source never repeats it
    group: str = ""  # shared by the legs of one event
    # Set if `group` is no id but only says which legs may join by their time. Legs of one strand
    # and second join first; those left one-sided then look for their other side nearby.
    strand: str | None = None
    balance: RunningBalance | None = None
    arrival: Transaction | None = None  # the row's second one: a transfer's deposit, or funding
    restored: Restored | None = None


class Line(NamedTuple):
    number: int
    key: bytes
    entry: Entry


def quoted(cell: str) -> str:
    """A cell, fit to stand in a one-line message."""
    text = " ".join(cell.split())[:_LONGEST_QUOTE]
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def no_direction(label: str) -> Text:
    return _NO_DIRECTION.fill(label=quoted(label))


def not_completed(status: str) -> Text:
    return _NOT_COMPLETED.fill(status=quoted(status))


def unsigned(amount: Amount | None) -> Amount | None:
    return Amount(-amount.quantity, amount.asset) if amount and amount.quantity < ZERO else amount


def signed(
    at: int,
    kind: Kind | None,
    change: Decimal,
    asset: str,
    fee: Amount | None = None,
    value: Amount | None = None,
) -> Transaction:
    """A row whose sign is its direction, with the fee on top. A kind of `None` is not known."""
    moved = Amount(abs(change), asset) if change else None
    fees = (fee,) if fee else ()
    if kind is Kind.INTERNAL:
        return Transaction(at, kind, moved, moved, fees, value)
    if kind is Kind.DEPOSIT or kind is Kind.WITHDRAWAL:  # the other sign reverses a failed one
        kind = Kind.DEPOSIT if change > ZERO else Kind.WITHDRAWAL
    elif change and kind in (OUTFLOWS if change > ZERO else INFLOWS):
        kind = None
    flag = Flag.UNKNOWN_TX_TYPE if kind is None or kind is Kind.UNKNOWN else None
    if change > ZERO:
        return Transaction(at, kind or Kind.UNKNOWN, None, moved, fees, value, flag)
    return Transaction(at, kind or Kind.UNKNOWN, moved, None, fees, value, flag)


def directed(
    at: int, kind: Kind, moved: Amount, fee: Amount | None = None, value: Amount | None = None
) -> Transaction:
    """A row whose kind is its direction, whatever its sign, with the fee on top."""
    quantity = abs(moved.quantity)
    return signed(at, kind, -quantity if kind in OUTFLOWS else quantity, moved.asset, fee, value)


def trade(
    at: int,
    sent: Amount | None,
    received: Amount | None,
    fee: Amount | None = None,
    value: Amount | None = None,
) -> Transaction:
    """Signs are ignored, and the fee is on top. A trade that lacks a side is flagged later."""
    sent = unsigned(sent) if sent and sent.quantity else None
    received = unsigned(received) if received and received.quantity else None
    return Transaction(at, Kind.TRADE, sent, received, (fee,) if fee else (), value)


def fill(
    at: int, buys: bool, base: Amount | None, quote: Amount | None, fee: Amount | None
) -> Transaction:
    return trade(at, quote, base, fee) if buys else trade(at, base, quote, fee)


def sided(
    at: int,
    kind: Kind | None,
    sent: Amount | None,
    received: Amount | None,
    fee: Amount | None = None,
    value: Amount | None = None,
) -> Transaction:
    """A row whose columns are its direction, with the fee on top. Two sides make a trade."""
    if sent and received:
        return trade(at, sent, received, fee, value)
    if sent:
        return signed(at, kind, -abs(sent.quantity), sent.asset, fee, value)
    if received:
        return signed(at, kind, abs(received.quantity), received.asset, fee, value)
    return Transaction(at, Kind.FEE, fees=(fee,) if fee else ())


def leg(transaction: Transaction, group: str = "", strand: str = "") -> Entry:
    """If it is one side of a trade, only its time ties it to the other."""
    is_trade = transaction.kind is Kind.TRADE
    return Entry(transaction, group=group, strand=strand) if is_trade else Entry(transaction)


def settled(at: int, change: Amount, fee: Decimal, funding: Decimal, contract: str) -> Entry:
    """A derivative's row, whose change is its result plus its funding less its fee."""
    asset, contract = change.asset, contract.upper()
    result = change.quantity + fee - funding
    closed = signed(at, Kind.DERIVATIVE, result, asset, Amount(fee, asset) if fee else None)
    closed = closed._replace(contract=contract)
    funded = signed(at, Kind.FUNDING, funding, asset)._replace(contract=contract)
    if not (result or fee):
        return Entry(funded)
    return Entry(closed, arrival=funded if funding else None)


def with_fee_inside(transaction: Transaction, fee: Amount | None) -> Transaction:
    """Sets apart a fee that the amounts already hold, so that the change stays the same.

    A fee that neither amount can hold is left out: it would move a balance.
    """
    sent, received = transaction.sent, transaction.received
    if not fee:
        return transaction
    if sent and sent.asset == fee.asset and fee.quantity < sent.quantity:
        rest = Amount(sent.quantity - fee.quantity, fee.asset)
        return transaction._replace(sent=rest, fees=(*transaction.fees, fee))
    if received and received.asset == fee.asset and -fee.quantity < received.quantity:
        gross = Amount(received.quantity + fee.quantity, fee.asset)
        return transaction._replace(received=gross, fees=(*transaction.fees, fee))
    return transaction
