from dataclasses import replace
from datetime import UTC, datetime

import pytest

from criptofolio_desktop.network import Network
from criptofolio_desktop.portfolio.feed.policy import Consent, PricePolicy, hosts_at
from criptofolio_desktop.portfolio.feed.service import PriceFeed
from criptofolio_desktop.portfolio.jobs.prices import get_quotes
from criptofolio_desktop.portfolio.prices.series import Step, day_of
from criptofolio_desktop.portfolio.values import PriceSource, instant_of
from tests.fake_servers.markets import FakeMarkets


class World:
    """A portfolio, a clock, the fake sources and a feed between them."""

    def __init__(self, portfolio, network):
        self.now = datetime(2025, 6, 15, 12, 30, tzinfo=UTC)
        self.policy = PricePolicy(Consent.GIVEN)
        self.portfolio, self._network = portfolio, network
        self.server = FakeMarkets(lambda: self.now)
        self.list = self.server.list
        portfolio.peek(lambda desk: setattr(desk, "now", lambda: self.now))
        self.restart()

    def restart(self, pause=0):
        hosts = {s: host._replace(pause=pause) for s, host in hosts_at(self.server.url).items()}
        self.feed = PriceFeed(
            self.portfolio, self._network, lambda: self.policy, hosts, lambda: instant_of(self.now)
        )

    def use(self, *sources):
        self.policy = replace(self.policy, sources=tuple(map(PriceSource, sources)))

    def series(self, symbol, step=Step.DAILY):
        runs = self.portfolio.peek(lambda desk: desk.market.series(symbol, step))
        return {period: run.price(period) for period, run in sorted(runs.items())}

    def closes(self, symbol):
        return {str(day_of(day)): str(close.price) for day, close in self.series(symbol).items()}

    def quote(self, symbol, currency="EUR"):
        return next(iter(self.portfolio.peek(get_quotes, [symbol], currency).prices), None)


@pytest.fixture
async def world(portfolio):
    made = World(portfolio, network := Network())
    yield made
    await network.aclose()
    made.server.close()
