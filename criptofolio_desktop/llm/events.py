"""What a step through the chain tells its caller, and the hooks through which it asks."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from dataclasses import dataclass
from decimal import Decimal

from criptofolio_desktop.llm.failures import DropReason, FailureKind, Skipped
from criptofolio_desktop.llm.messages import ChatRequest, Reply, TextDelta, Usage
from criptofolio_desktop.llm.routes import Route


@dataclass(frozen=True, slots=True)
class Attempt:
    """The text and the reply that follow come from this route."""

    route: Route
    number: int  # from 1, for each entry in each step
    wait_seconds: float = 0  # how long a retry will wait before it is sent


@dataclass(frozen=True, slots=True)
class Retract:
    """Discard all the text since the last `Attempt`."""


@dataclass(frozen=True, slots=True)
class SentRequest:
    """A request that reached a server, however it ended. `builtin` sends none."""

    route: Route
    request: ChatRequest
    recipient: str | None  # `None` if it stayed on this machine
    usage: Usage | None
    cost_usd: Decimal | None
    # What a spending cap should count: the cost or, if no usage came, an estimate from the sizes.
    charge_usd: Decimal | None
    failure: FailureKind | None = None
    cancelled: bool = False


StepEvent = Attempt | TextDelta | Retract | Skipped | Reply

# Yields the step's request for a route and then, only as needed, ever smaller forms of it.
Render = Callable[[Route], AsyncGenerator[ChatRequest, None]]
# Awaited before every request, retries included. A reason drops the entry for the whole run.
Gate = Callable[[Route], Awaitable[DropReason | None]]
Record = Callable[[SentRequest], None]
