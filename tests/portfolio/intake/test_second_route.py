from dataclasses import replace
from datetime import UTC, datetime
from itertools import permutations

import pytest

from criptofolio_desktop.portfolio.intake.request import ImportRequest
from criptofolio_desktop.portfolio.jobs import transactions as jobs
from criptofolio_desktop.portfolio.jobs.imports import import_files, undo_import
from criptofolio_desktop.portfolio.jobs.transfers import decide_transfer, transfer_of
from criptofolio_desktop.portfolio.values import Kind
from criptofolio_desktop.portfolio.views.transactions import Draft, Shown
from tests.portfolio.helpers import KOINLY, KRAKEN, Importer, row
from tests.portfolio.intake.support import amount, held, rows, written

TRADES = "txid,ordertxid,pair,time,type,ordertype,price,cost,fee,vol,margin,misc,ledgers"
FILLS = (
    "T1,O1,XXBTZEUR,2021-02-01 10:00:00.1234,buy,limit,28000,280,0.448,0.01,0,,",
    "T2,O1,XXBTZEUR,2021-02-01 10:00:00.1234,buy,limit,28000,280,0.448,0.01,0,,",
    "T3,O2,XXBTZEUR,2021-02-20 12:00:00,sell,market,46000,690,1.794,0.015,0,,",
)
# The second fill's fee was really taken in bitcoin, which the trades export does not tell.
LEDGER = (
    "L0,D1,2021-01-15 09:00:00,deposit,,ZEUR,spot,1000,0,1000",
    "L1,T1,2021-02-01 10:00:00,trade,,ZEUR,spot,-280,0.448,719.552",
    "L2,T1,2021-02-01 10:00:00,trade,,XXBT,spot,0.01,0,0.01",
    "L3,T2,2021-02-01 10:00:00,trade,,ZEUR,spot,-280,0,439.552",
    "L4,T2,2021-02-01 10:00:00,trade,,XXBT,spot,0.01,0.000016,0.019984",
    "L5,T3,2021-02-20 12:00:00,trade,,XXBT,spot,-0.015,0,0.004984",
    "L6,T3,2021-02-20 12:00:00,trade,,ZEUR,spot,690,1.794,1127.758",
    "L7,W1,2021-03-01 08:00:00,withdrawal,,XXBT,spot,-0.004,0.0001,0.000884",
)
# One row for the order, fees inside, an hour ahead, and the withdrawal dated by the chain.
COPY = (
    row("2021-01-15 10:00", received="1000 EUR"),
    row("2021-02-01 11:00", "560.448 EUR", "0.019984 BTC"),
    row("2021-02-20 13:00", "0.015 BTC", "688.21 EUR"),
    row("2021-03-01 09:25", "0.004 BTC", fee="0.0001 BTC"),
)
BY_THE_LEDGER = {"Kraken": "0.000884 BTC, 1127.758 EUR"}


@pytest.fixture
def trades(portfolio, tmp_path):
    return Importer(portfolio, tmp_path, TRADES)


@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
async def test_three_routes_count_once_in_any_order_and_after_any_undo(portfolio, tmp_path, order):
    files = [(KRAKEN, *LEDGER), (TRADES, *FILLS), (KOINLY, *COPY)]
    requests = [ImportRequest(written(tmp_path / f"{n}.csv", *files[n])) for n in order]

    reports = dict(zip(order, await portfolio.run(import_files, requests), strict=True))

    assert await held(portfolio) == BY_THE_LEDGER
    assert reports[0].balance_agrees
    await portfolio.run(undo_import, *reports[0].batch_ids)
    assert await held(portfolio) == {
        "Koinly": "-0.0041 BTC, 1000 EUR",
        "Kraken": "0.005 BTC, 127.31 EUR",
    }
    await portfolio.run(undo_import, *reports[1].batch_ids)
    assert await held(portfolio) == {"Koinly": "0.000884 BTC, 1127.762 EUR"}


