"""Files as people and spreadsheets save them, and files that must be refused."""

import zipfile
from datetime import UTC, datetime
from decimal import Decimal

import pytest
import xlsxwriter

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.errors import AmbiguousFile
from criptofolio_desktop.portfolio.importers import limits
from criptofolio_desktop.portfolio.jobs.accounts import get_balances
from criptofolio_desktop.portfolio.jobs.holdings import list_lots
from criptofolio_desktop.portfolio.jobs.imports import import_file, list_imports
from criptofolio_desktop.portfolio.jobs.taxes import list_disposals
from tests.portfolio.helpers import KOINLY, decimals, row

BUY = "2024-03-15 10:30:00,1250.5,EUR,0.025,BTC,,,,,"
PLAIN = f"{KOINLY}\n{BUY}\n"
SEMICOLONS = KOINLY.replace(",", ";")


@pytest.fixture
def import_bytes(portfolio, tmp_path):
    async def run(content, **options):
        (path := tmp_path / "file").write_bytes(content)
        return await portfolio.run(import_file, path, **options)

    return run


async def assert_bought(portfolio):
    (lot,) = (await portfolio.run(list_lots, "BTC", "EUR", 0, 9)).items
    assert (lot.quantity, lot.cost) == (Decimal("0.025"), Decimal("1250.5"))
    assert lot.acquired_at == datetime(2024, 3, 15, 10, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    "content",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.replace(",", "\t").encode("utf-16"),
        f"Año 2024, José\n\n{PLAIN}".replace("\n", "\r\n").encode("cp1252"),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.lower().replace(",", " , ").encode(),
        f"sep=;\n{SEMICOLONS}\n;;;\n15/03/2024 10:30;1.250,50 €;EUR;0,025;BTC\n".encode(),
        f'{KOINLY}\n"Mar 15, 2024, 11:30 AM +01:00","1,250.50",EUR,2.5E-2,XBT,0,,-,,'.encode(),
        f"{KOINLY},Description\n{BUY},padded\0\n".encode(),
        f"```\n{PLAIN}```".encode(),
        PLAIN.replace("BTC", "ＢＴＣ.").replace("0.025", "０．０２５").encode(),
        f"{KOINLY}\nUTC,€,,₿,,€\n{BUY}\nTotal,1250.5,0,0.025\n".encode(),
        f"{KOINLY}\n{BUY.replace('1250', '-1250')}\n{KOINLY}\nTotal,1250.5\n".encode(),
    ],
)
async def test_the_same_purchase_however_it_is_written(portfolio, import_bytes, content):
    report = await import_bytes(content)

    await assert_bought(portfolio)
    assert report.rows_read == 1 + len(report.skipped)


