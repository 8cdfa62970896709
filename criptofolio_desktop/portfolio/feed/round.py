"""One visit to the sources, in their order: each is asked only for what the earlier ones lacked."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from decimal import Decimal

from criptofolio_desktop.portfolio.feed.faults import NotListed, Unavailable
from criptofolio_desktop.portfolio.feed.line import Line
from criptofolio_desktop.portfolio.feed.sources.base import Source
from criptofolio_desktop.portfolio.feed.sources.ecb import fetch_rates
from criptofolio_desktop.portfolio.jobs import fetching
from criptofolio_desktop.portfolio.jobs.prices import store_quotes
from criptofolio_desktop.portfolio.prices.listings import EXCHANGES, Coin, Listing, listings
from criptofolio_desktop.portfolio.prices.needs import Asked, Need
from criptofolio_desktop.portfolio.prices.series import Run, Step
from criptofolio_desktop.portfolio.service import Portfolio
from criptofolio_desktop.portfolio.values import DAY, EXACT, TAX_CURRENCY, PriceSource, plain

_EVERY_PERIOD = range(2**31)


class Round:
    def __init__(self, portfolio: Portfolio, clients: Mapping[PriceSource, Source]) -> None:
        self._portfolio, self._clients = portfolio, clients
        self.faults: dict[PriceSource, Unavailable] = {}
        self.added = self.quoted = 0

    async def quote(self, coins: Sequence[Coin]) -> None:
        # The exchanges come first, since they need not be told which coins are wanted.
        for source in sorted(self._usable(), key=lambda source: source not in EXCHANGES):
            with self._visiting(source):
                done = await self._quote_at(self._clients[source], coins)
                coins = [coin for coin in coins if coin.symbol not in done]

    async def fetch_rates(self, line: Line) -> None:
        if await self._portfolio.run(fetching.are_rates_due):
            with self._visiting(line.source):
                runs, today = await fetch_rates(line), line.now() // DAY
                asked = Asked(line.source, "", Step.DAILY, range(today + 1))
                await self._portfolio.run(fetching.keep_answer, TAX_CURRENCY, asked, runs)

    async def fill(self, need: Need) -> None:
        is_traded = need.is_traded
        for step in (Step.DAILY, Step.HOURLY):
            missing = set(need.missing[step])
            for source in self._usable():
                # A day's close stands in for an hour, which is not worth naming a coin for.
                if step is Step.HOURLY and is_traded and source not in EXCHANGES:
                    continue
                before = len(missing)
                with self._visiting(source):
                    for listing in listings(need.coin, source):
                        await self._fill_from(self._clients[source], need, listing, step, missing)
                is_traded |= source in EXCHANGES and len(missing) < before

    async def _quote_at(self, client: Source, coins: Sequence[Coin]) -> set[str]:
        today = client.line.now() // DAY
        wanted = [
            (coin.symbol, listing)
            for coin in coins
            for listing in listings(coin, client.line.source)
            if today in listing.days
        ]
        if not wanted:
            return set()
        quotes = await client.quotes({listing.name for _, listing in wanted})
        found = {
            symbol: replace(quote, symbol=symbol, price=EXACT.multiply(quote.price, listing.units))
            for symbol, listing in reversed(wanted)
            if (quote := quotes.get(listing.name))
        }
        await self._portfolio.run(store_quotes, list(found.values()))
        self.quoted += len(found)
        return set(found)

    async def _fill_from(
        self, client: Source, need: Need, listing: Listing, step: Step, missing: set[int]
    ) -> None:
        """Takes what it finds out of `missing`."""
        symbol, asking = need.coin.symbol, (client.line.source, listing.name, step)
        wanted = {period for period in missing if listing.covers(period, step)}
        for asked in need.answered:
            if asked[:3] == asking:
                wanted = {period for period in wanted if period not in asked.periods}
        for page in client.pages(step, wanted):
            finished = client.finished(step, page)
            if wanted.isdisjoint(finished):
                continue
            try:
                runs = await client.history(listing.name, step, page)
            except NotListed:
                asked = Asked(*asking, _EVERY_PERIOD)
                await self._portfolio.run(fetching.keep_answer, symbol, asked, ())
                return
            # The reply may have shown that our clock is ahead.
            finished = min(finished, client.finished(step, page), key=len)
            runs = [_as_ours(run, symbol, listing, finished) for run in runs]
            asked = Asked(*asking, finished)
            self.added += await self._portfolio.run(fetching.keep_answer, symbol, asked, runs)
            missing.difference_update(*(run.prices for run in runs))

    def _usable(self) -> list[PriceSource]:
        return [source for source in self._clients if source not in self.faults]

    @contextmanager
    def _visiting(self, source: PriceSource) -> Iterator[None]:
        try:
            yield
        except NotListed:
            pass
        except Unavailable as fault:
            self.faults[source] = fault


def _as_ours(run: Run, symbol: str, listing: Listing, finished: range) -> Run:
    """Without the periods that are unfinished, or in which the market was another coin's."""
    prices = {
        period: plain(EXACT.multiply(Decimal(price), listing.units))
        for period, price in run.prices.items()
        if period in finished and listing.covers(period, run.step)
    }
    return replace(run, symbol=symbol, prices=prices)
