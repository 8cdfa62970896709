import asyncio
import tempfile
from contextlib import closing
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.portfolio.jobs.quality import get_quality
from criptofolio_desktop.portfolio.service import Portfolio
from criptofolio_desktop.storage.database import IN_MEMORY, DatabaseFile

KOINLY = (
    "Date,Sent Amount,Sent Currency,Received Amount,Received Currency,Fee Amount,Fee Currency,"
    "Net Worth Amount,Net Worth Currency,Label"
)
KRAKEN = "txid,refid,time,type,subtype,asset,wallet,amount,fee,balance"


def in_memory():
    return DatabaseFile(IN_MEMORY)


@dataclass
class Importer:
    """Call it with rows to import them as one file."""

    portfolio: Portfolio
    folder: Path
    header: str

    async def __call__(self, *rows, **options):
        path = self.folder / "export.csv"
        path.write_text("\n".join([self.header, *rows, ""]), encoding="utf-8")
        return await self.portfolio.run(import_file, path, **options)


def row(when, sent="", received="", fee="", worth="", label=""):
    """A Koinly row, from amounts written like "0.5 BTC"."""
    amounts = [amount.replace(" ", ",") or "," for amount in (sent, received, fee, worth)]
    return ",".join([when, *amounts, label])


def decimals(**quantities):
    return {asset: Decimal(quantity) for asset, quantity in quantities.items()}


async def flags(portfolio):
    return {group.flag.value: group.count for group in (await portfolio.run(get_quality)).groups}


def ask(question, *files, header=KOINLY):
    """Import the files into a new portfolio and ask it. Property tests cannot share a fixture."""

    async def run(portfolio, folder):
        for rows in files:
            await Importer(portfolio, Path(folder), header)(*rows)
        return await question(portfolio)

    opened = Portfolio(in_memory(), in_memory(), in_worker=False)
    with (
        closing(opened) as portfolio,
        tempfile.TemporaryDirectory() as folder,
        closing(asyncio.new_event_loop()) as loop,
    ):
        return loop.run_until_complete(run(portfolio, folder))
