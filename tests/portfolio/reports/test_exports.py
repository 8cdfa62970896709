import csv
import zipfile
from decimal import Decimal

import pytest
from python_calamine import CalamineWorkbook

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Language
from criptofolio_desktop.portfolio.jobs import filings
from criptofolio_desktop.portfolio.jobs.reports import export_year, get_report
from criptofolio_desktop.portfolio.jobs.transactions import set_value
from criptofolio_desktop.portfolio.reports import writers
from criptofolio_desktop.portfolio.values import Amount
from tests.portfolio.helpers import KOINLY, Importer, row

HISTORY = (
    row("2023-01-01 12:00", "1000 EUR", "1 ETH"),
    row("2024-01-01 12:00", "4000 EUR", "2 ETH"),
    row("2025-03-01 12:00", "1.5 ETH", "4501.5 EUR"),
    row("2025-04-01 12:00", received="0.123456789012345678 SOL", worth="20 EUR", label="staking"),
)


@pytest.fixture
def export(portfolio, tmp_path):
    async def saved(name, language=Language.EN):
        await portfolio.run(export_year, 2025, tmp_path / name, language)
        return tmp_path / name

    return saved


def lines_of(path, separator=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=separator))


def tabs_of(path):
    book = CalamineWorkbook.from_path(str(path))
    return {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python()
        for name in book.sheet_names
    }


async def tables(portfolio, *arguments):
    report = await portfolio.run(get_report, 2025, *arguments)
    return report, {each.title: each.table and each.table.rows for each in report.sections}


async def test_each_disposal_has_a_line_for_each_of_its_lots(koinly, export):
    await koinly(*HISTORY)

    lines = lines_of(await export("year.csv"))

    wanted = ("No.", "Units", "Transmission (€)", "Acquisition (€)", "Acquired on")
    assert [tuple(line[name] for name in wanted) for line in lines] == [
        ("1", "1", "3001", "1000", "2023-01-01 13:00:00"),
        ("1", "0.5", "1500.5", "1000", "2024-01-01 13:00:00"),
    ]


async def test_a_spanish_csv_has_semicolons_and_decimal_commas(koinly, export):
    await koinly(*HISTORY)

    assert lines_of(await export("año.CSV", Language.ES), ";")[1]["Resultado (€)"] == "500,5"


async def test_flagged_disposals_are_all_there_and_say_so(koinly, export):
    await koinly(
        *HISTORY,
        row("2025-05-01", "2 ETH", "4000 EUR"),
        row("2025-06-01", "0.1 SOL", "5 ODD"),
        row("2025-07-01", "0.01 SOL", "1 EUR", "3 EUR"),
    )

    lines = lines_of(await export("year.csv"))

    assert [(x["Transmission (€)"], x["Remark"]) for x in lines[2:]] == [
        ("3000", "The cost may be incomplete"),
        ("1000", "Unknown cost, taken as zero"),
        ("unknown", "No value: missing from the totals"),
        ("1", ""),
        ("0", "A fee above the proceeds"),
    ]
    assert all(line["Status of the year"].startswith("Not ready") for line in lines)


@pytest.mark.parametrize("note", ["=1+1", "+1+1", "@SUM(A1)", "{=1+1}", "<r><t>x</t></r>"])
async def test_a_note_stays_text(portfolio, tmp_path, export, note):
    noted = Importer(portfolio, tmp_path, f"{KOINLY},Description")
    await noted(*(f"{each},{note}" for each in HISTORY), account="=cmd")

    line, workbook = lines_of(await export("year.csv"))[0], await export("year.xlsx")

    assert (line["Note"].removeprefix("'"), line["Account"]) == (note, "'=cmd")
    assert line["Note"][0] not in "=+@"
    assert note in [str(cell).strip() for cell in tabs_of(workbook)["Disposals"][3]]
    with zipfile.ZipFile(workbook) as parts:
        assert not any(
            b"<f" in parts.read(n).replace(b"<font", b"")
            for n in parts.namelist()
            if "worksheets/" in n
        )


async def test_a_workbook_keeps_numbers_as_numbers_and_loses_no_digit(koinly, export):
    await koinly(*HISTORY)

    tabs = tabs_of(await export("year.xlsx"))

    assert ["Net gain or loss", 2501.5] in [line[:2] for line in tabs["Summary"]]
    assert [line[6:10] for line in tabs["Disposals"][3:]] == [
        [1, 3001, 1000, 2001],
        [0.5, 1500.5, 1000, 500.5],
    ]
    assert tabs["Income and other items"][2][4:6] == ["0.123456789012345678", 20]


async def test_a_list_too_long_for_one_tab_goes_on_in_the_next(koinly, export, monkeypatch):
    monkeypatch.setattr(writers, "_ROWS_A_TAB", 1)
    await koinly(*HISTORY)

    tabs = tabs_of(await export("year.xlsx"))

    assert (tabs["Disposals"][3][6], tabs["Disposals 2"][3][6]) == (1, 0.5)


@pytest.mark.parametrize("name", ["year.txt", "absent/year.csv", "absent/year.xlsx"])
async def test_a_file_that_cannot_be_saved_leaves_nothing(koinly, export, tmp_path, name):
    await koinly(*HISTORY)

    with pytest.raises(UserError):
        await export(name)

    assert [each.name for each in tmp_path.iterdir()] == ["export.csv"]


async def test_an_empty_ledger_exports_and_reports_nothing_but_zeros(portfolio, export):
    assert lines_of(await export("year.csv")) == []
    assert ["Estimated tax", 0] in [x[:2] for x in tabs_of(await export("year.xlsx"))["Summary"]]
    assert not (await portfolio.run(get_report, 2025, Language.EN)).ready


async def test_the_report_gives_boxes_and_own_values_in_its_language(portfolio, koinly):
    await koinly(*HISTORY)
    await portfolio.run(set_value, 4, Amount(Decimal(25), "EUR"))
    await portfolio.run(filings.confirm_files, 2025, True)

    report, found = await tables(portfolio, Language.ES)

    assert (report.ready, report.status) == (True, "Lista para presentar.")
    assert found["Renta WEB: Transmisiones de monedas virtuales"] == (
        ("Ethereum", "F", "4.501,50", "2.000,00", "2.501,50"),
    )
    assert ("Cuota estimada", "480,04") in found["Resumen"]
    assert found["Valores que indicaste"][0][-2:] == ("25", "EUR")


async def test_an_incomplete_report_says_so_by_each_figure(portfolio, koinly):
    await koinly(*HISTORY, row("2025-05-01", "1 BTC", "900 EUR"))

    _, found = await tables(portfolio, Language.EN)

    assert ("Net gain or loss", "3,401.50", "at most") in found["Summary"]
    assert found["What is missing"][0][0] == "A purchase of BTC is missing"


async def test_outside_the_common_territory_there_is_no_tax_and_no_box(portfolio, koinly):
    await koinly(*HISTORY)

    report, found = await tables(portfolio, Language.EN, False)

    assert not report.ready
    assert not any("Renta WEB" in title or "721" in title for title in found)
    assert "Estimated tax" not in [line[0] for line in found["Summary"]]