async def test_the_report_says_which_rows_came_twice(portfolio, kraken, trades):
    await kraken(*LEDGER)
    later = "T4,O3,XXBTZEUR,2021-04-01 10:00:00,buy,limit,50000,50,0,0.001,0,,"

    report = await trades(*FILLS, later)

    assert (report.imported, report.already_present, report.copies) == (1, 3, 3)
    assert any("also in export.csv: 3" in note.en for note in report.notes)
    assert (await trades(*FILLS, later)).already_present == 4
    assert await held(portfolio) == {"Kraken": "0.001884 BTC, 1077.758 EUR"}


async def test_an_edited_row_is_kept_over_a_fuller_export(portfolio, kraken, trades):
    await trades(*FILLS)
    sale = (await rows(portfolio))[-1]
    await portfolio.run(jobs.edit_transaction, sale.id, replace(sale.draft(), note="for the car"))

    report = await kraken(*LEDGER)

    assert (report.replaced, report.copies) == (2, 2)
    assert [each.id for each in await rows(portfolio, text="car")] == [sale.id]
    assert await held(portfolio) == BY_THE_LEDGER


async def test_a_copy_lends_its_label_and_value_until_it_is_undone(portfolio, kraken, koinly):
    await kraken(*LEDGER)
    gift = row("2021-03-01 09:25", "0.004 BTC", worth="160 EUR", label="gift")

    report = await koinly(*COPY[:3], gift)

    last = (await rows(portfolio))[-1]
    assert (last.account, last.kind, last.value) == ("Kraken", Kind.GIFT, amount("160 EUR"))
    await portfolio.run(undo_import, *report.batch_ids)
    last = (await rows(portfolio))[-1]
    assert (last.kind, last.value, last.edited) == (Kind.WITHDRAWAL, None, False)


async def test_a_round_sum_in_two_accounts_is_real_and_pointed_out(portfolio, kraken, koinly):
    await kraken(LEDGER[0])

    report = await koinly(row("2021-01-15 09:00", received="1000 EUR"), account="Bitvavo")

    assert await held(portfolio) == {"Bitvavo": "1000 EUR", "Kraken": "1000 EUR"}
    assert [(n.line, "already in “Kraken”" in n.reason.en) for n in report.flagged] == [(2, True)]


async def test_coins_passed_straight_on_to_a_wallet_are_no_copy(portfolio, kraken, koinly):
    await kraken(
        "L1,D1,2021-01-15 09:00:00,deposit,,XXBT,spot,0.512345,0,0.512345",
        "L2,W1,2021-01-15 09:10:00,withdrawal,,XXBT,spot,-0.512345,0,0",
    )

    await koinly(row("2021-01-15 09:30", received="0.512345 BTC"), account="Wallet")

    assert (await held(portfolio))["Wallet"] == "0.512345 BTC"


async def test_the_user_can_say_that_it_is_not_the_same(portfolio, kraken, tmp_path):
    await kraken(*LEDGER)
    request = ImportRequest(written(tmp_path / "copy.csv", KOINLY, *COPY))
    (report,) = await portfolio.run(import_files, [request])
    deposit = (await rows(portfolio, shown=Shown.COPIES))[0]

    change = await portfolio.run(jobs.count_copies, [deposit.id])
    assert (await held(portfolio))["Koinly"] == "1000 EUR"
    await portfolio.run(jobs.undo_change, change.id)
    assert await held(portfolio) == BY_THE_LEDGER

    await portfolio.run(undo_import, *report.batch_ids)
    await portfolio.run(import_files, [replace(request, separate=True)])
    assert (await held(portfolio))["Koinly"] == "0.000884 BTC, 1127.762 EUR"


async def test_a_trade_added_by_hand_gives_way_to_its_export(portfolio, kraken):
    sides = amount("0.015 BTC"), amount("690 EUR")
    draft = Draft(datetime(2021, 2, 20, tzinfo=UTC), Kind.TRADE, "Kraken", *sides)
    await portfolio.run(jobs.add_transactions, [draft])

    report = await kraken(*LEDGER)

    assert (report.replaced, await held(portfolio)) == (1, BY_THE_LEDGER)


SPREAD = [row(f"2024-0{month}-10 10:00:45", received=f"{month} EUR") for month in (1, 2, 3, 8)]


