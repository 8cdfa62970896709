"""How long to wait for a provider, and before trying it again."""

import random
from dataclasses import dataclass

from criptofolio_desktop.llm.faults import Fault
from criptofolio_desktop.llm.providers import ModelClass
from criptofolio_desktop.llm.routes import Route
from criptofolio_desktop.network import is_loopback

_LONGEST_WAIT_WITH_ANOTHER_ENTRY = 30
_LONGEST_WAIT = 120
_COARSE_TIMER_MARGIN = 1.06  # the window's timers can fire 5% early


@dataclass(frozen=True, slots=True)
class Patience:
    """The longest silences, in seconds. A keep-alive comment does not end one."""

    first_event: float = 120
    while_writing: float = 30
    while_thinking: float = 120
    for_metadata: float = 15
    whole_reply: float = 1800


def patience_for(route: Route, timeout_seconds: float | None) -> Patience:
    if seconds := timeout_seconds:
        return Patience(seconds, seconds, seconds, seconds, max(seconds, Patience().whole_reply))
    # A model on the user's hardware sends nothing until it has loaded; hanging up aborts the load.
    return Patience(first_event=300) if route.is_free or is_loopback(route.address) else Patience()


def retry_wait(route: Route, fault: Fault, retries: int, *, is_last_entry: bool) -> float | None:
    """Seconds until the next try of this entry, or `None` to give it up."""
    allowed = 1 if route.entry.model_class is ModelClass.LOCAL else 2
    if not fault.may_heal or retries >= allowed:
        return None
    if fault.retry_after is None:
        return (0.5 if is_last_entry else 0.1) * (1 << retries) * random.uniform(0.75, 1)
    longest = _LONGEST_WAIT if is_last_entry else _LONGEST_WAIT_WITH_ANOTHER_ENTRY
    return fault.retry_after * _COARSE_TIMER_MARGIN if fault.retry_after <= longest else None
