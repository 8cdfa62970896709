"""Moves between the user's own accounts."""

from dataclasses import dataclass
from datetime import timedelta

from criptofolio_desktop.portfolio.values import Amount, TransferStatus
from criptofolio_desktop.portfolio.views.transactions import TransactionRow


@dataclass(frozen=True, slots=True)
class TransferPair:
    withdrawal: TransactionRow
    deposit: TransactionRow
    status: TransferStatus
    shortfall: Amount  # left and did not arrive: if they are one transfer, its unstated fee
    wait: timedelta  # negative if the clocks disagree
