"""Bringing transactions in, and taking them out again."""

from collections.abc import Sequence
from pathlib import Path

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.importers.mapping import ColumnMapping
from criptofolio_desktop.portfolio.importers.options import ReadOptions
from criptofolio_desktop.portfolio.intake.request import ImportRequest
from criptofolio_desktop.portfolio.ledger import batches, mappings
from criptofolio_desktop.portfolio.values import Notation, TypedHolding
from criptofolio_desktop.portfolio.views.imports import ImportBatch, ImportPreview, ImportReport


def preview_import(desk: Desk, requests: Sequence[ImportRequest]) -> ImportPreview:
    """Saves nothing. An error of `portfolio.errors` is a question: answer it in the request."""
    from criptofolio_desktop.portfolio.intake.preview import Standing, preview
    from criptofolio_desktop.portfolio.jobs.accounts import get_balances
    from criptofolio_desktop.portfolio.jobs.taxes import list_tax_years

    def standing(with_years: bool) -> Standing:
        return Standing(get_balances(desk), list_tax_years(desk) if with_years else ())

    return preview(desk.ledger, requests, standing, desk.now(), desk.progress)


def import_files(
    desk: Desk, requests: Sequence[ImportRequest]
) -> tuple[ImportReport | UserError, ...]:
    """Each file whole or not at all. Cancelling keeps none of them."""
    from criptofolio_desktop.portfolio.intake import files

    with desk.ledger.writing():
        return files.import_each(desk.ledger, requests, desk.progress)


def import_file(
    desk: Desk,
    path: Path,
    account: str | None = None,
    zone: str | None = None,
    notation: Notation | None = None,
) -> ImportReport:
    request = ImportRequest(path, account, ReadOptions(zone, notation or Notation()))
    (outcome,) = import_files(desk, [request])
    if isinstance(outcome, UserError):
        raise outcome
    return outcome


def add_holdings(desk: Desk, holdings: Sequence[TypedHolding]) -> ImportBatch:
    from criptofolio_desktop.portfolio.intake import typed

    return batches.batch_numbered(
        desk.ledger, typed.add_holdings(desk.ledger, holdings, desk.now())
    )


def load_demo(desk: Desk) -> None:
    from criptofolio_desktop.portfolio.intake import demo
    from criptofolio_desktop.portfolio.jobs.prices import invent_demo_prices

    demo.load_demo(desk.ledger)
    invent_demo_prices(desk)


def list_imports(desk: Desk) -> tuple[ImportBatch, ...]:
    """Newest first."""
    return batches.list_batches(desk.ledger)


def undo_import(desk: Desk, *batch_ids: int) -> None:
    from criptofolio_desktop.portfolio.intake import files

    with desk.ledger.writing():
        for batch_id in batch_ids:
            files.undo(desk.ledger, batch_id)
        if not desk.ledger.transaction_count():
            desk.prices.drop_synthetic()


def export_ledger(desk: Desk, path: Path) -> int:
    """A CSV that imports back to the same figures. Returns how many transactions it holds."""
    from criptofolio_desktop.portfolio.intake import ledger_file

    return ledger_file.export(desk.ledger, path)


def list_mappings(desk: Desk) -> tuple[ColumnMapping, ...]:
    """A mapping is remembered once a file has been imported with it."""
    return tuple(map(ColumnMapping.from_json, mappings.stored(desk.ledger)))


def forget_mapping(desk: Desk, key: str) -> None:
    with desk.ledger.writing():
        mappings.forget(desk.ledger, key)
