"""One run's way down the chain."""

from collections.abc import AsyncGenerator

from criptofolio_desktop.llm.connector import Connector
from criptofolio_desktop.llm.events import Gate, Record, Render, StepEvent
from criptofolio_desktop.llm.failures import Skipped
from criptofolio_desktop.llm.messages import Model
from criptofolio_desktop.llm.resolution import Resolution


class ChainRun:
    def __init__(
        self,
        resolution: Resolution,
        connector: Connector,
        *,
        builtin: Model,
        gate: Gate,
        record: Record,
    ) -> None:
        raise NotImplementedError

    @property
    def skipped(self) -> tuple[Skipped, ...]:
        """Every entry dropped or failed so far, in the chain's order."""
        raise NotImplementedError

    def step(self, render: Render) -> AsyncGenerator[StepEvent, None]:
        """Ends with a `Reply`, or raises `ChainExhausted`. Use `contextlib.aclosing`."""
        raise NotImplementedError
