"""The shapes in which derived results are cached.

Long lists are cached in chunks of plain tuples, so that a page costs the same on any ledger.
"""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from criptofolio_desktop.portfolio.values import Flag, Kind, moment_of, to_cents
from criptofolio_desktop.portfolio.views.accounts import Account, Symbols
from criptofolio_desktop.portfolio.views.filings import TaxFigure
from criptofolio_desktop.portfolio.views.holdings import Lot
from criptofolio_desktop.portfolio.views.quality import FlaggedRow
from criptofolio_desktop.portfolio.views.tax import Disposal, Key, RowKey

# Raise this whenever a change to the code changes a figure or a shape in this file or `views`.
CALCULATION_VERSION = 3
CHUNK_SIZE = 500

LotRow = tuple[int, str, int, Kind, str, str | None, str, str | None]
DisposalRow = tuple[int, str, int, Kind, str, str, Key, str | None, str | None]
FindingRow = tuple[Flag, int, str, str, str | None, str | None, int | None, Kind | None]


class Topic(StrEnum):
    """Results that are derived together."""

    TALLIES = "tallies"
    DISPOSALS = "disposals"
    LOTS = "lots"
    REALIZED = "realized"
    REVIEW = "review"
    YEAR_ENDS = "year_ends"


@dataclass(frozen=True, slots=True)
class Inventory:
    accounts: tuple[Account, ...]
    symbols: Symbols
    balances: dict[str, dict[str, Decimal]]


@dataclass(frozen=True, slots=True)
class Sources:
    """The ids of the transactions behind one year's figures."""

    rows: dict[RowKey, list[int]]
    unvalued: list[int]  # disposals that are in no row
    listed: dict[TaxFigure, list[int]]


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


def flagged_row_of(row: FindingRow) -> FlaggedRow:
    flag, at, account, symbol, quantity, effect, transaction_id, kind = row
    euros = None if effect is None else to_cents(Decimal(effect))
    return FlaggedRow(
        flag, moment_of(at), account, symbol, _number(quantity), euros, transaction_id, kind
    )


def _number(text: str | None) -> Decimal | None:
    return None if text is None else Decimal(text)
