"""What sales and contracts have made or lost."""

from dataclasses import dataclass
from decimal import Decimal

from criptofolio_desktop.portfolio.views.common import Completeness


@dataclass(frozen=True, slots=True)
class RealizedCoin:
    symbol: str
    quantity: Decimal
    proceeds: Decimal
    cost: Decimal
    gain: Decimal
    disposal_count: int
    completeness: Completeness


@dataclass(frozen=True, slots=True)
class Realized:
    """Not the tax figure: nothing is rounded, and the loss on a gift counts."""

    currency: str
    year: int | None  # None for all time
    coins: tuple[RealizedCoin, ...]  # the greatest gain first
    contracts_gain: Decimal  # settled results less fees, and funding received
    gain: Decimal  # of the coins and the contracts
    completeness: Completeness


@dataclass(frozen=True, slots=True)
class ContractResult:
    contract: str  # or the coin that it settles in, where the export names none
    realized: Decimal
    funding: Decimal  # positive if received
    fees: Decimal  # positive if paid
    net: Decimal
    row_count: int
    unvalued_count: int  # rows with an amount that is missing from these figures


@dataclass(frozen=True, slots=True)
class Derivatives:
    """Settled results only: an open position is in no figure."""

    currency: str
    year: int | None
    contracts: tuple[ContractResult, ...]  # the greatest result first, gain or loss
    total: ContractResult
