"""The holdings taken apart: by where they are kept, and by the lots that they came in."""

from dataclasses import dataclass
from decimal import Decimal

from criptofolio_desktop.portfolio.values import Amount
from criptofolio_desktop.portfolio.views.holdings import Holding, Lot


@dataclass(frozen=True, slots=True)
class Whereabouts:
    """What one place holds. Lots belong to no account, so costs are the average, pro rata."""

    account: str | None  # None: withdrawn and never deposited, so taken to be in an own wallet
    value: Decimal | None
    cost: Decimal | None
    unrealized: Decimal | None
    weight: Decimal | None  # its share of the value of all the places
    holdings: tuple[Holding, ...]  # largest first and unvalued last, weighted within the place
    fiat: tuple[Amount, ...]
    negative: tuple[Amount, ...]  # coin balances below zero: history is missing

    @property
    def lacks_prices(self) -> bool:
        return any(holding.price is None for holding in self.holdings)

    @property
    def lacks_costs(self) -> bool:
        return any(holding.cost is None for holding in self.holdings)


@dataclass(frozen=True, slots=True)
class ValuedLot:
    lot: Lot
    unrealized: Decimal | None  # on what remains of it; None if nothing does, or it is unknown
