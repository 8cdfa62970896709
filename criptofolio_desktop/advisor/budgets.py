"""How many characters of tool results a model may be given."""

from collections.abc import Mapping
from dataclasses import dataclass, field

_CHARACTERS_PER_TOKEN = 4
TOOL_PERCENT = 15
RUN_PERCENT = 60


def local_tool_budget(context_window: int) -> int:
    return context_window * _CHARACTERS_PER_TOKEN * TOOL_PERCENT // 100


def local_run_budget(context_window: int) -> int:
    return context_window * _CHARACTERS_PER_TOKEN * RUN_PERCENT // 100


@dataclass(slots=True)
class Budget:
    """One run's. With no limits given, everything fits."""

    per_tool: Mapping[str, int] = field(default_factory=dict)
    per_run: int | None = None
    spent: int = 0  # on every result attempted, whether or not it was delivered

    def room_for(self, tool: str) -> int | None:
        left = None if self.per_run is None else max(self.per_run - self.spent, 0)
        return min((n for n in (self.per_tool.get(tool), left) if n is not None), default=None)
