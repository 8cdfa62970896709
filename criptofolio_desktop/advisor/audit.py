"""A row for each run, with no content, from which the month's spending is counted."""

import json
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path
from secrets import token_hex
from typing import Any

import apsw

from criptofolio_desktop.llm.events import SentRequest
from criptofolio_desktop.storage.database import DatabaseFile


@dataclass(slots=True)
class RunRecord:
    id: str = field(default_factory=lambda: token_hex(16))
    started_at: datetime = field(default_factory=lambda: datetime.now(UTC))
    clock_at_start: float = field(default_factory=time.monotonic)
    outcome: str = "unfinished"
    failure_code: str | None = None
    profile: str | None = None
    steps: int = 0
    entries_tried: list[tuple[str, str]] = field(default_factory=list)
    tools: list[str] = field(default_factory=list)
    requests: list[SentRequest] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Spending:
    usd: Decimal
    unpriced_requests: int  # their cost is unknown, so it is missing from `usd`


class Audit:
    def __init__(self, database: apsw.Connection) -> None:
        self._database = database
        self._file = DatabaseFile(Path(database.filename))

    def save(self, run: RunRecord) -> None:
        """Called after every request too, so that a run which never ends is still counted."""
        usages = [request.usage for request in run.requests if request.usage]
        charges = [request.charge_usd for request in run.requests]
        self._run(
            "INSERT OR REPLACE INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                run.id,
                _stamp(run.started_at),
                round((time.monotonic() - run.clock_at_start) * 1000),
                run.outcome,
                run.failure_code,
                run.profile,
                run.steps,
                json.dumps(list(dict.fromkeys(run.entries_tried))),
                json.dumps(run.tools),
                sum(usage.input_tokens for usage in usages) if usages else None,
                sum(usage.output_tokens for usage in usages) if usages else None,
                f"{sum(filter(None, charges), Decimal(0)):f}",
                charges.count(None),
            ),
        )

    def this_month(self) -> Spending:
        """By the calendar of this machine."""
        start = datetime.now().astimezone().replace(day=1, hour=0, minute=0, second=0)
        rows = self._run(
            "SELECT cost_usd, unpriced_requests FROM runs "
            "WHERE started_at >= ? AND (cost_usd != '0' OR unpriced_requests)",
            (_stamp(start),),
        )
        return Spending(
            sum((Decimal(cost) for cost, _ in rows), Decimal(0)),
            sum(unpriced for _, unpriced in rows),
        )

    def _run(self, statement: str, values: tuple[str | int | None, ...]) -> list[Any]:
        with self._file.explained():
            return self._database.execute(statement, values).fetchall()


def _stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="seconds")
