import json

import pytest

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.ui.settings.local_budgets import LocalBudgets
from tests.driving import local, set_chain, stored_chain


def open_panel(user):
    user.start()
    user.open_settings("Limits")
    (budgets,) = user.visible(LocalBudgets)
    return lambda: (budgets.per_tool.text(), budgets.per_run.text())


def stored(user):
    return json.loads(user.app.store.get(Setting.LIMITS))


def test_the_local_budgets_follow_each_keystroke(user):
    budgets = open_panel(user)
    field = user.fill("No local model yet. Try a context window", "")
    assert budgets() == ("–", "–")
    seen = []
    for digit in "8192":
        user.type(field, digit)
        seen.append(budgets())
    assert seen == [("4", "19"), ("48", "194"), ("491", "1,965"), ("4,915", "19,660")]


def test_the_smallest_window_counts_and_editing_one_saves_it_in_the_chain(user):
    set_chain(user.app, local("a", 32768), local("b", 16384))
    budgets = open_panel(user)
    assert budgets() == ("9,830", "39,321")
    user.fill("Context window of a", "8192")
    assert budgets() == ("4,915", "19,660")
    assert stored_chain(user.app) == [local("a", 8192), local("b", 16384)]
    user.open_settings("Models")
    user.sees("4,915 characters a tool and 19,660 a question")


@pytest.mark.parametrize(
    ("name", "place", "ceiling"),
    [
        ("Local: Steps", ("local", "maxSteps"), 30),
        ("Metered and mixed: Rows per page", ("metered", "rowsPageSize"), 200),
    ],
)
def test_a_value_over_its_ceiling_is_explained_and_leaves_nothing_behind(
    user, name, place, ceiling
):
    open_panel(user)
    user.fill(name, str(ceiling))
    user.press("Tab")
    assert stored(user)[place[0]][place[1]] == ceiling

    user.fill(name, str(ceiling + 1))

    user.sees(f"from 1 to {ceiling}.")
    assert stored(user)[place[0]][place[1]] == ceiling


def test_a_tools_budget_is_saved_with_all_the_others_and_can_be_reset(user):
    open_panel(user)
    user.fill("Budget of kpis", "12,000")
    budgets = stored(user)["metered"]["toolBudgets"]
    assert (budgets["kpis"], budgets["data_gaps"], len(budgets)) == (12000, 4000, 28)
    user.click("Reset to defaults")
    assert user.value("Budget of kpis") == "3000"
    assert user.app.store.get(Setting.LIMITS) is None


def test_corrupt_limits_are_explained_and_kept(user):
    user.app.store.set(Setting.LIMITS, "{broken")
    open_panel(user)
    user.sees("The saved limits cannot be read")
    assert user.value("Local: Steps") == "15"
    assert user.app.store.get(Setting.LIMITS) == "{broken"
