"""Everything that is known about prices and exchange rates, as the calculations ask for it."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from criptofolio_desktop.portfolio.prices.book import PriceBook
from criptofolio_desktop.portfolio.prices.ecb import EcbRates, shipped_history
from criptofolio_desktop.portfolio.values import Price, Transaction


class MarketData:
    def stamp(self) -> str:
        """Changes whenever a price or a rate that a figure rests on may have."""
        # Newer exchange rates, which make their file longer, can complete a figure.
        return str(self._ecb_history.stat().st_size)

    def rates(self) -> EcbRates:
        return EcbRates(self._ecb_history)

    def book(self, transactions: Sequence[Transaction], stored: Sequence[Price]) -> PriceBook:
        return PriceBook(transactions, stored, self.rates())

    @cached_property
    def _ecb_history(self) -> Path:
        return shipped_history()
