"""Asks servers about their models for the editor, heeding the offline switch and the cap."""

from collections.abc import AsyncGenerator
from dataclasses import replace

from criptofolio_desktop.advisor.audit import Audit, RunRecord
from criptofolio_desktop.advisor.lineup import Lineup
from criptofolio_desktop.advisor.preferences import Preferences, Setting
from criptofolio_desktop.llm.chain import DEFAULT_CHAIN, dump_chain
from criptofolio_desktop.llm.discovery import FoundServer, PullProgress
from criptofolio_desktop.llm.entry import Entry
from criptofolio_desktop.llm.events import SentRequest
from criptofolio_desktop.llm.failures import DropReason, EntryUnusable, Skipped
from criptofolio_desktop.llm.listing import ListedModel
from criptofolio_desktop.llm.ollama_daemon import ModelFacts
from criptofolio_desktop.llm.probe import ProbeResult
from criptofolio_desktop.llm.providers import OLLAMA
from criptofolio_desktop.llm.routes import Route

_ABOUT_MONEY = (DropReason.CAP_REACHED, DropReason.PRICE_UNKNOWN)


class Scout:
    """Every method may raise `EntryUnusable`. None of them sends the user's data."""

    def __init__(self, lineup: Lineup, preferences: Preferences, audit: Audit) -> None:
        self._lineup = lineup
        self._preferences = preferences
        self._audit = audit

    async def models_of(self, entry: Entry) -> tuple[ListedModel, ...]:
        unnamed = replace(entry, model_id="", forwarded=False)
        return await self._lineup.discovery.list_models(self._reach(unnamed))

    async def facts_of(self, entry: Entry) -> ModelFacts:
        return await self._lineup.discovery.ollama_facts(self._reach(entry))

    async def servers(self) -> tuple[FoundServer, ...]:
        return await self._lineup.discovery.find_servers()

    def download(self, entry: Entry) -> AsyncGenerator[PullProgress, None]:
        if self._preferences.offline:
            raise EntryUnusable(Skipped(entry, DropReason.OFFLINE))
        return self._lineup.discovery.ollama_pull(self._reach(entry))

    async def test(self, entry: Entry) -> ProbeResult:
        record = RunRecord(outcome="test", entries_tried=[(entry.provider.id, entry.model_id)])

        def count(request: SentRequest) -> None:
            record.requests.append(request)
            self._audit.save(record)

        return await self._lineup.discovery.probe(self._reach(entry, costs_money=True), count)

    async def put_first(self, ollama_model: str) -> None:
        """Save the chain with this model at its head, in a window that suits it."""
        entry = Entry(OLLAMA, ollama_model)
        entry = replace(entry, context_window=(await self.facts_of(entry)).proposed_window)
        chain = self._preferences.chain
        rest = DEFAULT_CHAIN if chain is None else chain
        others = [e for e in rest if (e.provider, e.model_id) != (OLLAMA, ollama_model)]
        self._preferences.save(Setting.CHAIN, dump_chain([entry, *others]))

    def _reach(self, entry: Entry, *, costs_money: bool = False) -> Route:
        (verdict,) = self._lineup.resolve([entry]).verdicts
        if verdict.dropped and (costs_money or verdict.dropped.reason not in _ABOUT_MONEY):
            raise EntryUnusable(verdict.dropped)
        return verdict.route
