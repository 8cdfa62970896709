"""Does the portfolio's jobs, one at a time, in whichever process owns it.

What only some jobs need is imported in them, because most are a read from the cache.
"""

import gc
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from decimal import Decimal, localcontext
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio import results, views
from criptofolio_desktop.portfolio.assets import currency_named
from criptofolio_desktop.portfolio.cache import Cache
from criptofolio_desktop.portfolio.ledger.store import Ledger
from criptofolio_desktop.portfolio.prices.ecb import EcbRates, shipped_history
from criptofolio_desktop.portfolio.values import (
    EXACT,
    TAX_CURRENCY,
    Notation,
    Price,
    TypedHolding,
    is_sane,
)
from criptofolio_desktop.storage.database import DatabaseFile

Result = TypeVar("Result")

_BAD_PRICE = Text(
    "The price must be zero or more, with at most 20 whole digits.",
    "El precio debe ser cero o más y tener como mucho 20 cifras enteras.",
)
_NO_RATE = Text(
    "There is no exchange rate from {source} to {target}. Give the price in {target}.",
    "No hay tipo de cambio de {source} a {target}. Indica el precio en {target}.",
)


class Desk:
    def __init__(self, ledger: DatabaseFile, cache: DatabaseFile) -> None:
        self._ledger_file = ledger
        self._open_ledger: Ledger | None = None
        self._cache = Cache(cache)

    def close(self) -> None:
        self._cache.close()
        if self._open_ledger:
            self._open_ledger.close()
            self._open_ledger = None

    def run(self, job: Callable[..., Result], arguments: Sequence[object]) -> Result:
        # A job makes millions of objects and no cycles, so collecting would only cost time.
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            with localcontext(EXACT), self._ledger_file.explained():
                return job(self, *arguments)
        finally:
            if was_collecting:
                gc.enable()

    def import_file(
        self, path: Path, account: str | None, zone: str | None, notation: Notation
    ) -> views.ImportReport:
        from criptofolio_desktop.portfolio.importers.files import import_file

        return import_file(self._ledger, path, account, zone, notation)

    def add_holdings(self, holdings: Sequence[TypedHolding]) -> views.ImportBatch:
        from criptofolio_desktop.portfolio.importers.typed import add_holdings

        batch_id = add_holdings(self._ledger, holdings, datetime.now(UTC))
        return next(batch for batch in self.imports() if batch.id == batch_id)

    def load_demo(self) -> None:
        from criptofolio_desktop.portfolio.importers.demo import load_demo

        load_demo(self._ledger)

    def imports(self) -> tuple[views.ImportBatch, ...]:
        return self._ledger.batches()

    def undo_import(self, batch_id: int) -> None:
        with self._ledger.writing():
            self._ledger.undo(batch_id)

    def transaction_count(self) -> int:
        return self._ledger.transaction_count()

    def inventory(self) -> results.Inventory:
        return cast(results.Inventory, self._result("inventory"))

    def overview(self, currency: str) -> views.Overview:
        return cast(views.Overview, self._result("overview", currency))

    def account_holdings(self, account: str, currency: str) -> views.AccountHoldings | None:
        return cast(views.AccountHoldings | None, self._result("accounts", currency).get(account))

    def kpis(self, currency: str) -> views.Kpis:
        return cast(views.Kpis, self._result("kpis", currency))

    def lots(self, symbol: str, currency: str, offset: int, limit: int) -> views.Page[views.Lot]:
        total = self._result("coins", currency).lot_counts.get(symbol, 0)
        rows = self._rows(f"lots/{symbol}", currency, offset, min(offset + limit, total))
        return views.Page(tuple(map(results.lot_of, rows)), offset, total)

    def prices(self, symbols: Sequence[str], currency: str) -> views.Quotes:
        known = self._result("coins", currency).quotes
        quotes = {symbol: known.get(symbol, views.Unvalued.NO_PRICE) for symbol in symbols}
        return views.Quotes(
            prices=tuple(quote for quote in quotes.values() if isinstance(quote, Price)),
            missing={s: quote for s, quote in quotes.items() if not isinstance(quote, Price)},
        )

    def scenario(
        self, symbol: str, price: Decimal, currency: str, price_currency: str | None
    ) -> views.Scenario | None:
        from criptofolio_desktop.portfolio.analytics.scenarios import at_price

        if not is_sane(price) or price < 0:
            raise UserError(_BAD_PRICE)
        overview = self.overview(currency)
        if (holding := overview.holding(symbol)) is None:
            return None
        source, target = currency_named(price_currency or currency), overview.currency
        if source != target:
            rates = EcbRates(self._ecb_history)
            if (converted := rates.convert(price, source, target, rates.last_day)) is None:
                raise UserError(_NO_RATE.fill(source=source, target=target))
            price = converted
        return at_price(overview, holding, price)

    def quality(self) -> views.Quality:
        return cast(views.Quality, self._result("quality"))

    def tax_years(self) -> tuple[views.TaxYear, ...]:
        return cast(results.Taxes, self._result("taxes")).years

    def tax_year(self, year: int) -> views.TaxYear:
        taxes: results.Taxes = self._result("taxes")
        for known in taxes.years + taxes.following:
            if known.year == year:
                return known
        from criptofolio_desktop.portfolio.tax.activity import Activity
        from criptofolio_desktop.portfolio.tax.years import tax_years

        return tax_years([Activity(year)])[0]

    def compare_tax_years(self, first: int, second: int) -> views.TaxComparison:
        from criptofolio_desktop.portfolio.tax.years import compare

        return compare(self.tax_year(first), self.tax_year(second))

    def disposals(self, year: int, offset: int, limit: int) -> views.Page[views.Disposal]:
        total = self.tax_year(year).disposal_count
        rows = self._rows(f"disposals/{year}", TAX_CURRENCY, offset, min(offset + limit, total))
        return views.Page(tuple(map(results.disposal_of, rows)), offset, total)

    def _rows(self, name: str, currency: str, start: int, stop: int) -> list[Any]:
        if not 0 <= start < stop:
            return []
        first, skipped = divmod(start, results.CHUNK_SIZE)
        chunks = range(first, (stop - 1) // results.CHUNK_SIZE + 1)
        # A chunk is missing only if another process has just changed the ledger.
        rows = [row for n in chunks for row in self._result(f"{name}/{n}", currency) or ()]
        return rows[skipped : skipped + stop - start]

    def _result(self, name: str, currency: str = TAX_CURRENCY) -> Any:
        currency = currency_named(currency)
        cached = self._cache.get(self._stamp(self._ledger.revision()), currency, name)
        if cached is not None:
            return cached
        from criptofolio_desktop.portfolio.derive import derive

        snapshot = self._ledger.snapshot()
        derived = derive(snapshot, EcbRates(self._ecb_history), currency)
        self._cache.put(self._stamp(snapshot.revision), currency, derived)
        return derived.get(name)

    def _stamp(self, revision: str) -> str:
        # Newer exchange rates, which make their file longer, can complete a figure.
        return f"{revision}/{results.CALCULATION_VERSION}/{self._ecb_history.stat().st_size}"

    @cached_property
    def _ecb_history(self) -> Path:
        return shipped_history()

    @property
    def _ledger(self) -> Ledger:
        if self._open_ledger is None:
            self._open_ledger = Ledger(self._ledger_file)
        return self._open_ledger
