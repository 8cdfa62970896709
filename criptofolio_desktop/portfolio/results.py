"""The shapes in which derived results are cached.

Long lists are cached in chunks of plain tuples, so that a page costs the same on any ledger.
"""

from dataclasses import dataclass
from decimal import Decimal

from criptofolio_desktop.portfolio.values import Kind, Price, moment_of
from criptofolio_desktop.portfolio.views.accounts import Account, Symbols
from criptofolio_desktop.portfolio.views.holdings import Lot
from criptofolio_desktop.portfolio.views.prices import Unvalued
from criptofolio_desktop.portfolio.views.tax import Disposal, TaxYear

# Raise this whenever a change to the code changes a figure or a shape in this file or `views`.
CALCULATION_VERSION = 1
CHUNK_SIZE = 500

LotRow = tuple[int, str, int, Kind, str, str | None, str, str | None]
DisposalRow = tuple[int, str, int, Kind, str, str, str, str | None, str | None]


@dataclass(frozen=True, slots=True)
class Inventory:
    accounts: tuple[Account, ...]
    symbols: Symbols
    balances: dict[str, dict[str, Decimal]]


@dataclass(frozen=True, slots=True)
class Coins:
    quotes: dict[str, Price | Unvalued]
    lot_counts: dict[str, int]


@dataclass(frozen=True, slots=True)
class Taxes:
    years: tuple[TaxYear, ...]
    following: tuple[TaxYear, ...]  # the empty years that its losses still reach


def lot_of(row: LotRow) -> Lot:
    at, account, transaction_id, kind, quantity, cost, remaining, remaining_cost = row
    return Lot(
        acquired_at=moment_of(at),
        account=account,
        transaction_id=transaction_id,
        kind=kind,
        quantity=Decimal(quantity),
        cost=_number(cost),
        unit_cost=None if cost is None else Decimal(cost) / Decimal(quantity),
        remaining=Decimal(remaining),
        remaining_cost=_number(remaining_cost),
    )


def disposal_of(row: DisposalRow) -> Disposal:
    at, account, transaction_id, kind, symbol, quantity, key, proceeds, cost = row
    return Disposal(
        at=moment_of(at),
        account=account,
        transaction_id=transaction_id,
        kind=kind,
        symbol=symbol,
        quantity=Decimal(quantity),
        key=key,
        proceeds=_number(proceeds),
        cost=_number(cost),
        gain=None if proceeds is None or cost is None else Decimal(proceeds) - Decimal(cost),
    )


def _number(text: str | None) -> Decimal | None:
    return None if text is None else Decimal(text)
