"""The lots that a disposal took."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal


@dataclass(frozen=True, slots=True)
class TakenLot:
    acquired_at: datetime
    account: str
    transaction_id: int
    quantity: Decimal
    cost: Decimal | None  # of that quantity, in euros
