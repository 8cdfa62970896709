from decimal import Decimal
from pathlib import Path

import pytest

from criptofolio_desktop.portfolio.jobs.accounts import get_balances
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_year, list_disposals
from tests.portfolio.helpers import decimals, flags

CASES = Path(__file__).parent / "cases"
FUNDS = "L0,R0,2024-01-01 09:00:00,deposit,,ZEUR,spot,5000,0,"
BUY = (
    "L1,T1,2024-01-02 09:00:00,trade,tradespot,ZEUR,spot,-2000,4,",
    "L2,T1,2024-01-02 09:00:00,trade,tradespot,XETH,spot,2,0,",
)


def leg(number, label, asset, amount, fee=0, refid="X", balance="", wallet="spot"):
    name, _, subtype = label.partition("/")
    when = "2024-01-02 12:00:00"
    return f"K{number},{refid},{when},{name},{subtype},{asset},{wallet},{amount},{fee},{balance}"


async def balances(portfolio):
    return (await portfolio.run(get_balances))["Kraken"]


async def test_pending_rows_are_listed_with_their_lines(portfolio):
    report = await portfolio.run(import_file, CASES / "06-kraken-pending-rows.csv")

    assert (report.rows_read, report.imported, report.balance_agrees) == (9, 5, True)
    assert [note.line for note in report.skipped] == [2, 3, 8, 10]


async def test_staked_principal_is_told_from_rewards(portfolio):
    await portfolio.run(import_file, CASES / "07-kraken-earn-allocation.csv")

    year = await portfolio.run(get_tax_year, 2025)
    assert (year.unvalued, year.disposal_count) == (((Decimal("0.18"), "DOT"),), 0)


@pytest.mark.parametrize(
    ("code", "ticker"),
    [
        *[("XXBT", "BTC"), ("XBT.M", "BTC"), ("XXDG", "DOGE"), ("ETH2.S", "ETH")],
        *[("DOT28.S", "DOT"), ("ZUSD", "USD"), ("EUR.HOLD", "EUR"), ("sol.f", "SOL")],
        *[(real, real) for real in ("XTZ", "XCN", "ZRX", "ZETA", "C98")],
    ],
)
async def test_tickers(portfolio, kraken, code, ticker):
    await kraken(leg(1, "deposit", code, 1))

    assert await balances(portfolio) == {ticker: 1}


@pytest.mark.parametrize(
    "label",
    [
        *[f"transfer/{a}" for a in ("spottostaking", "stakingfromspot", "stakingtospot")],
        *[f"transfer/{a}" for a in ("spotfromstaking", "spottofutures", "spotfromfutures")],
        *[f"earn/{a}" for a in ("allocation", "deallocation", "autoallocate", "autoallocation")],
        *["earn/migration", "earn"],
    ],
)
async def test_one_leg_of_an_internal_move_changes_no_total(portfolio, kraken, label):
    report = await kraken(FUNDS, *BUY, leg(1, label, "ETH", "-0.5", balance="1.5"))

    assert await balances(portfolio) == decimals(EUR=2996, ETH=2)
    assert (report.balance_agrees, await flags(portfolio)) == (True, {})


@pytest.mark.parametrize(
    ("label", "bucket"),
    [
        *[(a, "capital_income") for a in ("staking", "earn/reward", "earn", "dividend")],
        *[(a, "general_income") for a in ("invite bonus", "earn/airdrop", "transfer/airdrop")],
    ],
)
async def test_income_is_the_amount_less_the_fee(portfolio, kraken, label, bucket):
    await kraken(FUNDS, *BUY, leg(1, label, "ETH", "0.1", "0.02"))

    assert getattr(await portfolio.run(get_tax_year, 2024), bucket) == 80


@pytest.mark.parametrize("label", ["transfer", "adjustment", "earn/delistingconversion", "novel"])
async def test_what_cannot_be_classified_is_booked_and_flagged(portfolio, kraken, label):
    report = await kraken(FUNDS, *BUY, leg(1, label, "ETH", -1), leg(2, label, "NEW", 7))

    assert await balances(portfolio) == decimals(EUR=2996, ETH=1, NEW=7)
    assert [note.line for note in report.flagged] == [5, 6]
    assert not (await portfolio.run(get_tax_year, 2024)).complete


async def test_a_failed_withdrawal_and_its_reversal_cancel(portfolio, kraken):
    failed = leg(1, "withdrawal", "XETH", -1, "0.01"), leg(2, "withdrawal", "XETH", 1, "-0.01")
    await kraken(FUNDS, *BUY, *failed)

    assert await balances(portfolio) == decimals(EUR=2996, ETH=2)
    assert ((await portfolio.run(get_tax_year, 2024)).disposal_count, await flags(portfolio)) == (
        0,
        {},
    )


