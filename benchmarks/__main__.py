"""Times us beside a peer or a floor, and prints the ratios. See docs/performance.md."""

import os
import platform
import sys
from argparse import ArgumentParser
from importlib import import_module

from benchmarks.measuring import Plan, isolated

TARGETS = ("ledger", "models", "startup", "unchanged", "freezes")
PARTS = (*TARGETS, "shapes", "daily_prices")


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--rows", nargs="+", type=int, default=[1_000, 100_000, 1_000_000])
    parser.add_argument("--runs", type=int, default=5, help="for the median of short measurements")
    parser.add_argument("--no-peers", action="store_true", help="leave out RP2 and pydantic-ai")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if min(arguments.runs, *arguments.rows) < 1:
        parser.error("--rows and --runs must be positive")
    plan = Plan(sorted(arguments.rows), arguments.runs, not arguments.no_peers)

    sys.stdout.reconfigure(line_buffering=True)
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores")
    for part in arguments.parts or TARGETS:
        print(f"\n# {part} (load average {os.getloadavg()[0]:.1f})")
        with isolated() as folder:
            import_module(f"benchmarks.{part}").measure(plan, folder)


if __name__ == "__main__":
    main()