async def test_a_spreadsheet_with_real_dates_and_numbers(portfolio, tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as book:
        book.add_worksheet().write(0, 0, "Read me")
        sheet = book.add_worksheet()
        sheet.write_row(2, 1, KOINLY.split(","))
        dated = book.add_format({"num_format": "dd/mm/yyyy hh:mm"})
        sheet.write_datetime(3, 1, datetime.fromisoformat("2024-03-15 10:30"), dated)
        sheet.write_row(3, 2, ["1250,5", "EUR", 0.025, "BTC"])

    await portfolio.run(import_file, path)

    await assert_bought(portfolio)


async def test_a_failed_formula_is_not_taken_for_an_empty_cell(portfolio, tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, KOINLY.split(","))
        sheet.write_row(1, 0, ["2024-03-15", 5, "EUR", 1, "BTC", None, "EUR"])
        sheet.write_formula(1, 5, "=1/0", None, "#DIV/0!")

    with pytest.raises(UserError, match="line 2: “#ERROR” in the column “Fee Amount”"):
        await portfolio.run(import_file, path)


async def test_a_sheet_with_one_far_cell_is_refused_before_it_fills_the_memory(portfolio, tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "Date")
        sheet.write("XFD1048576", "x")

    with pytest.raises(UserError, match="over the limit"):
        await portfolio.run(import_file, path)


def zipped(path, **members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(f"{name}.csv", content)
    return path


async def test_a_zip_gives_its_one_export(portfolio, tmp_path):
    await portfolio.run(import_file, zipped(tmp_path / "a.zip", notes="a,b\n", ledgers=PLAIN))

    await assert_bought(portfolio)


async def test_a_zip_of_zips_gives_every_export(portfolio, tmp_path):
    with zipfile.ZipFile(path := tmp_path / "all.zip", "w") as archive:
        for year in ("2023", "2024"):
            inner = zipped(tmp_path / f"{year}.zip", ledgers=PLAIN.replace("2024", year))
            archive.write(inner, inner.name)

    assert (await portfolio.run(import_file, path)).imported == 2


async def test_zips_that_are_refused(portfolio, tmp_path, import_bytes, monkeypatch):
    two = zipped(tmp_path / "two.zip", first=PLAIN, second=PLAIN)
    with pytest.raises(UserError, match="damaged, cut off"):
        await import_bytes(two.read_bytes()[:-30])
    with zipfile.ZipFile(odd := tmp_path / "odd.zip", "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("ledgers.csv", PLAIN)
    with pytest.raises(UserError, match="Unpack it"):
        await portfolio.run(import_file, odd)
    monkeypatch.setattr(limits, "MOST_BYTES", 5000)
    with pytest.raises(UserError, match="over the limit"):
        await portfolio.run(import_file, zipped(tmp_path / "big.zip", ledgers=PLAIN + " " * 5000))


async def test_too_many_rows_are_refused(koinly, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ROWS", 2)

    with pytest.raises(UserError, match="over the limit"):
        await koinly(BUY, BUY, BUY)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (bytes(range(256)) * 4, "not an export"),
        (b"<html>\n<p>Sorry, sign in</p>\n<p>Thank you, bye</p>", "holds no table"),
        (b"name,age\nAda,36\n", "not an export"),
        (f"{KOINLY},Sending Wallet\n".encode(), "no column “receiving wallet”"),
        (PLAIN.replace("Date", "When").encode(), "has no column “date”"),
        (PLAIN.replace("Label", "Sent Amount").encode(), "“Sent Amount” twice"),
        (f"{PLAIN}2024-03-16,5,EUR,1,BT".encode(), "cut off in line 3"),
        (f'{PLAIN}2024-03-16,"5'.encode(), "line 3: the row is cut off"),
        (f"{PLAIN}2024-03-16,5,5,EUR,1,BTC,,,,,x\n".encode(), "line 3: the row has more cells"),
        (
            f"{PLAIN}2024-03-16,NaN,EUR,1,BTC\n".encode(),
            "line 3: “NaN” in the column “Sent Amount”",
        ),
        (f"{PLAIN}2024-03-16,1e99,EUR,1,BTC\n".encode(), "line 3: “1e99”"),
        (f'{PLAIN}2024-03-16,"0,5",EUR,1,BTC\n'.encode(), "line 3: “0,5”"),
        (f"{PLAIN}2024-03-16,,EUR,1,BTC\n".encode(), "line 3: the column “Sent Amount” is empty"),
        (f"{PLAIN}2024-03-16,5,,1,BTC\n".encode(), "line 3: the column “Sent Currency” is empty"),
        (f"{PLAIN}2024-03-16,5,EUR,-1,BTC\n".encode(), "line 3: “-1”.*cannot be negative"),
        (f"{PLAIN}2024-02-30,5,EUR,1,BTC\n".encode(), "line 3: “2024-02-30”.*not a date"),
        (f"{PLAIN}1970-01-01,5,EUR,1,BTC\n".encode(), "line 3: “1970-01-01”.*not a date"),
    ],
)
async def test_a_bad_file_is_explained_and_changes_nothing(
    portfolio, import_bytes, content, message
):
    with pytest.raises(UserError, match=message):
        await import_bytes(content)

    assert (await portfolio.is_empty(), await portfolio.run(list_imports)) == (True, ())


async def test_bad_arguments_are_explained(portfolio, koinly, tmp_path):
    for path in (tmp_path / "missing.csv", tmp_path):
        with pytest.raises(UserError, match="cannot be read"):
            await portfolio.run(import_file, path)
    with pytest.raises(UserError, match="not a time zone"):
        await koinly(BUY, zone="Mars/Olympus")
    with pytest.raises(UserError, match="account's name"):
        await koinly(BUY, account=" ")


async def test_dates_and_numbers_with_two_readings_are_asked_about(portfolio, import_bytes):
    content = f"{SEMICOLONS}\n01/02/2024;1.234;EUR;2;BTC\n".encode()

    with pytest.raises(AmbiguousFile, match=r"line 2: “1.234”.*1.234 or 1234") as number:
        await import_bytes(content)
    with pytest.raises(AmbiguousFile, match="2024-02-01 or 2024-01-02") as date:
        await import_bytes(content, notation=number.value.readings[1].notation)
    await import_bytes(content, notation=date.value.readings[0].notation)

    (lot,) = (await portfolio.run(list_lots, "BTC", "EUR", 0, 9)).items
    assert (lot.cost, lot.acquired_at.month) == (1234, 2)


async def test_a_later_row_settles_the_notation_of_an_earlier_one(portfolio, import_bytes):
    await import_bytes(f"{SEMICOLONS}\n01/02/2024;1.234;EUR;2;BTC\n01/13/2024;;;0,5;ETH\n".encode())

    (lot,) = (await portfolio.run(list_lots, "BTC", "EUR", 0, 9)).items
    assert (lot.cost, lot.acquired_at.day) == (1234, 2)


async def test_the_zone_applies_only_to_times_that_state_none(portfolio, koinly):
    rows = row("2024-07-01 12:00", "1 EUR", "1 BTC"), row("2024-07-02 12:00 UTC", "1 EUR", "1 BTC")
    await koinly(*rows, zone="Europe/Madrid")

    page = await portfolio.run(list_lots, "BTC", "EUR", 0, 9)
    assert [lot.acquired_at.hour for lot in page.items] == [10, 12]


async def test_a_newest_first_file_is_read_upwards_within_an_instant(portfolio, koinly):
    times = {3: "2024-01-02", 2: "2024-01-01", 1: "2024-01-01"}
    await koinly(*[row(day, f"{cost} EUR", "1 BTC") for cost, day in times.items()])

    assert [lot.cost for lot in (await portfolio.run(list_lots, "BTC", "EUR", 0, 9)).items] == [
        1,
        2,
        3,
    ]


async def test_the_same_coin_on_both_sides_is_a_move_that_costs_the_difference(portfolio, koinly):
    await koinly(row("2024-01-01", "100 EUR", "1 ETH"), row("2024-02-01", "1 ETH", "0.99 ETH2"))

    assert (await portfolio.run(get_balances))["Koinly"] == decimals(EUR=-100, ETH="0.99")
    (fee,) = (await portfolio.run(list_disposals, 2024, 0, 9)).items
    assert (fee.kind, fee.quantity) == ("fee", Decimal("0.01"))
