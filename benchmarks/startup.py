"""Opening the window on a ledger of 1,000 rows, beside a bare qasync window."""

import sys
from pathlib import Path
from statistics import median

from benchmarks.ledger_history import written
from benchmarks.measuring import OURS, Plan, cost_of, within


def measure(plan: Plan, folder: Path) -> None:
    cost_of(*OURS, "import", written(1_000, folder))
    cost_of(*OURS, "config", "set", "tax_residence", "es-common")  # or the welcome screen opens
    ours, bare = zip(*((probed("ours"), probed("bare")) for _ in range(plan.runs)), strict=True)
    lines = [
        ("CPU to the first paint", "s", 1.5),
        ("CPU until ready to ask", "s", 4),
        ("memory at rest, all processes", "MiB", 2),
    ]
    for column, (what, unit, target) in enumerate(lines):
        medians = (median(run[column] for run in runs) for runs in (ours, bare))
        within(what, *medians, unit, target)


def probed(window: str) -> list[float]:
    cost = cost_of(sys.executable, "-m", "benchmarks.startup_probe", window)
    return [float(figure) for figure in cost.output.split()]
