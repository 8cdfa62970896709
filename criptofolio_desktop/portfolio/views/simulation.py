"""What a sale today would do to this year's tax. In euros to the cent."""

from dataclasses import dataclass
from decimal import Decimal

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import Price
from criptofolio_desktop.portfolio.views.tax import TaxYear


@dataclass(frozen=True, slots=True)
class TaxEffect:
    """`after.completeness` says how far the changes can be trusted."""

    before: TaxYear
    after: TaxYear
    tax_change: Decimal  # negative for a saving
    carried_change: Decimal  # in the losses left for the next four years


@dataclass(frozen=True, slots=True)
class SimulatedSale:
    symbol: str
    quantity: Decimal
    held: Decimal
    price: Decimal  # of one unit, not rounded
    quote: Price | None  # where the price came from, unless the user gave it
    proceeds: Decimal  # net of the fee
    cost: Decimal  # with unknown costs at zero
    gain: Decimal
    cost_known: bool  # otherwise the gain and the change in tax are "at most"
    after_tax: Decimal  # the proceeds less the change in tax
    lot_count: int  # the sale uses this many from the top of `list_lots`
    effect: TaxEffect
    notices: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class Harvest:
    """For each coin, the sale that realises the greatest loss under FIFO."""

    sales: tuple[SimulatedSale, ...]  # each taken alone; the greatest loss first
    loss: Decimal  # of all of them; positive
    effect: TaxEffect  # of all of them together
    unpriced: tuple[str, ...]
    unknown_cost: tuple[str, ...]  # looked at only as far as their first lot of unknown cost
    notices: tuple[Text, ...]