async def test_a_file_imported_again_in_another_zone_is_not_doubled(portfolio, koinly):
    first = await koinly(*SPREAD)

    report = await koinly(*SPREAD, zone="Europe/Madrid")

    assert (report.already_present, await held(portfolio)) == (4, {"Koinly": "14 EUR"})
    assert "undo the earlier import" in report.notes[-1].en
    await portfolio.run(undo_import, *first.batch_ids)
    assert [each.at.hour for each in await rows(portfolio)] == [9, 9, 9, 8]


async def test_nor_is_one_whose_seconds_a_spreadsheet_dropped(portfolio, koinly):
    await koinly(*SPREAD)

    await koinly(*[each.replace(":45", "") for each in SPREAD], row("2024-09-01", "3 EUR"))

    assert await held(portfolio) == {"Koinly": "11 EUR"}


async def test_nor_one_in_which_a_single_row_lost_a_digit(portfolio, koinly):
    exact = row("2024-02-15", received="0.123456789012345678 ETH")
    await koinly(*SPREAD, exact)

    report = await koinly(*SPREAD, exact.replace("678,", ","))

    assert report.imported == 0
    assert await held(portfolio) == {"Koinly": "0.123456789012345678 ETH, 14 EUR"}


async def test_a_confirmed_transfer_passes_to_the_row_that_replaces_its_end(
    portfolio, kraken, koinly
):
    await koinly(*COPY)
    await koinly(row("2021-04-01", received="0.003 BTC"), account="Wallet")
    *_, out, back = await rows(portfolio)
    await portfolio.run(decide_transfer, out.id, back.id, True)

    await kraken(*LEDGER)

    pair = await portfolio.run(transfer_of, back.id)
    assert (pair.status, pair.withdrawal.account) == ("confirmed", "Kraken")


async def test_a_bots_equal_fills_on_both_sides_of_an_overlap_are_all_real(portfolio, koinly):
    fills = [row(f"2024-01-01 10:00:{second}0", "10 EUR", "1 ADA") for second in range(5)]
    await koinly(*fills[:3])

    await koinly(*fills[2:])

    assert await held(portfolio) == {"Koinly": "5 ADA, -50 EUR"}


async def test_rewards_that_repeat_where_two_files_meet_are_all_real(portfolio, koinly):
    def rewards(day):
        coins = ("1 ADA", "2 DOT", "3 SOL")
        times = (f"2024-01-0{day} {hour:02}:00" for hour in (0, 8, 16))
        return [row(at, received=coin, label="staking") for at in times for coin in coins]

    await koinly(*rewards(1))
    await koinly(*rewards(2))

    assert await held(portfolio) == {"Koinly": "6 ADA, 12 DOT, 18 SOL"}


async def test_an_export_that_ended_between_a_trades_legs_is_completed(portfolio, kraken):
    first = await kraken(*LEDGER[:2])

    second = await kraken(*LEDGER[:3])

    assert (second.imported, second.already_present) == (1, 2)
    assert [each.kind for each in await rows(portfolio)] == [Kind.DEPOSIT, Kind.TRADE]
    await portfolio.run(undo_import, *first.batch_ids)
    assert await held(portfolio) == {"Kraken": "0.01 BTC, 719.552 EUR"}


async def test_hourly_rewards_find_their_own_copies_in_winter_and_in_summer(
    portfolio, kraken, koinly
):
    paid = [
        (
            datetime(2024, month, day, hour, tzinfo=UTC),
            "0.5" if hour % 3 else f"{month}.{day}{hour}1",
        )
        for month in (1, 7)
        for day in (1, 3)
        for hour in range(9)
    ]
    await kraken(*[f"L{n},R{n},{at},staking,,DOT,,{got},0," for n, (at, got) in enumerate(paid)])

    report = await koinly(
        *[
            row(str(at.replace(hour=at.hour + 1 + (at.month == 7))), received=f"{got} DOT")
            for at, got in paid
        ]
    )

    assert (report.copies, list(await held(portfolio))) == (36, ["Kraken"])
