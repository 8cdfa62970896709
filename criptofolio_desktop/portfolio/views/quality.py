"""What is wrong with the data."""

from dataclasses import dataclass
from enum import StrEnum

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import Flag


class Severity(StrEnum):
    BLOCKS = "blocks"  # makes a tax year incomplete
    WARNS = "warns"
    NOTICE = "notice"  # the figures stand


@dataclass(frozen=True, slots=True)
class ProblemGroup:
    flag: Flag
    severity: Severity
    count: int
    assets: tuple[str, ...]  # the most affected first
    transaction_ids: tuple[int, ...]  # the first few
    meaning: Text
    remedy: Text


@dataclass(frozen=True, slots=True)
class Quality:
    groups: tuple[ProblemGroup, ...]  # the most severe first, then the largest
    problem_count: int  # notices are not problems
    blocking_count: int
    incomplete_years: tuple[int, ...]
