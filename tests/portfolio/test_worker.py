"""The real spawned process, on encrypted files."""

import asyncio
import multiprocessing
import os
import subprocess
import sys

import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.logs import CrashElsewhere, log_unexpected
from criptofolio_desktop.portfolio.errors import AmbiguousFile
from criptofolio_desktop.portfolio.jobs.accounts import get_balances
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.portfolio.service import Portfolio
from criptofolio_desktop.storage.database import DatabaseFile
from tests.portfolio.helpers import KOINLY, row
from tests.portfolio.intake.support import written

needs_named_pipes = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")

CRASHING_PARENT = """
import asyncio, os, pathlib, sys
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.portfolio.service import Portfolio
from criptofolio_desktop.storage.database import IN_MEMORY, DatabaseFile

async def main():
    portfolio = Portfolio(DatabaseFile(IN_MEMORY), DatabaseFile(IN_MEMORY), in_worker=True)
    job = asyncio.create_task(portfolio.run(import_file, pathlib.Path(sys.argv[1])))
    await asyncio.to_thread(sys.stdin.readline)
    os._exit(1)

asyncio.run(main())
"""


@pytest.fixture
def portfolio(tmp_path):
    files = [DatabaseFile(tmp_path / name, b"k" * 32) for name in ("portfolio.db", "cache.db")]
    opened = Portfolio(*files, in_worker=True)
    yield opened
    opened.close()


@pytest.fixture
def workers():
    before = set(multiprocessing.active_children())
    return lambda: list(set(multiprocessing.active_children()) - before)


@pytest.fixture
def endless_file(tmp_path):
    """Reading it lasts for as long as the test keeps it open for writing."""
    os.mkfifo(path := tmp_path / "endless.csv")
    return path


async def test_one_worker_starts_when_needed_and_leaves_nothing_readable(
    portfolio, koinly, workers, tmp_path
):
    assert (await portfolio.is_empty(), workers()) == (True, [])

    await koinly(row("2024-01-01", "100 EUR", "2 BTC"), account="Secret account")
    overview, count = await asyncio.gather(
        portfolio.run(get_overview, "EUR"), portfolio.transaction_count()
    )

    assert (overview.totals.value, count, len(workers())) == (100, 1, 1)
    stored = {path.name: path.read_bytes() for path in tmp_path.glob("*.db*")}
    assert {"portfolio.db", "cache.db"} <= stored.keys()
    assert not any(b"Secret account" in content for content in stored.values())
    with pytest.raises(AmbiguousFile) as asked:
        await koinly(row("01/02/2024", "100 EUR", "2 BTC"))
    assert [reading.notation.day_first for reading in asked.value.readings] == [True, False]


@needs_named_pipes
async def test_a_crash_in_the_worker_is_logged_with_its_type_and_place_alone(portfolio, caplog):
    with pytest.raises(CrashElsewhere) as crash:
        await portfolio.run(getattr, "a secret")
    log_unexpected(crash.value)

    assert "AttributeError" in caplog.text
    assert "desk.py" in caplog.text
    assert "a secret" not in caplog.text


async def test_a_worker_killed_in_a_job_is_explained_and_replaced(portfolio, workers, endless_file):
    job = asyncio.create_task(portfolio.run(import_file, endless_file))
    with await asyncio.to_thread(endless_file.open, "w"):
        workers()[0].kill()

        with pytest.raises(UserError, match="stopped before it ended"):
            await job

    assert await portfolio.run(get_balances) == {}


@needs_named_pipes
async def test_closing_ends_a_busy_worker_and_the_jobs_behind_it(portfolio, workers, endless_file):
    jobs = asyncio.gather(
        portfolio.run(import_file, endless_file),
        portfolio.run(get_balances),
        return_exceptions=True,
    )
    with await asyncio.to_thread(endless_file.open, "w"):
        portfolio.close()

        assert workers() == []
        assert [type(outcome) for outcome in await jobs] == [UserError, UserError]


async def test_an_import_tells_its_progress_and_ends_by_saving(portfolio, tmp_path):
    path = written(tmp_path / "a.csv", KOINLY, row("2024-01-01", received="1 EUR"))
    told = []

    await portfolio.watch(told.append, import_file, path)

    stages = list(dict.fromkeys((each.stage.en, each.cancellable) for each in told))
    assert stages == [
        ("Reading a.csv…", True),
        ("Booking the rows of a.csv…", True),
        ("Saving…", False),
    ]


@pytest.mark.parametrize("stage", ["Reading", "Booking"])
async def test_a_cancelled_import_leaves_the_ledger_as_it_was(portfolio, koinly, tmp_path, stage):
    await koinly(row("2023-01-01", received="5 EUR"))
    path = written(tmp_path / "a.csv", KOINLY, row("2024-01-01", received="1 EUR"))

    def cancel(progress):
        if progress.stage.en.startswith(stage):
            job.cancel()

    job = asyncio.create_task(portfolio.watch(cancel, import_file, path))
    with pytest.raises(asyncio.CancelledError):
        await job

    assert await portfolio.run(get_balances) == {"Koinly": {"EUR": 5}}
    assert (await portfolio.run(import_file, path)).imported == 1


@needs_named_pipes
def test_a_busy_worker_dies_with_its_parent(endless_file):
    command = [sys.executable, "-c", CRASHING_PARENT, endless_file]
    with (
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent,
        endless_file.open("wb", buffering=0) as pipe,
    ):
        parent.communicate(b"\n")  # its output ends only when the worker, which shares it, is gone

        with pytest.raises(BrokenPipeError):
            for _ in range(10_000):
                pipe.write(b"x" * 100)
