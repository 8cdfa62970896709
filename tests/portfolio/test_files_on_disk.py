"""The ledger and its cache as files: shared, damaged or missing."""

import pickle
import zlib
from contextlib import closing

import apsw
import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio import derive
from criptofolio_desktop.portfolio.jobs.accounts import list_accounts
from criptofolio_desktop.portfolio.jobs.holdings import get_overview, list_lots
from criptofolio_desktop.portfolio.jobs.imports import load_demo
from criptofolio_desktop.portfolio.jobs.taxes import list_disposals, list_tax_years
from criptofolio_desktop.portfolio.service import Portfolio
from criptofolio_desktop.storage.database import DamagedDatabase, DatabaseFile

ANY_ATTRIBUTE = b"cbuiltins\ngetattr\n(cdecimal\nDecimal\nV__name__\ntR."


@pytest.fixture
def opened(tmp_path):
    files = DatabaseFile(tmp_path / "portfolio.db"), DatabaseFile(tmp_path / "cache.db")
    return lambda: closing(Portfolio(*files, in_worker=False))


@pytest.fixture
async def demo(opened):
    with opened() as portfolio:
        await portfolio.run(load_demo)
        return await portfolio.run(get_overview, "EUR")


def overwrite_cache(path, content, checksum):
    with closing(apsw.Connection(str(path))) as db:
        db.execute("UPDATE results SET content = ?, checksum = ?", (content, checksum))


async def test_no_file_is_opened_before_it_is_needed_or_after_closing(opened, tmp_path):
    with opened() as portfolio:
        pass

    with pytest.raises(UserError, match="locked"):
        await portfolio.run(get_overview, "EUR")
    assert list(tmp_path.glob("*.db")) == []


async def test_an_unchanged_ledger_is_not_computed_again(opened, demo, monkeypatch):
    monkeypatch.delattr(derive, "derive")

    with opened() as portfolio:
        assert await portfolio.run(get_overview, "EUR") == demo
        assert len(await portfolio.run(list_tax_years)) == 4
        assert (await portfolio.run(list_lots, "BTC", "EUR", 0, 5)).items
        assert (await portfolio.run(list_lots, "NONE", "EUR", 0, 5)).total == 0
        assert (await portfolio.run(list_disposals, 2019, 0, 5)).total == 0


async def test_a_change_made_through_another_connection_is_noticed(opened):
    with opened() as reader, opened() as writer:
        assert await reader.run(list_accounts) == ()
        await writer.run(load_demo)

        assert len(await reader.run(list_accounts)) == 3


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b"not a database" * 500),
        lambda path: path.write_bytes(path.read_bytes()[:9000]),
        lambda path: overwrite_cache(path, b"flipped", 0),
        lambda path: overwrite_cache(path, other := pickle.dumps(range(3)), zlib.crc32(other)),
        lambda path: overwrite_cache(path, ANY_ATTRIBUTE, zlib.crc32(ANY_ATTRIBUTE)),
    ],
)
async def test_a_missing_or_damaged_cache_is_rebuilt(opened, demo, tmp_path, damage):
    damage(tmp_path / "cache.db")

    with opened() as portfolio:
        assert await portfolio.run(get_overview, "EUR") == demo


async def test_a_damaged_ledger_is_reported_and_left_alone(opened, demo, tmp_path):
    ledger = tmp_path / "portfolio.db"
    ledger.write_bytes(damaged := b"\0" * 100 + ledger.read_bytes()[100:])

    with opened() as portfolio, pytest.raises(DamagedDatabase, match=r"portfolio\.db is damaged"):
        await portfolio.run(load_demo)

    assert ledger.read_bytes() == damaged
