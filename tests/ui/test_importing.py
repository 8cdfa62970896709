"""From the drop to the ledger: the preview, its questions, the column mapper and Undo."""

import asyncio
import shutil
from decimal import Decimal
from pathlib import Path

import pytest
from PySide6.QtWidgets import QComboBox, QProgressBar, QPushButton

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.accounts import describe_accounts, get_balances
from criptofolio_desktop.portfolio.jobs.imports import import_files, preview_import
from criptofolio_desktop.portfolio.jobs.transactions import search_transactions
from criptofolio_desktop.portfolio.progress import SAVING, Progress
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter
from tests.driving import LEDGER

KRAKEN = Path(__file__).parents[1] / "portfolio/importers/cases/06-kraken-pending-rows.csv"
KRAKEN_TRADES = (
    "txid,ordertxid,pair,time,type,ordertype,price,cost,fee,vol,margin,misc,ledgers\n"
    "TAAAAA-AAAAA-AAAAA1,O1,XXBTZEUR,2021-10-05 14:00:00.1,buy,limit,43000,430,1.118,0.01,0,,\n"
)
UNIVERSAL = "Date,Sent Amount,Sent Currency,Received Amount,Received Currency\n"
NOTEBOOK = "Cuándo,Qué,Cosa,Cuánto,Pagué\n"
BALANCES = "Balances after the import"
FIRST_ROWS = "The first rows, as they would be read"


