"""The portfolio as the window, the command line and the advisor's tools see it."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import TypeVar

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio import views
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.values import Notation, TypedHolding
from criptofolio_desktop.storage.database import DatabaseFile

Result = TypeVar("Result")

_CLOSED = Text(
    "The portfolio is locked. Unlock it and try again.",
    "La cartera está bloqueada. Desbloquéala y vuelve a intentarlo.",
)


class Portfolio:
    """Every method may raise `UserError`. Symbols are canonical: see `assets.symbol_of`."""

    def __init__(self, ledger: DatabaseFile, cache: DatabaseFile, *, in_worker: bool) -> None:
        self._desk = Desk(ledger, cache)
        self._worker = None
        self._closed = False
        if in_worker:
            from criptofolio_desktop.portfolio.worker import Worker

            self._worker = Worker(ledger, cache)

    def close(self) -> None:
        """End the worker at once and close the files."""
        self._closed = True
        if self._worker:
            self._worker.close()
        self._desk.close()

    async def import_file(
        self,
        path: Path,
        account: str | None = None,
        zone: str | None = None,
        notation: Notation | None = None,
    ) -> views.ImportReport:
        """All or nothing. Raises `AmbiguousFile` with the notations to choose from."""
        return await self._run(Desk.import_file, path, account, zone, notation or Notation())

    async def add_holdings(self, holdings: Sequence[TypedHolding]) -> views.ImportBatch:
        return await self._run(Desk.add_holdings, tuple(holdings))

    async def load_demo(self) -> None:
        await self._run(Desk.load_demo)

    async def imports(self) -> tuple[views.ImportBatch, ...]:
        """Newest first."""
        return self._run_here(Desk.imports)

    async def undo_import(self, batch_id: int) -> None:
        await self._run(Desk.undo_import, batch_id)

    async def transaction_count(self) -> int:
        """Instant on any ledger, and starts no worker."""
        return self._run_here(Desk.transaction_count)

    async def is_empty(self) -> bool:
        return await self.transaction_count() == 0

    async def accounts(self) -> tuple[views.Account, ...]:
        return (await self._run(Desk.inventory)).accounts

    async def symbols(self) -> views.Symbols:
        return (await self._run(Desk.inventory)).symbols

    async def balances(self) -> dict[str, dict[str, Decimal]]:
        """By account and asset, fiat included and zeros left out."""
        return (await self._run(Desk.inventory)).balances

    async def overview(self, currency: str) -> views.Overview:
        return await self._run(Desk.overview, currency)

    async def account_holdings(self, account: str, currency: str) -> views.AccountHoldings | None:
        """`None` if no account has exactly this name."""
        return await self._run(Desk.account_holdings, account, currency)

    async def kpis(self, currency: str) -> views.Kpis:
        return await self._run(Desk.kpis, currency)

    async def lots(
        self, symbol: str, currency: str, offset: int, limit: int
    ) -> views.Page[views.Lot]:
        """The open lots in the order in which they will be sold, then the used ones."""
        return await self._run(Desk.lots, symbol, currency, offset, limit)

    async def prices(self, symbols: Sequence[str], currency: str) -> views.Quotes:
        return await self._run(Desk.prices, tuple(symbols), currency)

    async def scenario(
        self, symbol: str, price: Decimal, currency: str, price_currency: str | None = None
    ) -> views.Scenario | None:
        """`None` if the coin is not held. Another `price_currency` converts at the last rate."""
        return await self._run(Desk.scenario, symbol, price, currency, price_currency)

    async def quality(self) -> views.Quality:
        return await self._run(Desk.quality)

    async def tax_years(self) -> tuple[views.TaxYear, ...]:
        """Every year from the first transaction to the last."""
        return await self._run(Desk.tax_years)

    async def tax_year(self, year: int) -> views.TaxYear:
        """Any year: one outside the ledger has zeros, and the losses that it could still use."""
        return await self._run(Desk.tax_year, year)

    async def compare_tax_years(self, first: int, second: int) -> views.TaxComparison:
        return await self._run(Desk.compare_tax_years, first, second)

    async def disposals(self, year: int, offset: int, limit: int) -> views.Page[views.Disposal]:
        """Newest first, in euros."""
        return await self._run(Desk.disposals, year, offset, limit)

    async def _run(self, job: Callable[..., Result], *arguments: object) -> Result:
        if self._worker and not self._closed:
            return await self._worker.run(job, arguments)
        return self._run_here(job, *arguments)

    def _run_here(self, job: Callable[..., Result], *arguments: object) -> Result:
        if self._closed:
            raise UserError(_CLOSED)
        return self._desk.run(job, arguments)
