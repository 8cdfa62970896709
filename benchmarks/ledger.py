"""`import` and then `report tax`, as two whole commands, beside RP2 and a bare FIFO loop."""

import json
import sys
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path

from benchmarks.ledger_history import written
from benchmarks.measuring import OURS, Cost, Plan, cost_of, less, use_data_folder, within
from benchmarks.peers import rp2

RP2_ROWS = 100_000  # it needs 5 GB there, and memory grows with the rows
FLOOR_ROWS = 1_000_000
PASSWORD = "a password for the benchmark\n"


def measure(plan: Plan, folder: Path) -> None:
    seconds = {}
    for rows in plan.sizes:
        print(f"{rows:,} rows")
        history = written(rows, folder)
        use_data_folder(folder / f"plain-{rows}")
        ours = import_and_report(history)
        seconds[rows] = ours.cpu

        floor = cost_of(sys.executable, "-m", "benchmarks.peers.bare_fifo", history)
        within("CPU, the bare loop", ours.cpu, floor.cpu, "s", 10 if rows == FLOOR_ROWS else None)
        compare_gains(ours, json.loads(floor.output))
        if rows == FLOOR_ROWS and RP2_ROWS in seconds:
            within(f"CPU, our own {RP2_ROWS:,} rows", ours.cpu, seconds[RP2_ROWS], "s", 11)
        if rows <= RP2_ROWS:
            use_data_folder(folder / f"encrypted-{rows}")
            cost_of(*OURS, "--password-stdin", "vault", "create", typed=PASSWORD)
            encrypted = import_and_report(history, "--password-stdin")
            within("CPU encrypted, unencrypted", encrypted.cpu, ours.cpu, "s")
        if rows <= RP2_ROWS and plan.with_peers:
            (work := folder / f"rp2-{rows}").mkdir()
            peer, gains = rp2.report(history, work)
            less("CPU, RP2", ours.cpu, peer.cpu, "s", 40 if rows == RP2_ROWS else None)
            less("peak memory, RP2", ours.mib, peer.mib, "MiB", 20 if rows == RP2_ROWS else None)
            compare_gains(ours, gains)


def import_and_report(history: Path, *options: str) -> Cost:
    first = cost_of(*OURS, *options, "import", history, typed=PASSWORD)
    then = cost_of(*OURS, *options, "report", "tax", typed=PASSWORD)
    both = Cost(first.cpu + then.cpu, first.wall + then.wall, max(first.mib, then.mib), then.output)
    print(f"  import {first.cpu:.2f} s and report {then.cpu:.2f} s of CPU, {both.mib:.0f} MiB")
    return both


def compare_gains(ours: Cost, theirs: Mapping[str, str | Decimal]) -> None:
    """We add up the form's rows, each rounded to the cent, where the others round once."""
    gains = {year: Decimal(figures["netGain"]) for year, figures in json.loads(ours.output).items()}
    gap = max(abs(gains.get(year, 0) - Decimal(theirs.get(year, 0))) for year in {*gains, *theirs})
    print(f"  its yearly gains differ from ours by at most {gap:.2f} EUR")
