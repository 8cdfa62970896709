"""Other people's files. The expected figures are worked out from their rows."""

from contextlib import closing
from decimal import Decimal

import pytest

from criptofolio_desktop.portfolio.importers.options import ReadOptions
from criptofolio_desktop.portfolio.intake.request import ImportRequest
from criptofolio_desktop.portfolio.jobs.accounts import get_balances
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.portfolio.jobs.imports import import_file, import_files
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_year
from criptofolio_desktop.portfolio.service import Portfolio
from tests.portfolio.helpers import decimals, flags, in_memory
from tests.portfolio.importers.helpers import totals


async def test_krakens_twelve_columns(portfolio, shared):
    report = await portfolio.run(import_file, shared / "samples/exports/kraken-ledgers-12col.csv")

    assert (report.imported, report.main_currency, report.balance_agrees) == (35, "EUR", True)
    assert (await portfolio.run(get_balances))["Kraken"] == decimals(
        ADA="546.844684",
        BTC="0.00645712",
        DOT="10.5",
        ELIZAOS="20556.393",
        EUR="202.5205",  # the file's 2.5205, and the 200 that went to futures
        HBAR="6665.1741",
        PLUME="7425.85156",
        PUMP="7686.44",
        SOL="0.0187713",
    )
    overview = await portfolio.run(get_overview, "EUR")
    assert [holding.symbol for holding in overview.unvalued] == ["ADA", "DOT", "ELIZAOS"]
    assert (overview.holding("BTC").cost, overview.holding("HBAR").cost) == (
        Decimal("499.9996"),
        None,
    )
    year = await portfolio.run(get_tax_year, 2025)
    assert (year.net_gain, year.completeness) == (Decimal("446.96") - Decimal("496.56"), "partial")
    assert (await flags(portfolio))["UNTRACKED_INFLOW"] == 4


async def test_krakens_ten_columns(portfolio, shared):
    await portfolio.run(import_file, shared / "samples/exports/kraken-ledgers-10col.csv")

    assert (await portfolio.run(get_balances))["Kraken"] == decimals(BTC="6.5", EUR=10687, GRIN=50)
    gain = 3744 + 10463 - 2 * 1801 + 224 - Decimal("112.5")
    assert (await portfolio.run(get_tax_year, 2019)).net_gain == gain


async def test_koinlys_universal_layout(portfolio, shared):
    report = await portfolio.run(import_file, shared / "samples/exports/koinly-universal.csv")

    assert (report.imported, report.main_currency, report.balance_agrees) == (6, "USD", None)
    held = (await portfolio.run(get_balances))["Koinly"]
    assert (held["USD"], held["ADA"]) == (Decimal("3144.5747"), Decimal("-83.5"))


async def test_every_sample_imports_with_each_row_accounted_for(shared):
    paths = [p for p in (shared / "samples/exports").iterdir() if p.suffix != ".md"]
    assert paths
    for path in paths:
        request = ImportRequest(path, None, ReadOptions("UTC", coin="BTC"))
        with closing(Portfolio(in_memory(), in_memory(), in_worker=False)) as portfolio:
            first, again = await portfolio.run(import_files, [request, request])

        assert first.imported + len(first.skipped) == first.rows_read > len(first.skipped), path
        assert (again.imported, again.already_present) == (0, first.imported), path


@pytest.mark.parametrize("name", ["bitstamp.csv", "bitunix.csv"])
async def test_an_account_that_was_emptied_ends_at_zero(portfolio, shared, name):
    await portfolio.run(import_file, shared / "samples/exports" / name)

    assert await totals(portfolio) == {}


async def test_bybits_two_logs_end_at_the_sum_of_their_own_balances(portfolio, shared):
    for name in ("funding", "trading"):
        report = await portfolio.run(import_file, shared / f"samples/exports/bybit-{name}.csv")
        assert report.balance_agrees

    assert await totals(portfolio) == {
        "BTC": Decimal("0.0006722717") + Decimal("0.0000896"),
        "EUR": Decimal("0.43") + Decimal("12.1481288025"),
    }
