"""What goes wrong with one request. It never leaves this package: callers get a `Skipped`."""

from dataclasses import dataclass
from enum import Enum, auto

from criptofolio_desktop.llm.entry import Entry
from criptofolio_desktop.llm.failures import FailureKind, Reason, Skipped


class Mend(Enum):
    """A change to the request that may make a server accept it."""

    NO_TOOLS = auto()
    NO_REASONING = auto()
    NO_TEMPERATURE = auto()
    NO_STREAM_OPTIONS = auto()
    SHORT_OUTPUT = auto()


@dataclass(eq=False)
class Fault(Exception):
    reason: Reason
    detail: str  # for the log; always our words, as a provider's can hold names and keys
    status: int | None = None
    may_heal: bool = False
    retry_after: float | None = None  # seconds
    mend: Mend | None = None
    leaked: bool = False

    def skipping(self, entry: Entry) -> Skipped:
        return Skipped(entry, self.reason, self.status, self.leaked)


def bad_output(detail: str) -> Fault:
    return Fault(FailureKind.BAD_OUTPUT, detail, may_heal=True)


def refusal() -> Fault:
    return Fault(FailureKind.CONTENT_REFUSED, "the model refused")


def ended_early() -> Fault:
    return Fault(FailureKind.NETWORK, "the reply ended early", may_heal=True)
