"""The execution profile, which follows from the entries that a chain has left. Nobody picks it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from criptofolio_desktop.advisor.budgets import Budget, local_run_budget, local_tool_budget
from criptofolio_desktop.advisor.limits import Limits
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.llm.entry import Entry
from criptofolio_desktop.llm.providers import BUILTIN, ModelClass


class ProfileName(StrEnum):
    LOCAL = "local"
    METERED = "metered"
    MIXED = "mixed"


@dataclass(frozen=True, slots=True)
class Profile:
    name: ProfileName
    limits: Mapping[str, int]
    offered: tuple[Tool, ...]
    tool_budgets: Mapping[str, int]
    run_budget: int | None = None

    def new_budget(self) -> Budget:
        return Budget(self.tool_budgets, self.run_budget)


def smallest_window(entries: Iterable[Entry]) -> int | None:
    return min((entry.context_window for entry in entries if entry.context_window), default=None)


def profile_of(kept: Sequence[Entry], limits: Limits, tools: tuple[Tool, ...] = TOOLS) -> Profile:
    classes = {entry.model_class for entry in kept if entry.provider is not BUILTIN}
    if ModelClass.METERED in classes:
        name = ProfileName.MIXED if ModelClass.LOCAL in classes else ProfileName.METERED
        budgets = {t.name: limits.tool_budgets.get(t.name, t.default_budget) for t in tools}
        return Profile(name, limits.metered, tools, budgets)
    if (window := smallest_window(kept)) is None:
        return Profile(ProfileName.LOCAL, limits.local, tools, {})
    return Profile(
        ProfileName.LOCAL,
        limits.local,
        tuple(tool for tool in tools if tool.tier is Tier.CORE),
        {tool.name: local_tool_budget(window) for tool in tools},
        local_run_budget(window),
    )
