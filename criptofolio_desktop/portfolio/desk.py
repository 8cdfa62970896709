"""What a job works with: the ledger, the prices, and the results derived from them."""

import gc
from collections.abc import Callable, Mapping, Sequence
from decimal import localcontext
from typing import Any, TypeVar

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import currency_named
from criptofolio_desktop.portfolio.cache import Cache
from criptofolio_desktop.portfolio.ledger.store import Ledger, Snapshot
from criptofolio_desktop.portfolio.prices.book import PriceBook
from criptofolio_desktop.portfolio.prices.market import MarketData
from criptofolio_desktop.portfolio.progress import SAVING, Progress, Watcher, ignore
from criptofolio_desktop.portfolio.results import CALCULATION_VERSION, CHUNK_SIZE
from criptofolio_desktop.portfolio.values import EXACT, TAX_CURRENCY
from criptofolio_desktop.storage.database import DatabaseFile

Result = TypeVar("Result")
Derivation = Callable[[Snapshot, PriceBook, str], Mapping[str, object]]


class Desk:
    """Does one job at a time, in whichever process owns it."""

    def __init__(self, ledger: DatabaseFile, cache: DatabaseFile) -> None:
        self._ledger_file = ledger
        self._open_ledger: Ledger | None = None
        self.on_progress: Watcher = ignore
        self._cache = Cache(cache)
        self.market = MarketData()

    def close(self) -> None:
        self._cache.close()
        if self._open_ledger:
            self._open_ledger.close()
            self._open_ledger = None

    @property
    def ledger(self) -> Ledger:
        if self._open_ledger is None:
            self._open_ledger = Ledger(self._ledger_file, lambda: self.on_progress(SAVING))
        return self._open_ledger

    def progress(self, stage: Text, done: float = 0, total: float = 0) -> None:
        """Tell whoever is waiting how far the job is. With no total, only what it is doing."""
        self.on_progress(Progress(stage, done / total if total else None))

    def run(
        self, job: Callable[..., Result], arguments: Sequence[object], options: Mapping[str, object]
    ) -> Result:
        # A job makes millions of objects and no cycles, so collecting would only cost time.
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            with localcontext(EXACT), self._ledger_file.explained():
                return job(self, *arguments, **options)
        finally:
            if was_collecting:
                gc.enable()

    def result(self, name: str, currency: str = TAX_CURRENCY) -> Any:
        """One of the results of `derive`, which runs only if the cache lacks it."""
        return self.remembered(name, currency, _derive)

    def remembered(self, name: str, currency: str, derivation: Derivation) -> Any:
        """Keeps every result of `derivation` until the ledger or the prices change."""
        currency = currency_named(currency)
        cached = self._cache.get(self._stamp(self.ledger.revision()), currency, name)
        if cached is not None:
            return cached
        snapshot = self.ledger.snapshot()
        prices = self.market.book(snapshot.transactions, snapshot.prices)
        derived = derivation(snapshot, prices, currency)
        self._cache.put(self._stamp(snapshot.revision), currency, derived)
        return derived.get(name)

    def rows(self, name: str, currency: str, start: int, stop: int) -> list[Any]:
        """Part of a long list that is cached in chunks."""
        if not 0 <= start < stop:
            return []
        first, skipped = divmod(start, CHUNK_SIZE)
        chunks = range(first, (stop - 1) // CHUNK_SIZE + 1)
        # A chunk is missing only if another process has just changed the ledger.
        rows = [row for n in chunks for row in self.result(f"{name}/{n}", currency) or ()]
        return rows[skipped : skipped + stop - start]

    def _stamp(self, revision: str) -> str:
        return f"{revision}/{CALCULATION_VERSION}/{self.market.stamp()}"


def _derive(snapshot: Snapshot, prices: PriceBook, currency: str) -> Mapping[str, object]:
    from criptofolio_desktop.portfolio.derive import derive

    return derive(snapshot, prices, currency)
