"""Decides, just before each request, whether an entry may have it."""

from collections.abc import Awaitable, Callable

from criptofolio_desktop.advisor.conversations import Conversations
from criptofolio_desktop.advisor.events import Confirm
from criptofolio_desktop.advisor.lineup import Lineup
from criptofolio_desktop.llm.failures import DropReason
from criptofolio_desktop.llm.resolution import credential_state, obstacle
from criptofolio_desktop.llm.routes import Route

Consent = Callable[[Confirm], Awaitable[bool]]


class Gate:
    def __init__(
        self, lineup: Lineup, conversations: Conversations, conversation: int, consent: Consent
    ) -> None:
        self._lineup = lineup
        self._conversations = conversations
        self._conversation = conversation
        self._consent = consent
        self._declined = False
        self._approved: set[str] = set()

    async def __call__(self, route: Route) -> DropReason | None:
        if objection := self._objection(route):
            return objection
        if route.recipient is None:
            return None
        if self._lineup.override and not self._lineup.override_approved:
            question = Confirm("environment", route.recipient, route.entry.model_id)
            if not await self._agrees(question):
                return DropReason.DECLINED
            self._lineup.override_approved = True
        is_private = self._conversations.is_private(self._conversation)
        if is_private and route.recipient not in self._approved:
            recipients = dict.fromkeys(each.recipient for each in self._routes())
            others = tuple(name for name in recipients if name and name != route.recipient)
            question = Confirm("private-history", route.recipient, route.entry.model_id, others)
            if not await self._agrees(question):
                return DropReason.DECLINED
            self._approved |= {route.recipient, *others}
        if objection := self._objection(route):
            return objection
        if is_private:
            self._conversations.allow_leaving(self._conversation)
        return None

    def _routes(self) -> list[Route]:
        return [self._lineup.route(entry) for entry in self._lineup.chain or ()]

    def _objection(self, route: Route) -> DropReason | None:
        """The chain, the cap, the offline switch and the vault can each change during a run."""
        if _destination(route) not in map(_destination, self._routes()):
            return DropReason.REMOVED
        credential = credential_state(route, self._lineup.connector.credentials)
        return self._lineup.policy.objection(route) or obstacle(route, credential)

    async def _agrees(self, question: Confirm) -> bool:
        # A "no" holds for the rest of the run, so the next hosted entry does not ask again.
        self._declined = self._declined or not await self._consent(question)
        return not self._declined


def _destination(route: Route) -> tuple[object, ...]:
    return route.entry.provider, route.entry.model_id, route.address, route.recipient
