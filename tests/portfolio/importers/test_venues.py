import csv
import io
import zipfile
from pathlib import Path

import pytest
import xlsxwriter

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.errors import CoinNeeded
from criptofolio_desktop.portfolio.importers.grouping import records_of
from criptofolio_desktop.portfolio.importers.options import ReadOptions
from criptofolio_desktop.portfolio.importers.reading import read_exports
from criptofolio_desktop.portfolio.importers.routes import ROUTES
from tests.portfolio.helpers import KRAKEN
from tests.portfolio.importers.helpers import booked, skipped, times
from tests.portfolio.importers.layouts import LAYOUTS

each_layout = pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
BINANCE = "User_ID,UTC_Time,Account,Operation,Coin,Change,Remark"


def cells_of(layout):
    separator = ";" if layout.text.count(";") > layout.text.count(",") else ","
    return list(csv.reader(io.StringIO(layout.text), delimiter=separator))


@each_layout
def test_a_layout_is_recognised_and_booked(read, layout):
    export = read(layout.text, zone="UTC+2")

    assert (export.route.id, times(export)[0]) == (layout.route, layout.first_at)
    assert booked(export) == layout.booked
    assert tuple(skipped(export)) == layout.skipped_lines


@each_layout
def test_a_layout_reads_the_same_from_a_workbook_within_a_zip(tmp_path, layout):
    with xlsxwriter.Workbook(book := io.BytesIO(), {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        for line, cells in enumerate(cells_of(layout)):
            sheet.write_row(line, 0, cells)
    with zipfile.ZipFile(path := tmp_path / "export.zip", "w") as archive:
        archive.writestr("folder/export.xlsx", book.getvalue())

    (export,) = read_exports(path, ReadOptions("UTC"))

    assert booked(export) == layout.booked


def test_a_zip_leaves_out_trades_only_if_its_ledger_covers_their_time(tmp_path):
    def routes(last_day):
        rows = [f"L{day},R,2024-05-0{day},deposit,,EUR,spot,1,0,1" for day in (1, last_day)]
        with zipfile.ZipFile(path := tmp_path / "kraken.zip", "w") as archive:
            archive.writestr("trades.csv", LAYOUTS["kraken trades"].text)
            archive.writestr("ledgers.csv", "\n".join([KRAKEN, *rows]))
        return [export.route.id for export in read_exports(path, ReadOptions())]

    assert routes(last_day=9) == ["kraken-ledgers"]
    assert routes(last_day=2) == ["kraken-ledgers", "kraken-trades"]


def test_ledger_lives_public_keys_are_not_stored(read):
    assert "SECRET" not in repr(records_of(read(LAYOUTS["ledger live"].text).lines))


def test_trezors_older_export_asks_for_its_coin(read):
    lines = (
        "Date & Time;Type;Transaction ID;Addresses;Fee;Total",
        "2022-01-25 10:00;SENT;t;a;0.01;2",
    )

    with pytest.raises(CoinNeeded) as question:
        read(*lines, name="my-ltc-wallet.csv", zone="UTC")

    assert question.value.suggested == "LTC"
    assert booked(read(*lines, zone="UTC", coin="ltc")) == ["withdrawal -2 LTC fee 0.01 LTC"]


def test_a_history_of_orders_is_refused_with_the_export_to_use(read):
    header = "Date(UTC),Pair,Side,Order Amount,Executed,Amount,Fee"

    with pytest.raises(UserError, match=r"history of orders.*transaction history"):
        read(header, "2024-05-01 10:00:00,BTCEUR,BUY,1BTC,1BTC,5EUR,0EUR")


def test_an_empty_exports_line_of_prose_is_no_fault(tmp_path):
    (path := tmp_path / "empty.csv").write_text(f"{BINANCE}\nNo hay datos que coincidan.")

    (export,) = read_exports(path, ReadOptions())

    assert (export.lines, list(skipped(export))) == ([], [2])


def test_several_coins_on_both_sides_of_one_second_are_not_paired_by_guess(read):
    legs = "BTC,-1", "ETH,-2", "EUR,50", "USDT,60"

    export = read(BINANCE, *[f"1,2024-05-01 10:00:00,Spot,Sell,{leg}," for leg in legs])

    assert [text.split()[0] for text in booked(export)] == ["unknown"] * 4


def test_legs_three_seconds_apart_stay_apart(read):
    rows = "1,2024-05-01 10:00:00,Spot,Buy,BTC,1,", "1,2024-05-01 10:00:03,Spot,Buy,EUR,-5,"

    assert len(booked(read(BINANCE, *rows))) == 2


def test_the_first_luna_is_told_from_the_second(read):
    rows = [f"1,{year}-01-01 10:00:00,Spot,Deposit,LUNA,1," for year in (2022, 2023)]

    assert booked(read(BINANCE, *rows)) == ["deposit +1 LUNC", "deposit +1 LUNA"]


def test_a_swap_valued_on_both_sides_takes_the_greater_without_its_fee(read):
    export = read(
        "Type,Buy,Cur.,Value in EUR,Sell,Cur.,Value in EUR,Fee,Cur.,Exchange,Date",
        "Trade,20,SOL,3100,1,ETH,3000,,,Kraken,2024-05-01 10:00:00",
        "Trade,20,SOL,2900,1.01,ETH,3030,0.01,ETH,Kraken,2024-05-02 10:00:00",
        zone="UTC",
    )

    assert booked(export) == [
        "trade -1 ETH +20 SOL worth 3100 EUR in Kraken",
        "trade -1 ETH +20 SOL fee 0.01 ETH worth 3000 EUR in Kraken",
    ]


def test_the_manual_has_a_section_for_every_venue():
    manual = (Path(__file__).parents[3] / "docs/sources.md").read_text("utf-8")
    venues = {route.venue for route in ROUTES.values()} - {"Table"}

    assert [venue for venue in venues if f"\n### {venue}" not in manual] == []
