"""Which entries of a chain may be contacted right now. Cheap enough for every keystroke."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from criptofolio_desktop.llm.addresses import Addresses
from criptofolio_desktop.llm.entry import Entry
from criptofolio_desktop.llm.failures import DropReason, FailureCode, Skipped
from criptofolio_desktop.llm.pricing import has_price
from criptofolio_desktop.llm.providers import BUILTIN, KeyNeed
from criptofolio_desktop.llm.routes import Route, route_of
from criptofolio_desktop.vault.credentials import Credentials, CredentialState


@dataclass(frozen=True, slots=True)
class Policy:
    offline: bool = False
    monthly_cap_usd: Decimal | None = None
    spent_usd: Decimal = Decimal(0)

    def objection(self, route: Route) -> DropReason | None:
        if self.offline and route.leaves_machine and not route.is_own_server:
            return DropReason.OFFLINE
        if self.monthly_cap_usd is None or route.is_free:
            return None
        if self.spent_usd >= self.monthly_cap_usd:
            return DropReason.CAP_REACHED
        return None if has_price(route) else DropReason.PRICE_UNKNOWN


@dataclass(frozen=True, slots=True)
class Verdict:
    route: Route
    credential: CredentialState
    dropped: Skipped | None


@dataclass(frozen=True, slots=True)
class Resolution:
    verdicts: tuple[Verdict, ...]  # one per entry, in the chain's order

    @property
    def kept(self) -> tuple[Route, ...]:
        return tuple(verdict.route for verdict in self.verdicts if not verdict.dropped)

    @property
    def dropped(self) -> tuple[Skipped, ...]:
        return tuple(verdict.dropped for verdict in self.verdicts if verdict.dropped)

    @property
    def failure(self) -> FailureCode | None:
        if self.kept:
            return None
        if any(verdict.credential is CredentialState.LOCKED for verdict in self.verdicts):
            return FailureCode.VAULT_LOCKED
        return FailureCode.NO_MODEL_AVAILABLE


def resolve(
    chain: Sequence[Entry] | None, credentials: Credentials, addresses: Addresses, policy: Policy
) -> Resolution:
    """`None` is a chain that is not configured."""
    verdicts = []
    for entry in chain or ():
        route = route_of(entry, addresses)
        credential = credential_state(route, credentials)
        reason = policy.objection(route) or obstacle(route, credential)
        verdicts.append(Verdict(route, credential, Skipped(entry, reason) if reason else None))
    return Resolution(tuple(verdicts))


def is_keyed(route: Route, credentials: Credentials) -> bool:
    """A `custom` address is keyed once a key has been saved for it."""
    provider = route.entry.provider
    if provider.key is KeyNeed.OPTIONAL:
        return credentials.is_stored(provider.id, route.key_address)
    return provider.key is KeyNeed.REQUIRED


def credential_state(route: Route, credentials: Credentials) -> CredentialState:
    if not is_keyed(route, credentials):
        return CredentialState.PRESENT
    return credentials.state(route.entry.provider.id, route.key_address)


def obstacle(route: Route, credential: CredentialState) -> DropReason | None:
    """What makes a request impossible, whatever the user allows."""
    if not route.address and route.entry.provider is not BUILTIN:
        return DropReason.NO_ADDRESS
    if credential is CredentialState.LOCKED:
        return DropReason.VAULT_LOCKED
    return DropReason.NO_KEY if credential is CredentialState.ABSENT else None