@pytest.fixture
def write(tmp_path):
    def written(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return written


def run(user, job, *arguments):
    return user.finish(user.app.services.portfolio.run(job, *arguments))


def saved(user):
    return run(user, search_transactions, TransactionFilter(), 0, 50).items


def bring_in(user, *paths):
    user.drop(*paths)
    user.click("Import")
    user.sees("Now ask about it")


def test_the_preview_accounts_for_every_row_and_saves_nothing(newcomer):
    newcomer.start()
    newcomer.drop(KRAKEN)
    newcomer.sees("9\nRows read\n=\n5\nNew\n+\n0\nAlready present\n+\n4\nSkipped")
    newcomer.sees("Lines 2, 3, 8, 10: ")
    newcomer.sees("agrees with the file's own")
    assert newcomer.rows(BALANCES) == ["Kraken | BTC | 0 | 0.00585", "Kraken | EUR | 0 | 318.882"]
    assert not saved(newcomer)

    newcomer.click("Cancel")
    newcomer.sees("Drop your exchange exports here")
    assert not saved(newcomer)


def test_a_clean_file_is_imported_from_the_keyboard(newcomer):
    newcomer.start()
    newcomer.drop(KRAKEN)
    newcomer.wait(newcomer.find(QPushButton, "Import").hasFocus)
    newcomer.press("Return")
    newcomer.sees("Rows read: 9. Imported: 5. Already present: 0. Skipped: 4.")


def test_a_bad_file_is_explained_and_the_others_still_come_in(newcomer, write):
    newcomer.start()
    newcomer.drop(KRAKEN, write("<b>empty.csv", ""))
    newcomer.sees("This file cannot be imported.")
    newcomer.drop(LEDGER)
    newcomer.sees(LEDGER.name)
    newcomer.sees("Files that would be left out: 1.")
    newcomer.click("Import")
    newcomer.sees("Imported: 10.")
    newcomer.sees("Not imported: <b>empty.csv.")


def test_a_file_can_be_left_out(newcomer):
    newcomer.start()
    newcomer.drop(KRAKEN, LEDGER)
    newcomer.click(f"Leave out {KRAKEN.name}")
    newcomer.click("Import")
    newcomer.sees("Imported: 5.")
    assert "Kraken" not in run(newcomer, get_balances)


def test_the_same_file_again_has_nothing_to_import(user):
    user.start()
    user.drop(LEDGER)
    user.sees("0\nNew\n+\n5\nAlready present")
    user.sees("There is nothing new to import")
    assert not any(
        each.isEnabled() for each in user.visible(QPushButton) if each.text() == "Import"
    )


def test_a_change_to_a_past_years_tax_is_told_first(user, write):
    user.start()
    # The 0.25 BTC that are left cost 6,510, so this gains 3,490 more, taxed at 21 %.
    user.drop(write("late.csv", UNIVERSAL + "2024-06-01 10:00 UTC,0.25,BTC,10000,EUR\n"))
    user.sees("2024: net gain €18,824.00 → €22,314.00; tax €3,833.04 → €4,565.94")


@pytest.mark.parametrize(("is_the_same", "bitcoin"), [(True, "0.00585"), (False, "0.01585")])
def test_activity_by_a_second_route_counts_once_unless_denied(
    newcomer, write, is_the_same, bitcoin
):
    newcomer.start()
    newcomer.drop(KRAKEN, write("trades.csv", KRAKEN_TRADES))
    newcomer.sees("will count only once")
    if not is_the_same:
        newcomer.click("It is not the same")
        newcomer.sees("These rows will count even if")
    newcomer.click("Import")
    newcomer.sees("Now ask about it")
    assert run(newcomer, get_balances)["Kraken"]["BTC"] == Decimal(bitcoin)


def test_dates_that_read_two_ways_are_asked_about(newcomer, write):
    newcomer.start()
    text = UNIVERSAL.replace(",", ";") + "01/02/2024 10:00;100;EUR;1;SOL"
    newcomer.drop(write("saved.csv", text))
    newcomer.sees("Answer the question above")
    newcomer.click("Day first: 01/02/2024 10:00 is 2024-02-01")
    newcomer.click("Import")
    newcomer.sees("Imported: 1.")
    assert str(saved(newcomer)[0].at.date()) == "2024-02-01"


def test_the_account_and_the_zone_can_be_named(newcomer, write):
    newcomer.start()
    newcomer.drop(write("mine.csv", UNIVERSAL + "2024-01-20 10:00,100,EUR,1,SOL"))
    newcomer.click("Account and zone…")
    newcomer.fill("Account", "<i>Mum & Dad")
    newcomer.fill("Time zone", "Mars/Olympus")
    newcomer.click("Apply")
    newcomer.sees("“Mars/Olympus” is not a time zone")
    newcomer.fill("Time zone", "Asia/Tokyo")
    newcomer.click("Apply")
    newcomer.sees("into “<i>Mum & Dad”")
    newcomer.sees("times in Asia/Tokyo")
    newcomer.click("Import")
    newcomer.sees("Imported: 1.")
    (row,) = saved(newcomer)
    assert (row.account, row.at.isoformat()) == ("<i>Mum & Dad", "2024-01-20T01:00:00+00:00")


def test_a_folder_or_a_file_that_has_gone_is_explained(newcomer, write, tmp_path):
    newcomer.start()
    newcomer.drop(tmp_path, leaving := write("leaving.csv", LEDGER.read_text()))
    newcomer.sees("This file cannot be imported.")
    leaving.unlink()
    newcomer.click("Import")
    newcomer.sees("A file was not imported after all.")
    assert "Now ask about it" not in newcomer.text()


def test_every_skipped_row_can_be_listed(newcomer, write):
    pending = KRAKEN.read_text().splitlines()[-1] + "\n"
    newcomer.start()
    newcomer.drop(write("ledgers.csv", KRAKEN.read_text() + pending * 16))
    newcomer.click("See all 20")
    lines = [int(row.split(" | ")[0]) for row in newcomer.rows("Skipped rows")]
    assert lines == [2, 3, 8, *range(10, 27)]


def test_any_table_is_mapped_with_a_live_preview_and_remembered(newcomer, write):
    rows = "2024-01-20 10:00,pillé,SOL,3,240\n2024-02-20 10:00,solté,SOL,1,95\n"
    newcomer.start()
    newcomer.drop(write("notebook.csv", NOTEBOOK + rows))
    newcomer.sees("Say what its columns hold")
    newcomer.click("Match its columns…")
    newcomer.sees("240 · 95")  # a comma between them would read as a decimal mark
    roles = ("Date", "Type", "Coin", "Quantity", "Total")
    for title, role in zip(NOTEBOOK.strip().split(","), roles, strict=True):
        newcomer.pick(title, role)
    newcomer.fill("Currency of the price", "eur")
    newcomer.fill("Account", "Notebook")
    newcomer.pick("pillé", "Purchase")
    newcomer.sees("Rows not read: 1.")
    newcomer.pick("solté", "Sale")
    assert newcomer.rows(FIRST_ROWS) == [
        "2 | 20 Jan 2024, 10:00 | Trade | 240.00 EUR | 3 SOL",
        "3 | 20 Feb 2024, 10:00 | Trade | 1 SOL | 95.00 EUR",
    ]
    newcomer.click("Use these columns")
    newcomer.click("Its times are in UTC")
    newcomer.click("Import")
    newcomer.sees("Remembered columns")

    newcomer.drop(later := write("more.csv", NOTEBOOK + "2024-03-20 10:00,pillé,SOL,5,500\n"))
    newcomer.click("Its times are in UTC")
    newcomer.click("Import")
    newcomer.sees("Imported: 1.")
    assert run(newcomer, get_balances) == {"Notebook": {"SOL": 7, "EUR": -645}}

    newcomer.click("Forget")
    newcomer.no_longer_sees("Remembered columns")
    newcomer.drop(later)
    newcomer.sees("Match its columns…")


def test_a_role_belongs_to_one_column(newcomer, write):
    newcomer.start()
    newcomer.drop(write("notebook.csv", NOTEBOOK + "2024-01-20,pillé,SOL,3,240\n"))
    newcomer.click("Match its columns…")
    newcomer.pick("Cuánto", "Quantity")
    newcomer.pick("Pagué", "Quantity")
    assert newcomer.find(QComboBox, "Cuánto").currentText() == "Not used"


@pytest.mark.parametrize("slow_job", [preview_import, import_files])
def test_long_work_shows_progress_and_can_be_cancelled(newcomer, monkeypatch, slow_job):
    portfolio, watchers = newcomer.app.services.portfolio, []
    watch = portfolio.watch

    async def held_up(watcher, job, *arguments):
        if job is slow_job:
            watchers.append(watcher)
            watcher(Progress(Text("Reading it…", "Leyéndolo…"), 0.25))
            await asyncio.Event().wait()
        return await watch(watcher, job, *arguments)

    monkeypatch.setattr(portfolio, "watch", held_up)
    newcomer.start()
    newcomer.drop(LEDGER)
    if slow_job is import_files:
        newcomer.click("Import")
    newcomer.sees("Reading it…")
    bar, cancel = newcomer.find(QProgressBar, "Progress"), newcomer.find(QPushButton, "Cancel")
    assert bar.value() / bar.maximum() == 0.25
    watchers[0](SAVING)
    assert not cancel.isEnabled()
    watchers[0](Progress(Text("Reading it…", "Leyéndolo…")))
    newcomer.click("Cancel")
    newcomer.sees("Drop your exchange exports here")
    assert not saved(newcomer)


def test_hidden_amounts_stay_hidden_in_the_preview(user, write):
    user.start()
    user.drop(write("late.csv", UNIVERSAL + "2024-06-01 10:00 UTC,0.25,BTC,10000,EUR\n"))
    user.sees("22,314")
    user.click("Hide amounts")
    user.no_longer_sees("22,314")
    assert not any(map(str.isdigit, "".join(user.rows(BALANCES))))


def test_an_account_is_renamed_and_marked_as_self_custody(newcomer):
    newcomer.start()
    bring_in(newcomer, KRAKEN, LEDGER)
    newcomer.click("Edit Koinly")
    newcomer.fill("Name", "kraken")
    newcomer.click("Save")
    newcomer.sees("Another account is already called")
    newcomer.fill("Name", "<b>Cold</b>")
    newcomer.pick("Custody", "Self-custody: I hold the keys")
    newcomer.click("Save")
    newcomer.sees("<b>Cold</b>\nSelf-custody")
    custody = {each.name: each.custodial for each in run(newcomer, describe_accounts)}
    assert custody == {"Kraken": True, "<b>Cold</b>": False}


def test_a_gap_between_files_leads_to_the_steps_that_fill_it(newcomer, write):
    later = KRAKEN.read_text().replace("2021-10", "2023-10").replace("AAAAA-", "BBBBB-")
    newcomer.start()
    bring_in(newcomer, KRAKEN, write("2023.csv", later))
    newcomer.sees("A file may be missing: 6 Oct 2021 to 4 Oct 2023.")
    newcomer.click("How to get it")
    newcomer.sees("Ledgers")


def test_the_exported_ledger_comes_back_with_the_same_balances(user, tmp_path):
    before = run(user, get_balances)
    user.start()
    user.click("Your data")
    user.click("Export everything…")
    user.name_file(tmp_path / "all.csv")
    user.sees("Saved to")
    user.click(f"Undo {LEDGER.name}")
    user.click("Undo the import")
    user.no_longer_sees("Imported so far")
    bring_in(user, shutil.copy(tmp_path / "all.csv", tmp_path / "back.csv"))
    assert run(user, get_balances) == before


def test_the_first_screen_says_which_file_to_download(newcomer):
    newcomer.start()
    newcomer.click("Which file do I need?")
    newcomer.pick("Exchange, wallet or app", "Kraken")
    newcomer.sees("Ledgers")
