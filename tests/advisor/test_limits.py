import json
from dataclasses import replace

import pytest

from criptofolio_desktop.advisor.limits import (
    default_limits,
    dump_limits,
    parse_limits,
    read_limits,
)
from criptofolio_desktop.advisor.profiles import profile_of
from criptofolio_desktop.advisor.tools.declaration import Tier
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.llm.chain import parse_chain
from tests.driving import BUILTIN, OPENAI, local

NAMES = ["maxSteps", "lastMessages", "topNHoldings", "lotsPageSize", "rowsPageSize"]
CLOUD = {"providerId": "ollama", "modelId": "big-cloud"}
WITH_AN_EXTENDED_TOOL = (*TOOLS, replace(TOOLS[0], name="extra", tier=Tier.EXTENDED))


def defaults():
    return json.loads(dump_limits(default_limits()))


def profile(*entries):
    return profile_of(parse_chain(json.dumps(entries)), default_limits(), WITH_AN_EXTENDED_TOOL)


def test_unset_means_the_defaults():
    limits = read_limits(None)
    assert [limits.metered[name] for name in NAMES] == [5, 20, 15, 20, 25]
    assert [limits.local[name] for name in NAMES] == [15, 50, 50, 100, 100]
    assert "toolBudgets" not in defaults()["local"]


@pytest.mark.parametrize("which", ["metered", "local"])
@pytest.mark.parametrize(
    ("name", "ceiling"), list(zip(NAMES, [30, 200, None, 200, 200], strict=True))
)
def test_saving_enforces_each_ceiling(which, name, ceiling):
    written = defaults()
    written[which][name] = ceiling or 10**6
    assert getattr(parse_limits(json.dumps(written)), which)[name] == (ceiling or 10**6)
    for bad in (0, -1, 2.5, True, "5", None, *([ceiling + 1] if ceiling else [])):
        written[which][name] = bad
        with pytest.raises(UserError, match=f"{which}.{name}"):
            parse_limits(json.dumps(written))


def test_reading_lays_stored_budgets_over_the_defaults_but_saving_needs_every_one():
    written = defaults()
    written["metered"]["toolBudgets"] = {"kpis": 123}
    budgets = read_limits(json.dumps(written)).tool_budgets
    assert (budgets["kpis"], budgets["portfolio_summary"]) == (123, 4000)
    with pytest.raises(UserError, match="toolBudgets"):
        parse_limits(json.dumps(written))


def test_the_other_fields_stay_required_on_reading():
    written = defaults()
    del written["local"]["maxSteps"]
    assert read_limits(json.dumps(written)) is None


def test_local_budgets_cannot_be_stored():
    written = defaults()
    written["local"]["toolBudgets"] = written["metered"]["toolBudgets"]
    with pytest.raises(UserError, match="local must be"):
        parse_limits(json.dumps(written))


@pytest.mark.parametrize(
    ("chain", "name", "steps", "tools"),
    [
        ([local()], "local", 15, 14),
        ([local(), BUILTIN], "local", 15, 14),
        ([BUILTIN], "local", 15, 29),
        ([OPENAI, BUILTIN], "metered", 5, 29),
        ([CLOUD], "metered", 5, 29),
        ([local(), OPENAI], "mixed", 5, 29),
    ],
)
def test_the_profile_follows_from_the_chain(chain, name, steps, tools):
    found = profile(*chain)
    assert (found.name, found.limits["maxSteps"], len(found.offered)) == (name, steps, tools)


def test_the_smallest_window_sets_the_local_budgets():
    found = profile(local("a", 32768), local("b", 8192))
    assert (set(found.tool_budgets.values()), found.run_budget) == ({4915}, 19660)


def test_builtin_alone_has_no_budget_and_metered_runs_have_no_cap():
    assert profile(BUILTIN).new_budget().room_for("kpis") is None
    budget = profile(local(), OPENAI).new_budget()
    budget.spent = 10**9
    assert budget.room_for("kpis") == 3000
