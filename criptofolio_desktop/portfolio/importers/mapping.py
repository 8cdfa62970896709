"""What the user says that the columns of an unknown table mean."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from hashlib import blake2b
from typing import Self

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.headers import column_name

_NO_DATE = Text("Choose the column of the date.", "Elige la columna de la fecha.")
_NO_AMOUNT = Text(
    "Choose the column of the quantity, or those of what was sent and what was received.",
    "Elige la columna de la cantidad, o las de lo enviado y lo recibido.",
)
_BOTH_SHAPES = Text(
    "Choose either one quantity or what was sent and received, not both.",
    "Elige una sola cantidad o lo enviado y lo recibido, pero no ambas cosas.",
)


class Role(StrEnum):
    """What a column holds. The values are stored, so they never change."""

    DATE = "date"
    TIME = "time"  # only if it is not in the date's column
    TYPE = "type"
    # A table has either one amount, whose direction is its sign or its type...
    AMOUNT = "amount"
    ASSET = "asset"
    PAIR = "pair"  # BTC/EUR, for both the asset and the currency
    PRICE = "price"  # of one unit; used if there is no total
    TOTAL = "total"
    CURRENCY = "currency"  # of the price and the total
    # ...or a side for what left and a side for what arrived.
    SENT_AMOUNT = "sent_amount"
    SENT_ASSET = "sent_asset"
    RECEIVED_AMOUNT = "received_amount"
    RECEIVED_ASSET = "received_asset"
    FEE_AMOUNT = "fee_amount"
    FEE_ASSET = "fee_asset"
    VALUE = "value"  # what the row was worth; it moves no balance
    VALUE_CURRENCY = "value_currency"
    ACCOUNT = "account"
    REFERENCE = "reference"  # the legs of a trade that takes several rows share it
    NOTE = "note"


NUMBER_ROLES = (
    *(Role.AMOUNT, Role.PRICE, Role.TOTAL, Role.SENT_AMOUNT, Role.RECEIVED_AMOUNT),
    *(Role.FEE_AMOUNT, Role.VALUE),
)


class Meaning(StrEnum):
    """What a label of the type column stands for. The values are stored too."""

    BUY = "buy"
    SELL = "sell"
    TRADE = "trade"  # the row's sides or its sign give the direction
    DEPOSIT = "deposit"
    WITHDRAWAL = "withdrawal"
    TRANSFER = "transfer"  # a deposit or a withdrawal, likewise
    INTERNAL = "internal"
    REWARD = "reward"
    AIRDROP = "airdrop"
    EARNINGS = "earnings"
    PAYMENT = "payment"
    FEE = "fee"
    GIFT = "gift"
    GIFT_RECEIVED = "gift_received"
    LOST = "lost"
    DERIVATIVE = "derivative"
    IGNORE = "ignore"


@dataclass(frozen=True, slots=True)
class ColumnMapping:
    header: tuple[str, ...]
    columns: Mapping[Role, int] = field(default_factory=dict)  # positions in the header
    meanings: Mapping[str, Meaning] = field(default_factory=dict)  # by label, in any case
    # The ticker for a role that has no column, as in a table that is all in euros.
    tickers: Mapping[Role, str] = field(default_factory=dict)
    fee_inside: bool = False  # the amounts are already the whole change
    account: str = ""  # for rows that name none

    @property
    def key(self) -> str:
        return header_key(self.header)

    def missing(self) -> Text | None:
        has_sides = Role.SENT_AMOUNT in self.columns or Role.RECEIVED_AMOUNT in self.columns
        if Role.DATE not in self.columns:
            return _NO_DATE
        if has_sides == (Role.AMOUNT in self.columns):
            return _BOTH_SHAPES if has_sides else _NO_AMOUNT
        return None

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> Self:
        stored = json.loads(text)
        return cls(
            tuple(stored["header"]),
            {Role(role): position for role, position in stored["columns"].items()},
            {label: Meaning(meaning) for label, meaning in stored["meanings"].items()},
            {Role(role): ticker for role, ticker in stored["tickers"].items()},
            stored["fee_inside"],
            stored["account"],
        )


def header_key(header: Sequence[str]) -> str:
    names = "\n".join(map(column_name, header)).rstrip()
    return blake2b(names.encode(), digest_size=12).hexdigest()
