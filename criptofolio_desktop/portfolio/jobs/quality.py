"""The problems in the data."""

import sys
from dataclasses import replace

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.results import Topic, flagged_row_of
from criptofolio_desktop.portfolio.tax_desk import TaxDesk
from criptofolio_desktop.portfolio.values import Flag
from criptofolio_desktop.portfolio.views.common import Page
from criptofolio_desktop.portfolio.views.quality import (
    Fix,
    FlaggedRow,
    Problem,
    ProblemGroup,
    Quality,
    Severity,
)

_NEEDS_A_FIX = Text(
    "That problem is gone, or is one that cannot be set aside.",
    "Ese problema ya no existe o no se puede dar por revisado.",
)


def get_quality(desk: Desk) -> Quality:
    taxes = TaxDesk(desk)
    groups: tuple[ProblemGroup, ...] = taxes.cached(Topic.REVIEW, "groups")
    problems: tuple[Problem, ...] = taxes.cached(Topic.REVIEW, "problems")
    years = taxes.years(taxes.tallies)
    return Quality(
        groups=groups,
        problem_count=sum(g.count for g in groups if g.severity is not Severity.NOTICE),
        blocking_count=sum(each.count for each in problems if each.blocked_years),
        incomplete_years=tuple(number for number, year in years.items() if not year.complete),
    )


def list_problems(desk: Desk) -> tuple[Problem, ...]:
    """By severity and then by effect, with the acknowledged ones last."""
    taxes = TaxDesk(desk)
    seen = taxes.answers.acknowledged()
    problems = [
        replace(each, acknowledged=True) if seen.get(each.key) == _state(each) else each
        for each in taxes.cached(Topic.REVIEW, "problems")
    ]
    return tuple(sorted(problems, key=lambda each: each.acknowledged))


def list_problem_rows(desk: Desk, key: str, offset: int, limit: int) -> Page[FlaggedRow]:
    """Oldest first. A problem that has been mended has none."""
    taxes = TaxDesk(desk)
    total = sum(each.count for each in taxes.cached(Topic.REVIEW, "problems") if each.key == key)
    rows = taxes.rows(Topic.REVIEW, f"problem/{key}", offset, limit, total)
    return Page(tuple(map(flagged_row_of, rows)), offset, total)


def transactions_of_problem(desk: Desk, key: str) -> tuple[int, ...]:
    rows = list_problem_rows(desk, key, 0, sys.maxsize).items
    return tuple(each.transaction_id for each in rows if each.transaction_id is not None)


def list_flagged_rows(desk: Desk, flag: Flag, offset: int, limit: int) -> Page[FlaggedRow]:
    """Oldest first."""
    taxes = TaxDesk(desk)
    total = sum(each.count for each in taxes.cached(Topic.REVIEW, "groups") if each.flag == flag)
    rows = taxes.rows(Topic.REVIEW, f"flag/{flag}", offset, limit, total)
    return Page(tuple(map(flagged_row_of, rows)), offset, total)


def acknowledge_problem(desk: Desk, key: str, acknowledged: bool) -> None:
    """It changes no figure, and so is not open to a problem that blocks one."""
    problem = next((each for each in list_problems(desk) if each.key == key), None)
    if problem is None or Fix.ACKNOWLEDGE not in problem.fixes:
        raise UserError(_NEEDS_A_FIX)
    with desk.ledger.writing():
        TaxDesk(desk).answers.acknowledge(key, _state(problem) if acknowledged else None)


def _state(problem: Problem) -> str:
    return f"{problem.count} {problem.quantity}"
