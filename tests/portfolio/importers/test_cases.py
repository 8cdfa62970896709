"""Faults that users of other importers have reported."""

import json
from decimal import Decimal
from pathlib import Path

import pytest

from criptofolio_desktop.portfolio.errors import ZoneNeeded
from criptofolio_desktop.portfolio.importers.grouping import records_of
from criptofolio_desktop.portfolio.jobs.holdings import list_lots
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_year, list_disposals
from tests.portfolio.importers.helpers import booked, skipped, times, totals

CASES = sorted((Path(__file__).parent / "cases").glob("*.csv"))


@pytest.fixture
def case(read):
    def run(number, **options):
        return read(CASES[number - 1].read_text("utf-8"), **options)

    return run


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
async def test_a_case_gives_its_balances_and_a_second_import_adds_nothing(portfolio, path):
    expected = json.loads(path.with_suffix(".expected.json").read_text())["balances"]

    await portfolio.run(import_file, path, zone="UTC")
    again = await portfolio.run(import_file, path, zone="UTC")

    assert await totals(portfolio) == {asset: Decimal(q) for asset, q in expected.items()}
    assert again.imported == 0


def test_identical_fills_make_one_purchase(case):
    assert booked(case(1))[1:] == ["trade -210.05 EUR +350 ADA fee 0.35 ADA"]


def test_binance_dust_is_three_sales_and_no_income(case):
    assert booked(case(2))[3:] == [
        "trade -0.00000009 BTC +0.0000078 BNB ESTIMATED_PRICE",
        "trade -0.02 DOT +0.0012 BNB ESTIMATED_PRICE",
        "trade -0.75 USDT +0.00112 BNB ESTIMATED_PRICE",
    ]


def test_legs_a_second_apart_join_and_earn_moves_are_internal(case):
    assert booked(case(3))[1:] == [
        "trade -400 EUR +2 SOL",
        "internal -2 SOL +2 SOL",
        "reward +0.0004 SOL",
        "reward +0.0004 SOL",
        "internal -0.5 SOL +0.5 SOL",
        "trade -0.5 SOL +99.2 USDC",
    ]


async def test_binances_local_time_comes_from_the_files_name(case, portfolio, tmp_path):
    with pytest.raises(ZoneNeeded):
        case(4)
    assert times(case(4, name="history(UTC+1).csv"))[2] == "2025-12-31 23:20:00"
    assert times(case(4, name="history(UTC--5).csv"))[2] == "2026-01-01 05:20:00"

    await portfolio.run(import_file, tmp_path / "history(UTC+1).csv")

    sales = (await portfolio.run(list_disposals, 2026, 0, 9)).items
    assert [sale.quantity for sale in sales] == [Decimal("0.004")]


def test_glued_tickers_come_from_the_pair_and_missing_deposits_are_explained(case):
    export = case(5)

    assert booked(export)[-1] == "trade -600 USDT +1200 1INCH fee 1.2 1INCH"
    assert "only trades" in export.notes[0].en


def test_a_deposit_that_was_only_announced_never_arrives(case):
    export = case(6)

    assert "pending" in skipped(export)[10]
    assert "deposit +99 EUR" not in booked(export)


def test_krakens_staking_is_two_rewards_and_no_disposal(case):
    transactions = [record.transaction for record in records_of(case(7).lines)]
    rewards = [t for t in transactions if t.kind == "reward"]

    assert {t.kind for t in transactions} == {"deposit", "internal", "reward"}
    earned = [t.received.quantity - sum(fee.quantity for fee in t.fees) for t in rewards]
    assert (len(earned), sum(earned)) == (2, Decimal("0.18"))


async def test_the_fee_of_krakens_trades_is_on_top(portfolio):
    await portfolio.run(import_file, CASES[7])

    lots = (await portfolio.run(list_lots, "BTC", "EUR", 0, 9)).items
    assert sum(lot.cost for lot in lots) == Decimal("560.896")


async def test_coinbases_preamble_is_passed_over_and_kept_nowhere(case):
    export = case(9)

    assert booked(export)[1:3] == [
        "trade -1050 EUR +0.5 ETH fee 15.65 EUR",
        "trade -0.1 ETH +1.5 SOL worth 201 EUR",
    ]
    assert "Sample User" not in repr(export)


async def test_bitvavos_local_time_and_fee_inside(case, portfolio):
    export = case(10)
    await portfolio.run(import_file, CASES[9])

    assert times(export)[2] == "2023-12-31 23:30:00"
    assert booked(export)[3] == "withdrawal -0.048 ETH fee 0.002 ETH"
    assert (await portfolio.run(get_tax_year, 2023)).proceeds == 0
    assert (await portfolio.run(get_tax_year, 2024)).proceeds >= Decimal("209.47")


def test_bitpandas_staking_is_internal_and_its_best_fee_leaves(case):
    assert booked(case(11))[3:] == [
        "fee -9.5 BEST",
        "internal -800 ADA +800 ADA worth 200 EUR",
        "reward +0.45 ADA worth 0.15 EUR",
        "airdrop +0.4 BEST worth 0.12 EUR",
    ]


async def test_cointrackings_withdrawal_reaches_the_other_account_with_its_cost(case, portfolio):
    assert booked(case(12, zone="UTC"))[3:] == [
        "withdrawal -0.5 ETH fee 0.003 ETH in Kraken",
        "deposit +0.5 ETH in Ledger",
    ]

    await portfolio.run(import_file, CASES[11], zone="UTC")

    (purchase,) = (await portfolio.run(list_lots, "ETH", "EUR", 0, 9)).items
    assert purchase.cost == 1504


def test_crypto_coms_dust_buys_cro_in_proportion_to_value(case):
    dot, ether = (record.transaction for record in records_of(case(13).lines)[-2:])

    assert (dot.kind, ether.kind) == ("trade", "trade")
    assert dot.received.quantity + ether.received.quantity == Decimal("58.4")
    assert round(ether.received.quantity, 6) == Decimal("32.775510")  # 58.4 x 1.65 / 2.94


def test_bit2mes_network_fee_is_in_the_coin(case):
    assert booked(case(14)) == [
        "deposit +300 EUR",
        "trade -198.1 EUR +99.05 XRP fee 1.9 EUR",
        "reward +0.01 XRP",
        "reward +0.01 XRP",
        "withdrawal -39.75 XRP fee 0.25 XRP",
    ]
