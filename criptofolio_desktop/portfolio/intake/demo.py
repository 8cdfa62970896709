"""Loads the invented portfolio: a file in Koinly's layout per account."""

from importlib.resources import as_file, files

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.grouping import records_of
from criptofolio_desktop.portfolio.importers.options import ReadOptions
from criptofolio_desktop.portfolio.importers.reading import read_exports
from criptofolio_desktop.portfolio.ledger import batches
from criptofolio_desktop.portfolio.ledger.batch import AccountRecords, Batch
from criptofolio_desktop.portfolio.ledger.store import Ledger

SOURCE = "Demo"
_FOLDER = files("criptofolio_desktop.resources") / "demo"
_ACCOUNTS = ("Bitvavo", "Kraken", "Ledger")

_NOT_EMPTY = Text(
    "The demo would mix with your own transactions. Start Criptofolio with --demo to see it.",
    "La demo se mezclaría con tus operaciones. Inicia Criptofolio con --demo para verla.",
)


def load_demo(ledger: Ledger) -> None:
    with ledger.writing():
        sources = {batch.source for batch in batches.list_batches(ledger)}
        if sources and SOURCE not in sources:
            raise UserError(_NOT_EMPTY)
        if not sources:
            batches.add(ledger, Batch(SOURCE, None, [_part(name) for name in _ACCOUNTS]))


def _part(account: str) -> AccountRecords:
    with as_file(_FOLDER / f"{account.lower()}.csv") as path:
        records = records_of(read_exports(path, ReadOptions("UTC"))[0].lines)
    return AccountRecords(account, records, records[0].transaction.at, records[-1].transaction.at)
