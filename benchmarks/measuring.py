"""What every part shares: a place to work, the cost of a command, and a line of ratios."""

import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

ROOT = Path(__file__).resolve().parent.parent
OURS = (sys.executable, "-m", "criptofolio_desktop")

# A child's peak memory starts at its parent's, so each command gets a small parent of its own.
_METER = """
import resource, subprocess, sys, time
started = time.perf_counter()
code = subprocess.call(sys.argv[1:])
used = resource.getrusage(resource.RUSAGE_CHILDREN)
mib = used.ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10)
print(f"\\n{used.ru_utime + used.ru_stime} {time.perf_counter() - started} {mib}", end="")
sys.exit(code)
"""


class Plan(NamedTuple):
    sizes: list[int]  # in rows, smallest first
    runs: int
    with_peers: bool


class Cost(NamedTuple):
    cpu: float
    wall: float
    mib: float
    output: str


@contextmanager
def isolated() -> Iterator[Path]:
    """A scratch folder, and an environment that leads to no real data, keyring or server."""
    with TemporaryDirectory() as scratch, unheard_address() as nobody:
        variables = {
            "CRIPTOFOLIO_DATA_DIR": f"{scratch}/data",
            "CRIPTOFOLIO_PRICE_SERVER": nobody,
            "OLLAMA_BASE_URL": nobody,
            "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring",
            "QT_QPA_PLATFORM": os.environ.get("QT_QPA_PLATFORM", "offscreen"),
            "LANGUAGE": "en",
        }
        with patch.dict(os.environ, variables):
            for name in ("ADVISOR_DB_PATH", "LLM_PROVIDER", "LLM_MODEL", "PYTHONDONTWRITEBYTECODE"):
                os.environ.pop(name, None)
            yield Path(scratch)


@contextmanager
def unheard_address() -> Iterator[str]:
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


def use_data_folder(path: Path) -> None:
    os.environ["CRIPTOFOLIO_DATA_DIR"] = str(path)


def cost_of(*command: object, typed: str = "", cwd: Path = ROOT) -> Cost:
    line = [sys.executable, "-S", "-c", _METER, *map(str, command)]
    ended = subprocess.run(line, cwd=cwd, input=typed, capture_output=True, text=True)
    if ended.returncode:
        raise SystemExit(f"{' '.join(line[4:])} failed:\n{ended.stderr[-2000:]}")
    output, _, figures = ended.stdout.rpartition("\n")
    return Cost(*map(float, figures.split()), output)


def less(what: str, ours: float, theirs: float, unit: str, target: float | None = None) -> None:
    """For a target of the form "so many times less than theirs"."""
    verdict = f"  target {target:g}×: {_verdict(theirs / ours >= target)}" if target else ""
    print(f"{_pair(what, ours, theirs, unit)}{theirs / ours:7.2f}× less{verdict}")


def within(what: str, ours: float, floor: float, unit: str, target: float | None = None) -> None:
    """For a target of the form "at most so many times the floor"."""
    verdict = f"  target {target:g}×: {_verdict(ours / floor <= target)}" if target else ""
    print(f"{_pair(what, ours, floor, unit)}{ours / floor:7.2f}× as much{verdict}")


def _pair(what: str, ours: float, theirs: float, unit: str) -> str:
    digits = 3 if unit == "s" else 1
    return f"  {what:<44}{ours:9.{digits}f} against {theirs:8.{digits}f} {unit:<3}"


def _verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"
