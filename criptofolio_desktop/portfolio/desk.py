"""What a job works with: the ledger, the prices, and the results derived from them."""

import gc
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from decimal import localcontext
from functools import partial
from typing import Any, TypeVar

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import currency_named
from criptofolio_desktop.portfolio.cache import Cache
from criptofolio_desktop.portfolio.ledger.feed_tables import FeedTables
from criptofolio_desktop.portfolio.ledger.price_tables import PriceTables
from criptofolio_desktop.portfolio.ledger.store import Ledger, Snapshot
from criptofolio_desktop.portfolio.prices.book import PriceBook
from criptofolio_desktop.portfolio.prices.ecb import shipped_version
from criptofolio_desktop.portfolio.prices.market import MarketData
from criptofolio_desktop.portfolio.progress import SAVING, Progress, Watcher, ignore
from criptofolio_desktop.portfolio.results import CALCULATION_VERSION, CHUNK_SIZE
from criptofolio_desktop.portfolio.values import EXACT, TAX_CURRENCY, Price
from criptofolio_desktop.portfolio.views.prices import Unvalued
from criptofolio_desktop.storage.database import DatabaseFile

_MANY_OBJECTS = 100_000

Result = TypeVar("Result")
Derivation = Callable[[Snapshot, PriceBook, str], Mapping[str, object]]


class Desk:
    """Does one job at a time, in whichever process owns it."""

    def __init__(self, ledger: DatabaseFile, cache: DatabaseFile) -> None:
        self._ledger_file = ledger
        self._open_ledger: Ledger | None = None
        self.on_progress: Watcher = ignore
        self._cache = Cache(cache)
        self.now: Callable[[], datetime] = partial(datetime.now, UTC)
        self._market: tuple[str, MarketData] | None = None
        self._loaded: tuple[Snapshot, PriceBook] | None = None

    def close(self) -> None:
        self._cache.close()
        self._market = self._loaded = None
        if self._open_ledger:
            self._open_ledger.close()
            self._open_ledger = None

    @property
    def ledger(self) -> Ledger:
        if self._open_ledger is None:
            self._open_ledger = Ledger(self._ledger_file, lambda: self.on_progress(SAVING))
        return self._open_ledger

    @property
    def prices(self) -> PriceTables:
        return PriceTables(self.ledger.db)

    @property
    def feed(self) -> FeedTables:
        return FeedTables(self.ledger.db)

    @property
    def market(self) -> MarketData:
        return self._published()[1]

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
                if gc.get_count()[0] > _MANY_OBJECTS:
                    gc.freeze()  # or the next allocation would have them all looked through
                gc.enable()

    def result(self, name: str, currency: str = TAX_CURRENCY) -> Any:
        """One of the results of `derive`, which runs only if the cache lacks it."""
        return self.remembered(name, currency, _derive)

    def remembered(self, name: str, currency: str, derivation: Derivation) -> Any:
        """Keeps every result of `derivation` until the ledger or a historical price changes."""
        currency = currency_named(currency)
        edition, market = self._published()
        revision = self.ledger.revision()
        cached = self._cache.get(_stamp(revision, edition), currency, name)
        if cached is not None:
            return cached
        snapshot, prices = self._load(revision, market)
        derived = derivation(snapshot, prices, currency)
        self._cache.put(_stamp(snapshot.revision, edition), currency, derived)
        return derived.get(name)

    def kept(self, name: str, compute: Callable[[], Result]) -> Result:
        """The same for one value that needs no snapshot of the whole ledger."""
        stamp = _stamp(self.ledger.revision(), self._published()[0])
        value: Result | None = self._cache.get(stamp, "", name)
        if value is None:
            value = compute()
            self._cache.put(stamp, "", {name: value})
        return value

    def rows(
        self, name: str, currency: str, start: int, stop: int, derivation: Derivation | None = None
    ) -> list[Any]:
        """Part of a long list that is cached in chunks."""
        if not 0 <= start < stop:
            return []
        first, skipped = divmod(start, CHUNK_SIZE)
        chunks = range(first, (stop - 1) // CHUNK_SIZE + 1)
        # A chunk is missing only if another process has just changed the ledger.
        rows = [
            row
            for n in chunks
            for row in self.remembered(f"{name}/{n}", currency, derivation or _derive) or ()
        ]
        return rows[skipped : skipped + stop - start]

    def quotes(self, symbols: Iterable[str], currency: str) -> dict[str, Price | Unvalued]:
        """Each coin's newest price. A live one changes no cached result, so this is cheap."""
        known = [*self.remembered("own_latest", TAX_CURRENCY, _own_latest), *self.prices.newest()]
        return self.market.newest(symbols, known, currency_named(currency), self.now().date())

    def loaded(self) -> tuple[Snapshot, PriceBook]:
        """For a result that is too large to keep."""
        return self._load(self.ledger.revision(), self.market)

    def _published(self) -> tuple[str, MarketData]:
        edition, revision = self.prices.edition()
        if self._market is None or self._market[0] != revision:
            self._market = revision, MarketData(self.prices, edition)
        return self._market

    def _load(self, revision: str, market: MarketData) -> tuple[Snapshot, PriceBook]:
        """The same objects for as long as they are current, so derivations can share their work."""
        if self._loaded and self._loaded[0].revision == revision:
            snapshot, prices = self._loaded
            if prices.market is market:
                return self._loaded
        else:
            self._loaded = None  # two large ledgers at once would double the memory
            snapshot = self.ledger.snapshot()
        self._loaded = snapshot, PriceBook(snapshot.transactions, snapshot.prices, market)
        return self._loaded


def _stamp(revision: str, edition: str) -> str:
    return f"{revision}/{edition}/{CALCULATION_VERSION}/{shipped_version()}"


def _own_latest(snapshot: Snapshot, prices: PriceBook, currency: str) -> Mapping[str, object]:
    return {"own_latest": prices.own_latest()}


def _derive(snapshot: Snapshot, prices: PriceBook, currency: str) -> Mapping[str, object]:
    from criptofolio_desktop.portfolio.derive import derive

    return {**derive(snapshot, prices, currency), "unpriced_hours": prices.unpriced_hours()}
