"""The portfolio as the window, the command line and the advisor's tools see it."""

from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

from criptofolio_desktop.portfolio import views
from criptofolio_desktop.portfolio.values import Notation, TypedHolding
from criptofolio_desktop.storage.database import DatabaseFile


class Portfolio:
    """Every method may raise `UserError`. Symbols are canonical: see `assets.symbol_of`."""

    def __init__(self, ledger: DatabaseFile, cache: DatabaseFile, *, in_worker: bool) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """End the worker at once and close the files."""
        raise NotImplementedError

    async def import_file(
        self,
        path: Path,
        account: str | None = None,
        zone: str | None = None,
        notation: Notation | None = None,
    ) -> views.ImportReport:
        """All or nothing. Raises `AmbiguousFile` with the notations to choose from."""
        raise NotImplementedError

    async def add_holdings(self, holdings: Sequence[TypedHolding]) -> views.ImportBatch:
        raise NotImplementedError

    async def load_demo(self) -> None:
        raise NotImplementedError

    async def imports(self) -> tuple[views.ImportBatch, ...]:
        """Newest first."""
        raise NotImplementedError

    async def undo_import(self, batch_id: int) -> None:
        raise NotImplementedError

    async def transaction_count(self) -> int:
        """Instant on any ledger, and starts no worker."""
        raise NotImplementedError

    async def is_empty(self) -> bool:
        return await self.transaction_count() == 0

    async def accounts(self) -> tuple[views.Account, ...]:
        raise NotImplementedError

    async def symbols(self) -> views.Symbols:
        raise NotImplementedError

    async def balances(self) -> dict[str, dict[str, Decimal]]:
        """By account and asset, fiat included and zeros left out."""
        raise NotImplementedError

    async def overview(self, currency: str) -> views.Overview:
        raise NotImplementedError

    async def account_holdings(self, account: str, currency: str) -> views.AccountHoldings | None:
        """`None` if no account has exactly this name."""
        raise NotImplementedError

    async def kpis(self, currency: str) -> views.Kpis:
        raise NotImplementedError

    async def lots(
        self, symbol: str, currency: str, offset: int, limit: int
    ) -> views.Page[views.Lot]:
        """The open lots in the order in which they will be sold, then the used ones."""
        raise NotImplementedError

    async def prices(self, symbols: Sequence[str], currency: str) -> views.Quotes:
        raise NotImplementedError

    async def scenario(
        self, symbol: str, price: Decimal, currency: str, price_currency: str | None = None
    ) -> views.Scenario | None:
        """`None` if the coin is not held. Another `price_currency` converts at the last rate."""
        raise NotImplementedError

    async def quality(self) -> views.Quality:
        raise NotImplementedError

    async def tax_years(self) -> tuple[views.TaxYear, ...]:
        """Every year from the first transaction to the last."""
        raise NotImplementedError

    async def tax_year(self, year: int) -> views.TaxYear:
        """Any year: one outside the ledger has zeros, and the losses that it could still use."""
        raise NotImplementedError

    async def compare_tax_years(self, first: int, second: int) -> views.TaxComparison:
        raise NotImplementedError

    async def disposals(self, year: int, offset: int, limit: int) -> views.Page[views.Disposal]:
        """Newest first, in euros."""
        raise NotImplementedError
