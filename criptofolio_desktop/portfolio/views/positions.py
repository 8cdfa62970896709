"""What the ledger alone says about the holdings. It is cached, and valued anew at each price."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from criptofolio_desktop.portfolio.views.accounts import Account
from criptofolio_desktop.portfolio.views.common import Completeness


class Position(NamedTuple):
    quantity: Decimal
    known_cost: Decimal
    unknown_cost_quantity: Decimal


@dataclass(frozen=True, slots=True)
class Record:
    """What is over and done with, and so depends on no current price."""

    realized: Decimal
    realized_completeness: Completeness
    income: Decimal
    expenses: Decimal
    invested: Decimal
    withdrawn: Decimal
    trade_count: int
    known_sales: int
    winning_sales: int
    losing_sales: int
    prices_incomplete: bool
    rates_incomplete: bool
    costs_incomplete: bool


@dataclass(frozen=True, slots=True)
class Positions:
    currency: str
    held: dict[str, Position]  # the costliest first
    accounts: tuple[Account, ...]
    balances: dict[str, dict[str, Decimal]]  # by account and asset, fiat included
    own_wallet: dict[str, Decimal]
    record: Record
