"""Bringing transactions in, and taking them out again."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.values import Notation, TypedHolding
from criptofolio_desktop.portfolio.views.imports import ImportBatch, ImportReport


def import_file(
    desk: Desk,
    path: Path,
    account: str | None = None,
    zone: str | None = None,
    notation: Notation | None = None,
) -> ImportReport:
    """All or nothing. Raises `AmbiguousFile` with the notations to choose from."""
    from criptofolio_desktop.portfolio.importers import files

    return files.import_file(desk.ledger, path, account, zone, notation or Notation())


def add_holdings(desk: Desk, holdings: Sequence[TypedHolding]) -> ImportBatch:
    from criptofolio_desktop.portfolio.importers import typed

    batch_id = typed.add_holdings(desk.ledger, holdings, datetime.now(UTC))
    return next(batch for batch in list_imports(desk) if batch.id == batch_id)


def load_demo(desk: Desk) -> None:
    from criptofolio_desktop.portfolio.importers import demo

    demo.load_demo(desk.ledger)


def list_imports(desk: Desk) -> tuple[ImportBatch, ...]:
    """Newest first."""
    return desk.ledger.batches()


def undo_import(desk: Desk, batch_id: int) -> None:
    with desk.ledger.writing():
        desk.ledger.undo(batch_id)
