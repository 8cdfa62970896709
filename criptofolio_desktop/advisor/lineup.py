"""Which models would answer right now, and under which limits."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from criptofolio_desktop.advisor.audit import Audit
from criptofolio_desktop.advisor.preferences import Preferences
from criptofolio_desktop.advisor.profiles import Profile, profile_of
from criptofolio_desktop.advisor.tools.declaration import Tool
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.llm.chain import Chain, override_chain
from criptofolio_desktop.llm.connector import Connector
from criptofolio_desktop.llm.discovery import Discovery
from criptofolio_desktop.llm.entry import Entry
from criptofolio_desktop.llm.failures import DropReason, EntryUnusable
from criptofolio_desktop.llm.pricing import load_prices
from criptofolio_desktop.llm.resolution import Policy, Resolution, resolve
from criptofolio_desktop.llm.routes import Route, route_of


class Lineup:
    def __init__(self, preferences: Preferences, connector: Connector, audit: Audit) -> None:
        self._preferences = preferences
        self._audit = audit
        self.connector = connector
        self.discovery = Discovery(connector)
        environment = preferences.environment
        self.override = override_chain(environment.llm_provider, environment.llm_model)
        self.override_approved = False

    @property
    def chain(self) -> Chain | None:
        return self.override or self._preferences.chain

    @property
    def policy(self) -> Policy:
        cap = self._preferences.monthly_cap_usd
        spent = Decimal(0) if cap is None else self._audit.this_month().usd
        return Policy(self._preferences.offline, cap, spent)

    @property
    def is_held_up_by_lock(self) -> bool:
        dropped = self.resolve(self.chain).dropped
        return any(entry.reason is DropReason.VAULT_LOCKED for entry in dropped)

    def route(self, entry: Entry) -> Route:
        return route_of(entry, self._preferences.addresses)

    def resolve(self, chain: Sequence[Entry] | None) -> Resolution:
        return resolve(chain, self.connector.credentials, self._preferences.addresses, self.policy)

    def profile(self, resolution: Resolution, plugins: tuple[Tool, ...] = ()) -> Profile:
        entries = [route.entry for route in resolution.kept]
        return profile_of(entries, self._preferences.limits, TOOLS + plugins)

    async def resolve_for_run(self) -> Resolution:
        await self.load_prices_if_capped()
        if self.override:
            return self.resolve([await self._within_own_window(self.override[0])])
        return self.resolve(self.chain)

    async def load_prices(self) -> None:
        """Under a cap `resolve` needs the price table, which is too slow to load on the loop."""
        for entry in self.chain or ():
            await load_prices(self.route(entry))

    async def load_prices_if_capped(self) -> None:
        if self._preferences.monthly_cap_usd is not None:
            await self.load_prices()

    async def _within_own_window(self, entry: Entry) -> Entry:
        route = self.route(entry)
        if entry.context_window and not self.policy.objection(route):
            # If the daemon cannot say, the run meets the same fault and explains it.
            with suppress(EntryUnusable):
                facts = await self.discovery.ollama_facts(route)
                return replace(entry, context_window=facts.proposed_window)
        return entry
