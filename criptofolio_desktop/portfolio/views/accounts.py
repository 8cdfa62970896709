"""The accounts, and the coins that have passed through them."""

from dataclasses import dataclass
from datetime import datetime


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
