"""Transactions as the user finds, reads and changes them."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum

from criptofolio_desktop.portfolio.values import TAX_ZONE, Amount, Flag, Kind


class Shown(StrEnum):
    COUNTED = "counted"  # every row that the figures rest on
    EDITED = "edited"  # those of them that were added or changed
    DELETED = "deleted"
    COPIES = "copies"  # set aside, because another import holds the same activity


class SortKey(StrEnum):
    DATE = "date"
    KIND = "kind"
    ACCOUNT = "account"
    SENT = "sent"  # these four by asset, then by quantity
    RECEIVED = "received"
    FEE = "fee"
    VALUE = "value"


class Side(StrEnum):
    """Of the filter's asset or, without one, of any coin against fiat."""

    BUY = "buy"
    SELL = "sell"
    SWAP = "swap"  # with no fiat on either side


@dataclass(frozen=True, slots=True)
class TransactionFilter:
    """A row must meet every condition that is given."""

    text: str = ""  # each word, in any case and with or without accents, somewhere in the row
    asset: str | None = None  # sent, received or paid as a fee
    account: str | None = None
    kinds: tuple[Kind, ...] = ()
    sides: tuple[Side, ...] = ()  # narrows the trades, and no other kind
    first_day: date | None = None
    last_day: date | None = None  # inclusive
    zone: str = TAX_ZONE  # of the two days
    ids: tuple[int, ...] | None = None
    batch_id: int | None = None
    shown: Shown = Shown.COUNTED


@dataclass(frozen=True, slots=True)
class Draft:
    """What the user can say about a transaction. Balances move by `received - sent - fees`."""

    at: datetime  # with its zone
    kind: Kind
    account: str
    sent: Amount | None = None
    received: Amount | None = None
    fees: tuple[Amount, ...] = ()
    value: Amount | None = None  # in fiat, before fees; on a deposit or a holding, its cost
    note: str = ""


@dataclass(frozen=True, slots=True)
class TransactionRow:
    id: int
    at: datetime
    kind: Kind
    account: str
    sent: Amount | None
    received: Amount | None
    fees: tuple[Amount, ...]
    value: Amount | None  # as its export or the user states it; never an estimate
    own_value: bool
    flag: Flag | None
    contract: str
    label: str  # the source's own word for the kind
    reference: str
    note: str
    batch_id: int | None  # `None` if it was added by hand
    file_name: str | None
    line: int
    edited: bool
    deleted: bool
    is_copy: bool

    def draft(self) -> Draft:
        sides = self.sent, self.received
        return Draft(self.at, self.kind, self.account, *sides, self.fees, self.value, self.note)


@dataclass(frozen=True, slots=True)
class TransactionDetail:
    current: TransactionRow
    original: TransactionRow | None  # as it was imported, if it has been changed since
    same_activity: tuple[TransactionRow, ...]  # its copies, or what it is a copy of
    kinds: tuple[Kind, ...]  # those that it can be relabelled as


class Action(StrEnum):
    ADD = "add"
    EDIT = "edit"
    RELABEL = "relabel"
    VALUE = "value"
    JOIN = "join"  # two halves into one trade
    DELETE = "delete"
    COUNT = "count"  # copies that the user says are not
    RESTORE = "restore"
    ENRICH = "enrich"  # an import's copy of a row gave it the label or the value that it lacked


@dataclass(frozen=True, slots=True)
class Change:
    """One step that can be undone."""

    id: int
    made_at: datetime
    action: Action
    count: int
    transaction_id: int  # the first of them
