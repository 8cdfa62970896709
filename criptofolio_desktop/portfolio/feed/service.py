"""Brings the portfolio's prices up to date."""

from collections.abc import Callable

from criptofolio_desktop.network import Network
from criptofolio_desktop.portfolio.feed.policy import PricePolicy
from criptofolio_desktop.portfolio.service import Portfolio


class PriceFeed:
    def __init__(
        self,
        portfolio: Portfolio,
        network: Network,
        policy: Callable[[], PricePolicy],
        server: str | None = None,
    ) -> None:
        self._portfolio = portfolio
        self._network = network
        self._policy = policy
        self._server = server
