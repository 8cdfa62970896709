"""What is wrong with the data."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from enum import StrEnum

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import Flag, Kind


class Severity(StrEnum):
    BLOCKS = "blocks"  # makes a tax year incomplete
    WARNS = "warns"
    NOTICE = "notice"  # the figures stand


@dataclass(frozen=True, slots=True)
class ProblemGroup:
    flag: Flag
    severity: Severity
    count: int
    assets: tuple[str, ...]  # the most affected first
    transaction_ids: tuple[int, ...]  # the first few
    meaning: Text
    remedy: Text


@dataclass(frozen=True, slots=True)
class Quality:
    groups: tuple[ProblemGroup, ...]  # the most severe first, then the largest
    problem_count: int  # notices are not problems
    blocking_count: int  # an unknown cost counts only once its coins are sold
    incomplete_years: tuple[int, ...]


class Fix(StrEnum):
    SET_PRICE = "set_price"  # fetch or type the coin's prices, or give a row its value
    SET_VALUE = "set_value"  # give the row its value in euros
    SET_COST = "set_cost"  # say what the coins that came in had cost
    PAIR_TRANSFER = "pair_transfer"
    RELABEL = "relabel"
    IMPORT_FILE = "import_file"
    ADD_PURCHASE = "add_purchase"  # type the purchases of an exchange that gives no file
    EDIT_ROW = "edit_row"  # correct it or delete it
    ACKNOWLEDGE = "acknowledge"  # nothing is wrong, as with coins that are in an own wallet


@dataclass(frozen=True, slots=True)
class Problem:
    """The flagged rows that have one cause: a flag and a coin, or for balances an account."""

    key: str  # for `list_problem_rows`; it lasts as long as the cause does
    flag: Flag
    severity: Severity  # BLOCKS only once it does block a year
    symbols: tuple[str, ...]
    accounts: tuple[str, ...]
    count: int
    quantity: Decimal | None  # the units affected, if they are of one coin
    # A measure for ranking, in euros: what units of unknown cost were sold for, and else what the
    # units are worth at their last known price. For a repurchase, the loss at stake.
    effect: Decimal | None
    blocked_years: tuple[int, ...]
    first_at: datetime
    last_at: datetime
    transaction_ids: tuple[int, ...]  # the first few
    fixes: tuple[Fix, ...]  # the likeliest first
    title: Text
    meaning: Text
    remedy: Text
    acknowledged: bool = False  # until its rows or its units change


@dataclass(frozen=True, slots=True)
class FlaggedRow:
    flag: Flag
    at: datetime
    account: str
    symbol: str
    quantity: Decimal | None  # the units affected, which may be a part of the row's
    effect: Decimal | None  # as in `Problem`
    transaction_id: int | None  # None where a stated balance disagrees
    kind: Kind | None