async def test_a_sale_from_two_wallets_with_a_fee_leg_is_one_trade(portfolio, kraken):
    report = await kraken(
        FUNDS,
        *BUY,
        leg(1, "spend", "ETH", "-0.4"),
        leg(2, "spend", "ETH.F", "-0.6", wallet="earn"),
        leg(3, "receive", "EUR", 1500),
        leg(4, "trade", "EUR", 0, 3),
        leg(5, "trade", "KFEE", 0, 20),
    )

    (sale,) = (await portfolio.run(list_disposals, 2024, 0, 9)).items
    assert (sale.quantity, sale.proceeds, sale.cost) == (1, 1497, 1002)
    assert [note.line for note in report.skipped] == [9]


async def test_a_dust_sweep_keeps_the_total_and_says_that_it_was_shared(portfolio, kraken):
    spends = [leg(n, "spend", coin, "-0.001") for n, coin in enumerate(["ETH", "ADA", "DOT"])]
    rows = FUNDS, *BUY, *spends, leg(9, "receive", "EUR", "1.00", "0.03")

    report, again = await kraken(*rows), await kraken(*rows)

    page = await portfolio.run(list_disposals, 2024, 0, 9)
    assert (await balances(portfolio))["EUR"] == Decimal("2996.97")
    assert round(sum(each.proceeds for each in page.items), 20) == Decimal("0.97")
    assert (page.total, len(report.flagged), again.imported) == (3, 1, 0)


async def test_dollar_values_share_a_sweep_and_value_a_reward(portfolio, kraken):
    kraken.header += ",amountusd"
    await kraken(
        leg(1, "spend", "ADA", -1) + ",-3",
        leg(2, "spend", "DOT", -1) + ",-1",
        leg(3, "receive", "EUR", 8) + ",4",
        leg(4, "staking", "SOL", 1) + ",109.56",
    )

    page = await portfolio.run(list_disposals, 2024, 0, 9)
    assert {each.symbol: each.proceeds for each in page.items} == {"ADA": 6, "DOT": 2}
    assert (await portfolio.run(get_tax_year, 2024)).capital_income == 100


async def test_margin_results_count_less_their_fees_and_rollover_does_not(portfolio, kraken):
    await kraken(
        FUNDS,
        leg(1, "margin", "ZEUR", 0, 2),
        leg(2, "rollover", "ZEUR", 0, 5),
        leg(3, "margin", "ZEUR", 100, 3),
        leg(4, "margin", "ZEUR", -30, 1),
    )

    year = await portfolio.run(get_tax_year, 2024)
    assert (year.net_gain, year.interest_paid) == (64, 5)
    assert await balances(portfolio) == {"EUR": 5059}


async def test_half_a_trade_is_flagged_and_the_whole_file_does_not_double_it(portfolio, kraken):
    half = await kraken(FUNDS, BUY[0])
    await kraken(FUNDS, *BUY)

    assert [note.line for note in half.flagged] == [3]
    assert await balances(portfolio) == decimals(EUR=2996, ETH=2)


async def test_an_empty_refid_groups_nothing(portfolio, kraken):
    await kraken(leg(1, "deposit", "EUR", 5, refid=""), leg(2, "withdrawal", "EUR", -5, refid=""))

    assert await portfolio.transaction_count() == 2


async def test_rows_that_share_an_id_are_kept_only_if_they_differ(portfolio, kraken):
    same, other = leg(1, "deposit", "EUR", 5), leg(1, "deposit", "EUR", 7)

    report, again = await kraken(same, same, other), await kraken(same, other)

    assert await balances(portfolio) == {"EUR": 12}
    assert ([n.line for n in report.skipped], [n.line for n in report.flagged]) == ([3], [4])
    assert again.imported == 0


async def test_a_gap_in_the_running_balance_is_flagged_until_it_is_filled(portfolio, kraken):
    report = await kraken(leg(1, "deposit", "EUR", 100, balance=5100))

    assert report.balance_agrees is False
    assert "5100 EUR, but the account's rows add up to 100" in report.balance_notes[0].reason.en
    assert await flags(portfolio) == {"CUSTODY_IMBALANCE": 1}
    await kraken(FUNDS)
    assert await flags(portfolio) == {}


async def test_rows_with_ids_are_recognised_under_another_account_and_zone(portfolio, kraken):
    await kraken(FUNDS + "5000")

    report = await kraken(FUNDS + "5000", account="Other", zone="Asia/Tokyo")

    assert (report.already_present, report.balance_agrees) == (1, True)


async def test_legs_of_one_refid_years_apart_are_not_doubled_by_a_later_file(portfolio, kraken):
    early = "L1,A,2023-01-01 09:00:00,trade,,EUR,spot,-5,0,"
    late = "L2,A,2025-06-01 09:00:00,trade,,BTC,spot,1,0,"

    await kraken(early, late)
    report = await kraken(late)

    assert (report.imported, await balances(portfolio)) == (0, decimals(EUR=-5, BTC=1))
