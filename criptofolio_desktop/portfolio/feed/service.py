"""Brings the portfolio's prices up to date, as far as the user allows."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from criptofolio_desktop.language import Text
from criptofolio_desktop.network import Network
from criptofolio_desktop.portfolio.feed.faults import Forbidden, Limited
from criptofolio_desktop.portfolio.feed.outcome import Outcome, Trouble
from criptofolio_desktop.portfolio.feed.policy import BASKET, HOSTS, Consent, Host, PricePolicy
from criptofolio_desktop.portfolio.jobs import fetching
from criptofolio_desktop.portfolio.prices.listings import Coin
from criptofolio_desktop.portfolio.prices.needs import Need
from criptofolio_desktop.portfolio.progress import Progress, Watcher, ignore
from criptofolio_desktop.portfolio.service import Portfolio
from criptofolio_desktop.portfolio.values import MINUTE, PriceSource, moment_of

if TYPE_CHECKING:
    from criptofolio_desktop.portfolio.feed.line import Line
    from criptofolio_desktop.portfolio.feed.round import Round
    from criptofolio_desktop.portfolio.feed.sources.base import Source

_BENCHMARK = ("BTC",)  # returns are compared with its own
_PATIENCE_SECONDS = 4

_LIVE = Text("Fetching today's prices…", "Obteniendo los precios de hoy…")
_RATES = Text("Fetching exchange rates…", "Obteniendo los tipos de cambio…")
_HISTORY = Text(
    "Fetching past prices: {coin} ({place} of {count})",
    "Obteniendo precios pasados: {coin} ({place} de {count})",
)


class PriceFeed:
    """Creating one loads no client, and without consent none ever is."""

    def __init__(
        self,
        portfolio: Portfolio,
        network: Network,
        policy: Callable[[], PricePolicy],
        hosts: Mapping[PriceSource, Host] = HOSTS,
        clock: Callable[[], int] = lambda: time.time_ns() // 1000,
    ) -> None:
        self._portfolio, self._network = portfolio, network
        self.policy, self._hosts, self._clock = policy, hosts, clock
        self._downloading = asyncio.Lock()
        self._quoted_at: dict[Coin, int] = {}

    async def update(
        self, watcher: Watcher = ignore, on_quotes: Callable[[], object] = lambda: None
    ) -> Outcome:
        """Everything that the ledger lacks. Cancelling keeps what has come, for `publish`."""
        policy = self.policy()
        if not policy.allowed or await self._portfolio.is_empty():
            return Outcome(published=policy.consent is Consent.GIVEN and await self.publish())
        async with self._downloading:
            visit = self._round()
            watcher(Progress(_LIVE))
            await self._quote(visit, await self._portfolio.run(fetching.list_coins_to_quote, ()))
            if visit.faults:
                self._quoted_at.clear()  # so that trying again really does
            if visit.quoted:
                on_quotes()
            also = BASKET if policy.basket else _BENCHMARK
            needs = await self._portfolio.run(fetching.list_ledger_needs, also)
            return await self._download(visit, needs, watcher)

    async def download(
        self, symbols: Sequence[str], since: date, watcher: Watcher = ignore
    ) -> Outcome:
        """The daily closes of coins that need not be in the ledger, for a price file."""
        if not self.policy().allowed:
            return Outcome()
        async with self._downloading:
            needs = await self._portfolio.run(fetching.list_daily_needs, symbols, since)
            return await self._download(self._round(), needs, watcher)

    async def publish(self) -> bool:
        return await self._portfolio.run(fetching.publish_prices)

    async def refresh_quotes(self, also: Sequence[str] = ()) -> Outcome:
        """Live prices of what is held. An answer is waiting, so a slow source is given up on."""
        if not self.policy().allowed:
            return Outcome()
        coins, visit = await self._portfolio.run(fetching.list_coins_to_quote, also), self._round()
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._quote(visit, coins)
        return _outcome(visit, published=False)

    async def _quote(self, visit: "Round", coins: Sequence[Coin]) -> None:
        now = self._clock()
        due = [coin for coin in coins if now - self._quoted_at.get(coin, 0) >= MINUTE]
        self._quoted_at |= dict.fromkeys(due, now)
        await visit.quote(due)

    async def _download(self, visit: "Round", needs: Sequence[Need], watcher: Watcher) -> Outcome:
        if PriceSource.ECB in self.policy().allowed:
            watcher(Progress(_RATES))
            await visit.fetch_rates(self._line(PriceSource.ECB))
        for done, need in enumerate(needs):
            stage = _HISTORY.fill(coin=need.coin.symbol, place=done + 1, count=len(needs))
            watcher(Progress(stage, done / len(needs)))
            await visit.fill(need)
        return _outcome(visit, published=await self.publish())

    def _round(self) -> "Round":
        from criptofolio_desktop.portfolio.feed.round import Round

        allowed = self.policy().allowed
        return Round(self._portfolio, {s: c for s, c in self._clients.items() if s in allowed})

    @cached_property
    def _clients(self) -> "dict[PriceSource, Source]":
        from criptofolio_desktop.portfolio.feed.sources.registry import CLIENTS

        return {source: client(self._line(source)) for source, client in CLIENTS.items()}

    def _line(self, source: PriceSource) -> "Line":
        from criptofolio_desktop.portfolio.feed.line import Line

        is_allowed = partial(self._is_allowed, source)
        host = self._hosts[source]
        return Line(source, host, self._network, self._portfolio, is_allowed, self._clock)

    def _is_allowed(self, source: PriceSource) -> bool:
        return source in self.policy().allowed


def _outcome(visit: "Round", *, published: bool) -> Outcome:
    troubles = tuple(
        Trouble(
            source, moment_of(fault.until) if isinstance(fault, Limited) and fault.until else None
        )
        for source, fault in visit.faults.items()
        if not isinstance(fault, Forbidden)
    )
    return Outcome(visit.quoted, visit.added, published, troubles)
