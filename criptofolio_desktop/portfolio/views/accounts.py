"""The accounts, and the coins that have passed through them."""

from dataclasses import dataclass
from datetime import datetime

from criptofolio_desktop.language import Text


@dataclass(frozen=True, slots=True)
class Account:
    name: str
    transaction_count: int
    first_at: datetime
    last_at: datetime


@dataclass(frozen=True, slots=True)
class Symbols:
    held: tuple[str, ...]
    known: tuple[str, ...]  # every coin in the ledger, held or not


@dataclass(frozen=True, slots=True)
class Period:
    first_at: datetime
    last_at: datetime


@dataclass(frozen=True, slots=True)
class Download:
    export: Text
    steps: Text


@dataclass(frozen=True, slots=True)
class Gap:
    """From the last row of one file to the first row of the next."""

    period: Period
    unusual: bool  # longer than a month and than any pause within the account's files
    download: Download


@dataclass(frozen=True, slots=True)
class AccountDetail:
    name: str
    source: str
    custodial: bool | None  # whether someone else holds the keys; `None` until that is known
    transaction_count: int
    covered: tuple[Period, ...]  # by its files, oldest first; empty if it has none
    gaps: tuple[Gap, ...]
    download: Download | None  # how to get its newer rows or, if `only_trades`, the rest
    only_trades: bool  # its files hold no deposits, withdrawals or rewards
